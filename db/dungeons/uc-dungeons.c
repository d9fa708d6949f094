#include "uc-dungeons.h"

#include "uc-collection-rows.h"
#include "uc-rowset.h"
#include "uc-sql.h"
#include "uc-version-rows.h"
#include "uc-versions.h"

#include <glib/gi18n-lib.h>

static gboolean
fetch (UcArchive *self, UcId id, UcRowset *rowset, GError **error)
{
  uc_sql_begin_read (self);
  uc_rowset_fetch (self, id, rowset);
  return uc_sql_end (self, error);
}

static UcDungeonStatus
make_status (UcArchive *self, gint64 revision, gint64 trashed)
{
  return (UcDungeonStatus){ revision, trashed != 0, self->generation };
}

static UcRecord *
decode_record (UcArchive *self, UcId id, const UcRowset *rowset, GError **error)
{
  g_autoptr (UcRecord) record = g_new0 (UcRecord, 1);
  const UcStoredState *current;

  record->saved = uc_stored_state_decode (&rowset->saved, &record->damage);
  if (rowset->draft.name != NULL)
    record->current =
      uc_stored_state_decode (&rowset->draft, record->damage == NULL ? &record->damage : NULL);
  current = record->current != NULL ? &rowset->draft : &rowset->saved;
  if (record->current == NULL)
    uc_content_assign (&record->current, record->saved);
  if (record->current == NULL) {
    g_propagate_error (error, g_steal_pointer (&record->damage));
    return NULL;
  }

  record->base = (UcBase){ id, uc_uuid_from_text (rowset->uuid), current->revision, record->saved,
                           record->current };
  record->status = make_status (self, rowset->saved.revision, rowset->trashed);
  record->solution = uc_grid_decode_solution (&current->grid, record->current->dungeon);
  return g_steal_pointer (&record);
}

UcRecord *
uc_archive_load (UcArchive *self, UcId id, GError **error)
{
  g_return_val_if_fail (self != NULL, NULL);

  g_auto (UcRowset) rowset = { 0 };

  return fetch (self, id, &rowset, error) ? decode_record (self, id, &rowset, error) : NULL;
}

void
uc_record_free (UcRecord *record)
{
  g_clear_pointer (&record->saved, uc_content_unref);
  g_clear_pointer (&record->current, uc_content_unref);
  g_clear_pointer (&record->solution, uc_solution_unref);
  g_clear_error (&record->damage);
  g_free (record);
}

UcContent *
uc_archive_load_saved (UcArchive *self, UcId id, UcSolution **solution, GCancellable *cancellable,
                       GError **error)
{
  return uc_archive_load_version (self, id, UC_PRESENT_VERSION, solution, cancellable, error);
}

UcId
uc_archive_add (UcArchive *self, const UcContent *content, const UcSolution *solution,
                UcId collection, GError **error)
{
  g_return_val_if_fail (self != NULL, 0);

  g_auto (UcRowset) rowset = { 0 };
  UcId id;

  uc_rowset_init (&rowset, content, solution);
  uc_sql_begin_write (self);
  rowset.collection = uc_sql_run (self, "SELECT id FROM collections WHERE id = ?",
                                  UC_VALUES (uc_integer (collection)));
  rowset.position = uc_collection_get_last_position (self, rowset.collection) + 1;
  id = uc_rowset_insert (self, &rowset);
  return uc_sql_end (self, error) ? id : 0;
}

static UcDungeonStatus
read_status (UcArchive *self, UcBase base)
{
  g_autoptr (UcCursor) row =
    uc_sql_select (self, "SELECT revision, trashed, uuid FROM dungeons WHERE id = ?",
                   UC_VALUES (uc_integer (base.id)));

  if (!uc_sql_next (self, row) || !uc_uuid_equal (uc_cursor_get_uuid (row, 2), base.uuid))
    return make_status (self, 0, 0);
  return make_status (self, sqlite3_column_int64 (row, 0), sqlite3_column_int64 (row, 1));
}

gboolean
uc_base_check_conflict (UcBase base, UcDungeonStatus status, GError **error)
{
  if (status.revision != UC_NO_REVISION && status.revision == base.revision)
    return TRUE;
  g_set_error_literal (error, UC_ERROR, UC_ERROR_CONFLICT,
                       status.revision == UC_NO_REVISION
                         ? _ ("this dungeon was deleted elsewhere")
                         : _ ("this dungeon was changed elsewhere"));
  return FALSE;
}

static void
fail_on_conflict (UcArchive *self, UcBase base, UcDungeonStatus status)
{
  if (uc_sql_ok (self))
    uc_base_check_conflict (base, status, &self->error);
}

typedef enum {
  STORED_NOTHING,
  STORED_SAME,
  STORED_OTHER,
} Stored;

/* @sql gives a hash, a name and notes. Tags do not count, since tagging from the list changes a
 * draft too; it raises the revision instead. */
static Stored
compare_stored (UcArchive *self, const char *sql, UcId id, const UcContent *content)
{
  g_autoptr (UcCursor) row = uc_sql_select (self, sql, UC_VALUES (uc_integer (id)));
  g_autoptr (GBytes) hash = NULL;
  g_autofree char *name = NULL;
  g_autofree char *notes = NULL;
  g_auto (UcGrid) grid = { 0 };

  if (!uc_sql_next (self, row))
    return STORED_NOTHING;
  if (content == NULL)
    return STORED_OTHER;
  hash = uc_cursor_dup_bytes (row, 0);
  name = uc_cursor_dup_text (row, 1);
  notes = uc_cursor_dup_text (row, 2);
  uc_grid_init (&grid, content->dungeon, NULL);
  return g_bytes_equal (hash, grid.hash) && g_str_equal (name, content->name) &&
             g_str_equal (notes, content->notes)
           ? STORED_SAME
           : STORED_OTHER;
}

static Stored
compare_draft (UcArchive *self, UcBase base)
{
  return compare_stored (
    self, "SELECT hash, name, notes FROM drafts JOIN grids ON id = grid_id WHERE dungeon_id = ?",
    base.id, base.known);
}

/* A saved state that was damaged when the work began cannot be compared. */
static gboolean
is_saved_known (UcArchive *self, UcBase base)
{
  return base.saved == NULL ||
         compare_stored (
           self,
           "SELECT hash, name, notes FROM dungeons d JOIN grids g ON g.id = grid_id WHERE d.id = ?",
           base.id, base.saved) != STORED_OTHER;
}

static gboolean
is_draft_known (UcArchive *self, UcBase base)
{
  const Stored draft = compare_draft (self, base);

  return draft == STORED_SAME || (draft == STORED_NOTHING && base.known != NULL &&
                                  uc_content_equal (base.known, base.saved));
}

gboolean
uc_archive_check (UcArchive *self, UcBase base, UcDungeonStatus *status, UcRecord **record,
                  GError **error)
{
  g_return_val_if_fail (self != NULL, FALSE);

  g_auto (UcRowset) rowset = { 0 };

  uc_sql_begin_read (self);
  *status = read_status (self, base);
  if (status->revision == UC_NO_REVISION ||
      (status->revision == base.revision && is_saved_known (self, base) &&
       is_draft_known (self, base)))
    return uc_sql_end (self, error);

  uc_rowset_fetch (self, base.id, &rowset);
  *record = uc_sql_end (self, error) ? decode_record (self, base.id, &rowset, error) : NULL;
  return *record != NULL;
}

static void
rescue_foreign_draft (UcArchive *self, UcBase base)
{
  g_auto (UcRowset) original = { 0 };
  g_autofree char *name = NULL;
  g_autoptr (UcContent) draft = NULL;
  g_autoptr (UcContent) renamed = NULL;
  g_auto (UcRowset) copy = { 0 };

  if (compare_draft (self, base) != STORED_OTHER)
    return;
  uc_rowset_fetch (self, base.id, &original);
  draft = uc_sql_ok (self) ? uc_stored_state_decode (&original.draft, NULL) : NULL;
  if (draft == NULL)
    return;

  name = g_strdup_printf (_ ("%s (changes from another window)"), draft->name);
  renamed = uc_content_new (draft->dungeon, name, draft->tags, draft->notes);
  uc_rowset_init (&copy, renamed, NULL);
  copy.trashed = uc_now ();
  uc_rowset_insert (self, &copy);
}

gboolean
uc_archive_save (UcArchive *self, UcBase base, const UcContent *content, const UcSolution *solution,
                 GError **error)
{
  g_return_val_if_fail (self != NULL, FALSE);

  g_auto (UcStoredState) state = { 0 };

  uc_stored_state_init (&state, content, solution);

  uc_sql_begin_write (self);
  if (!is_saved_known (self, base))
    base.revision = UC_NO_REVISION;
  fail_on_conflict (self, base, read_status (self, base));
  rescue_foreign_draft (self, base);
  uc_version_rows_save (self, base.id, &state);
  uc_rowset_take_from_trash (self, base.id);
  uc_rowset_drop_draft (self, base.id);
  return uc_sql_end (self, error);
}

gboolean
uc_archive_write_draft (UcArchive *self, UcBase base, const UcContent *content,
                        const UcSolution *solution, GError **error)
{
  g_return_val_if_fail (self != NULL, FALSE);

  g_auto (UcStoredState) state = { 0 };
  UcDungeonStatus status;

  if (content != NULL)
    uc_stored_state_init (&state, content, solution);
  state.revision = base.revision;

  uc_sql_begin_write (self);
  status = read_status (self, base);
  /* A draft may be of any revision, as long as its dungeon is there. */
  if (status.revision == UC_NO_REVISION)
    fail_on_conflict (self, base, status);
  rescue_foreign_draft (self, base);
  if (content != NULL)
    uc_rowset_put_draft (self, base.id, &state);
  else
    uc_rowset_drop_draft (self, base.id);
  return uc_sql_end (self, error);
}

UcBase
uc_archive_save_copy (UcArchive *self, UcBase original, UcCopyPlace place, const UcContent *content,
                      const UcSolution *solution, GError **error)
{
  g_return_val_if_fail (self != NULL, (UcBase){ 0 });

  g_auto (UcRowset) rowset = { 0 };
  UcBase copy;

  uc_rowset_init (&rowset, content, solution);
  rowset.trashed = place == UC_COPY_TO_TRASH ? uc_now () : 0;

  uc_sql_begin_write (self);
  /* Its id may be another dungeon's by now. */
  if (read_status (self, original).revision == UC_NO_REVISION)
    original.id = 0;
  rowset.collection = uc_sql_run (self, "SELECT collection_id FROM dungeons WHERE id = ?",
                                  UC_VALUES (uc_integer (original.id)));
  /* Equal positions sort by id, which puts the copy right behind its original. */
  rowset.position = uc_sql_run (self, "SELECT position FROM dungeons WHERE id = ?",
                                UC_VALUES (uc_integer (original.id)));
  copy = (UcBase){ uc_rowset_insert (self, &rowset), uc_uuid_from_text (rowset.uuid),
                   rowset.saved.revision };
  rescue_foreign_draft (self, original);
  uc_rowset_drop_draft (self, original.id);
  return uc_sql_end (self, error) ? copy : (UcBase){ 0 };
}

gboolean
uc_archive_cache_solution (UcArchive *self, const UcDungeon *dungeon, const UcSolution *solution,
                           GError **error)
{
  g_return_val_if_fail (self != NULL, FALSE);

  g_auto (UcGrid) grid = { 0 };
  UcId id;

  uc_grid_init (&grid, dungeon, solution);
  uc_sql_begin_caching (self);
  id = uc_grids_find (self, grid.hash);
  if (id != 0)
    uc_grids_put_solution (self, id, &grid);
  return uc_sql_end (self, error);
}
