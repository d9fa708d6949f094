#include "uc-examiner.h"

#include "uc-fitting.h"

enum { MAX_MESSAGES = 1 << 16 };

UcAttempt *
uc_examine_test (const UcExaminer *self, const UcTestFile *test, UcRunOptions options)
{
  UcAttempt *attempt =
    *self->error == NULL
      ? uc_submission_attempt (self->submission, test, options, self->cancellable, self->error)
      : NULL;
  g_autoptr (GBytes) nothing = g_bytes_new (NULL, 0);

  return attempt != NULL ? attempt
                         : uc_attempt_new (&(UcExecutionResult){ UC_END_TASKS, .output = nothing,
                                                                 .messages = (char *) "" },
                                           test, NULL);
}

/* A run that prints nothing for its only dungeon still takes a line. */
static void
append_output (GString *joined, const UcAttempt *attempt)
{
  gsize size;
  const char *output = g_bytes_get_data (attempt->output, &size);

  while (size > 0 && g_ascii_isspace (output[size - 1]))
    size--;
  g_string_append_len (joined, output, (gssize) size);
  g_string_append (joined, size == 0 && attempt->test->dungeons->len == 1 ? "?\n" : "\n");
}

/* It ends with the first run that ends badly. */
static UcAttempt *
examine_in_parts (const UcExaminer *self, const UcTestFile *test, UcRunOptions options)
{
  const guint count = uc_examiner_count_per_run (self);
  GString *joined = g_string_new (NULL);
  g_autoptr (GString) messages = g_string_new (NULL);
  g_autoptr (GBytes) output = NULL;
  UcExecutionResult result = { UC_END_EXITED };

  for (guint first = 0; first < test->dungeons->len && uc_execution_result_is_success (&result);
       first += count) {
    g_autoptr (UcAttempt) attempt = uc_examine_some (
      self, test->dungeons, first, MIN (count, test->dungeons->len - first), options);

    result.end = attempt->end;
    result.code = attempt->code;
    result.cpu_ms += attempt->cpu_ms;
    append_output (joined, attempt);
    if (attempt->messages != NULL && messages->len < MAX_MESSAGES)
      g_string_append (messages, attempt->messages);
  }
  result.output = output = g_string_free_to_bytes (joined);
  result.messages = messages->str;
  return uc_attempt_new (&result, test, NULL);
}

static void
drop_line_ends (UcTestFile *test, const char *pattern)
{
  g_autoptr (GRegex) line_end = g_regex_new (pattern, 0, 0, NULL);
  g_autoptr (GBytes) lines = test->input;
  char *text = g_regex_replace_literal (line_end, g_bytes_get_data (lines, NULL),
                                        (gssize) g_bytes_get_size (lines), 0, "", 0, NULL);

  test->input = g_bytes_new_take (text, strlen (text));
}

UcAttempt *
uc_examine (const UcExaminer *self, GPtrArray *dungeons, UcRunOptions options)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (UcTestFile) test =
    uc_test_file_new (self->problem, "", dungeons, self->spacing, NULL, &error);

  /* The solver had no memory for a dungeon that it has solved before. */
  if (test == NULL)
    g_error ("%s", error->message);
  if (dungeons->len > (guint) uc_examiner_count_per_run (self))
    return examine_in_parts (self, test, options);
  if (self->dropped != NULL)
    drop_line_ends (test, self->dropped);
  return uc_examine_test (self, test, options);
}

UcAttempt *
uc_examine_some (const UcExaminer *self, const GPtrArray *dungeons, guint first, guint count,
                 UcRunOptions options)
{
  g_autoptr (GPtrArray) some = uc_dungeon_array_new ();

  for (guint i = first; i < first + count; i++)
    g_ptr_array_add (some, uc_dungeon_ref (dungeons->pdata[i]));
  return uc_examine (self, some, options);
}

UcAttempt *
uc_examine_one (const UcExaminer *self, UcDungeon *dungeon, UcRunOptions options)
{
  g_autoptr (GPtrArray) one = uc_dungeon_array_new ();

  g_ptr_array_add (one, uc_fit_dungeon (self->problem, dungeon));
  return uc_examine (self, one, options);
}

gboolean
uc_examiner_passes_alone (const UcExaminer *self, const GPtrArray *dungeons, guint index)
{
  g_autoptr (UcAttempt) attempt = uc_examine_some (self, dungeons, index, 1, UC_AS_JUDGED);

  return uc_attempt_passes (attempt);
}
