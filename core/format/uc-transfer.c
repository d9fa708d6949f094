#include "uc-transfer.h"

#include "uc-solver.h"

int
uc_transfer (UcSource *source, UcSink *sink, UcTest whole, GCancellable *cancellable,
             GError **error)
{
  for (int last_index = -1, n_tests = 0;;) {
    g_autoptr (UcContent) content = NULL;
    g_autoptr (UcSolution) solution = NULL;
    UcTest test = whole;

    if (!uc_source_next (source, &content, error))
      return -1;
    if (content == NULL)
      return n_tests;
    solution = uc_solve (content->dungeon, cancellable, error);
    if (solution == NULL)
      return -1;
    uc_source_note_answer (source, uc_solution_get_minutes (solution));

    if (source->test.name != NULL)
      test = (UcTest){ source->test.name, whole.index + source->test.index,
                       whole.index + source->test.count };
    test.text = source->test.text;
    if (sink != NULL && ((test.index != last_index && !uc_sink_begin_test (sink, test, error)) ||
                         !uc_sink_add (sink, content, solution, cancellable, error)))
      return -1;
    n_tests += test.index != last_index;
    last_index = test.index;
  }
}
