#include "uc-test-file.h"

#include "uc-error.h"
#include "uc-judge-exporter.h"
#include "uc-solver.h"
#include "uc-standard-set.h"
#include "uc-transfer.h"

#include <glib/gi18n-lib.h>

enum { MAX_CELLS = 256 * 1000 * 1000 };

typedef struct {
  int index;
  char *name;
  GPtrArray *dungeons;
  GBytes *text; /* That of its file, or NULL. */
} Pending;

typedef struct {
  UcSink sink;
  GArray *pending;
  GPtrArray *tests;
  gint64 n_cells;
  int n_oversized;
} Collector;

UcTestFile *
uc_test_file_new (const char *name, GPtrArray *dungeons, UcSpacing spacing,
                  GCancellable *cancellable, GError **error)
{
  g_autofree int *minutes = g_new (int, dungeons->len);

  for (guint i = 0; i < dungeons->len; i++) {
    g_autoptr (UcSolution) solution = uc_solve (dungeons->pdata[i], cancellable, error);

    if (solution == NULL)
      return NULL;
    minutes[i] = uc_solution_get_minutes (solution);
  }
  return g_atomic_rc_box_dup (
    sizeof (UcTestFile),
    (&(UcTestFile){ g_strdup (name), g_ptr_array_ref (dungeons), g_steal_pointer (&minutes),
                    spacing, uc_spacing_write (spacing, dungeons) }));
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
begin_test (UcSink *sink, UcTest test, GError **error)
{
  const Pending pending = { test.index, g_strdup (test.name), uc_dungeon_array_new (),
                            test.text != NULL ? g_bytes_ref (test.text) : NULL };

  g_array_append_val (((Collector *) sink)->pending, pending);
  return TRUE;
}

static gboolean
add (UcSink *sink, const UcContent *content, const UcSolution *solution, GCancellable *cancellable,
     GError **error)
{
  Collector *self = (Collector *) sink;
  const UcSize size = uc_dungeon_get_size (content->dungeon);

  self->n_oversized += !uc_size_suits_judge (size);
  self->n_cells += uc_size_count_cells (size);
  if (self->n_cells > MAX_CELLS) {
    g_set_error_literal (error, UC_ERROR, UC_ERROR_INVALID,
                         _ ("programs can be judged on at most 256 MB of input"));
    return FALSE;
  }
  g_ptr_array_add (g_array_index (self->pending, Pending, self->pending->len - 1).dungeons,
                   uc_dungeon_ref (content->dungeon));
  return TRUE;
}

static int
compare_pending (gconstpointer a, gconstpointer b)
{
  return ((const Pending *) a)->index - ((const Pending *) b)->index;
}

/* What one file does not show of its spacing, such as that between levels, the others may. */
static UcSpacing
find_usual_spacing (const Collector *self)
{
  UcSpacing usual = UC_SPACING_NOT_SEEN;

  for (guint i = 0; i < self->pending->len; i++) {
    const Pending *pending = &g_array_index (self->pending, Pending, i);
    UcSpacing own = UC_SPACING_NOT_SEEN;
    G_GNUC_UNUSED g_autoptr (GBytes) lines =
      pending->text != NULL ? uc_spacing_read (&own, pending->text, pending->dungeons) : NULL;

    uc_spacing_merge (&usual, own);
  }
  uc_spacing_complete (&usual);
  return usual;
}

static UcTestFile *
make_test (const Pending *pending, UcSpacing usual, GCancellable *cancellable, GError **error)
{
  UcSpacing spacing = UC_SPACING_NOT_SEEN;
  g_autoptr (GBytes) lines =
    pending->text != NULL ? uc_spacing_read (&spacing, pending->text, pending->dungeons) : NULL;
  UcTestFile *test;

  uc_spacing_merge (&spacing, usual);
  test = uc_test_file_new (pending->name, pending->dungeons, spacing, cancellable, error);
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

  g_array_sort (self->pending, compare_pending);
  usual = find_usual_spacing (self);
  for (guint i = 0; i < self->pending->len; i++) {
    UcTestFile *test =
      make_test (&g_array_index (self->pending, Pending, i), usual, cancellable, error);

    if (test == NULL)
      return FALSE;
    g_ptr_array_add (self->tests, test);
  }
  sink->warning = uc_describe_oversized (self->n_oversized);
  if (self->tests->len == 0)
    g_set_error_literal (error, UC_ERROR, UC_ERROR_INVALID,
                         _ ("there are no dungeons to make tests of"));
  return self->tests->len > 0;
}

static void
collector_free (UcSink *sink)
{
  g_autofree Collector *self = (Collector *) sink;

  for (guint i = 0; i < self->pending->len; i++) {
    g_free (g_array_index (self->pending, Pending, i).name);
    g_ptr_array_unref (g_array_index (self->pending, Pending, i).dungeons);
    g_clear_pointer (&g_array_index (self->pending, Pending, i).text, g_bytes_unref);
  }
  g_array_unref (self->pending);
  g_ptr_array_unref (self->tests);
}

UcSink *
uc_test_collector_new (void)
{
  static const UcSinkKind kind = { add, finish, collector_free, begin_test };
  const Collector collector = { { &kind, .needs_text = TRUE },
                                g_array_new (FALSE, FALSE, sizeof (Pending)),
                                g_ptr_array_new_with_free_func (
                                  (GDestroyNotify) uc_test_file_unref) };

  return g_memdup2 (&collector, sizeof collector);
}

GPtrArray *
uc_test_collector_ref_tests (const UcSink *sink)
{
  return g_ptr_array_ref (((const Collector *) sink)->tests);
}

GPtrArray *
uc_test_files_new_standard (void)
{
  g_autoptr (UcSource) source = uc_standard_set_new (1);
  g_autoptr (UcSink) collector = uc_test_collector_new ();

  uc_transfer (source, collector, (UcTest){ 0 }, NULL, NULL);
  uc_sink_finish (collector, NULL, NULL);
  return uc_test_collector_ref_tests (collector);
}
