#include "uc-test-file.h"

#include "uc-error.h"
#include "uc-solver.h"
#include "uc-standard-set.h"
#include "uc-test-list.h"
#include "uc-transfer.h"

#include <glib/gi18n-lib.h>

enum { MAX_CELLS = 256 * 1000 * 1000 };

typedef struct {
  UcTestList list;
  GPtrArray *tests;
  gint64 n_cells;
} Collector;

UcTestFile *
uc_test_file_new (const UcProblem *problem, const char *name, GPtrArray *dungeons,
                  UcSpacing spacing, GCancellable *cancellable, GError **error)
{
  g_autofree int *minutes = g_new (int, dungeons->len);

  for (guint i = 0; i < dungeons->len; i++)
    if (!uc_solve_minutes (dungeons->pdata[i], &minutes[i], cancellable, error))
      return NULL;
  return g_atomic_rc_box_dup (sizeof (UcTestFile),
                              (&(UcTestFile){ problem, g_strdup (name), g_ptr_array_ref (dungeons),
                                              g_steal_pointer (&minutes), spacing,
                                              uc_write_input (problem, spacing, dungeons) }));
}

UcTestFile *
uc_test_file_ref (const UcTestFile *self)
{
  return g_atomic_rc_box_acquire ((UcTestFile *) self);
}

static void
test_file_clear (gpointer data)
{
  UcTestFile *self = data;

  g_free (self->name);
  g_ptr_array_unref (self->dungeons);
  g_free (self->minutes);
  g_bytes_unref (self->input);
}

void
uc_test_file_unref (UcTestFile *self)
{
  g_atomic_rc_box_release_full (self, test_file_clear);
}

static gboolean
add (UcSink *sink, const UcContent *content, const UcSolution *solution, GCancellable *cancellable,
     GError **error)
{
  Collector *self = (Collector *) sink;

  self->n_cells += uc_size_count_cells (uc_dungeon_get_size (content->dungeon));
  if (self->n_cells > MAX_CELLS) {
    g_set_error_literal (error, UC_ERROR, UC_ERROR_INVALID,
                         _ ("programs can be judged on at most 256 MB of input"));
    return FALSE;
  }
  return uc_test_list_add (sink, content, solution, cancellable, error);
}

/* What one file does not show of its spacing, such as that between levels, the others may. */
static UcSpacing
find_usual_spacing (const UcTestList *list)
{
  const UcProblem *problem = list->sink.problem;
  UcSpacing usual = UC_SPACING_NOT_SEEN;

  for (guint i = 0; i < list->tests->len; i++) {
    const UcListedTest *pending = uc_test_list_get (list, i);
    UcSpacing own = UC_SPACING_NOT_SEEN;
    G_GNUC_UNUSED g_autoptr (GBytes) lines =
      pending->text != NULL ? uc_spacing_read (&own, problem, pending->text, pending->dungeons)
                            : NULL;

    uc_spacing_merge (&usual, own);
  }
  uc_spacing_complete (&usual, problem);
  return usual;
}

static UcTestFile *
make_test (const UcProblem *problem, const UcListedTest *pending, UcSpacing usual,
           GCancellable *cancellable, GError **error)
{
  UcSpacing spacing = UC_SPACING_NOT_SEEN;
  g_autoptr (GBytes) lines =
    pending->text != NULL ? uc_spacing_read (&spacing, problem, pending->text, pending->dungeons)
                          : NULL;
  UcTestFile *test;

  uc_spacing_merge (&spacing, usual);
  test = uc_test_file_new (problem, pending->name, pending->dungeons, spacing, cancellable, error);
  if (test != NULL && lines != NULL) {
    g_bytes_unref (test->input);
    test->input = g_steal_pointer (&lines);
  }
  /* A last line without its end is no difference to speak of. */
  if (test != NULL && pending->text != NULL) {
    const gsize size = g_bytes_get_size (test->input);
    g_autoptr (GBytes) unended = g_bytes_new_from_bytes (test->input, 0, size - 1);

    test->is_cleaned =
      !g_bytes_equal (pending->text, test->input) && !g_bytes_equal (pending->text, unended);
  }
  return test;
}

static gboolean
finish (UcSink *sink, GCancellable *cancellable, GError **error)
{
  Collector *self = (Collector *) sink;
  UcSpacing usual;

  if (!uc_test_list_finish (sink, cancellable, error))
    return FALSE;
  usual = find_usual_spacing (&self->list);
  for (int i = 0; i < sink->n_tests; i++) {
    UcTestFile *test =
      make_test (sink->problem, uc_test_list_get (&self->list, i), usual, cancellable, error);

    if (test == NULL)
      return FALSE;
    g_ptr_array_add (self->tests, test);
  }
  return TRUE;
}

static void
collector_free (UcSink *sink)
{
  g_autofree Collector *self = (Collector *) sink;

  uc_test_list_clear (&self->list);
  g_ptr_array_unref (self->tests);
}

UcSink *
uc_test_collector_new (const UcProblem *problem)
{
  static const UcSinkKind kind = { add, finish, collector_free, uc_test_list_begin_test };
  Collector *self = uc_test_list_new (&kind, sizeof *self, problem);

  self->list.sink.needs_text = TRUE;
  self->tests = g_ptr_array_new_with_free_func ((GDestroyNotify) uc_test_file_unref);
  return &self->list.sink;
}

GPtrArray *
uc_test_collector_ref_tests (const UcSink *sink)
{
  return g_ptr_array_ref (((const Collector *) sink)->tests);
}

GPtrArray *
uc_test_files_new_standard (const UcProblem *problem)
{
  g_autoptr (UcSource) source = uc_standard_set_new (problem, 1);
  g_autoptr (UcSink) collector = uc_test_collector_new (problem);

  uc_transfer (source, collector, (UcTest){ 0 }, NULL, NULL);
  uc_sink_finish (collector, NULL, NULL);
  return uc_test_collector_ref_tests (collector);
}
