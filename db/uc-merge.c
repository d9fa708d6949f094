#include "uc-merge.h"

#include "uc-collection-rows.h"
#include "uc-lineage.h"
#include "uc-solver.h"
#include "uc-sql.h"
#include "uc-staging.h"
#include "uc-test-rows.h"
#include "uc-version-rows.h"

typedef struct {
  UcArchive *archive;
  UcArchive *source;
  UcStaging *staging;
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
  g_autoptr (GError) damage = NULL;
  g_autoptr (UcContent) content =
    state->name != NULL ? uc_stored_state_decode (state, &damage) : NULL;
  g_autoptr (UcSolution) solution = NULL;

  if (damage != NULL)
    uc_staging_add_fault (merge->staging, damage->message);
  if (content == NULL) {
    uc_stored_state_clear (state);
    return TRUE;
  }

  solution = uc_grid_decode_solution (&state->grid, content->dungeon);
  if (solution != NULL)
    return TRUE;
  solution = uc_solve (content->dungeon, merge->cancellable, error);
  uc_grid_clear (&state->grid);
  uc_grid_init (&state->grid, content->dungeon, solution);
  return solution != NULL;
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

    is_known =
      uc_version_rows_contain (merge->archive, uc_rowset_find_uuid (merge->archive, uuid), &state);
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
merge_rowset (const Merge *merge, UcId id, UcRowset *rowset, const char *collection, char **uuid,
              GError **error)
{
  uc_sql_begin_read (merge->archive);
  *uuid = uc_lineage_find (merge->archive, merge->staging, rowset);
  if (!uc_sql_end (merge->archive, error))
    return FALSE;
  if (*uuid != NULL) {
    uc_staging_get_report (merge->staging)->n_known++;
    return mend (merge, &rowset->saved, error) && mend (merge, &rowset->draft, error);
  }

  *uuid = g_strdup (rowset->uuid);
  stage_test (merge, id, collection, rowset->position);
  return uc_sql_end (merge->source, error) &&
         uc_staging_add (merge->staging, rowset, collection, error);
}

static gboolean
merge_dungeon (const Merge *merge, UcId id, gint64 rank, GError **error)
{
  g_auto (UcRowset) rowset = { 0 };
  g_autoptr (GArray) versions = uc_version_rows_list (merge->source, id);
  g_autofree char *collection = NULL;
  g_autofree char *uuid = NULL;

  uc_rowset_fetch_with_origin (merge->source, id, &rowset);
  collection = merge->collection != NULL
                 ? g_strdup (merge->collection)
                 : uc_collection_get_name (merge->source, rowset.collection);
  if (merge->collection != NULL)
    rowset.position = rank;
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
  return rowset.saved.name == NULL ||
         (merge_rowset (merge, id, &rowset, collection, &uuid, error) &&
          merge_versions (merge, id, versions, uuid, error));
}

/* First and all together, so that empty ones arrive too. */
static void
stage_collections (UcArchive *source, UcStaging *staging)
{
  g_autoptr (UcCursor) row =
    uc_sql_select (source, "SELECT name FROM collections ORDER BY id", NULL);

  while (uc_sql_next (source, row)) {
    g_autofree char *name = uc_cursor_dup_text (row, 0);

    uc_staging_add_collection (staging, name);
  }
}

UcImportReport *
uc_merge (UcArchive *archive, const char *path, const UcImportOptions *options,
          GCancellable *cancellable, GError **error)
{
  g_autoptr (UcArchive) source = uc_archive_open (path, UC_OPEN_EXISTING, error);
  g_autoptr (UcStaging) staging = source != NULL ? uc_staging_new (options->name, error) : NULL;
  const Merge merge = { archive, source, staging, options->collection, cancellable };
  g_autoptr (GArray) ids = NULL;

  if (staging == NULL)
    return NULL;
  uc_collection_check_name (archive, options->collection);
  if (!uc_sql_end (archive, error))
    return NULL;
  uc_staging_get_report (staging)->collection = g_strdup (options->collection);
  if (options->collection != NULL) {
    ids = uc_sql_list_ids (source, "SELECT id FROM dungeons ORDER BY collection_id, position, id",
                           NULL);
  } else {
    ids = uc_sql_list_ids (source, "SELECT id FROM dungeons ORDER BY id", NULL);
    stage_collections (source, staging);
  }
  uc_staging_add_best_times (staging, source);
  if (!uc_sql_end (source, error))
    return NULL;

  for (guint i = 0; i < ids->len; i++) {
    if (g_cancellable_set_error_if_cancelled (cancellable, error) ||
        !merge_dungeon (&merge, g_array_index (ids, UcId, i), i + 1, error))
      return NULL;
    uc_sql_report_progress (archive, 0, UC_STAGING_SHARE, i, ids->len);
  }
  return uc_staging_commit (staging, archive, UC_ARRIVE_MERGED, cancellable, error);
}
