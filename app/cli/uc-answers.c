#include "uc-answers.h"

#include "uc-solver.h"

#include <glib/gi18n.h>
#include <stdio.h>

static UcStatus
answer (const char *name, const UcReading *reading, UcAnswerFunc func)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (UcSolution) solution = uc_solve (reading->dungeon, NULL, &error);

  if (solution != NULL)
    func (reading->dungeon, solution, &error);
  if (error != NULL) {
    g_autofree char *fault =
      uc_fault_to_string (name, (UcPlace){ reading->begin.line }, reading->number, error->message);

    return uc_cli_fail ("%s", fault);
  }
  return ferror (stdout) ? UC_STATUS_FAILURE : UC_STATUS_SUCCESS;
}

/* The judge ignores what follows 0 0 0, but whoever put a dungeon there should hear of it. */
static UcStatus
check_rest (UcJudgeReader *reader, const char *name, gint64 terminator_line, gboolean answered)
{
  g_autoptr (GError) error = NULL;
  const UcReading *reading;

  fflush (stdout);
  do
    reading = uc_judge_reader_next (reader, &error);
  while (reading != NULL && reading->kind == UC_READ_TERMINATOR);

  if (reading == NULL)
    return uc_cli_fail ("%s: %s", name, error->message);
  if (reading->kind == UC_READ_END)
    return UC_STATUS_SUCCESS;

  if (answered)
    uc_cli_say (_ ("%s:%lld: warning: not solved, since 0 0 0 on line %lld ends the input"), name,
                (long long) reading->begin.line, (long long) terminator_line);
  else
    uc_cli_say (
      _ ("%s:%lld: dungeon 1: found 0 0 0 before the first dungeon, expected it after the last"),
      name, (long long) terminator_line);
  return answered ? UC_STATUS_SUCCESS : UC_STATUS_FAILURE;
}

UcStatus
uc_answer_input (GInputStream *stream, const char *name, UcAnswerFunc func)
{
  g_autoptr (UcJudgeReader) reader = uc_judge_reader_new (stream, NULL);
  g_autoptr (GError) error = NULL;
  const UcReading *reading;

  while ((reading = uc_judge_reader_next (reader, &error)) != NULL &&
         reading->kind == UC_READ_DUNGEON)
    if (answer (name, reading, func) != UC_STATUS_SUCCESS)
      return UC_STATUS_FAILURE;

  if (reading == NULL)
    return uc_cli_fail ("%s: %s", name, error->message);
  if (reading->kind == UC_READ_FAULT)
    return uc_cli_report_fault (name, reading);

  uc_cli_report_notes (name, uc_judge_reader_get_notes (reader));
  if (reading->kind == UC_READ_TERMINATOR && !uc_cli_is_typed (stream))
    return check_rest (reader, name, reading->begin.line, reading->number > 1);
  return UC_STATUS_SUCCESS;
}
