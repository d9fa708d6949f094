#include "uc-rowset.h"

#include "uc-solver.h"
#include "uc-text.h"

#include <glib/gi18n-lib.h>

gint64
uc_now (void)
{
  return g_get_real_time () / G_USEC_PER_SEC;
}

char *
uc_make_search_text (const char *name, const char *tags, const char *notes)
{
  g_autofree char *joined = g_strjoin ("\n", name, tags, notes, NULL);

  return uc_text_fold (joined);
}

void
uc_stored_state_init (UcStoredState *state, const UcContent *content, const UcSolution *solution)
{
  *state = (UcStoredState){
    .name = g_strdup (content->name),
    .tags = g_strdup (content->tags),
    .notes = g_strdup (content->notes),
    .modified = uc_now (),
    .revision = 1,
  };
  uc_grid_init (&state->grid, content->dungeon, solution);
}

void
uc_stored_state_clear (UcStoredState *state)
{
  uc_grid_clear (&state->grid);
  g_clear_pointer (&state->name, g_free);
  g_clear_pointer (&state->tags, g_free);
  g_clear_pointer (&state->notes, g_free);
}

UcContent *
uc_stored_state_decode (const UcStoredState *state, GError **error)
{
  g_autoptr (UcDungeon) dungeon = uc_grid_decode (&state->grid, error);

  if (dungeon == NULL) {
    g_prefix_error (error, "“%s”: ", state->name);
    return NULL;
  }
  return uc_content_new (dungeon, state->name, state->tags, state->notes);
}

UcContent *
uc_stored_state_solve (const UcStoredState *state, UcSolution **solution, GCancellable *cancellable,
                       GError **error)
{
  g_autoptr (UcContent) content = uc_stored_state_decode (state, error);

  if (content == NULL || solution == NULL)
    return g_steal_pointer (&content);
  *solution = uc_grid_decode_solution (&state->grid, content->dungeon);
  if (*solution == NULL)
    *solution = uc_solve (content->dungeon, cancellable, error);
  return *solution != NULL ? g_steal_pointer (&content) : NULL;
}

void
uc_rowset_init (UcRowset *rowset, const UcContent *content, const UcSolution *solution)
{
  *rowset = (UcRowset){ .uuid = g_uuid_string_random (), .created = uc_now () };
  uc_stored_state_init (&rowset->saved, content, solution);
}

void
uc_rowset_clear (UcRowset *rowset)
{
  g_clear_pointer (&rowset->uuid, g_free);
  g_clear_pointer (&rowset->origin, g_free);
  g_clear_pointer (&rowset->origin_suffix, g_free);
  uc_stored_state_clear (&rowset->saved);
  uc_stored_state_clear (&rowset->draft);
}

gboolean
uc_stored_state_equal (const UcStoredState *a, const UcStoredState *b)
{
  return a->name != NULL && b->name != NULL && g_str_equal (a->name, b->name) &&
         g_str_equal (a->tags, b->tags) && g_str_equal (a->notes, b->notes) &&
         a->grid.hash != NULL && b->grid.hash != NULL && g_bytes_equal (a->grid.hash, b->grid.hash);
}

void
uc_stored_state_read (UcStoredState *state, UcArchive *archive, UcCursor *row)
{
  uc_grids_fetch (archive, sqlite3_column_int64 (row, 0), &state->grid);
  state->name = uc_cursor_dup_text (row, 1);
  state->tags = uc_cursor_dup_text (row, 2);
  state->notes = uc_cursor_dup_text (row, 3);
  state->modified = sqlite3_column_int64 (row, 4);
  state->revision = sqlite3_column_int64 (row, 5);
}

void
uc_rowset_require (UcArchive *archive, UcId id)
{
  if (!uc_sql_run (archive, "SELECT 1 FROM dungeons WHERE id = ?", UC_VALUES (uc_integer (id))))
    uc_sql_fail (archive, UC_ERROR_NOT_FOUND, _ ("there is no dungeon %lld in %s"), (long long) id,
                 archive->name);
}

void
uc_rowset_fetch (UcArchive *archive, UcId id, UcRowset *rowset)
{
  g_autoptr (UcCursor) saved =
    uc_sql_select (archive,
                   "SELECT grid_id, name, tags, notes, modified, revision,"
                   " uuid, collection_id, position, created, trashed FROM dungeons WHERE id = ?",
                   UC_VALUES (uc_integer (id)));
  g_autoptr (UcCursor) draft = uc_sql_select (
    archive,
    "SELECT grid_id, name, tags, notes, modified, base_revision FROM drafts WHERE dungeon_id = ?",
    UC_VALUES (uc_integer (id)));

  if (!uc_sql_next (archive, saved)) {
    uc_rowset_require (archive, id);
    return;
  }

  uc_stored_state_read (&rowset->saved, archive, saved);
  rowset->uuid = uc_cursor_dup_text (saved, 6);
  rowset->collection = sqlite3_column_int64 (saved, 7);
  rowset->position = sqlite3_column_int64 (saved, 8);
  rowset->created = sqlite3_column_int64 (saved, 9);
  rowset->trashed = sqlite3_column_int64 (saved, 10);
  if (uc_sql_next (archive, draft))
    uc_stored_state_read (&rowset->draft, archive, draft);
}

void
uc_rowset_fetch_with_origin (UcArchive *archive, UcId id, UcRowset *rowset)
{
  g_autoptr (UcCursor) row = uc_sql_select (
    archive, "SELECT uuid, suffix FROM origins WHERE dungeon_id = ?", UC_VALUES (uc_integer (id)));

  if (uc_sql_next (archive, row)) {
    rowset->origin = uc_cursor_dup_text (row, 0);
    rowset->origin_suffix = uc_cursor_dup_text (row, 1);
  }
  uc_rowset_fetch (archive, id, rowset);
}

UcId
uc_rowset_find_uuid (UcArchive *archive, const char *uuid)
{
  return uc_sql_run (archive, "SELECT id FROM dungeons WHERE uuid = ?", UC_VALUES (uc_text (uuid)));
}

gboolean
uc_rowset_fetch_by_uuid (UcArchive *archive, const char *uuid, UcRowset *rowset)
{
  const UcId id = uc_rowset_find_uuid (archive, uuid);

  if (id != 0)
    uc_rowset_fetch_with_origin (archive, id, rowset);
  return id != 0;
}

/* Stores the grid, and runs @sql with the state's columns as ?1 to ?8 and @more from ?9 on. Gives
 * the id of the row, if it inserts one. */
static gint64
write_state (UcArchive *archive, const char *sql, const UcStoredState *state, const UcValue *more)
{
  enum { N_OWN = 8, N_MORE = 5 };
  g_autofree char *sort_key = uc_text_make_sort_key (state->name);
  g_autofree char *search_text = uc_make_search_text (state->name, state->tags, state->notes);
  UcValue values[N_OWN + N_MORE + 1] = {
    uc_integer (uc_grids_put (archive, &state->grid)),
    uc_text (state->name),
    uc_text (state->tags),
    uc_text (state->notes),
    uc_text (sort_key),
    uc_text (search_text),
    uc_integer (state->modified),
    uc_integer (state->revision),
  };

  for (int i = 0; i < N_MORE && more[i].kind != UC_VALUE_END; i++)
    values[N_OWN + i] = more[i];
  return uc_sql_insert (archive, sql, values);
}

UcId
uc_rowset_insert (UcArchive *archive, const UcRowset *rowset)
{
  const UcId id = write_state (
    archive,
    "INSERT INTO dungeons (grid_id, name, tags, notes, sort_key, search_text, modified, revision,"
    " uuid, collection_id, position, created, trashed)"
    " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
    &rowset->saved,
    UC_VALUES (uc_text (rowset->uuid), uc_optional (rowset->collection),
               uc_integer (rowset->position), uc_integer (rowset->created),
               uc_optional (rowset->trashed)));

  uc_rowset_put_draft_and_origin (archive, id, rowset);
  return id;
}

void
uc_rowset_put_draft_and_origin (UcArchive *archive, UcId id, const UcRowset *rowset)
{
  if (rowset->draft.name != NULL)
    uc_rowset_put_draft (archive, id, &rowset->draft);
  if (rowset->origin != NULL)
    uc_sql_run (
      archive, "INSERT INTO origins (dungeon_id, uuid, suffix) VALUES (?, ?, ?)",
      UC_VALUES (uc_integer (id), uc_text (rowset->origin), uc_text (rowset->origin_suffix)));
}

UcId
uc_rowset_insert_copy (UcArchive *archive, const UcRowset *original, const UcStoredState *state)
{
  g_autoptr (UcContent) sound =
    uc_sql_ok (archive) ? uc_stored_state_decode (state, &archive->error) : NULL;
  g_autofree char *uuid = g_uuid_string_random ();
  g_autofree char *name = NULL;
  UcRowset copy = { uuid, original->collection, original->position, uc_now (), .saved = *state };

  if (sound == NULL)
    return 0;
  copy.saved.name = name = g_strdup_printf (_ ("%s (copy)"), sound->name);
  copy.saved.revision = 1;
  copy.saved.modified = copy.created;
  return uc_rowset_insert (archive, &copy);
}

void
uc_rowset_put_saved (UcArchive *archive, UcId id, const UcStoredState *state)
{
  const UcId previous =
    uc_sql_run (archive, "SELECT grid_id FROM dungeons WHERE id = ?", UC_VALUES (uc_integer (id)));

  write_state (
    archive,
    "UPDATE dungeons SET (grid_id, name, tags, notes, sort_key, search_text, modified, revision)"
    " = (?, ?, ?, ?, ?, ?, ?, ?) WHERE id = ?",
    state, UC_VALUES (uc_integer (id)));
  uc_grids_release (archive, previous);
}

void
uc_rowset_put_draft (UcArchive *archive, UcId id, const UcStoredState *state)
{
  const UcId previous = uc_sql_run (archive, "SELECT grid_id FROM drafts WHERE dungeon_id = ?",
                                    UC_VALUES (uc_integer (id)));

  write_state (
    archive,
    "INSERT INTO drafts (grid_id, name, tags, notes, sort_key, search_text, modified,"
    " base_revision, dungeon_id) VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9)"
    " ON CONFLICT DO UPDATE SET (grid_id, name, tags, notes, sort_key, search_text, modified,"
    " base_revision) = (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8)",
    state, UC_VALUES (uc_integer (id)));
  uc_grids_release (archive, previous);
}

void
uc_rowset_drop_draft (UcArchive *archive, UcId id)
{
  uc_grids_release (
    archive, uc_sql_run (archive, "DELETE FROM drafts WHERE dungeon_id = ? RETURNING grid_id",
                         UC_VALUES (uc_integer (id))));
}

void
uc_rowset_take_from_trash (UcArchive *archive, UcId id)
{
  uc_sql_run (archive, "UPDATE dungeons SET trashed = NULL WHERE id = ?",
              UC_VALUES (uc_integer (id)));
}
