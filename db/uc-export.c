#include "uc-export.h"

#include "uc-dungeons.h"
#include "uc-query.h"
#include "uc-rowset.h"
#include "uc-solver.h"
#include "uc-sql.h"
#include "uc-test-rows.h"

#include <glib/gi18n-lib.h>

static UcExportReport *
report_new (void)
{
  UcExportReport *report = g_new0 (UcExportReport, 1);

  report->damaged = g_ptr_array_new_with_free_func (g_free);
  return report;
}

void
uc_export_report_free (UcExportReport *report)
{
  g_ptr_array_unref (report->damaged);
  g_free (report->warning);
  g_free (report);
}

static gboolean
add (UcSink *sink, UcExportReport *report, const UcContent *content, const UcSolution *solution,
     GCancellable *cancellable, GError **error)
{
  report->n_written++;
  return !g_cancellable_set_error_if_cancelled (cancellable, error) &&
         uc_sink_add (sink, content, solution, cancellable, error);
}

static gboolean
finish (UcSink *sink, UcExportReport *report, GCancellable *cancellable, GError **error)
{
  if (!uc_sink_finish (sink, cancellable, error))
    return FALSE;
  report->warning = g_strdup (sink->warning);
  return TRUE;
}

/* @places is NULL unless the sink takes metadata. */
static gboolean
add_stored (UcArchive *self, UcId id, GHashTable *places, UcSink *sink, UcExportReport *report,
            GCancellable *cancellable, GError **error)
{
  g_autoptr (GPtrArray) entries = NULL;
  UcMetadata metadata;
  g_autoptr (GError) failure = NULL;
  g_autoptr (UcSolution) solution = NULL;
  g_autoptr (UcContent) content = uc_archive_load_saved (
    self, id, sink->needs_solutions ? &solution : NULL, cancellable, &failure);

  /* A test set is whole, or is not written. */
  if (g_error_matches (failure, UC_ERROR, UC_ERROR_DAMAGED) && !uc_sink_takes_tests (sink)) {
    g_ptr_array_add (report->damaged, g_strdup_printf (_ ("left out dungeon %lld, %s"),
                                                       (long long) id, failure->message));
    return TRUE;
  }
  if (content == NULL) {
    g_propagate_error (error, g_steal_pointer (&failure));
    return FALSE;
  }

  if (places != NULL) {
    entries = uc_archive_describe (self, &id, 1, UC_SHOW_SAVED, error);
    if (entries == NULL)
      return FALSE;
    metadata =
      entries->len > 0 ? uc_entry_get_metadata (entries->pdata[0], places) : (UcMetadata){ id };
    uc_sink_describe (sink, &metadata);
  }

  report->n_drafts += (int) uc_sql_run (self, "SELECT 1 FROM drafts WHERE dungeon_id = ?",
                                        UC_VALUES (uc_integer (id)));
  return uc_sql_end (self, error) && add (sink, report, content, solution, cancellable, error);
}

/* A dungeon with its place among the tests. */
typedef struct {
  UcId id;
  int test;
  gint64 position;
} Member;

static int
compare_members (gconstpointer a, gconstpointer b)
{
  const Member *first = a;
  const Member *second = b;

  if (first->test != second->test)
    return first->test - second->test;
  return (first->position > second->position) - (first->position < second->position);
}

/* Adds a name to @tests for each test as it first appears. A dungeon in no collection is a test of
 * its own. The result has each test in one piece, and in its own order. */
static GArray *
group_by_test (UcArchive *self, const GArray *ids, GPtrArray *tests)
{
  g_autoptr (GHashTable) numbers = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  GArray *members = g_array_new (FALSE, FALSE, sizeof (Member));

  for (guint i = 0; i < ids->len; i++) {
    Member member = { g_array_index (ids, UcId, i) };
    g_autoptr (UcCursor) row = uc_sql_select (
      self,
      "SELECT coalesce('t' || m.id, 'c' || c.id, 'd' || d.id), coalesce(m.name, c.name, d.name),"
      " d.position FROM dungeons d LEFT JOIN collections c ON c.id = d.collection_id"
      " LEFT JOIN tests m ON m.id = " UC_SQL_TEST_OF_DUNGEON ("id") " WHERE d.id = ?",
      UC_VALUES (uc_integer (member.id)));
    g_autofree char *key = NULL;

    if (!uc_sql_next (self, row)) {
      uc_rowset_require (self, member.id);
      break;
    }
    key = uc_cursor_dup_text (row, 0);
    if (!g_hash_table_contains (numbers, key)) {
      g_hash_table_insert (numbers, g_strdup (key), GINT_TO_POINTER (tests->len));
      g_ptr_array_add (tests, uc_cursor_dup_text (row, 1));
    }
    member.test = GPOINTER_TO_INT (g_hash_table_lookup (numbers, key));
    member.position = sqlite3_column_int64 (row, 2);
    g_array_append_val (members, member);
  }
  g_array_sort (members, compare_members);
  return members;
}

UcExportReport *
uc_archive_export (UcArchive *self, const GArray *ids, UcSink *sink, GCancellable *cancellable,
                   GError **error)
{
  g_return_val_if_fail (self != NULL, NULL);

  g_autoptr (UcExportReport) report = report_new ();
  g_autoptr (GPtrArray) tests = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GArray) members = uc_sink_takes_tests (sink) ? group_by_test (self, ids, tests) : NULL;
  g_autoptr (GHashTable) places = NULL;

  if (!uc_sql_end (self, error))
    return NULL;
  if (uc_sink_takes_metadata (sink)) {
    places = uc_archive_read_places (self, error);
    if (places == NULL)
      return NULL;
  }
  for (guint i = 0; i < ids->len; i++) {
    const Member member = members != NULL ? g_array_index (members, Member, i)
                                          : (Member){ g_array_index (ids, UcId, i), -1 };

    if (member.test == report->n_tests &&
        !uc_sink_begin_test (
          sink, (UcTest){ tests->pdata[member.test], report->n_tests++, (int) tests->len }, error))
      return NULL;
    if (!add_stored (self, member.id, places, sink, report, cancellable, error))
      return NULL;
    uc_sql_report_progress (self, 0, 1, i, ids->len);
  }
  return finish (sink, report, cancellable, error) ? g_steal_pointer (&report) : NULL;
}

UcExportReport *
uc_archive_export_collection (UcArchive *self, UcId collection, UcSink *sink,
                              GCancellable *cancellable, GError **error)
{
  g_return_val_if_fail (self != NULL, NULL);

  const UcQuery query = { .collection = collection, .sort = UC_SORT_COLLECTION };
  g_autoptr (GArray) ids = uc_archive_find (self, &query, error);

  return ids != NULL ? uc_archive_export (self, ids, sink, cancellable, error) : NULL;
}

UcExportReport *
uc_export_content (const UcContent *content, UcSink *sink, GCancellable *cancellable,
                   GError **error)
{
  g_autoptr (UcExportReport) report = report_new ();
  g_autoptr (UcSolution) solution = NULL;

  if (sink->needs_solutions) {
    solution = uc_solve (content->dungeon, cancellable, error);
    if (solution == NULL)
      return NULL;
  }
  if (!add (sink, report, content, solution, cancellable, error) ||
      !finish (sink, report, cancellable, error))
    return NULL;
  return g_steal_pointer (&report);
}

char *
uc_describe_ignored_drafts (int n_drafts)
{
  return g_strdup_printf (
    g_dngettext (GETTEXT_PACKAGE, "%d dungeon has unsaved changes; its saved state was used",
                 "%d dungeons have unsaved changes; their saved states were used", n_drafts),
    n_drafts);
}

GStrv
uc_export_report_list_notes (const UcExportReport *report)
{
  GPtrArray *notes = g_ptr_array_copy (report->damaged, (GCopyFunc) (GCallback) g_strdup, NULL);

  if (report->n_drafts > 0)
    g_ptr_array_add (notes, uc_describe_ignored_drafts (report->n_drafts));
  if (report->warning != NULL)
    g_ptr_array_add (notes, g_strdup (report->warning));
  g_ptr_array_add (notes, NULL);
  return (GStrv) g_ptr_array_free (notes, FALSE);
}
