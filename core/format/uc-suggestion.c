#include "uc-suggestion.h"

#include "uc-judge-reader.h"
#include "uc-validator.h"

static gboolean
is_canonical (const UcProblem *problem, GBytes *input)
{
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_bytes (input);

  return uc_validate (stream, problem, "", NULL) > 0;
}

UcMatch
uc_problem_match (const UcProblem *problem, GBytes *input, const UcProblem *tried)
{
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_bytes (input);
  g_autoptr (UcJudgeReader) reader = uc_judge_reader_new (stream, problem, NULL);
  const UcReading *reading;
  gboolean has_ended = FALSE;
  UcReadNotes notes;

  while ((reading = uc_judge_reader_next (reader, NULL))->kind != UC_READ_END) {
    g_autofree char *objection = reading->kind == UC_READ_DUNGEON
                                   ? uc_problem_find_objection (problem, reading->dungeon)
                                   : NULL;

    if (reading->kind == UC_READ_FAULT || objection != NULL ||
        (reading->kind == UC_READ_DUNGEON && has_ended))
      return UC_MATCH_NONE;
    has_ended = reading->kind == UC_READ_TERMINATOR;
  }
  notes = uc_judge_reader_get_notes (reader);
  /* Any rows without S and E would do for a problem that has no letters for them. */
  if (reading->number == 1 || notes.bare_size.levels > 0 ||
      (notes.lacks_levels && problem != tried))
    return UC_MATCH_NONE;
  if (notes.prose_line > 0 || notes.n_unended > 0)
    return UC_MATCH_LOOSE;
  return is_canonical (problem, input) ? UC_MATCH_CANONICAL : UC_MATCH_CLEAN;
}

const UcProblem *
uc_suggest_problem (GBytes *input, const UcProblem *tried, UcMatch enough)
{
  g_autoptr (GPtrArray) problems = NULL;
  const UcProblem *best = NULL;
  UcMatch best_match = input != NULL ? uc_problem_match (tried, input, tried) : enough;

  if (best_match >= enough)
    return NULL;
  problems = uc_problems_list ();
  for (guint i = 0; i < problems->len; i++) {
    const UcMatch match = uc_problem_match (problems->pdata[i], input, tried);

    if (match > best_match) {
      best = problems->pdata[i];
      best_match = match;
    }
  }
  return best;
}

GBytes *
uc_stream_peek_whole (GBufferedInputStream *stream, GCancellable *cancellable)
{
  const void *bytes;
  gssize got = 1;
  gsize size;

  g_buffered_input_stream_set_buffer_size (stream, UC_SCANNER_MAX_KEPT);
  while (got > 0 && g_buffered_input_stream_get_available (stream) < UC_SCANNER_MAX_KEPT)
    got = g_buffered_input_stream_fill (stream, -1, cancellable, NULL);
  bytes = g_buffered_input_stream_peek_buffer (stream, &size);
  return got == 0 ? g_bytes_new (bytes, size) : NULL;
}
