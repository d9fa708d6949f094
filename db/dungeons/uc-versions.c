#include "uc-versions.h"

#include "uc-version-rows.h"

#include <glib/gi18n-lib.h>

/* A row of each table, with its index entries. */
enum { BYTES_PER_VERSION = 300 };

void
uc_version_free (UcVersion *version)
{
  g_free (version->name);
  g_free (version);
}

/* @sql gives the id, the grid's id, the date, the name and the bytes of notes that are its own. */
static void
add_versions (UcArchive *self, const char *sql, UcId dungeon, GPtrArray *versions)
{
  g_autoptr (UcCursor) row = uc_sql_select (self, sql, UC_VALUES (uc_integer (dungeon)));

  while (uc_sql_next (self, row)) {
    g_auto (UcGrid) grid = { 0 };
    UcVersion version;

    uc_grids_fetch_summary (self, sqlite3_column_int64 (row, 1), &grid);
    version = (UcVersion){
      .id = sqlite3_column_int64 (row, 0),
      .grid = sqlite3_column_int64 (row, 1),
      .saved = sqlite3_column_int64 (row, 2),
      .name = uc_cursor_dup_text (row, 3),
      .size = grid.packed.size,
      .is_solved = uc_grid_is_sealed (&grid),
      .minutes = grid.minutes,
      .n_bytes = BYTES_PER_VERSION + sqlite3_column_int64 (row, 4),
    };
    g_ptr_array_add (versions, g_memdup2 (&version, sizeof version));
  }
}

/* A grid that several versions share counts for the newest of them. */
static void
count_grid_bytes (GPtrArray *versions)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (g_int64_hash, g_int64_equal);

  for (guint i = versions->len; i-- > 0;) {
    UcVersion *version = versions->pdata[i];

    if (g_hash_table_add (seen, &version->grid) && uc_size_check (version->size, NULL))
      version->n_bytes += uc_size_count_cells (version->size) / 8;
  }
}

GPtrArray *
uc_archive_list_versions (UcArchive *self, UcId dungeon, GError **error)
{
  g_return_val_if_fail (self != NULL, NULL);

  g_autoptr (GPtrArray) versions =
    g_ptr_array_new_with_free_func ((GDestroyNotify) uc_version_free);

  uc_rowset_require (self, dungeon);
  add_versions (self,
                "SELECT id, grid_id, saved, name,"
                " iif(id = max(id) OVER (PARTITION BY notes_id),"
                " (SELECT length(CAST(notes AS BLOB)) FROM version_notes WHERE id = notes_id), 0)"
                " FROM versions v WHERE dungeon_id = ?" UC_SQL_VERSION_ORDER,
                dungeon, versions);
  add_versions (self, "SELECT 0, grid_id, modified, name, 0 FROM dungeons WHERE id = ?", dungeon,
                versions);
  count_grid_bytes (versions);
  return uc_sql_end (self, error) ? g_steal_pointer (&versions) : NULL;
}

static void
fetch (UcArchive *self, UcId dungeon, UcId version, UcStoredState *state)
{
  g_auto (UcRowset) rowset = { 0 };

  if (version != UC_PRESENT_VERSION) {
    uc_version_rows_fetch (self, dungeon, version, state);
    return;
  }
  uc_rowset_fetch (self, dungeon, &rowset);
  *state = rowset.saved;
  rowset.saved = (UcStoredState){ 0 };
}

UcContent *
uc_archive_load_version (UcArchive *self, UcId dungeon, UcId version, UcSolution **solution,
                         GCancellable *cancellable, GError **error)
{
  g_return_val_if_fail (self != NULL, NULL);

  g_auto (UcStoredState) state = { 0 };

  fetch (self, dungeon, version, &state);
  return uc_sql_end (self, error) ? uc_stored_state_solve (&state, solution, cancellable, error)
                                  : NULL;
}

/* A damaged state fails the transaction, so that it never replaces a sound one. */
static void
save_if_sound (UcArchive *self, UcId dungeon, UcStoredState *state)
{
  g_autoptr (UcContent) content =
    uc_sql_ok (self) ? uc_stored_state_decode (state, &self->error) : NULL;

  if (content != NULL)
    uc_version_rows_save (self, dungeon, state);
}

gboolean
uc_archive_restore_version (UcArchive *self, UcId dungeon, const UcUuid *uuid, UcId version,
                            GError **error)
{
  g_return_val_if_fail (self != NULL, FALSE);

  g_auto (UcRowset) rowset = { 0 };
  g_auto (UcStoredState) restored = { 0 };

  uc_sql_begin_write (self);
  if (uuid != NULL && uc_rowset_find_uuid (self, uuid->text) != dungeon)
    uc_sql_fail (self, UC_ERROR_CONFLICT, _ ("this dungeon was deleted elsewhere"));
  uc_rowset_fetch (self, dungeon, &rowset);
  fetch (self, dungeon, version, &restored);
  restored.modified = uc_now ();

  if (rowset.draft.name != NULL)
    save_if_sound (self, dungeon, &rowset.draft);
  save_if_sound (self, dungeon, &restored);
  uc_rowset_drop_draft (self, dungeon);
  uc_rowset_take_from_trash (self, dungeon);
  return uc_sql_end (self, error);
}

UcId
uc_archive_copy_version (UcArchive *self, UcId dungeon, UcId version, GError **error)
{
  g_return_val_if_fail (self != NULL, 0);

  g_auto (UcRowset) original = { 0 };
  g_auto (UcStoredState) state = { 0 };
  UcId id;

  uc_sql_begin_write (self);
  uc_rowset_fetch (self, dungeon, &original);
  fetch (self, dungeon, version, &state);
  id = uc_rowset_insert_copy (self, &original, &state);
  return uc_sql_end (self, error) ? id : 0;
}

gboolean
uc_archive_delete_versions (UcArchive *self, UcId dungeon, const GArray *versions, GError **error)
{
  g_return_val_if_fail (self != NULL, FALSE);

  uc_sql_begin_write (self);
  for (guint i = 0; i < versions->len; i++)
    uc_grids_release (
      self, uc_sql_run (
              self, "DELETE FROM versions WHERE id = ? AND dungeon_id = ? RETURNING grid_id",
              UC_VALUES (uc_integer (g_array_index (versions, UcId, i)), uc_integer (dungeon))));
  uc_version_rows_release_notes (self);
  return uc_sql_end (self, error);
}
