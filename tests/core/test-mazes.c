/* The lattice, and a designer's aids. */

#include "uc-facts.h"
#include "uc-false-ways.h"
#include "uc-fixtures.h"
#include "uc-floating.h"
#include "uc-generator.h"
#include "uc-loops.h"
#include "uc-paint.h"
#include "uc-storeys.h"
#include "uc-tunnel.h"

static UcLattice
choose (UcRecipe recipe)
{
  g_autoptr (UcDungeon) dungeon = uc_generate (&recipe, NULL, NULL);

  return uc_lattice_choose (dungeon, UC_WALLS_AS_SUITS);
}

static void
test_what_suits (void)
{
  g_autoptr (UcDungeon) rock = uc_dungeon_new ((UcSize){ 3, 13, 15 }, UC_ROCK);
  g_autoptr (UcDungeon) corridor = parse_dungeon (CORRIDOR);
  g_autoptr (UcDungeon) floors = parse_dungeon (TWO_FLOORS);
  g_autoptr (UcDungeon) holed = uc_paint_area (floors, (UcArea){ { 0, 2, 2 }, 1, 1 }, UC_FLOOR);

  g_assert_true (uc_lattice_equal (choose ((UcRecipe){ UC_SHAPE_MAZE, { 1, 21, 45 } }),
                                   (UcLattice){ TRUE, 0, TRUE }));
  g_assert_false (choose ((UcRecipe){ UC_SHAPE_MAZE, { 1, 20, 21 } }).has_walls);
  g_assert_false (choose ((UcRecipe){ UC_SHAPE_PUZZLE, { 3, 11, 11 } }).has_walls);
  g_assert_false (choose ((UcRecipe){ UC_SHAPE_EMPTY, { 3, 11, 11 } }).has_walls);
  g_assert_false (uc_lattice_choose (rock, UC_WALLS_AS_SUITS).has_walls);
  g_assert_false (uc_lattice_choose (corridor, UC_WALLS_AS_SUITS).has_walls);
  g_assert_false (uc_lattice_choose (floors, UC_WALLS_BLOCKS).has_walls);
  g_assert_false (uc_lattice_choose (holed, UC_WALLS_AS_SUITS).has_walls);
  g_assert_true (uc_lattice_equal (uc_lattice_choose (holed, UC_WALLS_THIN), UC_LATTICE_OF_FLOORS));
}

/* Walls and stairs by chance. */
static UcDungeon *
make_random_maze (GRand *random, int open_percent)
{
  const UcCell last = pick_cell (random, (UcSize){ 3, 5, 18 });
  const UcSize size =
    uc_lattice_count_cells ((UcSize){ last.level + 1, last.row + 2, last.column + 2 });
  g_autoptr (UcDungeon) closed = uc_maze_new (size, UC_ROCK);
  UcBuilder *builder = uc_builder_new_from (closed);

  for (int i = 0; i < uc_size_count_cells (size); i++)
    if (uc_lattice_may_open (UC_LATTICE_OF_FLOORS, size, uc_size_cell_at (size, i)) &&
        g_rand_int_range (random, 0, 100) < open_percent)
      uc_builder_set_cell (builder, uc_size_cell_at (size, i), UC_FLOOR);
  return uc_builder_finish (builder);
}

static void
assert_has_floors (const UcDungeon *maze)
{
  g_assert_true (uc_lattice_fits (UC_LATTICE_OF_FLOORS, maze));
  g_assert_true (uc_lattice_finds_floors (UC_LATTICE_OF_FLOORS, maze));
}

/* Whether two neighbours of @cell are joined without it. */
static gboolean
is_on_loop (const UcDungeon *dungeon, UcCell cell)
{
  const UcSize size = uc_dungeon_get_size (dungeon);
  g_autoptr (UcRegion) unseen = uc_region_new_floor (dungeon, NULL);
  g_autoptr (GArray) stack = g_array_new (FALSE, FALSE, sizeof (UcCell));

  uc_region_set (unseen, cell, FALSE);
  for (UcDirection way = UC_NORTH; way <= UC_DOWN; way++) {
    const UcCell first = uc_cell_move (cell, way, 1);

    if (uc_dungeon_is_floor (dungeon, first) && !uc_region_contains (unseen, first))
      return TRUE;
    for (g_array_append_val (stack, first); stack->len > 0;) {
      const UcCell here = g_array_index (stack, UcCell, stack->len - 1);

      g_array_set_size (stack, stack->len - 1);
      if (!uc_size_contains (size, here) || !uc_region_contains (unseen, here))
        continue;
      uc_region_set (unseen, here, FALSE);
      for (UcDirection direction = UC_NORTH; direction <= UC_DOWN; direction++)
        g_array_append_vals (stack, (const UcCell[]){ uc_cell_move (here, direction, 1) }, 1);
    }
  }
  return FALSE;
}

static void
test_finding_loops (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  int n_with_loops = 0;

  for (int round = 0; round < 150; round++) {
    const UcSize size = { 2, 5, 6 };
    g_autoptr (UcDungeon) dungeon = make_random_dungeon (random, size, 30 + round / 5);
    g_autoptr (UcFacts) facts = uc_facts_new (dungeon, NULL, NULL, NULL);
    g_autoptr (UcRegion) loops = uc_loops_find (dungeon, NULL, NULL);
    g_autofree int *distances = measure_distances (dungeon, UC_START);

    for (int i = 0; i < uc_size_count_cells (size); i++)
      g_assert_cmpint (uc_region_contains (loops, uc_size_cell_at (size, i)), ==,
                       distances[i] >= 0 && is_on_loop (dungeon, uc_size_cell_at (size, i)));
    g_assert_cmpint (facts->n_loops > 0, ==, uc_region_count (loops) > 0);
    n_with_loops += facts->n_loops > 0;
  }
  g_assert_cmpint (n_with_loops, >, 50);
}

static void
assert_same_route (const UcDungeon *a, const UcDungeon *b)
{
  g_autoptr (UcSolution) first = uc_solve (a, NULL, NULL);
  g_autoptr (UcSolution) second = uc_solve (b, NULL, NULL);
  g_autofree char *before = uc_solution_spell (first);
  g_autofree char *after = uc_solution_spell (second);

  g_assert_cmpstr (before, ==, after);
}

static void
test_removing_loops (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (2);

  for (int round = 0; round < 200; round++) {
    const gboolean is_maze = round % 2 == 0;
    g_autoptr (UcDungeon) dungeon =
      is_maze ? make_random_maze (random, 30 + round / 3)
              : make_random_dungeon (random, (UcSize){ 3, 7, 9 }, round / 4);
    g_autoptr (UcDungeon) tree =
      uc_loops_remove (dungeon, is_maze ? UC_LATTICE_OF_FLOORS : UC_LATTICE_OF_BLOCKS, NULL, NULL);
    g_autoptr (UcFacts) before = uc_facts_new (dungeon, NULL, NULL, NULL);
    g_autoptr (UcFacts) after = uc_facts_new (tree, NULL, NULL, NULL);

    g_assert_cmpint (after->n_loops, ==, 0);
    g_assert_cmpint (after->n_floor - after->n_reachable, ==,
                     before->n_floor - before->n_reachable);
    assert_same_route (dungeon, tree);
    /* A maze loses one opening for each loop, and no square. */
    if (is_maze)
      g_assert_cmpint (before->n_floor - after->n_floor, ==, before->n_loops);
  }
}

static void
test_finishing (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (3);

  for (int round = 0; round < 60; round++) {
    const UcLattice lattice = round % 2 == 0 ? UC_LATTICE_OF_FLOORS : UC_LATTICE_OF_BLOCKS;
    g_autoptr (UcDungeon) rock = lattice.has_walls
                                   ? make_random_maze (random, round % 4 == 0 ? 0 : 6)
                                   : make_random_dungeon (random, (UcSize){ 3, 11, 13 }, 98);
    g_autoptr (GArray) rocks = uc_tunnel_find (rock, lattice, NULL, NULL);
    g_autoptr (UcDungeon) drawing = uc_tunnel_dig (rock, rocks);
    g_autoptr (UcDungeon) maze = uc_finish_maze (drawing, lattice, round, NULL, NULL);
    g_autoptr (UcFacts) before = uc_facts_new (drawing, NULL, NULL, NULL);
    g_autoptr (UcFacts) after = uc_facts_new (maze, NULL, NULL, NULL);

    assert_same_route (drawing, maze);
    g_assert_cmpfloat (after->n_routes, ==, before->n_routes);
    g_assert_cmpint (after->n_reachable, >, before->n_reachable);
    if (round % 4 == 0)
      g_assert_cmpint (after->n_loops, ==, 0);
    if (lattice.has_walls) {
      assert_has_floors (maze);
      g_assert_cmpint (after->n_reachable, ==, after->n_floor);
    }
  }
}

static void
assert_not_finished (const UcDungeon *drawing, const char *pattern)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (uc_finish_maze (drawing, UC_LATTICE_OF_FLOORS, 1, NULL, &error));
  assert_matches (error->message, pattern);
}

static void
test_nothing_to_finish (void)
{
  g_autoptr (UcDungeon) closed = uc_maze_new ((UcSize){ 1, 5, 5 }, UC_ROCK);
  g_autoptr (UcDungeon) whole = parse_dungeon (TWO_FLOORS);

  assert_not_finished (closed, "draw a way from S to E");
  assert_not_finished (whole, "none are left");
}

static void
test_digging_keeps_the_lattice (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (4);

  for (int round = 0; round < 100; round++) {
    g_autoptr (UcDungeon) maze = make_random_maze (random, 25);
    g_autoptr (UcFacts) facts = uc_facts_new (maze, NULL, NULL, NULL);
    g_autoptr (UcDungeon) dug = uc_tunnel_dig (maze, facts->rocks);

    g_assert_cmpint (solve_plainly (dug), >, 0);
    assert_has_floors (dug);
  }
}

static void
test_storeys (void)
{
  const UcLattice lattice = UC_LATTICE_OF_FLOORS;
  g_autoptr (GRand) random = g_rand_new_with_seed (5);

  for (int round = 0; round < 200; round++) {
    g_autoptr (UcDungeon) maze = make_random_maze (random, 50);
    const UcSize squares = uc_lattice_count_squares (lattice, uc_dungeon_get_size (maze));
    const int level = 2 * g_rand_int_range (random, 0, squares.levels);
    const int top = 2 * squares.levels;
    const UcCell more = pick_cell (random, (UcSize){ 4, 4, 4 });
    const UcAnchor anchor = { round % 3, round / 3 % 3, round / 9 % 3 };
    UcDisplaced displaced = { 0 };
    g_autoptr (UcDungeon) taller = uc_insert_storey (maze, lattice, top, round % 2, NULL);
    g_autoptr (UcDungeon) lowered = uc_move_storey (taller, lattice, top, level);
    g_autoptr (UcDungeon) raised = uc_move_storey (lowered, lattice, level, top);
    g_autoptr (UcDungeon) without_top = uc_delete_storey (raised, lattice, top, &displaced, NULL);
    g_autoptr (UcDungeon) larger =
      uc_resize_maze (maze, lattice,
                      (UcSize){ squares.levels + more.level, squares.rows + more.row,
                                squares.columns + more.column },
                      anchor, round % 2, &displaced, NULL);
    g_autoptr (UcDungeon) back =
      uc_resize_maze (larger, lattice, squares, anchor, UC_ROCK, &displaced, NULL);
    g_autoptr (UcDungeon) doubled = uc_duplicate_storey (maze, lattice, level, NULL);
    g_autoptr (UcDungeon) cut = NULL;
    g_autoptr (UcDungeon) small = NULL;

    g_assert_true (uc_dungeon_equal (without_top, maze) && uc_dungeon_equal (back, maze));
    g_assert_false (displaced.markers[UC_START] || displaced.markers[UC_EXIT]);
    cut = uc_delete_storey (doubled, lattice, 0, &displaced, NULL);
    small = uc_resize_maze (maze, lattice, (UcSize){ 1, 2, 2 }, anchor, UC_ROCK, &displaced, NULL);
    g_assert_true (displaced.markers[UC_START]);
    assert_has_floors (lowered);
    assert_has_floors (larger);
    assert_has_floors (cut);
    assert_has_floors (small);
    g_assert_cmpint (solve_plainly (doubled) == UC_TRAPPED, ==, solve_plainly (maze) == UC_TRAPPED);
  }
}

static void
assert_stamps (const UcFloating *floating, const UcDungeon *expected)
{
  g_autoptr (UcDungeon) stamped = uc_floating_stamp (floating);

  assert_has_floors (stamped);
  g_assert_true (expected == NULL || uc_dungeon_equal (stamped, expected));
}

static void
test_selections_keep_the_lattice (void)
{
  const UcLattice lattice = UC_LATTICE_OF_FLOORS;
  g_autoptr (GRand) random = g_rand_new_with_seed (6);

  for (int round = 0; round < 300; round++) {
    g_autoptr (UcDungeon) maze = make_random_maze (random, 50);
    const UcSize size = uc_dungeon_get_size (maze);
    const UcCell from = uc_lattice_find_square (lattice, size, pick_cell (random, size));
    const UcCell to = uc_lattice_find_square (lattice, size, pick_cell (random, size));
    const UcArea area = uc_area_between (from, (UcCell){ from.level, to.row, to.column });
    g_autoptr (UcFloating) lifted = uc_floating_lift (maze, lattice, area);
    g_autoptr (UcPatch) level =
      uc_patch_new (maze, (UcArea){ { from.level }, size.rows, size.columns });
    g_autoptr (UcFloating) pasted = uc_floating_paste (maze, lattice, level, from);

    assert_stamps (pasted, maze);
    assert_stamps (lifted, maze);
    for (int i = 0; i < 4; i++) {
      const UcCell place = pick_cell (random, size);

      uc_floating_rotate (lifted, UC_CLOCKWISE);
      assert_stamps (lifted, NULL);
      uc_floating_invert (lifted);
      uc_floating_move (lifted, (UcCell){ to.level, place.row, place.column });
      assert_stamps (lifted, NULL);
    }
    uc_floating_move (lifted, area.corner);
    assert_stamps (lifted, maze);
  }
}

static void
test_selections_carry_stairs (void)
{
  g_autoptr (UcDungeon) closed = uc_maze_new ((UcSize){ 3, 7, 7 }, UC_ROCK);
  g_autoptr (UcDungeon) west =
    uc_set_stairs (closed, UC_LATTICE_OF_FLOORS, (UcCell){ 0, 3, 1 }, UC_UP);
  g_autoptr (UcDungeon) east =
    uc_set_stairs (closed, UC_LATTICE_OF_FLOORS, (UcCell){ 0, 3, 5 }, UC_UP);
  g_autoptr (UcFloating) row =
    uc_floating_lift (west, UC_LATTICE_OF_FLOORS, (UcArea){ { 0, 3, 1 }, 1, 5 });
  g_autoptr (UcFloating) square =
    uc_floating_lift (west, UC_LATTICE_OF_FLOORS, (UcArea){ { 2, 3, 1 }, 1, 1 });

  uc_floating_flip (row, UC_FLIP_COLUMNS);
  assert_stamps (row, east);
  uc_floating_move (square, (UcCell){ 2, 3, 5 });
  assert_stamps (square, east);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/mazes/what-suits", test_what_suits);
  g_test_add_func ("/mazes/finding-loops", test_finding_loops);
  g_test_add_func ("/mazes/removing-loops", test_removing_loops);
  g_test_add_func ("/mazes/finishing", test_finishing);
  g_test_add_func ("/mazes/nothing-to-finish", test_nothing_to_finish);
  g_test_add_func ("/mazes/digging-keeps-the-lattice", test_digging_keeps_the_lattice);
  g_test_add_func ("/mazes/storeys", test_storeys);
  g_test_add_func ("/mazes/selections-keep-the-lattice", test_selections_keep_the_lattice);
  g_test_add_func ("/mazes/selections-carry-stairs", test_selections_carry_stairs);
  return g_test_run ();
}
