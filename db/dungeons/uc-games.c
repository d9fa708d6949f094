#include "uc-games.h"

#include "uc-best-times.h"
#include "uc-grids.h"
#include "uc-sql.h"

gboolean
uc_archive_record_time (UcArchive *self, const UcDungeon *dungeon, int minutes, GError **error)
{
  g_return_val_if_fail (self != NULL, FALSE);
  g_return_val_if_fail (minutes > 0, FALSE);

  g_auto (UcGrid) grid = { 0 };

  uc_grid_init (&grid, dungeon, NULL);
  uc_sql_begin_write (self);
  uc_best_times_put (self, grid.hash, minutes, g_get_real_time () / G_USEC_PER_SEC);
  return uc_sql_end (self, error);
}

gboolean
uc_archive_find_next (UcArchive *self, UcId id, UcId *next, GError **error)
{
  g_return_val_if_fail (self != NULL, FALSE);

  *next =
    uc_sql_run (self,
                "SELECT n.id FROM dungeons d JOIN dungeons n USING (collection_id)"
                " WHERE d.id = ? AND n.trashed IS NULL AND (n.position, n.id) > (d.position, d.id)"
                " ORDER BY n.position, n.id LIMIT 1",
                UC_VALUES (uc_integer (id)));
  return uc_sql_end (self, error);
}
