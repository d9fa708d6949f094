#include "uc-loops.h"

#include "uc-distances.h"
#include "uc-frontier.h"
#include "uc-random.h"
#include "uc-route.h"

/* Cells that are kept, in sets of those that are joined. */
typedef struct {
  UcRegion *kept;
  int *leaders; /* For each cell, one that is nearer to the head of its set. */
} Forest;

static UcCell
find_parent (const UcDistances *distances, UcCell cell)
{
  UcDirection back = UC_NORTH;

  return uc_distances_find_way (distances, cell, &back) ? uc_cell_move (cell, back, 1) : cell;
}

/* Each passage outside the search's tree closes a loop, and gives one random mark to both of its
 * ends. Passed on towards S, the two cancel where they meet. So the passage from a cell to its
 * parent is on a loop just if some mark is left to go through it. */
UcRegion *
uc_loops_find (const UcDungeon *dungeon, GCancellable *cancellable, GError **error)
{
  const UcSize size = uc_dungeon_get_size (dungeon);
  g_autoptr (UcDistances) distances = uc_distances_new (dungeon, UC_START, cancellable, error);
  g_autofree guint32 *marks =
    distances != NULL ? uc_allocate_for_cells (size, sizeof *marks, error) : NULL;
  guint64 random_state = 0;
  UcRegion *cells;

  if (marks == NULL)
    return NULL;
  cells = uc_region_new (size);
  for (guint i = distances->order->len; i-- > 1;) {
    const UcCell cell = uc_frontier_get (distances->order, i);
    const UcCell parent = find_parent (distances, cell);
    guint32 *own = &marks[uc_size_index_of (size, cell)];

    for (UcDirection direction = UC_NORTH; direction <= UC_DOWN; direction++) {
      const UcCell next = uc_cell_move (cell, direction, 1);

      if (uc_distances_get (distances, next) == uc_distances_get (distances, parent) &&
          !uc_cell_equal (next, parent)) {
        const guint32 mark = uc_random_draw (&random_state, G_MAXINT) + 1;

        *own ^= mark;
        marks[uc_size_index_of (size, next)] ^= mark;
      }
    }
    marks[uc_size_index_of (size, parent)] ^= *own;
    if (*own != 0) {
      uc_region_set (cells, cell, TRUE);
      uc_region_set (cells, parent, TRUE);
    }
  }
  return cells;
}

static int
find_head (const Forest *self, UcCell cell)
{
  int index = uc_size_index_of (self->kept->size, cell);

  while (self->leaders[index] != index)
    index = self->leaders[index] = self->leaders[self->leaders[index]];
  return index;
}

/* Keeps @cell, unless it would close a loop. */
static void
try_keeping (const Forest *self, UcCell cell)
{
  const int index = uc_size_index_of (self->kept->size, cell);
  int heads[UC_N_DIRECTIONS];
  int n_heads = 0;

  if (uc_region_contains (self->kept, cell))
    return;
  for (UcDirection direction = UC_NORTH; direction <= UC_DOWN; direction++)
    if (uc_region_contains (self->kept, uc_cell_move (cell, direction, 1)))
      heads[n_heads++] = find_head (self, uc_cell_move (cell, direction, 1));
  for (int i = 0; i < n_heads; i++)
    for (int j = 0; j < i; j++)
      if (heads[i] == heads[j])
        return;
  uc_region_set (self->kept, cell, TRUE);
  self->leaders[index] = n_heads > 0 ? heads[0] : index;
  for (int i = 1; i < n_heads; i++)
    self->leaders[heads[i]] = heads[0];
}

/* Rock in a cell with just two ways cuts no third off, so those are the ones to fill. */
static gboolean
is_passage (const UcDungeon *dungeon, UcLattice lattice, UcCell cell)
{
  int n_ways = 0;

  if (lattice.has_walls)
    return !uc_lattice_is_square (lattice, cell);
  for (UcDirection direction = UC_NORTH; direction <= UC_DOWN; direction++)
    n_ways += uc_dungeon_is_floor (dungeon, uc_cell_move (cell, direction, 1));
  return n_ways == 2;
}

/* Passages come last, in a random order. Of those, stairs come first, so that walls take the place
 * of a designer's stairs only if they must. */
static void
keep_the_rest (const Forest *self, const UcDungeon *dungeon, UcLattice lattice, const GArray *order)
{
  g_autoptr (GArray) passages = uc_frontier_new ();
  guint64 random_state = 0;

  for (guint i = 0; i < order->len; i++) {
    const UcCell cell = uc_frontier_get (order, i);

    if (is_passage (dungeon, lattice, cell))
      uc_frontier_add (passages, cell);
    else
      try_keeping (self, cell);
  }
  for (guint i = 0; i < passages->len; i++)
    if (lattice.has_floors && uc_frontier_get (passages, i).level % 2 != 0)
      try_keeping (self, uc_frontier_get (passages, i));
  while (passages->len > 0) {
    const guint index = uc_random_draw (&random_state, (int) passages->len);

    try_keeping (self, uc_frontier_get (passages, index));
    g_array_remove_index_fast (passages, index);
  }
}

UcDungeon *
uc_loops_remove (const UcDungeon *dungeon, UcLattice lattice, GCancellable *cancellable,
                 GError **error)
{
  const UcSize size = uc_dungeon_get_size (dungeon);
  const UcCell start = uc_dungeon_get_marker (dungeon, UC_START);
  g_autoptr (UcRoute) route = uc_route_find (dungeon, cancellable, error);
  g_autoptr (UcDistances) distances =
    route != NULL ? uc_distances_new (dungeon, UC_START, cancellable, error) : NULL;
  g_autofree int *leaders =
    distances != NULL ? uc_allocate_for_cells (size, sizeof *leaders, error) : NULL;
  g_autoptr (UcRegion) kept = uc_region_new (size);
  const Forest forest = { kept, leaders };
  UcBuilder *builder;

  if (leaders == NULL)
    return NULL;
  try_keeping (&forest, start);
  for (guint i = 0; i < uc_route_count_runs (route); i++) {
    const UcRun run = uc_route_get_run (route, i);

    for (int walked = 1; walked <= run.length; walked++)
      try_keeping (&forest, uc_cell_move (run.from, run.direction, walked));
  }
  keep_the_rest (&forest, dungeon, lattice, distances->order);

  builder = uc_builder_new_from (dungeon);
  for (guint i = 0; i < distances->order->len; i++) {
    const UcCell cell = uc_frontier_get (distances->order, i);

    if (!uc_region_contains (kept, cell) || find_head (&forest, cell) != find_head (&forest, start))
      uc_builder_set_cell (builder, cell, UC_ROCK);
  }
  return uc_builder_finish (builder);
}
