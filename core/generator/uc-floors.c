/* The route is laid first, a leg on each floor that it comes to, and false ways then fill the
 * squares that it has left. Several mazes are made so and rated, and each that misses the
 * difficulty makes the next easier or harder. The more squares the route takes, the less there is
 * to get lost in, so even a large maze can be easy. */

#include "uc-floors.h"

#include "uc-distances.h"
#include "uc-enum.h"
#include "uc-error.h"
#include "uc-false-ways.h"
#include "uc-frontier.h"

#include <glib/gi18n-lib.h>

enum {
  MIN_SIDE = 5,
  MAX_DETOURS = 12,
  SQUARES_PER_DETOUR = 16,
  SQUARES_FOR_ATTEMPTS = 200000,
  MIN_ATTEMPTS = 16,
  MAX_ATTEMPTS = 2000,
  PATIENCE = 100,

  LEAST_EASE = -8,
  MOST_PLAINNESS = 70,
  MOST_EASE = MOST_PLAINNESS + 80,
};

/* What a leg has not come to, and where it began. */
enum { UNTRIED = UC_N_DIRECTIONS, ORIGIN };

static const struct {
  int least_squares; /* With fewer, it would take luck. */
  int share;         /* The percentage of all squares that the route takes. */
  int ease;          /* At first. */
  int aim;           /* The wrong turns that are best. */
  int n_candidates;  /* How many of this difficulty it chooses among. */
} difficulties[UC_N_DIFFICULTIES] = {
  [UC_DIFFICULTY_EASY] = { 0, 24, 20, 4, 4 },
  [UC_DIFFICULTY_MEDIUM] = { 48, 30, 8, 13, 6 },
  [UC_DIFFICULTY_HARD] = { 96, 34, 0, G_MAXINT / 2, 24 },
};

typedef struct {
  const UcRecipe *recipe;
  UcCarver carver;
  UcSize squares;
  UcRange steps; /* Those that the route may have, with both bounds. */
  /* Up to MOST_PLAINNESS it makes the false ways shorter and straighter. Beyond that, and below 0,
   * it is added to the route's share. */
  int ease;
  gboolean ends_in_corner;

  /* The route that is being laid. */
  UcCell head;
  int n_steps;
  GArray *openings;

  /* The mazes so far. */
  int n_rated;
  int n_found; /* With the difficulty that is wanted. */
  UcDungeon *best;
  UcDungeon *best_route;
  double best_turns;
} Plan;

static int
round_to_odd (int side, int least)
{
  return MAX (side % 2 != 0 ? side : side + (side < UC_MAX_SIDE ? 1 : -1), least);
}

gboolean
uc_floors_check_size (UcSize size, GError **error)
{
  UcSize nearest = { round_to_odd (size.levels, 1), round_to_odd (size.rows, MIN_SIDE),
                     round_to_odd (size.columns, MIN_SIDE) };
  const gboolean is_too_large = uc_size_count_cells (size) > UC_MAX_CELLS_MEASURED;

  while ((gint64) nearest.levels * nearest.rows * nearest.columns > UC_MAX_CELLS_MEASURED) {
    int *across = nearest.rows > nearest.columns ? &nearest.rows : &nearest.columns;

    *(nearest.levels > *across ? &nearest.levels : across) -= 2;
  }
  if (uc_size_equal (size, nearest))
    return TRUE;
  g_set_error (error, UC_ERROR, UC_ERROR_INVALID,
               is_too_large
                 ? _ ("a maze of floors has at most 128³ cells; the nearest size is %dx%dx%d")
                 : _ ("a maze of floors needs odd sides, and at least 5 rows and columns; the "
                      "nearest size is %dx%dx%d"),
               nearest.levels, nearest.rows, nearest.columns);
  return FALSE;
}

static gboolean
is_free (const Plan *self, UcCell square)
{
  return uc_size_contains (self->carver.size, square) &&
         !uc_region_contains (self->carver.floor, square);
}

/* Carves from a square to the next. */
static void
carve_step (Plan *self, UcCell from, UcDirection direction)
{
  for (int i = 0; i <= 2; i++)
    uc_region_set (self->carver.floor, uc_cell_move (from, direction, i), TRUE);
  if (!uc_direction_is_vertical (direction))
    uc_frontier_add (self->openings, uc_cell_move (from, direction, 1));
  self->n_steps++;
}

static int
count_free_sides (const Plan *self, UcCell square)
{
  int count = 0;

  for (UcDirection direction = UC_NORTH; direction <= UC_WEST; direction++)
    count += is_free (self, uc_cell_move (square, direction, 2));
  return count;
}

/* @climb is NULL for the last leg. */
static gboolean
can_end (const Plan *self, UcCell square, const UcDirection *climb)
{
  const UcSize size = self->carver.size;

  if (climb == NULL)
    return !self->ends_in_corner ||
           (square.row == size.rows - 2 && square.column == size.columns - 2);
  square = uc_cell_move (square, *climb, 2);
  return is_free (self, square) && count_free_sides (self, square) >= 2;
}

/* Walks depth first from the head until it is @length steps away and can end, or else carves the
 * longest way that can. FALSE if there is none. */
static gboolean
carve_leg (Plan *self, int length, const UcDirection *climb)
{
  const int columns = self->carver.size.columns;
  const gsize area = (gsize) self->carver.size.rows * columns;
  g_autofree guint8 *came = memset (g_malloc (area), UNTRIED, area);
  UcCell here = self->head;
  int longest = 0;

  came[here.row * columns + here.column] = ORIGIN;
  for (int depth = 0; longest < length && depth >= 0;) {
    UcDirection way = UC_NORTH;
    int n_ways = 0;

    for (UcDirection direction = UC_NORTH; direction <= UC_WEST; direction++) {
      const UcCell next = uc_cell_move (here, direction, 2);

      if (is_free (self, next) && came[next.row * columns + next.column] == UNTRIED &&
          uc_carver_draw_random (&self->carver, ++n_ways) == 0)
        way = direction;
    }
    if (n_ways == 0) {
      if (depth-- > 0)
        here = uc_cell_move (here, came[here.row * columns + here.column], -2);
      continue;
    }
    here = uc_cell_move (here, way, 2);
    came[here.row * columns + here.column] = way;
    if (++depth > longest && can_end (self, here, climb)) {
      longest = depth;
      self->head = here;
    }
  }

  here = self->head;
  for (int i = 0; i < longest; i++) {
    const UcDirection back = uc_direction_reverse (came[here.row * columns + here.column]);

    carve_step (self, here, back);
    here = uc_cell_move (here, back, 2);
  }
  return longest > 0;
}

/* The climbs from the first floor to the last. Each detour goes down and up again, and the ceilings
 * take turns to have one. */
static GArray *
plan_climbs (Plan *self)
{
  const int n_ceilings = self->squares.levels - 1;
  const int room = n_ceilings * (self->squares.rows * self->squares.columns / SQUARES_PER_DETOUR);
  const int wanted[UC_N_DIFFICULTIES] = { 0, (n_ceilings + 1) / 2,
                                          n_ceilings + uc_carver_draw_random (&self->carver, 2) };
  const int n_detours = MIN (wanted[self->recipe->difficulty], MAX_DETOURS);
  const int first = uc_carver_draw_random (&self->carver, n_ceilings);
  GArray *climbs = g_array_new (FALSE, FALSE, sizeof (UcDirection));

  for (int i = 0; i < n_ceilings; i++)
    g_array_append_vals (climbs, &(UcDirection){ UC_UP }, 1);
  for (int i = 0; i < MIN (n_detours, room); i++) {
    const int above = 1 + (first + i * MAX (n_ceilings / n_detours, 1)) % n_ceilings;
    guint place = 0;

    for (int j = 0, floor = 0, n_visits = 0; j < (int) climbs->len; j++) {
      floor += g_array_index (climbs, UcDirection, j) == UC_UP ? 1 : -1;
      if (floor == above && uc_carver_draw_random (&self->carver, ++n_visits) == 0)
        place = j + 1;
    }
    g_array_insert_vals (climbs, place, (const UcDirection[]){ UC_DOWN, UC_UP }, 2);
  }
  return climbs;
}

/* Bends the route around two more squares at a time, until it has @n_steps or no room. */
static void
lengthen (Plan *self, int n_steps)
{
  while (self->n_steps < n_steps && self->openings->len > 0) {
    const guint index = uc_carver_draw_random (&self->carver, (int) self->openings->len);
    const UcCell opening = uc_frontier_get (self->openings, index);
    const UcDirection along = opening.row % 2 == 0 ? UC_SOUTH : UC_EAST;
    const UcCell from = uc_cell_move (opening, along, -1);
    const UcCell to = uc_cell_move (opening, along, 1);
    UcDirection side =
      (along == UC_SOUTH ? UC_EAST : UC_NORTH) + uc_carver_draw_random (&self->carver, 2);

    g_array_remove_index_fast (self->openings, index);
    for (int i = 0; i < 2; i++, side = uc_direction_reverse (side)) {
      if (is_free (self, uc_cell_move (from, side, 2)) &&
          is_free (self, uc_cell_move (to, side, 2))) {
        uc_region_set (self->carver.floor, opening, FALSE);
        self->n_steps--;
        carve_step (self, from, side);
        carve_step (self, to, side);
        carve_step (self, uc_cell_move (from, side, 2), along);
        break;
      }
    }
  }
}

/* FALSE if it runs into itself, or misses the minutes. */
static gboolean
carve_route (Plan *self)
{
  const int area = self->squares.rows * self->squares.columns;
  const int share = difficulties[self->recipe->difficulty].share + self->ease -
                    CLAMP (self->ease, 0, MOST_PLAINNESS);
  const int n_steps =
    CLAMP (uc_size_count_cells (self->squares) * share / 100, self->steps.least, self->steps.most);
  g_autoptr (GArray) climbs = plan_climbs (self);

  self->head = self->carver.markers[UC_START] = (UcCell){ 0, 1, 1 };
  self->n_steps = 0;
  g_array_set_size (self->openings, 0);
  uc_region_set (self->carver.floor, self->head, TRUE);
  for (guint i = 0; i < climbs->len; i++) {
    const UcDirection *climb = &g_array_index (climbs, UcDirection, i);
    /* Long legs would leave the later ones no way through. */
    const int fair =
      CLAMP ((n_steps - self->n_steps) / (int) (climbs->len - i + 1) - 1, 1, area / 3);

    if (!carve_leg (self, 1 + fair / 2 + uc_carver_draw_random (&self->carver, fair), climb))
      return FALSE;
    carve_step (self, self->head, *climb);
    self->head = uc_cell_move (self->head, *climb, 2);
  }
  if (!carve_leg (self, self->ends_in_corner ? 1 : MAX (n_steps - self->n_steps, 1), NULL))
    return FALSE;
  self->carver.markers[UC_EXIT] = self->head;
  lengthen (self, MIN (n_steps, self->steps.most - 1));
  return self->n_steps >= self->steps.least && self->n_steps <= self->steps.most;
}

/* The route alone, in solid rock. NULL if this attempt came to nothing. */
static UcDungeon *
try_route (Plan *self)
{
  UcCarver *carver = &self->carver;
  g_autoptr (UcRegion) floor = carver->floor = uc_region_new (carver->size);

  return carve_route (self)
           ? uc_region_to_dungeon (floor, carver->markers[UC_START], carver->markers[UC_EXIT])
           : NULL;
}

/* NULL for a hard one whose false ways have room for stairs, and take too few. */
static UcDungeon *
try_false_ways (Plan *self, const UcDungeon *route)
{
  UcCarver *carver = &self->carver;
  g_autoptr (UcRegion) floor = carver->floor = uc_region_new_floor (route, NULL);
  const UcDifficulty difficulty = self->recipe->difficulty;
  const int area = self->squares.rows * self->squares.columns;
  const int plainness = MAX (self->ease, 0);
  const UcGrowth growth = {
    .lattice = UC_LATTICE_OF_FLOORS,
    .n_at_once = 1 + uc_carver_draw_random (carver, 3) +
                 uc_size_count_cells (self->squares) * (plainness + 5) / 400,
    .most_stairs = MIN (area * (int) difficulty / 80, 4) + (area >= SQUARES_PER_DETOUR),
    .straight_percent = MIN (difficulty == UC_DIFFICULTY_EASY ? 2 * plainness : plainness / 2, 85),
  };

  carver->markers[UC_EXIT] = uc_dungeon_get_marker (route, UC_EXIT);
  if (uc_carve_false_ways (carver, growth) < self->squares.levels - 1 &&
      difficulty == UC_DIFFICULTY_HARD && area >= 3 * SQUARES_PER_DETOUR)
    return NULL;
  return uc_region_to_dungeon (floor, carver->markers[UC_START], carver->markers[UC_EXIT]);
}

/* Keeps the maze if it is the best so far, and steers the next. */
static void
weigh (Plan *self, const UcDungeon *route, const UcDungeon *maze, double turns)
{
  const int aim = difficulties[self->recipe->difficulty].aim;
  const gboolean has_word = uc_difficulty_for_turns (turns) == self->recipe->difficulty;

  if (self->best == NULL || (has_word && self->n_found == 0) ||
      (has_word == (self->n_found > 0) && ABS (turns - aim) < ABS (self->best_turns - aim))) {
    uc_dungeon_assign (&self->best, maze);
    uc_dungeon_assign (&self->best_route, route);
    self->best_turns = turns;
  }
  self->n_rated++;
  self->n_found += has_word;
  if (turns > 4.0 * aim)
    self->ease += 12;
  else if (!has_word)
    self->ease += turns > aim ? 3 : -2;
  self->ease = CLAMP (self->ease, LEAST_EASE, MOST_EASE);
}

/* Fails only when cancelled. */
static gboolean
search (Plan *self, GError **error)
{
  GCancellable *cancellable = self->carver.cancellable;
  const int n_wanted = difficulties[self->recipe->difficulty].n_candidates;
  const int n_attempts =
    CLAMP (SQUARES_FOR_ATTEMPTS / uc_size_count_cells (self->squares), MIN_ATTEMPTS, MAX_ATTEMPTS);

  for (int i = 0; i < 4 * n_attempts && self->n_rated < n_attempts && self->n_found < n_wanted;
       i++) {
    /* Where the difficulty is rare, the best route so far is worth other false ways. */
    const gboolean tries_again = self->best != NULL && self->n_rated > PATIENCE && i % 2 == 0;
    g_autoptr (UcDungeon) route = NULL;
    g_autoptr (UcDungeon) maze = NULL;
    double turns;

    /* E is easiest to find in the corner across from S, but not everything can be had so. */
    self->ends_in_corner =
      self->n_found > 0 || (i < 2 * n_attempts && self->n_rated < n_attempts * 2 / 3);
    route = tries_again ? uc_dungeon_ref (self->best_route) : try_route (self);
    maze = route != NULL ? try_false_ways (self, route) : NULL;
    if (g_cancellable_set_error_if_cancelled (cancellable, error) ||
        (maze != NULL && !uc_rate (maze, &turns, cancellable, error)))
      return FALSE;
    if (maze != NULL)
      weigh (self, route, maze, turns);
  }
  return TRUE;
}

/* Whether the size and the minutes leave any hope. */
static gboolean
check_recipe (const Plan *self, GError **error)
{
  const UcRecipe *recipe = self->recipe;
  const int n_squares = uc_size_count_cells (self->squares);
  const int least_squares = difficulties[recipe->difficulty].least_squares;

  if (n_squares < least_squares && !recipe->takes_any_difficulty)
    /* Translators: the word is medium or hard, as the command line spells it. */
    g_set_error (error, UC_ERROR, UC_ERROR_INVALID,
                 _ ("a maze needs %d squares to be %s, and this size has %d"), least_squares,
                 uc_enum_get_nick (UC_TYPE_DIFFICULTY, (int) recipe->difficulty), n_squares);
  else if (self->steps.least > self->steps.most)
    g_set_error_literal (
      error, UC_ERROR, UC_ERROR_INVALID,
      _ ("a step from square to square takes two minutes, so the answer is even"));
  else if (self->steps.least >= n_squares)
    g_set_error (error, UC_ERROR, UC_ERROR_INVALID,
                 _ ("a route through every square of this size takes only %d minutes"),
                 2 * (n_squares - 1));
  else
    return TRUE;
  return FALSE;
}

static const char *
explain_failure (const Plan *self)
{
  if (self->best == NULL)
    return _ ("found no maze of this size and difficulty with those minutes");
  return self->best_turns < uc_difficulty_get_least_turns ((int) self->recipe->difficulty)
           ? _ ("found no maze like this that is hard enough; it needs more squares beside its "
                "route")
           : _ ("found no maze like this that is easy enough; it needs fewer squares beside its "
                "route");
}

UcDungeon *
uc_generate_floors (const UcRecipe *recipe, GCancellable *cancellable, GError **error)
{
  g_autoptr (GArray) openings = uc_frontier_new ();
  g_autoptr (UcDungeon) best = NULL;
  Plan self = { recipe,
                { recipe->size, .random_state = recipe->seed, .cancellable = cancellable },
                uc_lattice_count_squares (UC_LATTICE_OF_FLOORS, recipe->size),
                { recipe->minutes.least / 2 + recipe->minutes.least % 2,
                  recipe->minutes.most != 0 ? recipe->minutes.most / 2 : G_MAXINT },
                difficulties[recipe->difficulty].ease,
                .openings = openings };
  const gboolean has_searched = uc_floors_check_size (recipe->size, error) &&
                                check_recipe (&self, error) && search (&self, error);

  best = self.best;
  g_clear_pointer (&self.best_route, uc_dungeon_unref);
  if (!has_searched)
    return NULL;
  if (self.n_found > 0 || (best != NULL && recipe->takes_any_difficulty))
    return g_steal_pointer (&best);
  g_set_error_literal (error, UC_ERROR, UC_ERROR_INVALID, explain_failure (&self));
  return NULL;
}
