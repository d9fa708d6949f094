/* It carves several trees, puts S and E in each, and lets the explorer of uc_rate() choose among
 * them. */

#include "uc-puzzle.h"

#include "uc-distances.h"
#include "uc-error.h"
#include "uc-frontier.h"
#include "uc-puzzle-tree.h"

#include <glib/gi18n-lib.h>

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
  double moves;
} Candidate;

typedef struct {
  const UcRecipe *recipe;
  UcCarver carver;
  UcRange reached; /* The minutes of all the routes that were considered. */
} Search;

static gboolean
has_target (const UcRecipe *recipe)
{
  return recipe->minutes.least != 0 || recipe->minutes.most != 0;
}

/* Some trees for a target take any length, so that a refusal tells of all that is possible. */
static UcTreeStyle
choose_style (Search *self, int attempt)
{
  const UcRecipe *recipe = self->recipe;
  const UcSize size = recipe->size;
  const int aim =
    (recipe->minutes.most != 0 ? recipe->minutes.most : recipe->minutes.least) / size.levels;
  UcTreeStyle style = { (size.rows + size.columns) * (2 + (int) recipe->difficulty) / 6,
                        difficulties[recipe->difficulty].floor_percent,
                        difficulties[recipe->difficulty].stairs };

  /* With many levels, luck evens out and the candidates are alike. So easy has less of everything.
   */
  if (recipe->difficulty == UC_DIFFICULTY_EASY && size.levels > MANY_LEVELS)
    style = (UcTreeStyle){ style.trunk_length / 3, SPARSE_FLOOR_PERCENT, style.stairs };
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

  uc_carve_puzzle_tree (carver, choose_style (self, attempt));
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
  const double difference = ((const Candidate *) a)->moves - ((const Candidate *) b)->moves;

  return (difference > 0) - (difference < 0);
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
      uc_rate (candidate.dungeon, &candidate.moves, cancellable, &failure);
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
  /* The sort is stable, so equal figures choose alike everywhere. */
  g_array_sort (candidates, compare_candidates);
  return uc_dungeon_ref (
    g_array_index (candidates, Candidate,
                   (candidates->len - 1) * difficulties[recipe->difficulty].rank_percent / 100)
      .dungeon);
}
