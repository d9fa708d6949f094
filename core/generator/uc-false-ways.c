#include "uc-false-ways.h"

#include "uc-difficulty.h"
#include "uc-error.h"
#include "uc-frontier.h"
#include "uc-solver.h"

#include <glib/gi18n-lib.h>

enum { STAIRS_PERCENT = 40, CELLS_FOR_CANDIDATES = 40000, MAX_CANDIDATES = 12 };

typedef struct {
  UcCarver *carver;
  UcGrowth growth;
  UcRegion *joined; /* The floor that S reaches. */
  GArray *roots;    /* Joined squares from which a way may yet begin. */
  int *n_stairs;    /* From each level upwards. */
} Grower;

/* Joins @cell and all floor that it leads to. The squares beyond it become roots. */
static void
join (Grower *self, UcCell cell)
{
  const guint first = self->roots->len;
  guint n_kept = first;

  uc_region_set (self->joined, cell, TRUE);
  uc_frontier_add (self->roots, cell);
  for (guint i = first; i < self->roots->len; i++) {
    const UcCell here = uc_frontier_get (self->roots, i);

    for (UcDirection direction = UC_NORTH; direction <= UC_DOWN; direction++) {
      const UcCell next = uc_cell_move (here, direction, 1);

      if (uc_region_contains (self->carver->floor, next) &&
          !uc_region_contains (self->joined, next)) {
        uc_region_set (self->joined, next, TRUE);
        uc_frontier_add (self->roots, next);
      }
    }
    if (i > first && uc_lattice_is_square (self->growth.lattice, here))
      g_array_index (self->roots, UcCellKey, n_kept++) = uc_cell_to_key (here);
  }
  g_array_set_size (self->roots, n_kept);
}

/* Whether no joined floor touches @cell, but for that which it is entered from. */
static gboolean
is_clear (const Grower *self, UcCell cell, UcDirection entered)
{
  if (!uc_size_contains (self->carver->size, cell) || uc_region_contains (self->joined, cell))
    return FALSE;
  for (UcDirection direction = UC_NORTH; direction <= UC_DOWN; direction++)
    if (direction != uc_direction_reverse (entered) &&
        uc_region_contains (self->joined, uc_cell_move (cell, direction, 1)))
      return FALSE;
  return TRUE;
}

/* Blocks of floor that meet at a corner look like a passage. */
static gboolean
meets_at_corner (const Grower *self, UcCell cell, UcDirection entered)
{
  for (int i = 0; i < 4; i++) {
    const UcDirection down = i / 2 == 0 ? UC_NORTH : UC_SOUTH;
    const UcDirection across = i % 2 == 0 ? UC_EAST : UC_WEST;
    const UcDirection back = uc_direction_reverse (entered);

    if (down != back && across != back &&
        uc_region_contains (self->joined, uc_cell_move (uc_cell_move (cell, down, 1), across, 1)))
      return TRUE;
  }
  return FALSE;
}

static gboolean
can_grow (const Grower *self, UcCell from, UcDirection direction)
{
  const UcLattice lattice = self->growth.lattice;

  for (int i = uc_lattice_get_stride (lattice, direction); i > 0; i--)
    if (!is_clear (self, uc_cell_move (from, direction, i), direction))
      return FALSE;
  return lattice.has_walls || !meets_at_corner (self, uc_cell_move (from, direction, 1), direction);
}

static gboolean
find_flat_way (const Grower *self, UcCell from, UcDirection *way)
{
  int n_ways = 0;

  for (UcDirection direction = UC_NORTH; direction <= UC_WEST; direction++)
    if (can_grow (self, from, direction) && uc_carver_draw_random (self->carver, ++n_ways) == 0)
      *way = direction;
  return n_ways > 0;
}

/* A square has room for one sign, so only stairs that are @needed share it with another. */
static gboolean
find_stairs (const Grower *self, UcCell from, gboolean needed, UcDirection *way)
{
  const UcCarver *carver = self->carver;
  const int stride = uc_lattice_get_stride (self->growth.lattice, UC_UP);
  const gboolean has_sign = uc_region_contains (carver->floor, uc_cell_move (from, UC_UP, 1)) ||
                            uc_region_contains (carver->floor, uc_cell_move (from, UC_DOWN, 1)) ||
                            uc_cell_equal (from, carver->markers[UC_START]) ||
                            uc_cell_equal (from, carver->markers[UC_EXIT]);

  *way = UC_UP + uc_carver_draw_random (self->carver, 2);
  for (int i = 0; i < 2; i++, *way = uc_direction_reverse (*way)) {
    const UcCell to = uc_cell_move (from, *way, stride);
    UcDirection onwards;

    if (!can_grow (self, from, *way))
      continue;
    if (needed ||
        (!has_sign && self->n_stairs[MIN (from.level, to.level)] < self->growth.most_stairs &&
         find_flat_way (self, to, &onwards)))
      return TRUE;
  }
  return FALSE;
}

static void
carve (Grower *self, GArray *way, UcCell cell, UcDirection direction)
{
  const int level = cell.level;

  for (int i = uc_lattice_get_stride (self->growth.lattice, direction); i > 0; i--) {
    cell = uc_cell_move (cell, direction, 1);
    uc_region_set (self->carver->floor, cell, TRUE);
    uc_region_set (self->joined, cell, TRUE);
  }
  join (self, cell);
  uc_frontier_add (way, cell);
  self->n_stairs[MIN (level, cell.level)] += level != cell.level;
}

static gboolean
goes_straight (const Grower *self, UcCell end, UcDirection *way)
{
  if (uc_carver_draw_random (self->carver, 100) >= self->growth.straight_percent)
    return FALSE;
  for (*way = UC_NORTH; *way <= UC_WEST; ++*way)
    if (uc_region_contains (self->joined, uc_cell_move (end, *way, -1)) &&
        can_grow (self, end, *way))
      return TRUE;
  return FALSE;
}

/* Takes a way one square further, or one back from its end. */
static void
extend (Grower *self, GArray *way)
{
  const UcCell end = uc_frontier_get (way, way->len - 1);
  UcDirection direction = UC_NORTH;

  if (goes_straight (self, end, &direction) || find_flat_way (self, end, &direction) ||
      (uc_carver_draw_random (self->carver, 100) < STAIRS_PERCENT &&
       find_stairs (self, end, FALSE, &direction)))
    carve (self, way, end, direction);
  else
    g_array_set_size (way, way->len - 1);
}

/* Begins an empty @way at some root. FALSE if none is left that has room. */
static gboolean
begin (Grower *self, GArray *way, gboolean needs_stairs)
{
  while (self->roots->len > 0) {
    const guint index = uc_carver_draw_random (self->carver, (int) self->roots->len);
    const UcCell root = uc_frontier_get (self->roots, index);
    UcDirection direction = UC_NORTH;

    if (find_flat_way (self, root, &direction) ||
        (needs_stairs && find_stairs (self, root, TRUE, &direction))) {
      carve (self, way, root, direction);
      return TRUE;
    }
    g_array_remove_index_fast (self->roots, index);
  }
  return FALSE;
}

static void
grow (Grower *self, int n_at_once, gboolean needs_stairs)
{
  g_autoptr (GPtrArray) ways = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);

  for (int i = 0; i < n_at_once; i++)
    g_ptr_array_add (ways, uc_frontier_new ());
  while (ways->len > 0 && !g_cancellable_is_cancelled (self->carver->cancellable)) {
    for (guint i = ways->len; i-- > 0;) {
      GArray *way = ways->pdata[i];

      if (way->len > 0)
        extend (self, way);
      else if (!begin (self, way, needs_stairs))
        g_ptr_array_remove_index_fast (ways, i);
    }
  }
}

/* Makes a root of each square that S reaches. */
static void
join_start (Grower *self)
{
  g_free (self->joined);
  self->joined = uc_region_new (self->carver->size);
  join (self, self->carver->markers[UC_START]);
  uc_frontier_add (self->roots, self->carver->markers[UC_START]);
}

int
uc_carve_false_ways (UcCarver *carver, UcGrowth growth)
{
  g_autoptr (GArray) roots = uc_frontier_new ();
  g_autofree int *n_stairs = g_new0 (int, carver->size.levels);
  Grower self = { carver, growth, NULL, roots, n_stairs };
  int total = 0;

  join_start (&self);
  grow (&self, growth.n_at_once, FALSE);
  /* A floor may still be out of reach. Among blocks, this would only pock the levels with holes. */
  if (growth.lattice.has_floors) {
    join_start (&self);
    grow (&self, 1, TRUE);
  }
  g_free (self.joined);
  for (int level = 0; level < carver->size.levels; level++)
    total += n_stairs[level];
  return total;
}

static UcDungeon *
finish (const UcDungeon *drawing, UcLattice lattice, UcCarver *carver)
{
  g_autoptr (UcRegion) floor = carver->floor = uc_region_new_floor (drawing, NULL);
  const UcSize squares = uc_lattice_count_squares (lattice, carver->size);
  const int n_at_once = 3 + uc_carver_draw_random (carver, 4 + uc_size_count_cells (squares) / 40);

  uc_carve_false_ways (
    carver, (UcGrowth){ lattice, n_at_once, CLAMP (squares.rows * squares.columns / 30, 1, 5) });
  return uc_region_to_dungeon (floor, carver->markers[UC_START], carver->markers[UC_EXIT]);
}

UcDungeon *
uc_finish_maze (const UcDungeon *drawing, UcLattice lattice, guint64 seed,
                GCancellable *cancellable, GError **error)
{
  const UcSize size = uc_dungeon_get_size (drawing);
  const int n_candidates =
    CLAMP (CELLS_FOR_CANDIDATES / uc_size_count_cells (size), 1, MAX_CANDIDATES);
  g_autoptr (UcDungeon) best = NULL;
  UcCarver carver = { size,
                      NULL,
                      { uc_dungeon_get_marker (drawing, UC_START),
                        uc_dungeon_get_marker (drawing, UC_EXIT) },
                      seed,
                      cancellable };
  double most_turns = 0;
  int minutes;

  if (!uc_solve_minutes (drawing, &minutes, cancellable, error))
    return NULL;
  if (minutes == UC_TRAPPED) {
    g_set_error_literal (error, UC_ERROR, UC_ERROR_INVALID, _ ("first draw a way from S to E"));
    return NULL;
  }
  for (int i = 0; i < n_candidates; i++) {
    g_autoptr (UcDungeon) candidate = finish (drawing, lattice, &carver);
    double turns;

    if (!uc_rate (candidate, &turns, cancellable, error))
      return NULL;
    if (best == NULL || turns > most_turns) {
      uc_dungeon_assign (&best, candidate);
      most_turns = turns;
    }
  }
  if (!uc_dungeon_equal (best, drawing))
    return g_steal_pointer (&best);
  g_set_error_literal (error, UC_ERROR, UC_ERROR_INVALID,
                       _ ("false ways need rock or walled-in squares, and none are left"));
  return NULL;
}
