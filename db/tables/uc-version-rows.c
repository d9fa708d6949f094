#include "uc-version-rows.h"

#include <glib/gi18n-lib.h>

/* Notes can be far longer than a grid and seldom change, so consecutive versions share them. */
static UcId
put_notes (UcArchive *archive, UcId dungeon, const char *notes)
{
  UcId id;

  if (*notes == '\0')
    return 0;
  id = uc_sql_run (archive,
                   "SELECT id FROM version_notes WHERE id = (SELECT notes_id FROM versions"
                   " WHERE dungeon_id = ? ORDER BY revision DESC LIMIT 1) AND notes = ?",
                   UC_VALUES (uc_integer (dungeon), uc_text (notes)));
  if (id != 0)
    return id;
  return uc_sql_run (archive, "INSERT INTO version_notes (notes) VALUES (?) RETURNING id",
                     UC_VALUES (uc_text (notes)));
}

void
uc_version_rows_insert (UcArchive *archive, UcId dungeon, const UcStoredState *state)
{
  const UcId grid = uc_grids_put (archive, &state->grid);
  const UcId notes = put_notes (archive, dungeon, state->notes);

  uc_sql_run (archive,
              "INSERT INTO versions (dungeon_id, grid_id, notes_id, saved, revision, name, tags)"
              " VALUES (?, ?, ?, ?, ?, ?, ?)",
              UC_VALUES (uc_integer (dungeon), uc_integer (grid), uc_optional (notes),
                         uc_integer (state->modified), uc_integer (state->revision),
                         uc_text (state->name), uc_text (state->tags)));
}

void
uc_version_rows_save (UcArchive *archive, UcId dungeon, UcStoredState *state)
{
  g_autoptr (UcCursor) row = uc_sql_select (
    archive, "SELECT grid_id, name, tags, notes, modified, revision FROM dungeons WHERE id = ?",
    UC_VALUES (uc_integer (dungeon)));
  g_auto (UcStoredState) previous = { 0 };

  if (!uc_sql_next (archive, row))
    return;
  uc_stored_state_read (&previous, archive, row);
  if (!uc_stored_state_equal (&previous, state) && uc_grid_is_intact (&previous.grid))
    uc_version_rows_insert (archive, dungeon, &previous);
  state->revision = previous.revision + 1;
  uc_rowset_put_saved (archive, dungeon, state);
}

GArray *
uc_version_rows_list (UcArchive *archive, UcId dungeon)
{
  return uc_sql_list_ids (archive,
                          "SELECT id FROM versions v WHERE dungeon_id = ?" UC_SQL_VERSION_ORDER,
                          UC_VALUES (uc_integer (dungeon)));
}

void
uc_version_rows_fetch (UcArchive *archive, UcId dungeon, UcId version, UcStoredState *state)
{
  g_autoptr (UcCursor) row = uc_sql_select (
    archive,
    "SELECT grid_id, name, tags, notes, saved, revision FROM versions v"
    " LEFT JOIN version_notes n ON n.id = notes_id WHERE v.id = ? AND dungeon_id = ?",
    UC_VALUES (uc_integer (version), uc_integer (dungeon)));

  if (uc_sql_next (archive, row))
    uc_stored_state_read (state, archive, row);
  else
    uc_sql_fail (archive, UC_ERROR_NOT_FOUND, _ ("this version was deleted elsewhere"));
}

gboolean
uc_version_rows_contain (UcArchive *archive, UcId dungeon, const UcStoredState *state)
{
  return uc_sql_run (
           archive,
           "SELECT 1 FROM versions v LEFT JOIN version_notes n ON n.id = notes_id"
           " WHERE (dungeon_id, revision, saved, grid_id, name, tags, coalesce(notes, ''))"
           " = (?1, ?2, ?3, ?4, ?5, ?6, ?7)"
           " UNION ALL SELECT 1 FROM dungeons"
           " WHERE (id, revision, modified, grid_id, name, tags, notes)"
           " = (?1, ?2, ?3, ?4, ?5, ?6, ?7)",
           UC_VALUES (uc_integer (dungeon), uc_integer (state->revision),
                      uc_integer (state->modified),
                      uc_integer (uc_grids_find (archive, state->grid.hash)), uc_text (state->name),
                      uc_text (state->tags), uc_text (state->notes))) != 0;
}

gboolean
uc_version_rows_supersede (UcArchive *archive, UcId dungeon, const UcStoredState *state)
{
  return uc_sql_run (archive,
                     "SELECT 1 FROM versions v LEFT JOIN version_notes n ON n.id = notes_id"
                     " WHERE dungeon_id = ? AND revision >= ?"
                     " AND (grid_id, name, tags, coalesce(notes, '')) = (?, ?, ?, ?)",
                     UC_VALUES (uc_integer (dungeon), uc_integer (state->revision),
                                uc_integer (uc_grids_find (archive, state->grid.hash)),
                                uc_text (state->name), uc_text (state->tags),
                                uc_text (state->notes))) != 0;
}

void
uc_version_rows_release_notes (UcArchive *archive)
{
  uc_sql_run (archive,
              "DELETE FROM version_notes"
              " WHERE NOT EXISTS (SELECT 1 FROM versions WHERE notes_id = version_notes.id)",
              NULL);
}
