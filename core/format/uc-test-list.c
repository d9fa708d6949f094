#include "uc-test-list.h"

#include "uc-error.h"
#include "uc-judge-exporter.h"
#include "uc-judge-writer.h"

#include <glib/gi18n-lib.h>

static void
test_clear (gpointer data)
{
  UcListedTest *test = data;

  g_free (test->name);
  g_ptr_array_unref (test->dungeons);
  g_string_free (test->answers, TRUE);
  g_clear_pointer (&test->text, g_bytes_unref);
}

gpointer
uc_test_list_new (const UcSinkKind *kind, gsize size, const UcProblem *problem)
{
  UcTestList *self = g_malloc0 (size);

  self->sink = (UcSink){ kind, .problem = problem };
  self->tests = g_array_new (FALSE, FALSE, sizeof (UcListedTest));
  g_array_set_clear_func (self->tests, test_clear);
  return self;
}

void
uc_test_list_clear (UcTestList *self)
{
  g_array_unref (self->tests);
}

static void
append_test (UcTestList *self, int index, const char *name, GBytes *text)
{
  const UcListedTest test = { index, g_strdup (name), uc_dungeon_array_new (), g_string_new (NULL),
                              text != NULL ? g_bytes_ref (text) : NULL };

  g_array_append_val (self->tests, test);
}

gboolean
uc_test_list_begin_test (UcSink *sink, UcTest test, GError **error)
{
  UcTestList *self = (UcTestList *) sink;

  append_test (self, test.index, test.name, test.text);
  self->n_added = 0;
  return TRUE;
}

/* The first part keeps the name, and the others are numbered from 2. */
static void
split (UcTestList *self)
{
  const int n_parts = self->n_added / self->sink.problem->most_cases;
  UcListedTest *first = &g_array_index (self->tests, UcListedTest, self->tests->len - n_parts);
  g_autofree char *name = g_strdup_printf ("%s-%d", first->name, n_parts + 1);

  self->n_split += n_parts == 1;
  g_clear_pointer (&first->text, g_bytes_unref);
  append_test (self, first->index, name, NULL);
}

gboolean
uc_test_list_add (UcSink *sink, const UcContent *content, const UcSolution *solution,
                  GCancellable *cancellable, GError **error)
{
  UcTestList *self = (UcTestList *) sink;
  const UcProblem *problem = sink->problem;
  const UcListedTest *test;
  g_autofree char *answer = NULL;

  if (!uc_check_expressible (problem, content, self->n_added + 1, error))
    return FALSE;
  /* A single dungeon comes without a test. */
  if (self->tests->len == 0)
    append_test (self, 0, content->name, NULL);
  if (self->n_added > 0 && self->n_added % problem->most_cases == 0)
    split (self);
  self->n_added++;
  self->n_oversized += !uc_problem_allows_size (problem, uc_dungeon_get_size (content->dungeon));
  test = uc_test_list_get (self, self->tests->len - 1);
  g_ptr_array_add (test->dungeons, uc_dungeon_ref (content->dungeon));
  if (sink->needs_solutions) {
    answer = uc_problem_make_answer (problem, uc_solution_get_minutes (solution));
    g_string_append_c (g_string_append (test->answers, answer), '\n');
  }
  return TRUE;
}

static int
compare_tests (gconstpointer a, gconstpointer b)
{
  return ((const UcListedTest *) a)->index - ((const UcListedTest *) b)->index;
}

static char *
describe_splits (const UcTestList *self)
{
  if (self->n_split == 0)
    return NULL;
  return g_strdup_printf (
    g_dngettext (GETTEXT_PACKAGE,
                 "%d test had more dungeons than an input of %s may have, and became several",
                 "%d tests had more dungeons than an input of %s may have, and became several each",
                 self->n_split),
    self->n_split, self->sink.problem->name);
}

gboolean
uc_test_list_finish (UcSink *sink, GCancellable *cancellable, GError **error)
{
  UcTestList *self = (UcTestList *) sink;

  if (self->tests->len == 0) {
    g_set_error_literal (error, UC_ERROR, UC_ERROR_INVALID,
                         _ ("there are no dungeons to make tests of"));
    return FALSE;
  }
  g_array_sort (self->tests, compare_tests);
  sink->n_tests = (int) self->tests->len;
  sink->warning = self->n_oversized > 0 ? uc_describe_oversized (sink->problem, self->n_oversized)
                                        : describe_splits (self);
  return TRUE;
}

GBytes *
uc_test_list_write_input (const UcTestList *self, guint index)
{
  return uc_write_input (self->sink.problem, uc_spacing_get_canonical (self->sink.problem),
                         uc_test_list_get (self, index)->dungeons);
}

GBytes *
uc_test_list_write_answers (const UcTestList *self, guint index)
{
  const GString *answers = uc_test_list_get (self, index)->answers;

  return g_bytes_new (answers->str, answers->len);
}
