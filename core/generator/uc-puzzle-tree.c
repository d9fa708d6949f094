/* A corridor can pass neither over nor under another, since that would join them. So the levels
 * grow in turn, a cell each, or the first would leave no room for its neighbours. */

#include "uc-puzzle-tree.h"

#include "uc-frontier.h"

enum { CELLS_PER_STAIR = 25, LEAST_FLOOR_PERCENT = 20, BRANCH_PERCENT = 12 };

typedef struct {
  GArray *ends; /* The cells that may still grow, the newest last. */
  int n_floor;
  int n_stairs; /* To the level above. */
  gboolean is_full;
} Level;

typedef struct {
  UcCarver *carver;
  UcTreeStyle style;
  Level *levels;
  int area;
  int stairs_wanted;
} Tree;

static void
add_cell (Tree *self, UcCell cell)
{
  uc_region_set (self->carver->floor, cell, TRUE);
  uc_frontier_add (self->levels[cell.level].ends, cell);
  self->levels[cell.level].n_floor++;
}

/* Adds a cell beside @from, on its level, and sets @from to it. */
static gboolean
extend (Tree *self, UcCell *from)
{
  UcCell open[UC_N_DIRECTIONS];
  int n_open = 0;

  for (UcDirection direction = UC_NORTH; direction <= UC_WEST; direction++)
    if (uc_carver_is_dead_end (self->carver, uc_cell_move (*from, direction, 1)))
      open[n_open++] = uc_cell_move (*from, direction, 1);
  if (n_open == 0)
    return FALSE;
  *from = open[uc_carver_draw_random (self->carver, n_open)];
  add_cell (self, *from);
  return TRUE;
}

/* A depth-first walk from @cell, which gives the farthest cell that it came to. */
static UcCell
carve_trunk_level (Tree *self, UcCell cell)
{
  const Level *level = &self->levels[cell.level];
  const int most_floor = self->carver->size.levels == 1 ? self->area : self->area / 3;
  g_autoptr (GArray) way = uc_frontier_new ();
  guint longest = 1;
  UcCell farthest = cell;

  add_cell (self, cell);
  uc_frontier_add (way, cell);
  while (way->len > 0 && (int) longest <= self->style.trunk_length &&
         level->n_floor <= most_floor) {
    cell = uc_frontier_get (way, way->len - 1);
    if (extend (self, &cell))
      uc_frontier_add (way, cell);
    else
      g_array_set_size (way, way->len - 1);
    if (way->len > longest) {
      longest = way->len;
      farthest = cell;
    }
  }
  return farthest;
}

/* Adds a cell to @level, at the end of stairs that lead in @direction. */
static gboolean
add_stairs (Tree *self, int level, UcDirection direction, int most_stairs)
{
  const UcSize size = self->carver->size;
  const int source = direction == UC_UP ? level - 1 : level + 1;
  int first;

  if (source < 0 || source >= size.levels ||
      self->levels[MIN (level, source)].n_stairs >= most_stairs)
    return FALSE;
  first = uc_carver_draw_random (self->carver, self->area);
  for (int i = 0; i < self->area; i++) {
    const UcCell cell = uc_size_cell_at (size, level * self->area + (first + i) % self->area);

    if (uc_region_contains (self->carver->floor, (UcCell){ source, cell.row, cell.column }) &&
        uc_carver_is_dead_end (self->carver, cell)) {
      add_cell (self, cell);
      self->levels[MIN (level, source)].n_stairs++;
      return TRUE;
    }
  }
  return FALSE;
}

static gboolean
add_any_stairs (Tree *self, int level, int most_stairs)
{
  return add_stairs (self, level, self->style.stairs, most_stairs) ||
         add_stairs (self, level, uc_direction_reverse (self->style.stairs), most_stairs);
}

static gboolean
add_corridor (Tree *self, GArray *ends)
{
  while (ends->len > 0) {
    const gboolean branches = uc_carver_draw_random (self->carver, 100) < BRANCH_PERCENT;
    const guint index =
      branches ? (guint) uc_carver_draw_random (self->carver, (int) ends->len) : ends->len - 1;
    UcCell cell = uc_frontier_get (ends, index);

    if (extend (self, &cell))
      return TRUE;
    g_array_remove_index_fast (ends, index);
  }
  return FALSE;
}

static gboolean
is_sparse (const Tree *self, int level)
{
  return self->levels[level].n_floor * 100 < self->area * LEAST_FLOOR_PERCENT;
}

/* Stairs are spread over the level's growth. One that is shut in with too little floor gets more
 * than its share. */
static gboolean
grow (Tree *self, int index)
{
  const Level *level = &self->levels[index];
  const int floor_wanted = (self->area * self->style.floor_percent + 99) / 100;
  const int stairs_due =
    (int) ((gint64) self->stairs_wanted * level->n_floor * 5 / 4 / floor_wanted);

  if (level->n_floor >= floor_wanted)
    return FALSE;
  return (uc_carver_draw_random (self->carver, 3) == 0 &&
          add_any_stairs (self, index, MIN (stairs_due, self->stairs_wanted))) ||
         add_corridor (self, level->ends) ||
         add_any_stairs (self, index, is_sparse (self, index) ? G_MAXINT : self->stairs_wanted);
}

void
uc_carve_puzzle_tree (UcCarver *carver, UcTreeStyle style)
{
  const UcSize size = carver->size;
  const int area = size.rows * size.columns;
  g_autofree Level *levels = g_new0 (Level, size.levels);
  Tree self = { carver, style, levels, area,
                MAX (1, (area + CELLS_PER_STAIR / 2) / CELLS_PER_STAIR) };
  UcCell cell = carver->markers[UC_START] =
    uc_size_cell_at (size, uc_carver_draw_random (carver, area));
  gboolean goes_on = TRUE;

  for (int level = 0; level < size.levels; level++) {
    levels[level] = (Level){ uc_frontier_new (), .n_stairs = 1 };
    cell = carve_trunk_level (&self, (UcCell){ level, cell.row, cell.column });
  }
  carver->markers[UC_EXIT] = cell;
  for (int round = 0; goes_on && !g_cancellable_is_cancelled (carver->cancellable); round++) {
    goes_on = FALSE;
    for (int level = 0; level < size.levels; level++) {
      if (levels[level].is_full)
        continue;
      if (levels[level].n_floor > round || grow (&self, level))
        goes_on = TRUE;
      else /* The neighbours of one that is shut in may yet grow, and make room for stairs. */
        levels[level].is_full = !is_sparse (&self, level);
    }
  }
  for (int level = 0; level < size.levels; level++)
    g_array_unref (levels[level].ends);
}
