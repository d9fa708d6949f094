#include "uc-submission.h"

#include "uc-error.h"

#include <glib/gi18n-lib.h>

#define MB G_GINT64_CONSTANT (1048576)

static const UcLimits compiler_limits = { 30000, 1024 * MB, 64 * MB };

struct UcSubmission {
  const UcGradingSettings *settings;
  UcLimits limits;
  GStrv command;
  char *name;
  GBytes *content;
};

UcLimits
uc_grading_settings_get_limits (const UcGradingSettings *settings)
{
  return (UcLimits){ (gint64) (settings->seconds * 1000 + 0.5), settings->megabytes * MB, 8 * MB };
}

gboolean
uc_grading_check_files (const char *files, GError **error)
{
  if (g_regex_match_simple ("^[^/\\x00-\\x1f]{1,200}\\z", files, G_REGEX_RAW, 0))
    return TRUE;
  g_set_error_literal (error, UC_ERROR, UC_ERROR_INVALID,
                       _ ("the name of the files has 1 to 200 bytes, and no slash"));
  return FALSE;
}

/* Takes @source to what is run. A source that compiles in no way gives the first try's messages. */
static GBytes *
compile (const UcLanguage *language, const char *name, GBytes *source, UcIsolation isolation,
         char **messages, GCancellable *cancellable, GError **error)
{
  g_autoptr (GBytes) empty = g_bytes_new_static ("", 0);
  g_autofree char *first_messages = NULL;

  if (language->compile[0] == NULL)
    return g_bytes_ref (source);
  for (int i = 0; i < UC_MAX_COMPILE_ATTEMPTS && language->compile[i] != NULL; i++) {
    g_auto (GStrv) command =
      uc_language_make_command (language, language->compile[i], source, compiler_limits);
    const UcExecution execution = {
      (const char *const *) command, compiler_limits, TRUE, name, source, "input", empty, "program"
    };
    g_autoptr (UcExecutionResult) result = uc_execute (&execution, isolation, cancellable, error);

    if (result == NULL)
      return NULL;
    if (uc_execution_result_is_success (result))
      return g_bytes_ref (language->runs_source ? source : result->output);
    if (first_messages == NULL)
      first_messages =
        result->end == UC_END_EXITED ? g_strdup (result->messages) : uc_describe_end (result);
    /* Another standard would be no quicker. */
    if (result->end != UC_END_EXITED)
      break;
  }
  *messages = g_steal_pointer (&first_messages);
  return NULL;
}

UcSubmission *
uc_submission_new (const UcProgram *program, const UcGradingSettings *settings, char **messages,
                   GCancellable *cancellable, GError **error)
{
  g_return_val_if_fail (program != NULL, NULL);

  const UcLanguage *language = program->language;
  g_autoptr (GBytes) source = uc_language_check_tool (language, UC_SYSTEM_PATH, error)
                                ? uc_program_read (program, error)
                                : NULL;
  g_autofree char *name = source != NULL ? uc_language_name_source (language, source) : NULL;
  UcSubmission self = { settings, uc_language_extend_limits (
                                    language, uc_grading_settings_get_limits (settings)) };

  if (source != NULL)
    self.content =
      compile (language, name, source, settings->isolation, messages, cancellable, error);
  if (self.content == NULL)
    return NULL;
  self.command = uc_language_make_command (language, language->run, source, self.limits);
  self.name = g_strdup (language->runs_source ? name : "program");
  return g_memdup2 (&self, sizeof self);
}

void
uc_submission_free (UcSubmission *self)
{
  g_strfreev (self->command);
  g_free (self->name);
  g_bytes_unref (self->content);
  g_free (self);
}

UcAttempt *
uc_submission_attempt (const UcSubmission *self, const UcTestFile *test, GCancellable *cancellable,
                       GError **error)
{
  const char *files = self->settings->files;
  g_autofree char *input_name =
    files != NULL ? g_strconcat (files, ".in", NULL) : g_strdup ("input");
  g_autofree char *output_name = files != NULL ? g_strconcat (files, ".out", NULL) : NULL;
  const UcExecution execution = { (const char *const *) self->command,
                                  self->limits,
                                  FALSE,
                                  self->name,
                                  self->content,
                                  input_name,
                                  test->input,
                                  output_name };
  g_autoptr (UcExecutionResult) result =
    uc_execute (&execution, self->settings->isolation, cancellable, error);

  return result != NULL ? uc_attempt_new (result, test) : NULL;
}
