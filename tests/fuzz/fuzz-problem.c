/* A key file gives a fault in valid text, or a problem that can read its own sample. */

#include "uc-fitting.h"
#include "uc-fuzz.h"
#include "uc-judge-writer.h"
#include "uc-problem-file.h"
#include "uc-suggestion.h"

int
LLVMFuzzerTestOneInput (const guint8 *data, size_t size)
{
  g_autoptr (GBytes) text = g_bytes_new (data, size);
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) sample = NULL;
  g_autoptr (GBytes) input = NULL;
  g_autoptr (GStringChunk) strings = g_string_chunk_new (0);
  UcProblem problem = { "fuzzed" };

  if (!uc_problem_file_parse (&problem, strings, text, "input", &error)) {
    g_assert (g_utf8_validate (error->message, -1, NULL));
    return 0;
  }
  if (problem.sides.least > 20)
    return 0;
  sample = uc_fit_sample (&problem, "1 2 3 S#E ...");
  input = uc_write_input (&problem, uc_spacing_get_canonical (&problem), sample);
  g_assert (uc_problem_match (&problem, input, NULL) == UC_MATCH_CANONICAL);
  return 0;
}
