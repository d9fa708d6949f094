#include "uc-test-file.h"

#include "uc-error.h"
#include "uc-judge-exporter.h"
#include "uc-judge-writer.h"
#include "uc-solver.h"
#include "uc-standard-set.h"
#include "uc-transfer.h"

#include <glib/gi18n-lib.h>

enum { MAX_CELLS = 256 * 1000 * 1000 };

typedef struct {
  int index;
  char *name;
  GPtrArray *dungeons;
} Pending;

typedef struct {
  UcSink sink;
  GArray *pending;
  GPtrArray *tests;
  gint64 n_cells;
  int n_oversized;
} Collector;

UcTestFile *
uc_test_file_new (const char *name, GPtrArray *dungeons, GCancellable *cancellable, GError **error)
{
  g_autoptr (GPtrArray) solutions =
    g_ptr_array_new_with_free_func ((GDestroyNotify) uc_solution_unref);
  g_autoptr (GString) input = g_string_new (NULL);

  for (guint i = 0; i < dungeons->len; i++) {
    g_autoptr (UcSolution) solution = uc_solve (dungeons->pdata[i], cancellable, error);
    g_autofree char *text = uc_dungeon_to_text (dungeons->pdata[i]);

    if (solution == NULL)
      return NULL;
    g_ptr_array_add (solutions, g_steal_pointer (&solution));
    g_string_append (input, text);
  }
  g_string_append (input, UC_TERMINATOR);
  return g_atomic_rc_box_dup (
    sizeof (UcTestFile),
    (&(UcTestFile){ g_strdup (name), g_ptr_array_ref (dungeons), g_steal_pointer (&solutions),
                    g_string_free_to_bytes (g_steal_pointer (&input)) }));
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
  g_ptr_array_unref (self->solutions);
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
  const Pending pending = { test.index, g_strdup (test.name),
                            g_ptr_array_new_with_free_func ((GDestroyNotify) uc_dungeon_unref) };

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

static gboolean
finish (UcSink *sink, GCancellable *cancellable, GError **error)
{
  Collector *self = (Collector *) sink;

  g_array_sort (self->pending, compare_pending);
  for (guint i = 0; i < self->pending->len; i++) {
    const Pending *pending = &g_array_index (self->pending, Pending, i);
    UcTestFile *test = uc_test_file_new (pending->name, pending->dungeons, cancellable, error);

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
  }
  g_array_unref (self->pending);
  g_ptr_array_unref (self->tests);
}

UcSink *
uc_test_collector_new (void)
{
  static const UcSinkKind kind = { add, finish, collector_free, begin_test };
  const Collector collector = { { &kind },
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
