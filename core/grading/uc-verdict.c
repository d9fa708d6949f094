#include "uc-verdict.h"

#include <glib/gi18n-lib.h>
#include <signal.h>

enum { MAX_LINE_KEPT = 200 };

static const struct {
  const char *code;
  const char *title;
} verdicts[] = {
  [UC_VERDICT_AC] = { "AC", N_ ("Accepted") },
  [UC_VERDICT_WA] = { "WA", N_ ("Wrong Answer") },
  [UC_VERDICT_TLE] = { "TLE", N_ ("Time Limit Exceeded") },
  [UC_VERDICT_MLE] = { "MLE", N_ ("Memory Limit Exceeded") },
  [UC_VERDICT_RE] = { "RE", N_ ("Runtime Error") },
  [UC_VERDICT_OLE] = { "OLE", N_ ("Output Limit Exceeded") },
  [UC_VERDICT_CE] = { "CE", N_ ("Compile Error") },
};

const char *
uc_verdict_get_code (UcVerdict verdict)
{
  return verdicts[verdict].code;
}

const char *
uc_verdict_get_title (UcVerdict verdict)
{
  return _ (verdicts[verdict].title);
}

char *
uc_describe_end (const UcExecutionResult *result)
{
  switch (result->end) {
  case UC_END_EXITED:
    return g_strdup_printf (_ ("It ended with status %d."), result->code);
  case UC_END_SIGNALLED:
    /* The system's Chinese for an abort is "given up". */
    return g_strdup_printf (_ ("It crashed: %s."),
                            result->code == SIGABRT ? _ ("Aborted") : g_strsignal (result->code));
  case UC_END_TIME:
    return g_strdup (_ ("It used too much time."));
  case UC_END_WAITING:
    return g_strdup (_ ("It slept or waited for too long."));
  case UC_END_MEMORY:
    return g_strdup (_ ("It used too much memory."));
  case UC_END_OUTPUT:
    return g_strdup (_ ("It wrote too much."));
  default:
    return g_strdup (_ ("It started too many processes."));
  }
}

static UcVerdict
judge_end (const UcExecutionResult *result)
{
  if (result->end == UC_END_TIME || result->end == UC_END_WAITING)
    return UC_VERDICT_TLE;
  if (result->end == UC_END_OUTPUT)
    return UC_VERDICT_OLE;
  /* A JVM stops at the size of its heap, before we would. */
  if (result->end == UC_END_MEMORY ||
      strstr (result->messages, "java.lang.OutOfMemoryError") != NULL)
    return UC_VERDICT_MLE;
  return UC_VERDICT_RE;
}

static const char *
trim_end (const char *begin, const char *end)
{
  while (end > begin && g_ascii_isspace (end[-1]))
    end--;
  return end;
}

static void
compare (UcAttempt *self, GBytes *output, const GPtrArray *solutions)
{
  const char *at = g_bytes_get_size (output) > 0 ? g_bytes_get_data (output, NULL) : "";
  const char *const end = trim_end (at, at + g_bytes_get_size (output));

  for (guint i = 0; i < solutions->len || at < end; i++) {
    g_autofree char *expected =
      i < solutions->len ? uc_judge_line (uc_solution_get_minutes (solutions->pdata[i])) : NULL;
    const char *line_end = memchr (at, '\n', end - at);
    const gsize length = trim_end (at, line_end != NULL ? line_end : end) - at;

    if (expected == NULL || length != strlen (expected) || memcmp (at, expected, length) != 0) {
      self->verdict = UC_VERDICT_WA;
      self->number = (int) MIN (i + 1, solutions->len);
      self->expected = g_steal_pointer (&expected);
      self->got = at < end ? g_utf8_make_valid (at, (gssize) MIN (length, MAX_LINE_KEPT)) : NULL;
      return;
    }
    at = line_end != NULL ? line_end + 1 : end;
  }
}

UcAttempt *
uc_attempt_new (const UcExecutionResult *result, const UcTestFile *test)
{
  UcAttempt *self = g_atomic_rc_box_new0 (UcAttempt);

  self->cpu_ms = result->cpu_ms;
  self->peak_memory = result->peak_memory;
  if (uc_execution_result_is_success (result)) {
    compare (self, result->output, test->solutions);
  } else {
    self->verdict = judge_end (result);
    self->cause = uc_describe_end (result);
  }
  if (self->verdict != UC_VERDICT_AC && *result->messages != '\0')
    self->messages = g_strdup (result->messages);
  return self;
}

UcAttempt *
uc_attempt_ref (const UcAttempt *self)
{
  return g_atomic_rc_box_acquire ((UcAttempt *) self);
}

static void
attempt_clear (gpointer data)
{
  UcAttempt *self = data;

  g_free (self->expected);
  g_free (self->got);
  g_free (self->cause);
  g_free (self->messages);
}

void
uc_attempt_unref (UcAttempt *self)
{
  g_atomic_rc_box_release_full (self, attempt_clear);
}

/* The minutes that @line gives in any words, or UC_TRAPPED. FALSE if it is no answer. */
static gboolean
read_answer (const char *line, gint64 *minutes)
{
  const char *digits = strpbrk (line, "-0123456789");

  *minutes = digits != NULL ? g_ascii_strtoll (digits, NULL, 10) : UC_TRAPPED;
  if (digits == NULL)
    return g_regex_match_simple ("trap", line, G_REGEX_CASELESS, 0);
  return g_regex_match_simple ("^\\D*\\d+\\D*$", line, 0, 0);
}

const char *
uc_attempt_diagnose (const UcAttempt *self)
{
  gint64 expected;
  gint64 got;

  if (self->verdict != UC_VERDICT_WA)
    return NULL;
  if (self->got == NULL)
    return _ ("Its output ends too early.");
  if (self->expected == NULL)
    return _ ("It prints more lines than there are dungeons.");
  if (!read_answer (self->expected, &expected) || !read_answer (self->got, &got))
    return _ ("It prints a line that is no answer.");
  if (got == expected)
    return _ ("The answer is right, but the words are wrong.");
  if (got == UC_TRAPPED)
    return _ ("It misses the way out.");
  if (expected == UC_TRAPPED)
    return _ ("It finds a way out where there is none.");
  return got > expected ? _ ("Its answer is too long.") : _ ("Its answer is too short.");
}
