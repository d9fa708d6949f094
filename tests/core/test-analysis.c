/* Each analysis against brute force, on small seeded grids. */

#include "uc-facts.h"
#include "uc-fixtures.h"
#include "uc-paint.h"
#include "uc-replay.h"
#include "uc-tunnel.h"

#include <math.h>

enum { N_ROUNDS = 400 };

static UcDungeon *
make_small (GRand *random, int longest_side, int most_rock)
{
  UcSize size;

  size.levels = g_rand_int_range (random, 1, 4);
  size.rows = g_rand_int_range (random, 1, longest_side + 1);
  size.columns = g_rand_int_range (random, 2, longest_side + 1);
  return make_random_dungeon (random, size, g_rand_int_range (random, 0, most_rock));
}

/* Tries every walk. One that arrives in the fewest moves cannot have crossed itself. */
static int
count_walks (const UcDungeon *dungeon, UcCell cell, int moves_left)
{
  int count = 0;

  if (!uc_dungeon_is_floor (dungeon, cell) ||
      uc_cell_measure_distance (cell, uc_dungeon_get_marker (dungeon, UC_EXIT)) > moves_left)
    return 0;
  if (moves_left == 0)
    return 1;
  for (UcDirection direction = UC_NORTH; direction <= UC_DOWN; direction++)
    count += count_walks (dungeon, uc_cell_move (cell, direction, 1), moves_left - 1);
  return count;
}

/* Tries every set of so many rocks, from the cell with index @first on. */
static gboolean
can_dig_out (const UcDungeon *dungeon, int n_rocks, int first)
{
  const UcSize size = uc_dungeon_get_size (dungeon);

  if (n_rocks == 0)
    return solve_plainly (dungeon) != UC_TRAPPED;
  for (int i = first; i < uc_size_count_cells (size); i++) {
    const UcCell cell = uc_size_cell_at (size, i);
    g_autoptr (UcDungeon) dug = uc_dungeon_is_floor (dungeon, cell)
                                  ? NULL
                                  : uc_paint_area (dungeon, (UcArea){ cell, 1, 1 }, UC_FLOOR);

    if (dug != NULL && can_dig_out (dug, n_rocks - 1, i + 1))
      return TRUE;
  }
  return FALSE;
}

static void
check_regions (const UcDungeon *dungeon, const UcFacts *facts)
{
  const UcSize size = uc_dungeon_get_size (dungeon);
  g_autofree int *from_start = measure_distances (dungeon, UC_START);
  g_autofree int *from_exit = measure_distances (dungeon, UC_EXIT);
  g_autoptr (UcDungeon) filled = uc_facts_fill_unreachable (facts);
  int n_floor = 0;
  int n_reachable = 0;
  int n_exit_side = 0;

  for (int i = 0; i < uc_size_count_cells (size); i++) {
    const UcCell cell = uc_size_cell_at (size, i);

    n_floor += uc_dungeon_is_floor (dungeon, cell);
    n_reachable += from_start[i] >= 0;
    n_exit_side += from_exit[i] >= 0;
    g_assert_cmpint (uc_region_contains (facts->unreachable, cell), ==,
                     uc_dungeon_is_floor (dungeon, cell) && from_start[i] < 0);
    g_assert_cmpint (uc_dungeon_is_floor (filled, cell), ==,
                     from_start[i] >= 0 || from_exit[i] >= 0);
    if (uc_facts_is_trapped (facts))
      g_assert_cmpint (uc_region_contains (facts->exit_side, cell), ==, from_exit[i] >= 0);
  }
  g_assert_cmpint (facts->n_floor, ==, n_floor);
  g_assert_cmpint (facts->n_reachable, ==, n_reachable);
  g_assert_cmpint (facts->n_exit_side, ==, uc_facts_is_trapped (facts) ? n_exit_side : 0);
}

static void
test_facts (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (int round = 0; round < N_ROUNDS; round++) {
    g_autoptr (UcDungeon) dungeon = make_small (random, 5, 60);
    g_autoptr (UcFacts) facts = uc_facts_new (dungeon, NULL, NULL, NULL);

    check_regions (dungeon, facts);
    g_assert_cmpfloat (
      facts->n_routes, ==,
      count_walks (dungeon, uc_dungeon_get_marker (dungeon, UC_START), solve_plainly (dungeon)));
  }
}

/* Rows of several words, and the longest side that a cell's key must hold. */
static void
test_wide_facts (void)
{
  static const UcSize sizes[] = { { 3, 4, 70 }, { 2, 3, 1024 }, { 2, 1024, 3 }, { 1024, 2, 3 } };
  g_autoptr (GRand) random = g_rand_new_with_seed (2);

  for (gsize i = 0; i < 3 * G_N_ELEMENTS (sizes); i++) {
    g_autoptr (UcDungeon) dungeon = make_random_dungeon (random, sizes[i / 3], 20 * (int) (i % 3));
    g_autoptr (UcFacts) facts = uc_facts_new (dungeon, NULL, NULL, NULL);

    check_regions (dungeon, facts);
  }
}

static void
assert_routes (UcSize size, double expected, const char *description)
{
  g_autoptr (UcDungeon) dungeon = uc_dungeon_new (size, UC_FLOOR);
  g_autoptr (UcFacts) facts = uc_facts_new (dungeon, NULL, NULL, NULL);
  g_autofree char *text = uc_facts_describe_routes (facts);

  g_assert_cmpfloat (fabs (facts->n_routes - expected), <=,
                     expected > UC_MAX_EXACT_ROUTES ? 1e-9 * expected : 0);
  g_assert_cmpstr (text, ==, description);
}

/* Across an open box they are multinomial coefficients. */
static void
test_many_routes (void)
{
  assert_routes ((UcSize){ 1, 1, 9 }, 1, "1 (unique)");
  assert_routes ((UcSize){ 1, 29, 29 }, 7648690600760440, "7648690600760440");
  assert_routes ((UcSize){ 30, 30, 30 }, exp (lgamma (88) - 3 * lgamma (30)), "about 3.05 × 10³⁹");
  assert_routes ((UcSize){ 1, 600, 600 }, G_MAXDOUBLE, "over 10³⁰⁸");
}

static void
test_abbreviated_routes (void)
{
  g_autofree char *exact = uc_facts_abbreviate_routes (&(UcFacts){ .n_routes = 999999999 });
  g_autofree char *rounded = uc_facts_abbreviate_routes (&(UcFacts){ .n_routes = 3.651e9 });

  g_assert_cmpstr (exact, ==, "999999999");
  g_assert_cmpstr (rounded, ==, "≈3.65×10⁹");
}

static void
test_tunnel (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (3);
  guint most_rocks = 0;

  for (int round = 0; round < N_ROUNDS; round++) {
    g_autoptr (UcDungeon) dungeon = make_small (random, 3, 100);
    g_autoptr (GArray) rocks = uc_tunnel_find (dungeon, UC_LATTICE_OF_BLOCKS, NULL, NULL);
    g_autoptr (UcDungeon) dug = uc_tunnel_dig (dungeon, rocks);

    g_assert_cmpint (solve_plainly (dug), !=, UC_TRAPPED);
    if (rocks->len > 0)
      g_assert_false (can_dig_out (dungeon, (int) rocks->len - 1, 0));
    most_rocks = MAX (most_rocks, rocks->len);
  }
  g_assert_cmpuint (most_rocks, >=, 3);
}

static void
test_tunnel_prefers_floor_to_a_short_cut (void)
{
  g_autoptr (UcDungeon) dungeon = parse_dungeon ("1 3 4\nS##E\n.##.\n..#.\n");
  g_autoptr (GArray) rocks = uc_tunnel_find (dungeon, UC_LATTICE_OF_BLOCKS, NULL, NULL);
  g_autoptr (UcDungeon) dug = uc_tunnel_dig (dungeon, rocks);

  assert_dungeon (dug, "1 3 4\nS##E\n.##.\n....\n\n");
}

/* Every cell that a side has is at its true distance, and it has all that are that near. */
static void
check_moment (const UcReplay *replay, UcSize size, int step, int *const distances[UC_N_MARKERS])
{
  const UcMoment moment = uc_replay_get_moment (replay, step);
  int n_visited = 0;

  for (int i = 0; i < uc_size_count_cells (size); i++) {
    const int level = uc_size_cell_at (size, i).level;
    gboolean is_due = FALSE;
    UcVisit visit;

    for (UcMarker side = UC_START; side <= UC_EXIT; side++)
      is_due |= distances[side][i] >= 0 && distances[side][i] <= moment.depths[side];
    g_assert_cmpint (uc_replay_find_visit (replay, &moment, uc_size_cell_at (size, i), &visit), ==,
                     is_due);
    if (is_due)
      g_assert_cmpint (visit.distance, ==, distances[visit.side][i]);
    if (is_due && visit.distance == moment.depths[visit.side])
      g_assert_cmpint (
        CLAMP (level, moment.spans[visit.side].lowest, moment.spans[visit.side].highest), ==,
        level);
    n_visited += is_due;
  }
  g_assert_cmpint (moment.n_visited, ==, n_visited);
}

static void
check_replay (const UcDungeon *dungeon, UcMethod method)
{
  g_autoptr (UcSolution) solution = uc_solve (dungeon, NULL, NULL);
  g_autoptr (UcRoute) route = uc_route_new (dungeon, solution);
  g_autoptr (UcReplay) replay =
    uc_replay_new (dungeon, route, (UcSearchPlan){ method, UC_BY_LAYER }, NULL, NULL);
  g_autofree int *from_start = measure_distances (dungeon, UC_START);
  g_autofree int *from_exit = measure_distances (dungeon, UC_EXIT);
  const int last = uc_replay_get_last_step (replay);
  const UcMoment end = uc_replay_get_moment (replay, last);
  const int meeting =
    uc_size_index_of (uc_dungeon_get_size (dungeon), uc_replay_get_meeting (replay));

  for (int step = 0; step <= last; step++)
    check_moment (replay, uc_dungeon_get_size (dungeon), step,
                  (int *const[]){ from_start, from_exit });
  if (uc_solution_get_minutes (solution) == UC_TRAPPED) {
    g_assert_cmpint (end.phase, ==, UC_PHASE_TRAPPED);
    return;
  }

  g_assert_cmpint (end.phase, ==, UC_PHASE_ROUTED);
  g_assert_cmpint (uc_replay_get_moment (replay, last - 1).phase, ==, UC_PHASE_MET);
  g_assert_cmpint (end.depths[UC_START] + MAX (end.depths[UC_EXIT], 0), ==,
                   uc_solution_get_minutes (solution));
  g_assert_cmpint (from_start[meeting], ==, end.depths[UC_START]);
  g_assert_cmpint (from_exit[meeting], ==, MAX (end.depths[UC_EXIT], 0));
}

static void
test_replay (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (4);

  for (int round = 0; round < N_ROUNDS; round++) {
    g_autoptr (UcDungeon) dungeon = make_small (random, 8, 55);

    check_replay (dungeon, UC_BIDIRECTIONAL);
    check_replay (dungeon, UC_BREADTH_FIRST);
  }
}

static void
test_smaller_frontier_grows (void)
{
  g_autoptr (UcDungeon) dungeon = parse_dungeon ("1 3 8\n...#####\n.S.....E\n...#####\n");
  g_autoptr (UcSolution) solution = uc_solve (dungeon, NULL, NULL);
  g_autoptr (UcRoute) route = uc_route_new (dungeon, solution);
  g_autoptr (UcReplay) replay =
    uc_replay_new (dungeon, route, (UcSearchPlan){ UC_BIDIRECTIONAL, UC_BY_LAYER }, NULL, NULL);

  for (int step = 1; step <= 6; step++)
    g_assert_cmpint (uc_replay_get_moment (replay, step).side, ==, step == 1 ? UC_START : UC_EXIT);
  g_assert_true (uc_cell_equal (uc_replay_get_meeting (replay), (UcCell){ 0, 1, 2 }));
}

static void
test_level_changes (void)
{
  g_autoptr (UcDungeon) dungeon = parse_dungeon ("3 1 3\nS#E\n\n.#.\n\n...\n");
  g_autoptr (UcSolution) solution = uc_solve (dungeon, NULL, NULL);

  g_assert_cmpint (uc_solution_count_level_changes (solution), ==, 4);
}

static void
test_cancelled (void)
{
  g_autoptr (UcDungeon) dungeon = parse_dungeon (TWO_LEVELS);
  g_autoptr (UcSolution) solution = uc_solve (dungeon, NULL, NULL);
  g_autoptr (UcRoute) route = uc_route_new (dungeon, solution);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  GError *errors[3] = { NULL };

  g_cancellable_cancel (cancellable);
  g_assert_null (uc_facts_new (dungeon, NULL, cancellable, &errors[0]));
  g_assert_null (uc_tunnel_find (dungeon, UC_LATTICE_OF_BLOCKS, cancellable, &errors[1]));
  g_assert_null (uc_replay_new (dungeon, route, (UcSearchPlan){ UC_BREADTH_FIRST, UC_BY_LAYER },
                                cancellable, &errors[2]));
  for (gsize i = 0; i < G_N_ELEMENTS (errors); i++) {
    g_assert_error (errors[i], G_IO_ERROR, G_IO_ERROR_CANCELLED);
    g_error_free (errors[i]);
  }
}

static int
count_floor_around (const UcDungeon *dungeon, UcCell cell)
{
  int count = 0;

  for (UcDirection direction = UC_NORTH; direction <= UC_DOWN; direction++)
    count += uc_dungeon_is_floor (dungeon, uc_cell_move (cell, direction, 1));
  return count;
}

static void
test_dead_ends (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (17);

  for (int round = 0; round < N_ROUNDS; round++) {
    g_autoptr (UcDungeon) dungeon = make_small (random, round % 10 == 0 ? 140 : 8, 65);
    g_autoptr (UcFacts) facts = uc_facts_new (dungeon, NULL, NULL, NULL);
    g_autofree int *distances = measure_distances (dungeon, UC_START);
    const UcSize size = uc_dungeon_get_size (dungeon);
    int count = 0;

    for (int i = 0; i < uc_size_count_cells (size); i++) {
      const UcCell cell = uc_size_cell_at (size, i);
      const gboolean is_dead_end = distances[i] >= 0 && count_floor_around (dungeon, cell) == 1 &&
                                   !uc_dungeon_find_marker (dungeon, cell, NULL);

      g_assert_cmpint (uc_region_contains (facts->dead_ends, cell), ==, is_dead_end);
      count += is_dead_end;
    }
    g_assert_cmpint (facts->n_dead_ends, ==, count);
    g_assert_cmpint (facts->difficulty == UC_UNRATED, ==, uc_facts_is_trapped (facts));
    g_assert_cmpfloat (facts->difficulty, <, facts->n_reachable);
  }
}

static void
check_shortest_routes (const UcDungeon *dungeon, int minutes)
{
  g_autoptr (UcShortestRoutes) routes = uc_shortest_routes_new (dungeon, NULL, NULL);
  g_autofree int *from_start = measure_distances (dungeon, UC_START);
  g_autofree int *from_exit = measure_distances (dungeon, UC_EXIT);
  const UcCell start = uc_dungeon_get_marker (dungeon, UC_START);
  const UcSize size = uc_dungeon_get_size (dungeon);
  int n_rocks = 0;

  g_assert_cmpint (solve_plainly (routes->unique), ==, minutes);
  g_assert_cmpint (count_walks (routes->unique, start, minutes), ==, 1);
  for (int i = 0; i < uc_size_count_cells (size); i++) {
    const UcCell cell = uc_size_cell_at (size, i);
    g_autoptr (UcDungeon) without = NULL;

    g_assert_cmpint (uc_region_contains (routes->cells, cell), ==,
                     from_start[i] >= 0 && from_start[i] + from_exit[i] == minutes);
    if (uc_dungeon_is_floor (dungeon, cell) == uc_dungeon_is_floor (routes->unique, cell))
      continue;
    /* Each change is a rock, and none is spare. */
    g_assert_true (uc_dungeon_is_floor (dungeon, cell));
    without = uc_paint_area (routes->unique, (UcArea){ cell, 1, 1 }, UC_FLOOR);
    g_assert_cmpint (count_walks (without, start, minutes), >, 1);
    n_rocks++;
  }
  g_assert_cmpint (routes->n_rocks, ==, n_rocks);
}

static void
test_shortest_routes (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (18);

  for (int round = 0; round < N_ROUNDS; round++) {
    g_autoptr (UcDungeon) dungeon = make_small (random, 5, 40);

    if (solve_plainly (dungeon) != UC_TRAPPED)
      check_shortest_routes (dungeon, solve_plainly (dungeon));
  }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/analysis/facts", test_facts);
  g_test_add_func ("/analysis/wide-facts", test_wide_facts);
  g_test_add_func ("/analysis/many-routes", test_many_routes);
  g_test_add_func ("/analysis/abbreviated-routes", test_abbreviated_routes);
  g_test_add_func ("/analysis/dead-ends", test_dead_ends);
  g_test_add_func ("/analysis/shortest-routes", test_shortest_routes);
  g_test_add_func ("/analysis/tunnel", test_tunnel);
  g_test_add_func ("/analysis/tunnel-prefers-floor", test_tunnel_prefers_floor_to_a_short_cut);
  g_test_add_func ("/analysis/replay", test_replay);
  g_test_add_func ("/analysis/smaller-frontier-grows", test_smaller_frontier_grows);
  g_test_add_func ("/analysis/level-changes", test_level_changes);
  g_test_add_func ("/analysis/cancelled", test_cancelled);
  return g_test_run ();
}
