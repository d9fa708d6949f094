#include "uc-merge.h"

#include "uc-arrangement.h"
#include "uc-backup.h"
#include "uc-collection-rows.h"
#include "uc-connection.h"
#include "uc-lineage.h"
#include "uc-sql.h"
#include "uc-staging.h"
#include "uc-test-rows.h"
#include "uc-version-rows.h"

typedef struct {
  UcArchive *archive;
  UcArchive *source; /* A snapshot. */
  UcStaging *staging;
  UcArrangement *arrangement;
  const char *collection; /* For all, or NULL to keep their own. */
  GCancellable *cancellable;
} Merge;

/* A dungeon that is left out may still have a sound copy of a grid that is damaged here. */
static gboolean
mend (const Merge *merge, const UcStoredState *theirs, GError **error)
{
  g_auto (UcGrid) ours = { 0 };
  g_autoptr (UcDungeon) dungeon = NULL;
  UcId id;

  if (theirs->name == NULL)
    return TRUE;
  id = uc_grids_find (merge->archive, theirs->grid.hash);
  uc_grids_fetch (merge->archive, id, &ours);
  if (!uc_sql_end (merge->archive, error))
    return FALSE;
  dungeon = uc_grid_decode (&ours, NULL);
  if (id == 0 || dungeon != NULL)
    return TRUE;

  uc_sql_begin_write (merge->archive);
  uc_grids_put (merge->archive, &theirs->grid);
  uc_staging_get_report (merge->staging)->n_mended++;
  return uc_sql_end (merge->archive, error);
}

/* Makes sure of a sound grid and solution. A damaged state becomes a fault, and is cleared. */
static gboolean
check_state (const Merge *merge, UcStoredState *state, GError **error)
{
  g_autoptr (GError) failure = NULL;
  g_autoptr (UcSolution) solution = NULL;
  g_autoptr (UcContent) content =
    state->name != NULL ? uc_stored_state_solve (state, &solution, merge->cancellable, &failure)
                        : NULL;

  if (content != NULL) {
    uc_grid_set_solution (&state->grid, solution);
  } else if (failure != NULL && g_error_matches (failure, UC_ERROR, UC_ERROR_DAMAGED)) {
    uc_staging_add_fault (merge->staging, failure->message);
    uc_stored_state_clear (state);
  } else if (failure != NULL) {
    g_propagate_error (error, g_steal_pointer (&failure));
    return FALSE;
  }
  return TRUE;
}

/* Gives the dungeon with @uuid the earlier saves of the source's dungeon @id. */
static gboolean
merge_versions (const Merge *merge, UcId id, const GArray *versions, const char *uuid,
                GError **error)
{
  for (guint i = 0; i < versions->len; i++) {
    g_auto (UcStoredState) state = { 0 };
    gboolean is_known;

    uc_version_rows_fetch (merge->source, id, g_array_index (versions, UcId, i), &state);
    if (!uc_sql_end (merge->source, error) || !check_state (merge, &state, error) ||
        g_cancellable_set_error_if_cancelled (merge->cancellable, error))
      return FALSE;
    if (state.name == NULL)
      continue;

    is_known = uc_lineage_has_version (merge->archive, uuid, &state);
    if (!uc_sql_end (merge->archive, error) || (is_known && !mend (merge, &state, error)))
      return FALSE;
    if (!is_known)
      uc_staging_add_version (merge->staging, uuid, &state);
  }
  return TRUE;
}

/* Keeps the source's dungeon @id in its test. A test that had only its collection's name
 * needs a row too, since it may arrive behind others. */
static void
stage_test (const Merge *merge, UcId id, const char *collection, gint64 position)
{
  g_autoptr (UcCursor) row =
    uc_sql_select (merge->source,
                   "SELECT coalesce(m.id, -c.id), coalesce(m.name, c.name) FROM dungeons d"
                   " JOIN collections c ON c.id = d.collection_id"
                   " LEFT JOIN tests m ON m.id = " UC_SQL_TEST_OF_DUNGEON ("id") " WHERE d.id = ?",
                   UC_VALUES (uc_integer (id)));

  if (collection != NULL && uc_sql_next (merge->source, row)) {
    g_autofree char *name = uc_cursor_dup_text (row, 1);

    uc_staging_add_test (merge->staging, collection, sqlite3_column_int64 (row, 0), position, name);
  }
}

/* Sets @uuid to that of the dungeon that holds @rowset afterwards. */
static gboolean
merge_rowset (const Merge *merge, UcId id, UcRowset *rowset, char **uuid, GError **error)
{
  g_autofree char *their_uuid = g_strdup (rowset->uuid);
  g_autofree char *their_collection =
    uc_arrangement_name_collection (merge->arrangement, rowset->collection);
  const char *collection = merge->collection != NULL ? merge->collection : their_collection;
  const gboolean takes_place = uc_arrangement_is_new (merge->arrangement, rowset->collection);
  gboolean is_known;
  gboolean is_placed;

  uc_sql_begin_read (merge->archive);
  *uuid = uc_lineage_find (merge->archive, merge->staging, rowset);
  is_known = *uuid != NULL;
  if (!is_known)
    *uuid = g_strdup (rowset->uuid);
  is_placed =
    takes_place && uc_staging_add_place (merge->staging, *uuid, collection, rowset->position);
  if (is_known && merge->collection == NULL && g_str_equal (*uuid, their_uuid))
    uc_arrangement_compare (merge->arrangement, id, *uuid);
  /* Beside its original it would be one more test, or change one. */
  if (!is_known && !g_str_equal (*uuid, their_uuid) && merge->collection == NULL &&
      collection != NULL && !takes_place) {
    uc_arrangement_count_loose_copy (merge->arrangement);
    collection = NULL;
  }
  if (is_placed || !is_known)
    stage_test (merge, id, collection, rowset->position);
  if (!uc_sql_end (merge->archive, error) || !uc_sql_end (merge->source, error))
    return FALSE;
  if (!is_known)
    return uc_staging_add (merge->staging, rowset, collection, error);
  uc_staging_get_report (merge->staging)->n_known++;
  return mend (merge, &rowset->saved, error) && mend (merge, &rowset->draft, error);
}

static gboolean
merge_dungeon (const Merge *merge, UcId id, GError **error)
{
  g_auto (UcRowset) rowset = { 0 };
  g_autoptr (GArray) versions = uc_version_rows_list (merge->source, id);
  g_autofree char *uuid = NULL;

  uc_rowset_fetch_with_origin (merge->source, id, &rowset);
  /* Equal positions sort by id, and ids do not come along. */
  rowset.position =
    uc_sql_run (merge->source, "SELECT rank FROM ranks WHERE id = ?", UC_VALUES (uc_integer (id)));
  if (!uc_sql_end (merge->source, error) || !check_state (merge, &rowset.saved, error) ||
      !check_state (merge, &rowset.draft, error))
    return FALSE;

  /* A damaged saved state gives way to the draft, or else to the latest sound version. */
  if (rowset.saved.name == NULL) {
    rowset.saved = rowset.draft;
    rowset.draft = (UcStoredState){ 0 };
  }
  for (; rowset.saved.name == NULL && versions->len > 0;
       g_array_set_size (versions, versions->len - 1)) {
    uc_version_rows_fetch (merge->source, id, g_array_index (versions, UcId, versions->len - 1),
                           &rowset.saved);
    if (!uc_sql_end (merge->source, error) || !check_state (merge, &rowset.saved, error))
      return FALSE;
  }
  return rowset.saved.name == NULL || (merge_rowset (merge, id, &rowset, &uuid, error) &&
                                       merge_versions (merge, id, versions, uuid, error));
}

static UcImportReport *
try_merge (Merge merge, const char *name, GError **error)
{
  g_autoptr (UcStaging) staging = NULL;
  g_autoptr (UcArrangement) arrangement = uc_arrangement_new (merge.archive, merge.source);
  g_autoptr (GArray) ids = uc_sql_list_ids (
    merge.source,
    merge.collection != NULL ? "SELECT id FROM ranks ORDER BY rank" : "SELECT id FROM ranks", NULL);

  uc_sql_begin_read (merge.archive);
  uc_collection_check_name (merge.archive, merge.collection);
  staging = uc_sql_end (merge.archive, error) ? uc_staging_new (merge.archive, name, error) : NULL;
  if (staging == NULL)
    return NULL;
  merge.staging = staging;
  merge.arrangement = arrangement;
  uc_staging_get_report (staging)->collection = g_strdup (merge.collection);
  if (merge.collection == NULL)
    uc_arrangement_stage_collections (arrangement, staging);
  uc_staging_add_best_times (staging, merge.source);
  uc_staging_add_assignments (staging, merge.source, merge.archive);
  if (!uc_sql_end (merge.archive, error) || !uc_sql_end (merge.source, error))
    return NULL;

  for (guint i = 0; i < ids->len; i++) {
    if (g_cancellable_set_error_if_cancelled (merge.cancellable, error) ||
        !merge_dungeon (&merge, g_array_index (ids, UcId, i), error))
      return NULL;
    uc_sql_report_progress (merge.archive, 0, UC_STAGING_SHARE, i, ids->len);
  }
  uc_sql_begin_read (merge.archive);
  uc_arrangement_report (arrangement, uc_staging_get_report (staging)->remarks);
  return uc_sql_end (merge.archive, error) && uc_sql_end (merge.source, error)
           ? uc_staging_commit (staging, merge.archive, UC_ARRIVE_MERGED, merge.cancellable, error)
           : NULL;
}

static UcArchive *
read_source (UcArchiveFile *file, GCancellable *cancellable, GError **error)
{
  g_autoptr (UcArchive) source = uc_archive_open (file, UC_OPEN_EXISTING, error);
  UcArchive *snapshot =
    source != NULL ? uc_archive_take_snapshot (source, cancellable, error) : NULL;

  if (snapshot != NULL)
    uc_sql_script (
      snapshot,
      "CREATE TEMP TABLE ranks (id INTEGER PRIMARY KEY, rank); INSERT INTO ranks"
      " SELECT id, row_number() OVER (ORDER BY collection_id, position, id) FROM dungeons");
  return snapshot;
}

UcImportReport *
uc_merge (UcArchive *archive, const char *path, const char *collection, GCancellable *cancellable,
          GError **error)
{
  g_autoptr (UcArchiveFile) file = uc_archive_file_new (path);
  g_autofree char *name = g_filename_display_basename (path);
  g_autoptr (GError) failure = NULL;
  g_autoptr (UcArchive) source = read_source (file, cancellable, &failure);
  g_autofree char *notice = uc_archive_file_take_notice (file);
  UcImportReport *report = NULL;

  while (source != NULL && report == NULL &&
         (failure == NULL || g_error_matches (failure, UC_ERROR, UC_ERROR_CONFLICT))) {
    g_clear_error (&failure);
    report =
      try_merge ((Merge){ archive, source, .collection = collection, cancellable }, name, &failure);
  }
  if (report == NULL)
    g_propagate_prefixed_error (error, g_steal_pointer (&failure), "%s%s",
                                notice != NULL ? notice : "", notice != NULL ? ": " : "");
  else if (notice != NULL)
    g_ptr_array_insert (report->remarks, 0, g_steal_pointer (&notice));
  return report;
}
