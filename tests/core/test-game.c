#include "uc-error.h"
#include "uc-fixtures.h"
#include "uc-game.h"

static UcGame *
start (const char *text)
{
  g_autoptr (UcDungeon) dungeon = parse_dungeon (text);

  return uc_game_new (dungeon, uc_lattice_choose (dungeon, UC_WALLS_AS_SUITS), NULL);
}

static void
test_moves (void)
{
  g_autoptr (UcGame) game = start ("1 2 6\nS..E.#\n.#....\n");

  g_assert_false (uc_game_move (game, UC_NORTH) || uc_game_move (game, UC_UP) ||
                  uc_game_take_back (game));
  g_assert_true (uc_game_move (game, UC_SOUTH));
  g_assert_false (uc_game_move (game, UC_EAST));
  g_assert_false (uc_game_walk_to (game, (UcCell){ 0, 1, 3 }) ||
                  uc_game_walk_to (game, (UcCell){ 0, 0, 1 }));
  g_assert_cmpint (uc_game_get_minutes (game), ==, 1);
  g_assert_true (uc_game_take_back (game));

  /* A walk stops at E, and so does the game. */
  g_assert_true (uc_game_walk_to (game, (UcCell){ 0, 0, 4 }));
  g_assert_true (uc_game_is_out (game));
  g_assert_false (uc_game_move (game, UC_EAST) || uc_game_take_back (game));
  g_assert_cmpint (uc_game_get_minutes (game), ==, 3);
  uc_game_restart (game);
  g_assert_cmpint (uc_game_get_minutes (game), ==, 0);
}

static void
test_square_to_square (void)
{
  g_autoptr (UcGame) game = start (TWO_FLOORS);

  g_assert_false (uc_game_move (game, UC_SOUTH));
  g_assert_true (uc_game_move (game, UC_EAST));
  g_assert_cmpint (uc_game_get_minutes (game), ==, 2);
  /* An opening stands for the square behind it. */
  g_assert_true (uc_game_walk_to (game, (UcCell){ 0, 2, 3 }));
  g_assert_cmpint (uc_game_get_stairs (game), ==, UC_STAIRS_UP);
  g_assert_true (uc_game_move (game, UC_UP));
  g_assert_true (uc_cell_equal (uc_game_get_cell (game), (UcCell){ 2, 3, 3 }));
  g_assert_true (uc_game_take_back (game));
  g_assert_true (uc_cell_equal (uc_game_get_cell (game), (UcCell){ 0, 3, 3 }));
  g_assert_cmpint (uc_game_get_minutes (game), ==, 4);
}

static void
test_hints (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (4);

  for (int round = 0; round < 200; round++) {
    const UcSize size = { 3, 6, 7 };
    g_autoptr (UcDungeon) dungeon = make_random_dungeon (random, size, 50);
    g_autoptr (UcGame) game = uc_game_new (
      dungeon, uc_lattice_choose (dungeon, round % 2 == 0 ? UC_WALLS_BLOCKS : UC_WALLS_THIN), NULL);
    g_autofree int *distances = measure_distances (dungeon, UC_EXIT);
    int left;

    for (int i = 0; i < 12; i++)
      uc_game_move (game, g_rand_int_range (random, 0, UC_N_DIRECTIONS));
    left = distances[uc_size_index_of (size, uc_game_get_cell (game))];
    for (int end = uc_game_get_minutes (game) + left; uc_game_get_minutes (game) < end;)
      g_assert_true (uc_game_ask_hint (game) && uc_game_move (game, game->hint));
    g_assert_false (uc_game_ask_hint (game));
    g_assert_cmpint (uc_game_is_out (game), ==, left >= 0);
    g_assert_cmpint (game->is_hinted, ==, left > 0);
    g_assert_cmpint (uc_game_get_best_possible (game), ==, solve_plainly (dungeon));
  }
}

static void
test_torch (void)
{
  g_autoptr (UcGame) game = start ("1 4 5\nS...#\n###.#\n###.#\nE...#\n");

  g_assert_cmpint (uc_region_count (game->seen), ==, 10);
  uc_game_walk_to (game, (UcCell){ 0, 0, 3 });
  g_assert_true (uc_region_contains (game->seen, (UcCell){ 0, 3, 2 }));
  g_assert_false (uc_region_contains (game->seen, (UcCell){ 0, 3, 0 }));
  uc_game_restart (game);
  g_assert_cmpint (uc_region_count (game->seen), ==, 10);
}

static void
test_too_large (void)
{
  g_autoptr (UcDungeon) dungeon = uc_dungeon_new ((UcSize){ 129, 128, 128 }, UC_FLOOR);
  g_autoptr (GError) error = NULL;

  g_assert_null (uc_game_new (dungeon, UC_LATTICE_OF_BLOCKS, &error));
  g_assert_error (error, UC_ERROR, UC_ERROR_INVALID);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/game/moves", test_moves);
  g_test_add_func ("/game/square-to-square", test_square_to_square);
  g_test_add_func ("/game/hints", test_hints);
  g_test_add_func ("/game/torch", test_torch);
  g_test_add_func ("/game/too-large", test_too_large);
  return g_test_run ();
}
