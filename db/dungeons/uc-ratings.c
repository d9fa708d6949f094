#include "uc-ratings.h"

#include "uc-difficulty.h"
#include "uc-grids.h"
#include "uc-sql.h"

/* Each commit makes every list read the archive again. */
#define COMMIT_INTERVAL (2 * G_TIME_SPAN_SECOND)

/* By hash, since the id may be another grid's by the time of the commit. */
typedef struct {
  GBytes *hash;
  double turns;
} Rating;

static void
rating_clear (gpointer rating)
{
  g_bytes_unref (((Rating *) rating)->hash);
}

/* A damaged grid is rated as having no difficulty, or it would be tried for ever. */
static gboolean
add_rating (UcArchive *self, UcId id, GArray *ratings, GCancellable *cancellable, GError **error)
{
  g_auto (UcGrid) grid = { 0 };
  g_autoptr (UcDungeon) dungeon = NULL;
  Rating rating = { .turns = UC_UNRATED };

  uc_grids_fetch (self, id, &grid);
  if (!uc_sql_end (self, error))
    return FALSE;
  dungeon = uc_grid_decode (&grid, NULL);
  if (dungeon != NULL && !uc_rate (dungeon, &rating.turns, cancellable, error))
    return FALSE;
  rating.hash = g_steal_pointer (&grid.hash);
  if (rating.hash != NULL)
    g_array_append_val (ratings, rating);
  return TRUE;
}

static gboolean
commit (UcArchive *self, GArray *ratings, GError **error)
{
  uc_sql_begin_caching (self);
  for (guint i = 0; i < ratings->len; i++) {
    const Rating *rating = &g_array_index (ratings, Rating, i);

    uc_sql_run (self,
                "INSERT OR REPLACE INTO difficulties (grid_id, explorer, moves)"
                " SELECT id, ?2, iif(?3 >= 0, 1.0 * ?3 / ?4, NULL) FROM grids WHERE hash = ?1",
                UC_VALUES (uc_blob (rating->hash), uc_integer (UC_EXPLORER_VERSION),
                           uc_integer ((gint64) (UC_MOST_WALKS * rating->turns)),
                           uc_integer (UC_MOST_WALKS)));
  }
  g_array_set_size (ratings, 0);
  return uc_sql_end (self, error);
}

gboolean
uc_archive_rate (UcArchive *self, const GArray *grids, GCancellable *cancellable, GError **error)
{
  g_return_val_if_fail (self != NULL, FALSE);

  g_autoptr (GArray) ratings = g_array_new (FALSE, FALSE, sizeof (Rating));
  gint64 committed = g_get_monotonic_time ();

  g_array_set_clear_func (ratings, rating_clear);
  for (guint i = 0; i < grids->len; i++) {
    if (g_cancellable_set_error_if_cancelled (cancellable, error) ||
        !add_rating (self, g_array_index (grids, UcId, i), ratings, cancellable, error))
      return FALSE;
    uc_sql_report_progress (self, 0, 1, i + 1, grids->len);
    if (i + 1 < grids->len && g_get_monotonic_time () - committed < COMMIT_INTERVAL)
      continue;
    if (!commit (self, ratings, error))
      return FALSE;
    committed = g_get_monotonic_time ();
  }
  return TRUE;
}
