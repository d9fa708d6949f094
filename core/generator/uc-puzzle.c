/* It carves several trees, puts S and E in each, and lets the explorer of uc_rate() choose among
 * them. */

#include "uc-puzzle.h"

#include "uc-carver.h"
#include "uc-distances.h"
#include "uc-error.h"
#include "uc-frontier.h"

#include <glib/gi18n-lib.h>

typedef struct {
  int trunk_length;   /* How far the first corridor tries to go on each level before it climbs. */
  int floor_percent;  /* Each level stops growing at this share, or when it has no room. */
  UcDirection stairs; /* The way in which stairs rather lead from old floor to new. */
} TreeStyle;

enum { CELLS_PER_STAIR = 25, LEAST_FLOOR_PERCENT = 20, BRANCH_PERCENT = 12 };

typedef struct {
  GArray *ends; /* The cells that may still grow, the newest last. */
  int n_floor;
  int n_stairs; /* To the level above. */
  gboolean is_full;
} Level;

typedef struct {
  UcCarver *carver;
  TreeStyle style;
  Level *levels;
  int area;
  int stairs_wanted;
} Tree;

/* The work on a puzzle is bounded by the cells of all its trees together. */
enum {
  MAX_CANDIDATES = 24,
  CELLS_FOR_CANDIDATES = 400000,
  MAX_TREES = 600,
  CELLS_FOR_TREES = 1500000
};

enum { MANY_LEVELS = 10, SPARSE_FLOOR_PERCENT = 22 };

static const struct {
  int floor_percent;
  UcDirection stairs; /* E is mostly above S, so stairs that lead up are the tempting ones. */
  int rank_percent;   /* Which candidate is taken, from the easiest on. */
} difficulties[UC_N_DIFFICULTIES] = {
  [UC_DIFFICULTY_EASY] = { 26, UC_DOWN, 10 },
  [UC_DIFFICULTY_MEDIUM] = { 34, UC_UP, 45 },
  [UC_DIFFICULTY_HARD] = { 60, UC_UP, 100 },
};

typedef struct {
  UcDungeon *dungeon;
  double turns;
} Candidate;

typedef struct {
  const UcRecipe *recipe;
  UcCarver carver;
  UcRange reached; /* The minutes of all the routes that were considered. */
} Search;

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

/* Carves a tree, so that exactly one route joins any two cells, with floor on every level. It puts
 * S at its root, on the first level, and E at the end of its trunk. */
static void
carve_puzzle_tree (UcCarver *carver, TreeStyle style)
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

static gboolean
has_target (const UcRecipe *recipe)
{
  return recipe->minutes.least != 0 || recipe->minutes.most != 0;
}

/* Some trees for a target take any length, so that a refusal tells of all that is possible. */
static TreeStyle
choose_style (Search *self, int attempt)
{
  const UcRecipe *recipe = self->recipe;
  const UcSize size = recipe->size;
  const int aim =
    (recipe->minutes.most != 0 ? recipe->minutes.most : recipe->minutes.least) / size.levels;
  TreeStyle style = { (size.rows + size.columns) * (2 + (int) recipe->difficulty) / 6,
                      difficulties[recipe->difficulty].floor_percent,
                      difficulties[recipe->difficulty].stairs };

  /* With many levels, luck evens out and the candidates are alike. So easy has less of everything.
   */
  if (recipe->difficulty == UC_DIFFICULTY_EASY && size.levels > MANY_LEVELS)
    style = (TreeStyle){ style.trunk_length / 3, SPARSE_FLOOR_PERCENT, style.stairs };
  if (has_target (recipe) && attempt % 8 == 7)
    style.trunk_length = attempt % 16 == 7 ? 0 : size.rows * size.columns;
  else if (has_target (recipe))
    style.trunk_length =
      aim / 2 + uc_carver_draw_random (&self->carver, MIN (aim, UC_MAX_CELLS) + 1);
  /* A level with no neighbours has room for much more. */
  style.floor_percent += size.levels == 1 ? 14 : 0;
  style.trunk_length = MAX (style.trunk_length, size.levels == 1);
  return style;
}

/* A dead end on the first level makes a tidier start than the root, if there is one. */
static void
move_start (UcCarver *carver)
{
  const int area = carver->size.rows * carver->size.columns;
  const int first = uc_carver_draw_random (carver, area);

  for (int i = 0; i < area; i++) {
    const UcCell cell = uc_size_cell_at (carver->size, (first + i) % area);

    if (uc_region_contains (carver->floor, cell) && uc_carver_count_touching (carver, cell) == 1 &&
        !uc_cell_equal (cell, carver->markers[UC_EXIT])) {
      carver->markers[UC_START] = cell;
      return;
    }
  }
}

/* Moves E to a cell whose route from S has been to the last level, and meets the target. Dead ends
 * are preferred, and without a target so are far ones. FALSE if there is none. */
static gboolean
move_exit (Search *self, const UcDistances *distances)
{
  const UcRange target = self->recipe->minutes;
  UcCarver *carver = &self->carver;
  g_autoptr (UcRegion) past_top = uc_region_new (carver->size);
  const int farthest =
    uc_distances_get (distances, uc_frontier_get (distances->order, distances->order->len - 1));
  int best_merit = 0;
  int n_best = 0;

  for (guint i = 1; i < distances->order->len; i++) {
    const UcCell cell = uc_frontier_get (distances->order, i);
    const int minutes = uc_distances_get (distances, cell);
    UcDirection back = UC_NORTH;
    int merit;

    uc_distances_find_way (distances, cell, &back);
    if (cell.level < carver->size.levels - 1 &&
        !uc_region_contains (past_top, uc_cell_move (cell, back, 1)))
      continue;
    uc_region_set (past_top, cell, TRUE);
    self->reached =
      (UcRange){ MIN (self->reached.least, minutes), MAX (self->reached.most, minutes) };
    if (minutes < target.least || (target.most != 0 && minutes > target.most))
      continue;
    merit = 1 + (uc_carver_count_touching (carver, cell) == 1) +
            2 * (!has_target (self->recipe) && 3 * minutes >= 2 * farthest);
    n_best = merit > best_merit ? 0 : n_best;
    best_merit = MAX (best_merit, merit);
    if (merit == best_merit && uc_carver_draw_random (carver, ++n_best) == 0)
      carver->markers[UC_EXIT] = cell;
  }
  return n_best > 0;
}

/* Gives NULL with no error if this tree cannot meet the target. */
static UcDungeon *
try_tree (Search *self, int attempt, GError **error)
{
  UcCarver *carver = &self->carver;
  g_autoptr (UcRegion) floor = carver->floor = uc_region_new (carver->size);
  g_autoptr (UcDungeon) tree = NULL;
  g_autoptr (UcDistances) distances = NULL;

  carve_puzzle_tree (carver, choose_style (self, attempt));
  if (!has_target (self->recipe) || attempt % 2 == 0)
    move_start (carver);
  tree = uc_region_to_dungeon (floor, carver->markers[UC_START], carver->markers[UC_EXIT]);
  distances = uc_distances_new (tree, UC_START, carver->cancellable, error);
  if (distances == NULL || !move_exit (self, distances))
    return NULL;
  return uc_region_to_dungeon (floor, carver->markers[UC_START], carver->markers[UC_EXIT]);
}

static void
candidate_clear (gpointer candidate)
{
  uc_dungeon_unref (((Candidate *) candidate)->dungeon);
}

static int
compare_candidates (gconstpointer a, gconstpointer b)
{
  const double difference = ((const Candidate *) a)->turns - ((const Candidate *) b)->turns;

  return (difference > 0) - (difference < 0);
}

/* The candidate at the rank of @difficulty, or the nearest to it that is rated so. */
static const Candidate *
choose (GArray *candidates, UcDifficulty difficulty)
{
  const Candidate *first;
  const Candidate *chosen;

  /* The sort is stable, so equal figures choose alike everywhere. */
  g_array_sort (candidates, compare_candidates);
  first = &g_array_index (candidates, Candidate, 0);
  chosen = first + (candidates->len - 1) * difficulties[difficulty].rank_percent / 100;
  while (chosen > first && uc_difficulty_for_turns (chosen->turns) > difficulty)
    chosen--;
  while (chosen < first + candidates->len - 1 &&
         uc_difficulty_for_turns (chosen->turns) < difficulty)
    chosen++;
  return chosen;
}

UcDungeon *
uc_generate_puzzle (const UcRecipe *recipe, GCancellable *cancellable, GError **error)
{
  const int n_cells = uc_size_count_cells (recipe->size);
  const guint n_wanted = CLAMP (CELLS_FOR_CANDIDATES / n_cells, 1, MAX_CANDIDATES);
  const int n_trees = CLAMP (CELLS_FOR_TREES / n_cells, 8, MAX_TREES);
  g_autoptr (GArray) candidates = g_array_new (FALSE, FALSE, sizeof (Candidate));
  g_autoptr (GError) failure = NULL;
  Search self = { recipe,
                  { recipe->size, .random_state = recipe->seed, .cancellable = cancellable },
                  { G_MAXINT, 0 } };

  g_array_set_clear_func (candidates, candidate_clear);
  for (int attempt = 0; attempt < n_trees && candidates->len < n_wanted && failure == NULL;
       attempt++) {
    Candidate candidate = { try_tree (&self, attempt, &failure) };

    if (candidate.dungeon != NULL && n_wanted > 1)
      uc_rate (candidate.dungeon, &candidate.turns, cancellable, &failure);
    if (candidate.dungeon != NULL)
      g_array_append_val (candidates, candidate);
  }
  if (failure == NULL && candidates->len == 0)
    g_set_error (&failure, UC_ERROR, UC_ERROR_INVALID,
                 _ ("found no puzzle of this size with those minutes; it reached %d to %d"),
                 self.reached.least, self.reached.most);
  if (failure != NULL) {
    g_propagate_error (error, g_steal_pointer (&failure));
    return NULL;
  }
  return uc_dungeon_ref (choose (candidates, recipe->difficulty)->dungeon);
}
