#include "uc-examiner.h"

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

static UcAttempt *
examine_each_alone (const UcExaminer *self, const UcTestFile *test)
{
  g_autoptr (GByteArray) joined = g_byte_array_new ();
  g_autoptr (GBytes) output = NULL;

  for (guint i = 0; i < test->dungeons->len; i++) {
    g_autoptr (UcAttempt) attempt = uc_examine_some (self, test->dungeons, i, 1, UC_AS_JUDGED);

    if (attempt->ending != NULL)
      break;
    g_byte_array_append (joined, g_bytes_get_data (attempt->output, NULL),
                         g_bytes_get_size (attempt->output));
  }
  output = g_bytes_new (joined->data, joined->len);
  return uc_attempt_new (&(UcExecutionResult){ .output = output, .messages = (char *) "" }, test,
                         NULL);
}

UcAttempt *
uc_examine (const UcExaminer *self, GPtrArray *dungeons, UcRunOptions options)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (UcTestFile) test = uc_test_file_new ("", dungeons, self->spacing, NULL, &error);

  /* The solver had no memory for a dungeon that it has solved before. */
  if (test == NULL)
    g_error ("%s", error->message);
  return self->runs_each_alone && dungeons->len > 1 ? examine_each_alone (self, test)
                                                    : uc_examine_test (self, test, options);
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

  g_ptr_array_add (one, dungeon);
  return uc_examine (self, one, options);
}

gboolean
uc_examiner_passes_alone (const UcExaminer *self, const GPtrArray *dungeons, guint index)
{
  g_autoptr (UcAttempt) attempt = uc_examine_some (self, dungeons, index, 1, UC_AS_JUDGED);

  return uc_attempt_passes (attempt);
}
