#include "uc-export.h"

#include "uc-backup.h"
#include "uc-query.h"
#include "uc-rowset.h"
#include "uc-solver.h"
#include "uc-sql.h"
#include "uc-test-rows.h"
#include "uc-transfer.h"

#include <glib/gi18n-lib.h>

/* So much is read under the lock. The rest of a larger export comes from a snapshot. */
enum { MAX_BYTES_AHEAD = 16 << 20, MIN_BYTES_EACH = 4096 };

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
  report->n_tests = MAX (report->n_tests, sink->n_tests);
  return TRUE;
}

/* A dungeon with its place among the tests. */
typedef struct {
  UcId id;
  int test;
  gint64 position;

  /* These are set once it has been read. */
  UcRowset *rowset;
  UcEntry *entry; /* NULL unless the sink takes metadata. */
  GError *error;
} Member;

typedef struct {
  UcSink *sink;
  GArray *members;
  GPtrArray *tests;    /* Their names. */
  GHashTable *places;  /* NULL unless the sink takes metadata. */
  UcArchive *snapshot; /* NULL if every member has been read. */
  UcExportReport *report;
  GCancellable *cancellable;
} Export;

static void
member_clear (gpointer data)
{
  Member *member = data;

  if (member->rowset != NULL)
    uc_rowset_clear (member->rowset);
  g_clear_pointer (&member->rowset, g_free);
  g_clear_pointer (&member->entry, uc_entry_free);
  g_clear_error (&member->error);
}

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
 * its own. Afterwards each test is in one piece, and in its own order. */
static void
group_by_test (UcArchive *self, GArray *members, GPtrArray *tests)
{
  g_autoptr (GHashTable) numbers = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < members->len; i++) {
    Member *member = &g_array_index (members, Member, i);
    g_autoptr (UcCursor) row = uc_sql_select (
      self,
      "SELECT coalesce('t' || m.id, 'c' || c.id, 'd' || d.id), coalesce(m.name, c.name, d.name),"
      " d.position FROM dungeons d LEFT JOIN collections c ON c.id = d.collection_id"
      " LEFT JOIN tests m ON m.id = " UC_SQL_TEST_OF_DUNGEON ("id") " WHERE d.id = ?",
      UC_VALUES (uc_integer (member->id)));
    g_autofree char *key = NULL;

    if (!uc_sql_next (self, row)) {
      uc_rowset_require (self, member->id);
      break;
    }
    key = uc_cursor_dup_text (row, 0);
    if (!g_hash_table_contains (numbers, key)) {
      g_hash_table_insert (numbers, g_strdup (key), GINT_TO_POINTER (tests->len));
      g_ptr_array_add (tests, uc_cursor_dup_text (row, 1));
    }
    member->test = GPOINTER_TO_INT (g_hash_table_lookup (numbers, key));
    member->position = sqlite3_column_int64 (row, 2);
  }
  g_array_sort (members, compare_members);
}

/* Gives about how many bytes it now holds. */
static gsize
read_member (const Export *export, UcArchive *source, Member *member)
{
  g_autoptr (GPtrArray) entries = NULL;
  const UcStoredState *saved;

  member->rowset = g_new0 (UcRowset, 1);
  uc_rowset_fetch (source, member->id, member->rowset);
  uc_grid_clear (&member->rowset->draft.grid);
  if (!uc_sql_end (source, &member->error))
    return MIN_BYTES_EACH;
  if (export->places != NULL)
    entries = uc_archive_describe (source, &member->id, 1, UC_SHOW_SAVED, &member->error);
  if (entries != NULL)
    member->entry = g_ptr_array_steal_index (entries, 0);
  saved = &member->rowset->saved;
  return MIN_BYTES_EACH + strlen (saved->notes) +
         (saved->grid.packed.cells != NULL ? g_bytes_get_size (saved->grid.packed.cells) : 0);
}

/* All that touches the archive itself. */
static gboolean
read_ahead (Export *export, UcArchive *self, const GArray *ids, GError **error)
{
  gsize n_bytes = 0;
  guint n_read = 0;

  for (guint i = 0; i < ids->len; i++)
    g_array_append_vals (export->members, &(Member){ g_array_index (ids, UcId, i), -1 }, 1);
  if (uc_sink_takes_tests (export->sink))
    group_by_test (self, export->members, export->tests);
  if (!uc_sql_end (self, error))
    return FALSE;
  if (uc_sink_takes_metadata (export->sink) &&
      (export->places = uc_archive_read_places (self, error)) == NULL)
    return FALSE;
  for (; n_read < ids->len && n_bytes < MAX_BYTES_AHEAD; n_read++)
    n_bytes += read_member (export, self, &g_array_index (export->members, Member, n_read));
  if (n_read < ids->len)
    export->snapshot = uc_archive_take_snapshot (self, export->cancellable, error);
  return n_read == ids->len || export->snapshot != NULL;
}

static gboolean
send_member (const Export *export, Member *member, GError **error)
{
  UcSink *sink = export->sink;
  UcExportReport *report = export->report;
  g_autoptr (UcSolution) solution = NULL;
  g_autoptr (UcContent) content = NULL;
  UcMetadata metadata;

  if (member->rowset == NULL)
    read_member (export, export->snapshot, member);
  if (member->error == NULL)
    content =
      uc_stored_state_solve (&member->rowset->saved, sink->needs_solutions ? &solution : NULL,
                             export->cancellable, &member->error);
  /* A test set is whole, or is not written. */
  if (g_error_matches (member->error, UC_ERROR, UC_ERROR_DAMAGED) && !uc_sink_takes_tests (sink)) {
    g_ptr_array_add (report->damaged,
                     g_strdup_printf (_ ("left out dungeon %lld, %s"), (long long) member->id,
                                      member->error->message));
    return TRUE;
  }
  if (content == NULL) {
    g_propagate_error (error, g_steal_pointer (&member->error));
    return FALSE;
  }
  if (member->test == report->n_tests &&
      !uc_sink_begin_test (
        sink,
        (UcTest){ export->tests->pdata[member->test], report->n_tests++, (int) export->tests->len },
        error))
    return FALSE;
  if (member->entry != NULL) {
    metadata = uc_entry_get_metadata (member->entry, export->places);
    uc_sink_describe (sink, &metadata);
  }
  report->n_drafts += member->rowset->draft.name != NULL;
  return add (sink, report, content, solution, export->cancellable, error);
}

UcExportReport *
uc_archive_export (UcArchive *self, UcSelectFunc select, gconstpointer selection, UcSink *sink,
                   GCancellable *cancellable, GError **error)
{
  g_return_val_if_fail (self != NULL, NULL);

  g_autoptr (UcExportReport) report = report_new ();
  g_autoptr (GArray) members = g_array_new (FALSE, FALSE, sizeof (Member));
  g_autoptr (GPtrArray) tests = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GArray) ids = uc_archive_hold (self, error) ? select (self, selection, error) : NULL;
  Export export = { sink, members, tests, .report = report, .cancellable = cancellable };
  gboolean ok = ids != NULL && read_ahead (&export, self, ids, error);

  uc_archive_release (self);
  g_array_set_clear_func (members, member_clear);
  for (guint i = 0; ok && i < members->len; i++) {
    ok = send_member (&export, &g_array_index (members, Member, i), error);
    member_clear (&g_array_index (members, Member, i));
    uc_sql_report_progress (self, 0, 1, i, members->len);
  }
  g_clear_pointer (&export.places, g_hash_table_unref);
  g_clear_pointer (&export.snapshot, uc_archive_close);
  return ok && finish (sink, report, cancellable, error) ? g_steal_pointer (&report) : NULL;
}

GArray *
uc_select_ids (UcArchive *archive, gconstpointer ids, GError **error)
{
  return g_array_ref ((GArray *) ids);
}

GArray *
uc_select_collection (UcArchive *archive, gconstpointer id, GError **error)
{
  return uc_archive_find (
    archive, &(UcQuery){ .collection = *(const UcId *) id, .sort = UC_SORT_COLLECTION }, error);
}

UcExportReport *
uc_export_series (UcSource *source, UcSink *sink, GCancellable *cancellable, GError **error)
{
  g_autoptr (UcExportReport) report = report_new ();

  report->n_tests = uc_transfer (source, sink, (UcTest){ 0 }, cancellable, error);
  return report->n_tests >= 0 && finish (sink, report, cancellable, error)
           ? g_steal_pointer (&report)
           : NULL;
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
