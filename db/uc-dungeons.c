#include "uc-dungeons.h"

#include "uc-collection-rows.h"
#include "uc-rowset.h"
#include "uc-solver.h"
#include "uc-sql.h"

#include <glib/gi18n-lib.h>

static gboolean
fetch (UcArchive *self, UcId id, UcRowset *rowset, GError **error)
{
  uc_sql_begin_read (self);
  uc_rowset_fetch (self, id, rowset);
  return uc_sql_end (self, error);
}

gboolean
uc_archive_get_standing (UcArchive *self, UcId id, UcStanding *standing, GError **error)
{
  uc_sql_begin_read (self);
  standing->revision =
    uc_sql_run (self, "SELECT revision FROM dungeons WHERE id = ?", UC_VALUES (uc_integer (id)));
  standing->is_trashed = uc_sql_run (self, "SELECT trashed IS NOT NULL FROM dungeons WHERE id = ?",
                                     UC_VALUES (uc_integer (id))) != 0;
  return uc_sql_end (self, error);
}

UcRecord *
uc_archive_load (UcArchive *self, UcId id, GError **error)
{
  g_autoptr (UcRecord) record = g_new0 (UcRecord, 1);
  g_auto (UcRowset) rowset = { 0 };
  const UcVersion *current;

  if (!fetch (self, id, &rowset, error))
    return NULL;

  record->saved = uc_version_decode (&rowset.saved, &record->damage);
  if (rowset.draft.name != NULL)
    record->current =
      uc_version_decode (&rowset.draft, record->damage == NULL ? &record->damage : NULL);
  current = record->current != NULL ? &rowset.draft : &rowset.saved;
  if (record->current == NULL)
    uc_content_assign (&record->current, record->saved);
  if (record->current == NULL) {
    g_propagate_error (error, g_steal_pointer (&record->damage));
    return NULL;
  }

  record->base = (UcBase){ id, current->revision, record->current };
  record->standing = (UcStanding){ rowset.saved.revision, rowset.trashed != 0 };
  record->solution = uc_grid_decode_solution (&current->grid, record->current->dungeon);
  return g_steal_pointer (&record);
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

UcDungeon *
uc_archive_load_saved (UcArchive *self, UcId id, UcSolution **solution, GCancellable *cancellable,
                       GError **error)
{
  g_auto (UcRowset) rowset = { 0 };
  g_autoptr (UcContent) content =
    fetch (self, id, &rowset, error) ? uc_version_decode (&rowset.saved, error) : NULL;

  if (content == NULL)
    return NULL;
  if (solution != NULL) {
    *solution = uc_grid_decode_solution (&rowset.saved.grid, content->dungeon);
    if (*solution == NULL)
      *solution = uc_solve (content->dungeon, cancellable, error);
    if (*solution == NULL)
      return NULL;
  }
  return uc_dungeon_ref (content->dungeon);
}

UcId
uc_archive_add (UcArchive *self, const UcContent *content, const UcSolution *solution,
                UcId collection, GError **error)
{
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

/* The saved revision. Fails the transaction if the dungeon is gone. */
static gint64
require_revision (UcArchive *self, UcId id)
{
  const gint64 revision =
    uc_sql_run (self, "SELECT revision FROM dungeons WHERE id = ?", UC_VALUES (uc_integer (id)));

  if (revision == 0)
    uc_sql_fail (self, UC_ERROR_CONFLICT, _ ("this dungeon was deleted elsewhere"));
  return revision;
}

/* Tags do not count, since tagging from the list changes a draft too. */
static gboolean
is_known_draft (UcArchive *self, UcBase base)
{
  g_autoptr (UcCursor) row = uc_sql_select (
    self, "SELECT hash, name, notes FROM drafts JOIN grids ON id = grid_id WHERE dungeon_id = ?",
    UC_VALUES (uc_integer (base.id)));
  g_autoptr (GBytes) hash = NULL;
  g_auto (UcGrid) grid = { 0 };

  if (!uc_sql_next (self, row))
    return TRUE;
  if (base.known == NULL)
    return FALSE;
  hash = uc_cursor_dup_bytes (row, 0);
  uc_grid_init (&grid, base.known->dungeon, NULL);
  return g_bytes_equal (hash, grid.hash) &&
         g_strcmp0 ((const char *) sqlite3_column_text (row, 1), base.known->name) == 0 &&
         g_strcmp0 ((const char *) sqlite3_column_text (row, 2), base.known->notes) == 0;
}

static void
rescue_foreign_draft (UcArchive *self, UcBase base)
{
  g_auto (UcRowset) original = { 0 };
  g_autofree char *name = NULL;
  g_autoptr (UcContent) draft = NULL;
  g_autoptr (UcContent) renamed = NULL;
  g_auto (UcRowset) copy = { 0 };

  if (is_known_draft (self, base))
    return;
  uc_rowset_fetch (self, base.id, &original);
  draft = uc_sql_ok (self) ? uc_version_decode (&original.draft, NULL) : NULL;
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
  g_auto (UcVersion) version = { 0 };

  uc_version_init (&version, content, solution);
  version.revision = base.revision + 1;

  uc_sql_begin_write (self);
  if (require_revision (self, base.id) != base.revision)
    uc_sql_fail (self, UC_ERROR_CONFLICT, _ ("this dungeon was changed elsewhere"));
  rescue_foreign_draft (self, base);
  uc_rowset_put_saved (self, base.id, &version);
  uc_rowset_drop_draft (self, base.id);
  return uc_sql_end (self, error);
}

gboolean
uc_archive_write_draft (UcArchive *self, UcBase base, const UcContent *content,
                        const UcSolution *solution, GError **error)
{
  g_auto (UcVersion) version = { 0 };

  if (content != NULL)
    uc_version_init (&version, content, solution);
  version.revision = base.revision;

  uc_sql_begin_write (self);
  require_revision (self, base.id);
  rescue_foreign_draft (self, base);
  if (content != NULL)
    uc_rowset_put_draft (self, base.id, &version);
  else
    uc_rowset_drop_draft (self, base.id);
  return uc_sql_end (self, error);
}

UcId
uc_archive_save_copy (UcArchive *self, UcBase original, UcCopyPlace place, const UcContent *content,
                      const UcSolution *solution, GError **error)
{
  g_auto (UcRowset) rowset = { 0 };
  UcId id;

  uc_rowset_init (&rowset, content, solution);
  rowset.trashed = place == UC_COPY_TO_TRASH ? uc_now () : 0;

  uc_sql_begin_write (self);
  rowset.collection = uc_sql_run (self, "SELECT collection_id FROM dungeons WHERE id = ?",
                                  UC_VALUES (uc_integer (original.id)));
  /* Equal positions sort by id, which puts the copy right behind its original. */
  rowset.position = uc_sql_run (self, "SELECT position FROM dungeons WHERE id = ?",
                                UC_VALUES (uc_integer (original.id)));
  id = uc_rowset_insert (self, &rowset);
  rescue_foreign_draft (self, original);
  uc_rowset_drop_draft (self, original.id);
  return uc_sql_end (self, error) ? id : 0;
}

gboolean
uc_archive_cache_solution (UcArchive *self, const UcDungeon *dungeon, const UcSolution *solution,
                           GError **error)
{
  g_auto (UcGrid) grid = { 0 };
  UcId id;

  uc_grid_init (&grid, dungeon, solution);
  uc_sql_begin_write (self);
  id = uc_sql_run (self, "SELECT id FROM grids WHERE hash = ?", UC_VALUES (uc_blob (grid.hash)));
  if (id != 0)
    uc_grids_put_solution (self, id, &grid);
  return uc_sql_end (self, error);
}
