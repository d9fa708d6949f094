/* The reader always ends, says only valid text, and reads back whatever it writes. */

#include "uc-fuzz.h"
#include "uc-judge-reader.h"
#include "uc-judge-writer.h"
#include "uc-patch.h"
#include "uc-validator.h"

static void
check_round_trip (const UcProblem *problem, const UcDungeon *dungeon)
{
  g_autoptr (GInputStream) stream =
    g_memory_input_stream_new_from_data (uc_dungeon_to_text_for (dungeon, problem), -1, g_free);
  g_autoptr (UcJudgeReader) reader = uc_judge_reader_new (stream, problem, NULL);

  g_assert (uc_dungeon_equal (uc_judge_reader_next (reader, NULL)->dungeon, dungeon));
}

int
LLVMFuzzerTestOneInput (const guint8 *data, size_t size)
{
  g_autoptr (GPtrArray) problems = uc_problems_list ();
  const UcProblem *problem = problems->pdata[size % problems->len];
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_data (data, (gssize) size, NULL);
  g_autoptr (GInputStream) again = g_memory_input_stream_new_from_data (data, (gssize) size, NULL);
  g_autoptr (UcJudgeReader) reader = uc_judge_reader_new (stream, problem, NULL);
  g_autofree char *text = g_strndup ((const char *) data, size);
  gboolean has_fault = FALSE;

  for (const UcReading *reading;
       (reading = uc_judge_reader_next (reader, NULL))->kind != UC_READ_END;) {
    has_fault |= reading->kind == UC_READ_FAULT;
    if (reading->kind == UC_READ_DUNGEON)
      check_round_trip (problem, reading->dungeon);
    else if (reading->kind == UC_READ_FAULT)
      g_assert (g_utf8_validate (reading->cause, -1, NULL));
  }
  g_assert (uc_validate (again, problem, "input", NULL) < 0 || !has_fault);
  g_free (uc_patch_parse (text != NULL ? text : "", NULL));
  return 0;
}
