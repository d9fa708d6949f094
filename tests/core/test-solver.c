#include "uc-beeline.h"
#include "uc-cpu.h"
#include "uc-fixtures.h"
#include "uc-paint.h"
#include "uc-reshape.h"
#include "uc-route.h"
#include "uc-workloads.h"

/* Walks the spelled route, which shares no code with the solver or the decoder. */
static void
assert_walkable (const UcDungeon *dungeon, const char *letters)
{
  UcCell cell = uc_dungeon_get_marker (dungeon, UC_START);

  for (; *letters != '\0'; letters++) {
    cell.level += (*letters == 'U') - (*letters == 'D');
    cell.row += (*letters == 'S') - (*letters == 'N');
    cell.column += (*letters == 'E') - (*letters == 'W');
    g_assert_true (uc_dungeon_is_floor (dungeon, cell));
  }
  g_assert_true (uc_cell_equal (cell, uc_dungeon_get_marker (dungeon, UC_EXIT)));
}

static void
assert_same_without_vectors (const UcDungeon *dungeon, const UcSolution *solution)
{
  g_autoptr (UcSolution) portable = NULL;

  uc_cpu_set_limit (UC_CPU_PORTABLE);
  portable = uc_solve (dungeon, NULL, NULL);
  uc_cpu_set_limit (UC_CPU_AVX2);
  g_assert_cmpint (uc_solution_get_minutes (portable), ==, uc_solution_get_minutes (solution));
  g_assert_true (
    g_bytes_equal (uc_solution_get_pieces (portable), uc_solution_get_pieces (solution)));
}

/* Gives whether there is a way out. */
static gboolean
check_against_plain (const UcDungeon *dungeon)
{
  g_autoptr (UcSolution) solution = uc_solve (dungeon, NULL, NULL);
  g_autofree char *letters = uc_solution_spell (solution);
  const int minutes = solve_plainly (dungeon);
  int alone;

  g_assert_cmpint (uc_solution_get_minutes (solution), ==, minutes);
  g_assert_true (uc_solve_minutes (dungeon, &alone, NULL, NULL));
  g_assert_cmpint (alone, ==, minutes);
  g_assert_cmpint (uc_has_beeline (dungeon), ==,
                   minutes == uc_cell_measure_distance (uc_dungeon_get_marker (dungeon, UC_START),
                                                        uc_dungeon_get_marker (dungeon, UC_EXIT)));
  assert_same_without_vectors (dungeon, solution);
  if (minutes == UC_TRAPPED) {
    g_assert_null (letters);
    return FALSE;
  }
  g_assert_cmpint (strlen (letters), ==, minutes);
  assert_walkable (dungeon, letters);
  return TRUE;
}

static void
check_sizes (guint32 seed, const int *sides, int n_sides, int n_grids, int max_cells)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);
  int n_escapable = 0;

  for (int done = 0; done < n_grids;) {
    const UcSize size = { sides[g_rand_int_range (random, 0, n_sides)],
                          sides[g_rand_int_range (random, 0, n_sides)],
                          sides[g_rand_int_range (random, 0, n_sides)] };
    g_autoptr (UcDungeon) dungeon = NULL;

    if (!uc_size_check (size, NULL) || uc_size_count_cells (size) > max_cells)
      continue;
    dungeon = make_random_dungeon (random, size, g_rand_int_range (random, 0, 72));
    n_escapable += check_against_plain (dungeon);
    done++;
  }
  /* Both answers must be common, or this proves little. */
  g_assert_cmpint (n_escapable, >, n_grids / 10);
  g_assert_cmpint (n_escapable, <, n_grids - n_grids / 20);
}

/* Every choice of rock and markers in one size. Gives how many there are. */
static int
check_every_dungeon (UcSize size)
{
  const int n_cells = uc_size_count_cells (size);
  int count = 0;

  for (int floor = 0; floor < 1 << n_cells; floor++)
    for (int pair = 0; pair < n_cells * n_cells; pair++) {
      const int start = pair / n_cells;
      const int exit = pair % n_cells;
      g_autoptr (UcDungeon) dungeon = NULL;
      UcBuilder *builder;

      if (start == exit || (floor >> start & floor >> exit & 1) == 0)
        continue;
      builder = uc_builder_new (size, UC_ROCK);
      for (int i = 0; i < n_cells; i++)
        uc_builder_set_cell (builder, uc_size_cell_at (size, i),
                             floor >> i & 1 ? UC_FLOOR : UC_ROCK);
      uc_builder_set_marker (builder, UC_START, uc_size_cell_at (size, start));
      uc_builder_set_marker (builder, UC_EXIT, uc_size_cell_at (size, exit));
      dungeon = uc_builder_finish (builder);
      check_against_plain (dungeon);
      count++;
    }
  return count;
}

static void
test_every_small_dungeon (void)
{
  enum { MAX_CELLS = 9 };
  int count = 0;

  for (UcSize size = { 1 }; size.levels <= MAX_CELLS; size.levels++)
    for (size.rows = 1; size.rows <= MAX_CELLS; size.rows++)
      for (size.columns = 1; uc_size_count_cells (size) <= MAX_CELLS; size.columns++)
        count += uc_size_check (size, NULL) ? check_every_dungeon (size) : 0;
  g_assert_cmpint (count, ==, 100298);
}

/* Rock is so sparse that many have a beeline, which then crosses words and bends often. */
static void
test_beelines (void)
{
  static const UcSize sizes[] = {
    { 1, 150, 200 }, { 150, 1, 200 }, { 150, 200, 1 }, { 2, 9, 1024 }, { 20, 25, 100 }
  };
  g_autoptr (GRand) random = g_rand_new_with_seed (7);

  for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++) {
    int n_beelines = 0;

    for (int percent = 0; percent < 60; percent++) {
      g_autoptr (UcDungeon) dungeon =
        make_random_dungeon (random, sizes[i], percent * percent / 60);

      check_against_plain (dungeon);
      n_beelines += uc_has_beeline (dungeon);
    }
    g_assert_cmpint (n_beelines, >, 5);
    g_assert_cmpint (n_beelines, <, 55);
  }
}

static void
test_small_grids (void)
{
  static const int sides[] = { 1, 2, 3, 4, 5, 7, 8, 9 };

  check_sizes (1, sides, G_N_ELEMENTS (sides), 4000, G_MAXINT);
}

static void
test_word_edges (void)
{
  static const int sides[] = { 1, 2, 3, 4, 5, 30, 31, 32, 33, 63, 64, 65 };

  check_sizes (2, sides, G_N_ELEMENTS (sides), 1200, 40000);
}

static void
test_thin_grids (void)
{
  static const int sides[] = { 1, 1, 2, 3, 127, 129, 1023, 1024 };

  check_sizes (3, sides, G_N_ELEMENTS (sides), 300, 20000);
}

/* Long corridors that cross and end anywhere, with the markers in them. */
static void
test_corridors (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (5);
  int n_escapable = 0;

  for (int i = 0; i < 4000; i++) {
    const UcSize size = { g_rand_int_range (random, 1, 3), g_rand_int_range (random, 1, 7),
                          g_rand_int_range (random, 20, i % 2 == 0 ? 33 : 100) };
    g_autoptr (UcDungeon) dungeon = make_random_dungeon (random, size, 98);

    for (int line = g_rand_int_range (random, 1, 9); line > 0; line--) {
      const UcCell from =
        line <= UC_N_MARKERS ? uc_dungeon_get_marker (dungeon, line - 1) : pick_cell (random, size);
      const UcDirection direction = g_rand_int_range (random, UC_NORTH, UC_WEST + 1);
      g_autoptr (UcDungeon) carved =
        uc_paint_line (dungeon, uc_cell_move (from, direction, g_rand_int_range (random, -40, 1)),
                       uc_cell_move (from, direction, g_rand_int_range (random, 0, 90)), UC_FLOOR);

      uc_dungeon_assign (&dungeon, carved);
    }
    n_escapable += check_against_plain (dungeon);
  }
  g_assert_cmpint (n_escapable, >, 1000);
}

/* The benchmark's shapes, on both sides of the switch between the engines. */
static void
test_shapes (void)
{
  static const UcSize sizes[] = {
    { 32, 31, 32 }, { 33, 31, 32 }, { 32, 32, 32 }, { 32, 31, 33 }, { 9, 11, 129 }
  };
  g_autoptr (GRand) random = g_rand_new_with_seed (6);

  for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++)
    for (int shape = 0; workload_shapes[shape] != NULL; shape++) {
      g_autoptr (UcDungeon) dungeon = make_workload (workload_shapes[shape], sizes[i], random);
      g_autoptr (UcDungeon) turned = uc_rotate (dungeon, UC_CLOCKWISE);

      g_assert_cmpint (check_against_plain (dungeon), ==, check_against_plain (turned));
    }
}

static void
test_neighbours (void)
{
  static const UcSize sizes[] = { { 3, 3, 3 }, { 9, 9, 35 } };

  for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++)
    for (int direction = 0; direction < UC_N_DIRECTIONS; direction++) {
      const UcCell start = { sizes[i].levels / 2, sizes[i].rows / 2, sizes[i].columns - 2 };
      g_autoptr (UcDungeon) rock = uc_dungeon_new (sizes[i], UC_ROCK);
      g_autoptr (UcDungeon) half = uc_place_marker (rock, UC_START, start);
      g_autoptr (UcDungeon) dungeon =
        uc_place_marker (half, UC_EXIT, uc_cell_move (start, direction, 1));

      g_assert_cmpint (solve_plainly (dungeon), ==, 1);
      check_against_plain (dungeon);
    }
}

static void
test_straight_runs (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (4);

  for (int i = 0; i < 200; i++) {
    const UcSize size = { g_rand_int_range (random, 1, 20), g_rand_int_range (random, 2, 40),
                          g_rand_int_range (random, 1, 70) };
    g_autoptr (UcDungeon) dungeon = make_random_dungeon (random, size, 0);
    g_autoptr (UcSolution) solution = uc_solve (dungeon, NULL, NULL);
    g_autoptr (UcRoute) route = uc_route_new (dungeon, solution);

    g_assert_cmpuint (uc_route_count_runs (route), <=, 3);
  }
}

static void
test_cancel (void)
{
  g_autoptr (UcDungeon) dungeon = uc_dungeon_new ((UcSize){ 70, 70, 70 }, UC_FLOOR);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;
  int minutes;

  g_cancellable_cancel (cancellable);
  g_assert_null (uc_solve (dungeon, cancellable, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_clear_error (&error);
  g_assert_false (uc_solve_minutes (dungeon, &minutes, cancellable, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

static void
test_route (void)
{
  g_autoptr (UcDungeon) dungeon = parse_dungeon ("3 1 3\nS.#\n\n#.#\n\n#.E\n");
  g_autoptr (UcSolution) solution = uc_solve (dungeon, NULL, NULL);
  g_autoptr (UcRoute) route = uc_route_new (dungeon, solution);
  UcCell destination;
  guint n_runs;

  g_assert_cmpuint (uc_route_count_runs (route), ==, 3);
  g_assert_cmpint (uc_route_get_run (route, 1).length, ==, 2);
  g_assert_cmpuint (uc_route_list_runs_on (route, 1, &n_runs)[0], ==, 1);
  g_assert_cmpuint (n_runs, ==, 1);
  g_assert_true (uc_route_visits (route, (UcCell){ 1, 0, 1 }));
  g_assert_false (uc_route_visits (route, (UcCell){ 1, 0, 0 }));
  g_assert_true (uc_route_follow (route, (UcCell){ 0, 0, 1 }, &destination));
  g_assert_cmpint (destination.level, ==, 2);
  g_assert_true (uc_route_follow (route, destination, &destination));
  g_assert_cmpint (destination.level, ==, 0);
  g_assert_false (uc_route_follow (route, (UcCell){ 0 }, &destination));
}

static void
test_decode (void)
{
  g_autoptr (UcDungeon) dungeon = parse_dungeon ("1 2 3\nS#E\n...\n");
  const guint8 around[] = { uc_piece_new (UC_SOUTH, 1), uc_piece_new (UC_EAST, 2),
                            uc_piece_new (UC_NORTH, 1) };
  const guint8 through[] = { uc_piece_new (UC_EAST, 2) };
  g_autoptr (GBytes) good = g_bytes_new (around, sizeof around);
  g_autoptr (GBytes) unfinished = g_bytes_new (around, 2);
  g_autoptr (GBytes) rock = g_bytes_new (through, sizeof through);
  g_autoptr (GBytes) no_direction = g_bytes_new ("\x07", 1);
  g_autoptr (UcSolution) solution = uc_solution_decode (dungeon, 4, good);

  g_assert_nonnull (solution);
  g_assert_null (uc_solution_decode (dungeon, 5, good));
  g_assert_null (uc_solution_decode (dungeon, UC_TRAPPED, good));
  g_assert_null (uc_solution_decode (dungeon, 3, unfinished));
  g_assert_null (uc_solution_decode (dungeon, 2, rock));
  g_assert_null (uc_solution_decode (dungeon, 1, no_direction));
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/solver/every-small-dungeon", test_every_small_dungeon);
  g_test_add_func ("/solver/beelines", test_beelines);
  g_test_add_func ("/solver/small-grids", test_small_grids);
  g_test_add_func ("/solver/word-edges", test_word_edges);
  g_test_add_func ("/solver/thin-grids", test_thin_grids);
  g_test_add_func ("/solver/corridors", test_corridors);
  g_test_add_func ("/solver/shapes", test_shapes);
  g_test_add_func ("/solver/neighbours", test_neighbours);
  g_test_add_func ("/solver/straight-runs", test_straight_runs);
  g_test_add_func ("/solver/cancel", test_cancel);
  g_test_add_func ("/solver/route", test_route);
  g_test_add_func ("/solver/decode", test_decode);
  return g_test_run ();
}
