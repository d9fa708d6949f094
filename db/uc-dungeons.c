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

  record->base = (UcBase){ id, current->revision };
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
    uc_sql_fail (self, UC_ERROR_CONFLICT, _("this dungeon was deleted elsewhere"));
  return revision;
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
    uc_sql_fail (self, UC_ERROR_CONFLICT, _("this dungeon was changed elsewhere"));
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
  if (content != NULL)
    uc_rowset_put_draft (self, base.id, &version);
  else
    uc_rowset_drop_draft (self, base.id);
  return uc_sql_end (self, error);
}

UcId
uc_archive_save_copy (UcArchive *self, UcId original, UcCopyPlace place, const UcContent *content,
                      const UcSolution *solution, GError **error)
{
  g_auto (UcRowset) rowset = { 0 };
  UcId id;

  uc_rowset_init (&rowset, content, solution);
  rowset.trashed = place == UC_COPY_TO_TRASH ? uc_now () : 0;

  uc_sql_begin_write (self);
  rowset.collection = uc_sql_run (self, "SELECT collection_id FROM dungeons WHERE id = ?",
                                  UC_VALUES (uc_integer (original)));
  /* Equal positions sort by id, which puts the copy right behind its original. */
  rowset.position = uc_sql_run (self, "SELECT position FROM dungeons WHERE id = ?",
                                UC_VALUES (uc_integer (original)));
  id = uc_rowset_insert (self, &rowset);
  uc_rowset_drop_draft (self, original);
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
