#include "uc-shortest-routes.h"

#include "uc-distances.h"
#include "uc-frontier.h"
#include "uc-route.h"

/* Whether a neighbour of @cell is in @region, and @step minutes farther from S. */
static gboolean
has_neighbor (const UcDistances *distances, UcCell cell, int step, const UcRegion *region)
{
  for (UcDirection direction = UC_NORTH; direction <= UC_DOWN; direction++) {
    const UcCell next = uc_cell_move (cell, direction, 1);

    if (uc_region_contains (region, next) &&
        uc_distances_get (distances, next) == uc_distances_get (distances, cell) + step)
      return TRUE;
  }
  return FALSE;
}

static UcRegion *
find_cells (const UcDistances *distances, UcCell exit)
{
  UcRegion *cells = uc_region_new (distances->size);

  uc_region_set (cells, exit, TRUE);
  for (guint i = distances->order->len; i-- > 0;)
    if (has_neighbor (distances, uc_frontier_get (distances->order, i), 1, cells))
      uc_region_set (cells, uc_frontier_get (distances->order, i), TRUE);
  return cells;
}

static UcRegion *
trace_route (const UcRoute *route, UcSize size)
{
  UcRegion *cells = uc_region_new (size);

  for (guint i = 0; i < uc_route_count_runs (route); i++) {
    const UcRun run = uc_route_get_run (route, i);

    for (int walked = 0; walked <= run.length; walked++)
      uc_region_set (cells, uc_cell_move (run.from, run.direction, walked), TRUE);
  }
  return cells;
}

/* Any other shortest route has to join the kept one somewhere. Going outwards from S, a cell
 * becomes rock if S still reaches it as early as before, and it leads on to the kept route. */
static void
block_others (UcShortestRoutes *self, const UcDungeon *dungeon, const UcDistances *distances,
              const UcRegion *kept)
{
  g_autoptr (UcRegion) reached = uc_region_new (distances->size);
  UcBuilder *builder = uc_builder_new_from (dungeon);

  uc_region_add (reached, kept);
  for (guint i = 0; i < distances->order->len; i++) {
    const UcCell cell = uc_frontier_get (distances->order, i);

    if (!uc_region_contains (self->cells, cell) || uc_region_contains (kept, cell) ||
        !has_neighbor (distances, cell, -1, reached))
      continue;
    if (has_neighbor (distances, cell, 1, kept)) {
      uc_builder_set_cell (builder, cell, UC_ROCK);
      self->n_rocks++;
    } else {
      uc_region_set (reached, cell, TRUE);
    }
  }
  self->unique = uc_builder_finish (builder);
}

UcShortestRoutes *
uc_shortest_routes_new (const UcDungeon *dungeon, GCancellable *cancellable, GError **error)
{
  g_autoptr (UcRoute) route = uc_route_find (dungeon, cancellable, error);
  g_autoptr (UcDistances) distances =
    route != NULL ? uc_distances_new (dungeon, UC_START, cancellable, error) : NULL;
  g_autoptr (UcRegion) kept = NULL;
  UcShortestRoutes *self;

  if (distances == NULL)
    return NULL;
  self = g_new0 (UcShortestRoutes, 1);
  self->cells = find_cells (distances, uc_dungeon_get_marker (dungeon, UC_EXIT));
  kept = trace_route (route, distances->size);
  block_others (self, dungeon, distances, kept);
  return self;
}

void
uc_shortest_routes_free (UcShortestRoutes *self)
{
  g_free (self->cells);
  uc_dungeon_unref (self->unique);
  g_free (self);
}
