#include "uc-verdict.h"

#include "uc-encoding.h"

#include <glib/gi18n-lib.h>
#include <signal.h>

enum { MAX_LINE_KEPT = 200, MAX_KEPT = 8192 };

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

gboolean
uc_verdict_from_code (const char *code, UcVerdict *verdict)
{
  for (*verdict = UC_VERDICT_AC; *verdict < G_N_ELEMENTS (verdicts); ++*verdict)
    if (g_str_equal (code, verdicts[*verdict].code))
      return TRUE;
  return FALSE;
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
  case UC_END_ARRAYS:
    return g_strdup_printf (
      _ ("Its arrays take %d MB. A contest counts all of that, even the part that is never used."),
      (int) (result->peak_memory >> 20));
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
  if (result->end == UC_END_MEMORY || result->end == UC_END_ARRAYS ||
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

static char *
make_line (const char *bytes, gsize length, const char *encoding)
{
  g_autofree char *text = uc_encoding_to_text (encoding, bytes, length);

  return g_utf8_substring (text, 0, MIN (g_utf8_strlen (text, -1), MAX_LINE_KEPT));
}

static void
compare (UcAttempt *self, const char *encoding)
{
  const guint n_dungeons = self->test->dungeons->len;
  const char *at = g_bytes_get_size (self->output) > 0 ? g_bytes_get_data (self->output, NULL) : "";
  const char *const end = trim_end (at, at + g_bytes_get_size (self->output));

  for (guint i = 0; i < n_dungeons || at < end; i++) {
    g_autofree char *expected = i < n_dungeons ? uc_test_file_make_answer (self->test, i) : NULL;
    const char *line_end = memchr (at, '\n', end - at);
    const gsize length = trim_end (at, line_end != NULL ? line_end : end) - at;

    if (expected == NULL || length != strlen (expected) || memcmp (at, expected, length) != 0) {
      self->verdict = UC_VERDICT_WA;
      self->number = (int) MIN (i + 1, n_dungeons);
      self->expected = g_steal_pointer (&expected);
      self->got = at < end ? make_line (at, length, encoding) : NULL;
      return;
    }
    at = line_end != NULL ? line_end + 1 : end;
  }
}

UcAttempt *
uc_attempt_new (const UcExecutionResult *result, const UcTestFile *test, const char *encoding)
{
  UcAttempt *self = g_atomic_rc_box_new (UcAttempt);

  *self = (UcAttempt){ uc_test_file_ref (test),
                       UC_VERDICT_AC,
                       result->end,
                       result->code,
                       .output = g_bytes_ref (result->output),
                       .messages = *result->messages != '\0' ? g_strdup (result->messages) : NULL,
                       .cpu_ms = result->cpu_ms,
                       .peak_memory = result->peak_memory };
  if (uc_execution_result_is_success (result)) {
    compare (self, encoding);
  } else {
    self->verdict = judge_end (result);
    self->ending = uc_describe_end (result);
  }
  return self;
}

UcAttempt *
uc_attempt_abridge (const UcAttempt *self)
{
  const gsize most = uc_attempt_passes (self) ? 0 : MAX_KEPT;
  UcAttempt *copy = g_atomic_rc_box_dup (sizeof *self, (UcAttempt *) self);

  uc_test_file_ref (copy->test);
  copy->expected = g_strdup (self->expected);
  copy->got = g_strdup (self->got);
  copy->ending = g_strdup (self->ending);
  copy->output = g_bytes_new (g_bytes_get_data (self->output, NULL),
                              MIN (g_bytes_get_size (self->output), most));
  copy->messages = self->messages != NULL && most > 0
                     ? g_utf8_make_valid (self->messages, (gssize) strnlen (self->messages, most))
                     : NULL;
  return copy;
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
  g_free (self->ending);
  uc_test_file_unref (self->test);
  g_bytes_unref (self->output);
  g_free (self->messages);
}

void
uc_attempt_unref (UcAttempt *self)
{
  g_atomic_rc_box_release_full (self, attempt_clear);
}

void
uc_attempt_assign (UcAttempt **slot, const UcAttempt *attempt)
{
  G_GNUC_UNUSED g_autoptr (UcAttempt) old = *slot;

  *slot = uc_attempt_ref (attempt);
}
