#include "uc-submission.h"

#include "uc-error.h"

#include <glib/gi18n-lib.h>
#include <link.h>

#define MB G_GINT64_CONSTANT (1048576)

/* As GCC, javac, Free Pascal, the linker and Python write it. */
#define FIRST_ERROR \
  "^(\\S+:\\d+:(\\d+:)? (fatal )?error: |\\S+\\(\\d+(,\\d+)?\\) (Error|Fatal): |.*undefined " \
  "reference|  File \"|Sorry: )"

enum { MAX_MESSAGES = 8192 };

static const UcLimits compiler_limits = { 30000, 1024 * MB, 64 * MB };

static const UcSandboxFile *
get_source (const UcSubmission *self)
{
  return &g_array_index (self->sources->files, UcSandboxFile, 0);
}

UcSubmission *
uc_submission_new (const UcProgram *program, const UcRules *rules, GError **error)
{
  g_return_val_if_fail (program != NULL, NULL);

  const UcLanguage *language = program->language;
  const UcSubmission self = { rules, language,
                              uc_language_extend_limits (language, uc_rules_get_limits (rules)),
                              uc_language_check_tool (language, UC_SYSTEM_PATH, error)
                                ? uc_sources_read (program, rules->encoding, error)
                                : NULL };

  return self.sources != NULL ? g_memdup2 (&self, sizeof self) : NULL;
}

void
uc_submission_free (UcSubmission *self)
{
  uc_sources_free (self->sources);
  g_free (self->messages);
  g_clear_pointer (&self->built, g_bytes_unref);
  g_clear_pointer (&self->checked, g_bytes_unref);
  g_free (self);
}

static const char *
get_online_options (const UcSubmission *self)
{
  return self->language->online != NULL && !self->rules->is_contest ? self->language->online : "";
}

static UcExecutionResult *
run_compiler (const UcSubmission *self, const UcStandard *standard, const char *checks,
              GCancellable *cancellable, GError **error)
{
  const UcLanguage *language = self->language;
  g_autoptr (GBytes) crash_report = uc_sandbox_load_resource ("crash-report.c");
  g_autoptr (GArray) files = g_array_new (FALSE, FALSE, sizeof (UcSandboxFile));
  g_autofree char *options =
    g_strjoin (" ", standard->options,
               strstr (language->run, "{options}") == NULL ? get_online_options (self) : "", checks,
               language->is_c ? self->rules->flags : NULL, NULL);
  g_auto (GStrv) command = uc_language_make_command (
    language, language->compile, get_source (self)->content, options, compiler_limits);

  g_array_append_vals (files, self->sources->files->data, self->sources->files->len);
  g_array_append_vals (files, &(UcSandboxFile){ (char *) "crash-report.c", crash_report }, 1);
  return uc_execute (&(UcExecution){ (const char *const *) command, compiler_limits,
                                     (UcSandboxFile *) files->data, (int) files->len,
                                     .output_name = "program", .is_compiler = TRUE,
                                     .encoding = self->rules->encoding },
                     self->rules->isolation, cancellable, error);
}

/* Cuts off the warnings before the first error. An error in a header has the line that led there,
 * which GCC names before it. */
static char *
find_first_error (const char *messages, int *line)
{
  g_autoptr (GRegex) first_error = g_regex_new (FIRST_ERROR, G_REGEX_MULTILINE, 0, NULL);
  g_autoptr (GRegex) source_line = g_regex_new (UC_SOURCE_LINE, 0, 0, NULL);
  g_autoptr (GMatchInfo) error = NULL;
  g_autoptr (GMatchInfo) place = NULL;
  int begin = 0;
  const char *end;

  if (g_regex_match (first_error, messages, 0, &error))
    g_match_info_fetch_pos (error, 0, &begin, NULL);
  *line = 0;
  for (g_regex_match_full (source_line, messages, begin + (gssize) strcspn (messages + begin, "\n"),
                           0, 0, &place, NULL);
       g_match_info_matches (place); g_match_info_next (place, NULL)) {
    g_autofree char *digits = g_match_info_fetch (place, 1);

    *line = (int) g_ascii_strtoll (digits, NULL, 10);
  }
  end = strstr (messages + begin, "compilation terminated");
  return g_utf8_make_valid (
    messages + begin,
    MIN (end != NULL ? end - messages - begin : (gssize) strlen (messages + begin), MAX_MESSAGES));
}

/* The standard that gets furthest is the one that the author meant, and has the real error. */
static void
keep_furthest (UcSubmission *self, const UcStandard *standard, const UcExecutionResult *result)
{
  int line = 0;
  g_autofree char *messages = result->end == UC_END_EXITED
                                ? find_first_error (result->messages, &line)
                                : uc_describe_end (result);

  /* Only the linker's errors have no line, and they come last. */
  if (self->messages != NULL && (self->error_line == 0 || (line > 0 && line <= self->error_line)))
    return;
  g_free (self->messages);
  self->messages = g_steal_pointer (&messages);
  self->error_line = line;
  self->standard = standard;
}

/* The only standard that the rules allow, or NULL. */
static const UcStandard *
find_fixed_standard (const UcSubmission *self)
{
  static const UcStandard in_flags = { NULL, "" };

  if (self->language->is_c && self->rules->flags != NULL &&
      strstr (self->rules->flags, "-std=") != NULL)
    return &in_flags;
  return self->rules->is_contest && self->language->contest.options != NULL
           ? &self->language->contest
           : NULL;
}

/* A flag that the compiler does not know is no fault of the author's. */
static gboolean
check_flags (const UcSubmission *self, const UcExecutionResult *result, GError **error)
{
  if (self->rules->flags == NULL || uc_execution_result_is_success (result) ||
      !g_regex_match_simple ("^(gcc|g\\+\\+|cc1\\w*): error: ", result->messages, 0, 0))
    return TRUE;
  g_set_error (error, UC_ERROR, UC_ERROR_INVALID, _ ("the compiler refuses the flags: %.*s"),
               (int) strcspn (result->messages, "\n"), result->messages);
  return FALSE;
}

gboolean
uc_submission_compile (UcSubmission *self, GCancellable *cancellable, GError **error)
{
  const UcStandard *fixed = find_fixed_standard (self);
  const UcStandard *standards = fixed != NULL ? fixed : self->language->standards;

  if (self->language->compile == NULL)
    self->built = g_bytes_ref (get_source (self)->content);
  for (int i = 0; i < (fixed != NULL ? 1 : UC_MAX_STANDARDS) && standards[i].options != NULL; i++) {
    g_autoptr (UcExecutionResult) result =
      run_compiler (self, &standards[i], "", cancellable, error);

    if (result == NULL || !check_flags (self, result, error)) {
      g_clear_pointer (&self->messages, g_free);
      return FALSE;
    }
    if (uc_execution_result_is_success (result)) {
      g_clear_pointer (&self->messages, g_free);
      self->standard = &standards[i];
      self->built =
        g_bytes_ref (self->language->runs_source ? get_source (self)->content : result->output);
      return TRUE;
    }
    keep_furthest (self, &standards[i], result);
    /* Another standard would be no quicker, and would find no missing header. */
    if (result->end != UC_END_EXITED || strstr (self->messages, "fatal error: ") != NULL)
      break;
  }
  if (fixed == &self->language->contest) {
    g_autoptr (UcExecutionResult) newest =
      run_compiler (self, &self->language->standards[1], "", cancellable, NULL);

    self->is_too_new = newest != NULL && uc_execution_result_is_success (newest);
  }
  return self->built != NULL;
}

gboolean
uc_submission_needs_standard (const UcSubmission *self)
{
  return self->built != NULL && self->standard != NULL && self->standard->name != NULL &&
         self->standard != self->language->standards && find_fixed_standard (self) == NULL;
}

gboolean
uc_submission_compile_checked (UcSubmission *self, GCancellable *cancellable, GError **error)
{
  g_autoptr (UcExecutionResult) result =
    self->language->checks != NULL
      ? run_compiler (self, self->standard, self->language->checks, cancellable, error)
      : NULL;

  if (result != NULL && uc_execution_result_is_success (result))
    self->checked = g_bytes_ref (result->output);
  return self->checked != NULL;
}

/* The bytes that a program for this machine has before it starts. 0 for any other file. */
static gint64
measure_static_memory (GBytes *program)
{
  const ElfW (Ehdr) *header = g_bytes_get_region (program, sizeof *header, 0, 1);
  guint64 total = 0;

  for (gsize i = 0;
       header != NULL && memcmp (header->e_ident, ELFMAG, SELFMAG) == 0 && i < header->e_phnum;
       i++) {
    ElfW (Phdr) segment;
    const void *bytes =
      g_bytes_get_region (program, sizeof segment, header->e_phoff + i * sizeof segment, 1);

    if (bytes != NULL && memcpy (&segment, bytes, sizeof segment) != NULL &&
        segment.p_type == PT_LOAD)
      total += MIN (segment.p_memsz, G_MAXINT64 >> 20);
  }
  return (gint64) total;
}

static void
count_static_memory (const UcSubmission *self, UcExecutionResult *result)
{
  const gint64 size = measure_static_memory (self->built);

  result->peak_memory = MAX (result->peak_memory, size);
  if (size > self->limits.memory)
    result->end = UC_END_ARRAYS;
}

UcAttempt *
uc_submission_attempt (const UcSubmission *self, const UcTestFile *test, UcRunOptions options,
                       GCancellable *cancellable, GError **error)
{
  const gboolean is_judged = options.input_name == NULL;
  g_autofree char *input_name =
    is_judged ? uc_rules_name_file (self->rules, "in") : g_strdup (options.input_name);
  g_autofree char *output_name =
    is_judged ? uc_rules_name_file (self->rules, "out") : g_strdup (options.output_name);
  g_auto (GStrv) command =
    uc_language_make_command (self->language, self->language->run, get_source (self)->content,
                              get_online_options (self), self->limits);
  const UcSandboxFile files[] = {
    { self->language->runs_source ? get_source (self)->name : (char *) "program",
      options.is_checked ? self->checked : self->built },
    { input_name, test->input },
  };
  UcExecution execution = { (const char *const *) command,
                            self->limits,
                            files,
                            G_N_ELEMENTS (files),
                            input_name,
                            output_name,
                            .has_only_files = is_judged && self->rules->is_contest,
                            .encoding = self->rules->encoding };
  g_autoptr (UcExecutionResult) result = NULL;

  if (options.is_checked) {
    execution.limits.cpu_ms *= 3;
    execution.limits.memory += 16 * MB;
  }
  if (options.cpu_ms > 0)
    execution.limits.cpu_ms = options.cpu_ms;
  result = uc_execute (&execution, self->rules->isolation, cancellable, error);
  if (result == NULL)
    return NULL;
  if (execution.has_only_files && !options.is_checked)
    count_static_memory (self, result);
  return uc_attempt_new (result, test, self->rules->encoding);
}
