#include "uc-answers.h"

#include "uc-error.h"
#include "uc-pipeline.h"
#include "uc-problem-option.h"
#include "uc-solver.h"
#include "uc-suggestion.h"

#include <glib/gi18n.h>
#include <stdio.h>

typedef struct {
  const char *name;
  UcAnswerFunc func;
  const UcProblem *problem;
} Input;

typedef struct {
  UcDungeon *dungeon;
  gint64 line;
  gint64 number;
  char *text;
  GError *error;
} Answer;

static void
work_out (gpointer item, gpointer data)
{
  const Input *input = data;
  Answer *answer = item;
  g_autoptr (UcSolution) solution = NULL;
  int minutes = UC_TRAPPED;

  if (input->func == NULL)
    uc_solve_minutes (answer->dungeon, &minutes, NULL, &answer->error);
  else if ((solution = uc_solve (answer->dungeon, NULL, &answer->error)) != NULL)
    minutes = uc_solution_get_minutes (solution);
  if (answer->error != NULL)
    return;

  if (minutes == UC_TRAPPED && input->problem->trapped == NULL) {
    g_autofree char *objection = uc_problem_object_to_trap (input->problem);

    g_set_error_literal (&answer->error, UC_ERROR, UC_ERROR_INVALID, objection);
  } else if (solution != NULL) {
    answer->text = input->func (answer->dungeon, solution, &answer->error);
  } else {
    answer->text = uc_problem_make_answer (input->problem, minutes);
  }
}

static gboolean
print (gpointer item, gpointer data)
{
  const Input *input = data;
  const Answer *answer = item;

  if (answer->error != NULL) {
    g_autofree char *fault = uc_fault_to_string (input->name, (UcPlace){ answer->line },
                                                 answer->number, answer->error->message);

    uc_cli_fail ("%s", fault);
    return FALSE;
  }
  uc_cli_print ("%s\n", answer->text);
  return !ferror (stdout);
}

static void
answer_clear (gpointer item)
{
  Answer *answer = item;

  uc_dungeon_unref (answer->dungeon);
  g_free (answer->text);
  g_clear_error (&answer->error);
}

/* The judge ignores what follows 0 0 0, but whoever put a dungeon there should hear of it. */
static UcStatus
check_rest (UcJudgeReader *reader, const char *name, gint64 terminator_line, gboolean answered)
{
  const char *zeros = uc_problem_get_terminator (uc_cli_get_problem ());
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

  if (!answered && reading->kind == UC_READ_FAULT && reading->place.line == 0)
    return uc_cli_report_fault (name, reading);
  if (answered && zeros == NULL)
    uc_cli_say (
      _ ("%s:%lld: warning: not solved, since the input has all its dungeons before this"), name,
      (long long) reading->begin.line);
  else if (answered)
    uc_cli_say (_ ("%s:%lld: warning: not solved, since %s on line %lld ends the input"), name,
                (long long) reading->begin.line, zeros, (long long) terminator_line);
  else
    uc_cli_say (
      _ ("%s:%lld: dungeon 1: found %s before the first dungeon, expected it after the last"), name,
      (long long) terminator_line, zeros != NULL ? zeros : "0 0");
  return answered ? UC_STATUS_SUCCESS : UC_STATUS_FAILURE;
}

static UcStatus
answer_all (UcJudgeReader *reader, GInputStream *stream, const char *name, UcAnswerFunc func)
{
  static const UcPipelineKind kind = { sizeof (Answer), work_out, print, answer_clear };
  const gboolean reads_ahead = uc_cli_measure_file (stream) >= 0;
  Input input = { name, func, uc_cli_get_problem () };
  g_autoptr (UcPipeline) pipeline = uc_pipeline_new (&kind, &input);
  g_autoptr (GError) error = NULL;
  const UcReading *reading;

  while ((reading = uc_judge_reader_next (reader, &error)) != NULL &&
         reading->kind == UC_READ_DUNGEON) {
    const Answer answer = { uc_dungeon_ref (reading->dungeon), reading->begin.line,
                            reading->number };

    if (!uc_pipeline_add (pipeline, &answer,
                          uc_size_count_cells (uc_dungeon_get_size (answer.dungeon))) ||
        (!reads_ahead && !uc_pipeline_flush (pipeline)))
      return UC_STATUS_FAILURE;
  }

  if (!uc_pipeline_flush (pipeline))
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

UcStatus
uc_answer_input (GInputStream *stream, const char *name, UcAnswerFunc func)
{
  g_autoptr (UcJudgeReader) reader = uc_judge_reader_new (stream, uc_cli_get_problem (), NULL);
  g_autoptr (GBytes) input = NULL;
  UcStatus status;

  if (uc_cli_measure_file (stream) <= UC_SCANNER_MAX_KEPT)
    uc_judge_reader_keep_input (reader);
  status = answer_all (reader, stream, name, func);
  fflush (stdout);
  input = uc_cli_can_read_to_end (stream) ? uc_judge_reader_take_input (reader) : NULL;
  uc_cli_suggest_problem (name, uc_suggest_problem (input, uc_cli_get_problem (), UC_MATCH_CLEAN));
  return status;
}
