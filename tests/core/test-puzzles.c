/* Each promise of the shapes for people, and of the difficulty. */

#include "uc-batch.h"
#include "uc-error.h"
#include "uc-facts.h"
#include "uc-fixtures.h"
#include "uc-judge-writer.h"
#include "uc-paint.h"
#include "uc-route.h"
#include "uc-storeys.h"

static const UcSize roomy[] = {
  { 1, 9, 9 }, { 2, 9, 9 }, { 3, 11, 11 }, { 4, 9, 21 }, { 12, 9, 9 }
};

static UcDungeon *
make_puzzle (UcSize size, guint64 seed, UcDifficulty difficulty)
{
  return uc_generate (&(UcRecipe){ UC_SHAPE_PUZZLE, size, seed, .difficulty = difficulty }, NULL,
                      NULL);
}

static double
rate (const UcDungeon *dungeon)
{
  double turns;

  g_assert_true (uc_rate (dungeon, &turns, NULL, NULL));
  return turns;
}

/* Floor that is all joined, and has one join fewer than cells, is a tree. */
static void
assert_one_route (const UcDungeon *dungeon)
{
  const UcSize size = uc_dungeon_get_size (dungeon);
  g_autofree int *distances = measure_distances (dungeon, UC_START);
  int surplus = 0;

  for (int i = 0; i < uc_size_count_cells (size); i++) {
    const UcCell cell = uc_size_cell_at (size, i);

    if (!uc_dungeon_is_floor (dungeon, cell))
      continue;
    g_assert_cmpint (distances[i], >=, 0);
    surplus++;
    for (UcDirection direction = UC_NORTH; direction <= UC_DOWN; direction += 2)
      surplus -= uc_dungeon_is_floor (dungeon, uc_cell_move (cell, direction, 1));
  }
  g_assert_cmpint (surplus, ==, 1);
}

static void
test_any_size (void)
{
  static const int sides[] = { 1, 2, 3, 7 };

  for (int i = 1; i < 64; i++) {
    g_autoptr (UcDungeon) dungeon = make_puzzle (
      (UcSize){ sides[i / 16], sides[i / 4 % 4], sides[i % 4] }, i, i % UC_N_DIFFICULTIES);

    assert_one_route (dungeon);
  }
}

static void
check_levels (const UcDungeon *dungeon)
{
  const UcSize size = uc_dungeon_get_size (dungeon);
  const int area = size.rows * size.columns;
  g_autoptr (UcRoute) route = uc_route_find (dungeon, NULL, NULL);

  for (int level = 0; level < size.levels; level++) {
    int n_floor = 0;
    int n_stairs = 0;
    guint n_runs;

    for (int i = 0; i < area; i++) {
      const UcCell cell = uc_size_cell_at (size, level * area + i);

      n_floor += uc_dungeon_is_floor (dungeon, cell);
      n_stairs += (uc_dungeon_get_stairs (dungeon, cell) & UC_STAIRS_UP) != 0;
    }
    uc_route_list_runs_on (route, level, &n_runs);
    g_assert_cmpint (n_runs, >, 0);
    g_assert_cmpint (5 * n_floor, >=, area);
    g_assert_cmpint (n_stairs, <=, 2 * area / 25);
  }
}

static void
test_roomy_sizes (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (roomy); i++) {
    double totals[UC_N_DIFFICULTIES] = { 0 };
    int n_dead_ends = 0;

    for (int round = 0; round < 20 * UC_N_DIFFICULTIES; round++) {
      g_autoptr (UcDungeon) dungeon =
        make_puzzle (roomy[i], 1 + round / UC_N_DIFFICULTIES, round % UC_N_DIFFICULTIES);
      g_autoptr (UcFacts) facts = uc_facts_new (dungeon, NULL, NULL, NULL);

      assert_one_route (dungeon);
      check_levels (dungeon);
      totals[round % UC_N_DIFFICULTIES] += facts->difficulty;
      n_dead_ends += facts->n_dead_ends;
    }
    g_assert_cmpint (n_dead_ends, >, 3 * roomy[i].levels * 20 * UC_N_DIFFICULTIES);
    g_assert_cmpfloat (totals[UC_DIFFICULTY_EASY], <, totals[UC_DIFFICULTY_MEDIUM]);
    g_assert_cmpfloat (totals[UC_DIFFICULTY_MEDIUM], <, totals[UC_DIFFICULTY_HARD]);
    g_assert_cmpfloat (totals[UC_DIFFICULTY_HARD], >=, 2 * totals[UC_DIFFICULTY_EASY]);
  }
}

static void
test_minutes (void)
{
  static const UcRange targets[] = { { 10, 15 }, { 40, 40 }, { 75, 0 }, { 0, 20 } };
  UcRecipe recipe = { UC_SHAPE_PUZZLE, { 3, 11, 11 } };
  g_autoptr (GError) error = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (targets) * UC_N_DIFFICULTIES; i++) {
    g_autoptr (UcDungeon) dungeon = NULL;

    recipe.seed = i;
    recipe.minutes = targets[i / UC_N_DIFFICULTIES];
    recipe.difficulty = i % UC_N_DIFFICULTIES;
    dungeon = uc_generate (&recipe, NULL, &error);
    g_assert_no_error (error);
    assert_one_route (dungeon);
    check_levels (dungeon);
    g_assert_cmpint (solve_plainly (dungeon), >=, recipe.minutes.least);
    g_assert_cmpint (solve_plainly (dungeon), <=,
                     recipe.minutes.most != 0 ? recipe.minutes.most : G_MAXINT);
  }
  recipe.minutes = (UcRange){ 300, 400 };
  g_assert_null (uc_generate (&recipe, NULL, &error));
  g_assert_error (error, UC_ERROR, UC_ERROR_INVALID);
  assert_matches (error->message, "reached [0-9]+ to [0-9]+$");
}

static void
test_rising (void)
{
  for (UcShape shape = UC_SHAPE_PUZZLE; shape <= UC_SHAPE_FLOORS; shape++) {
    const UcSize full = { 5, 21, 21 };
    g_autoptr (GArray) recipes =
      uc_batch_list_recipes (&(UcBatch){ { shape, full, 5 }, 7, TRUE }, NULL, NULL);
    const UcRecipe *series = (const UcRecipe *) recipes->data;
    UcDifficulty last = UC_DIFFICULTY_EASY;

    g_assert_cmpint (recipes->len, ==, 7);
    g_assert_cmpint (series[0].difficulty, ==, UC_DIFFICULTY_EASY);
    g_assert_cmpint (4 * uc_size_count_cells (series[0].size), <, uc_size_count_cells (full));
    g_assert_true (uc_size_equal (series[6].size, full));
    for (guint i = 0; i < recipes->len; i++) {
      g_autoptr (UcDungeon) dungeon = uc_generate (&series[i], NULL, NULL);

      g_assert_cmpint (uc_difficulty_for_turns (rate (dungeon)), >=, last);
      last = uc_difficulty_for_turns (rate (dungeon));
      if (i > 0 && shape == UC_SHAPE_FLOORS)
        g_assert_cmpint (uc_size_count_cells (series[i].size), >=,
                         uc_size_count_cells (series[i - 1].size));
    }
    g_assert_cmpint (last, ==, UC_DIFFICULTY_HARD);
  }
}

static UcDungeon *
make_floors (UcRecipe recipe)
{
  const UcSize squares = uc_lattice_count_squares (UC_LATTICE_OF_FLOORS, recipe.size);
  g_autoptr (GError) error = NULL;
  g_autoptr (UcRegion) floor = NULL;
  UcDungeon *maze;

  recipe.shape = UC_SHAPE_FLOORS;
  maze = uc_generate (&recipe, NULL, &error);
  g_assert_no_error (error);
  assert_one_route (maze);
  g_assert_true (
    uc_lattice_equal (uc_lattice_choose (maze, UC_WALLS_AS_SUITS), UC_LATTICE_OF_FLOORS));
  /* Every square, and one passage fewer. */
  floor = uc_region_new_floor (maze, NULL);
  g_assert_cmpint (uc_region_count (floor), ==, 2 * uc_size_count_cells (squares) - 1);
  if (!recipe.takes_any_difficulty)
    g_assert_cmpint (uc_difficulty_for_turns (rate (maze)), ==, recipe.difficulty);
  return maze;
}

static void
test_floors_have_their_word (void)
{
  static const UcSize sizes[] = { { 5, 21, 21 }, { 1, 31, 25 }, { 3, 15, 19 }, { 9, 11, 11 } };
  static const UcSize odd_ones[] = { { 1, 5, 5 }, { 3, 5, 5 }, { 21, 5, 5 }, { 1, 5, 61 } };

  for (gsize i = 0; i < G_N_ELEMENTS (sizes) * UC_N_DIFFICULTIES; i++)
    uc_dungeon_unref (make_floors (
      (UcRecipe){ .size = sizes[i / UC_N_DIFFICULTIES], i, .difficulty = i % UC_N_DIFFICULTIES }));
  for (gsize i = 0; i < G_N_ELEMENTS (odd_ones); i++)
    uc_dungeon_unref (make_floors ((UcRecipe){ .size = odd_ones[i], i }));
  uc_dungeon_unref (
    make_floors ((UcRecipe){ .size = { 29, 29, 29 }, .difficulty = UC_DIFFICULTY_MEDIUM }));
}

static void
test_hard_floors (void)
{
  for (guint64 seed = 1; seed <= 8; seed++) {
    g_autoptr (UcDungeon) maze =
      make_floors ((UcRecipe){ .size = { 5, 21, 21 }, seed, .difficulty = UC_DIFFICULTY_HARD });
    g_autoptr (UcSolution) solution = uc_solve (maze, NULL, NULL);
    g_autofree char *route = uc_solution_spell (solution);
    const int n_climbs = uc_solution_count_level_changes (solution) / 2;
    int n_stairs = 0;

    for (int i = 0; i < 21 * 21; i++)
      for (int level = 1; level < 5; level += 2)
        n_stairs += uc_dungeon_is_floor (maze, (UcCell){ level, i / 21, i % 21 });
    g_assert_cmpint (n_climbs, >=, 6);
    g_assert_nonnull (strchr (route, 'D'));
    g_assert_cmpint (n_stairs, >=, n_climbs + 2);
    g_assert_cmpfloat (rate (maze), >, 40);
  }
}

static void
assert_refused (UcRecipe recipe, const char *pattern)
{
  g_autoptr (GError) error = NULL;

  recipe.shape = UC_SHAPE_FLOORS;
  g_assert_null (uc_generate (&recipe, NULL, &error));
  g_assert_error (error, UC_ERROR, UC_ERROR_INVALID);
  assert_matches (error->message, pattern);
}

static void
test_floors_to_minutes (void)
{
  static const UcRange targets[] = { { 100, 120 }, { 202, 202 }, { 300, 0 }, { 0, 61 } };

  for (gsize i = 0; i < G_N_ELEMENTS (targets) * UC_N_DIFFICULTIES; i++) {
    const UcRange minutes = targets[i / UC_N_DIFFICULTIES];
    g_autoptr (UcDungeon) maze = make_floors ((UcRecipe){
      .size = { 5, 21, 21 }, i, .difficulty = i % UC_N_DIFFICULTIES, .minutes = minutes });

    g_assert_cmpint (solve_plainly (maze), >=, minutes.least);
    g_assert_cmpint (solve_plainly (maze), <=, minutes.most != 0 ? minutes.most : G_MAXINT);
  }
  assert_refused ((UcRecipe){ .size = { 5, 21, 21 }, .minutes = { 51, 51 } }, "the answer is even");
  assert_refused ((UcRecipe){ .size = { 5, 21, 21 }, .minutes = { 600, 0 } }, "only 598 minutes");
  assert_refused ((UcRecipe){ .size = { 5, 21, 21 }, .minutes = { 0, 4 } }, "with those minutes");
}

static void
test_floors_refusals (void)
{
  assert_refused ((UcRecipe){ .size = { 4, 20, 3 } }, "nearest size is 5x21x5$");
  assert_refused ((UcRecipe){ .size = { 1, 1024, 9 } }, "nearest size is 1x1023x9$");
  assert_refused ((UcRecipe){ .size = { 201, 201, 201 } },
                  "at most 128³ cells; the nearest size is 12.x12.x12.$");
  assert_refused ((UcRecipe){ .size = { 1, 11, 11 }, .difficulty = UC_DIFFICULTY_HARD },
                  "needs 96 squares to be hard, and this size has 25");
  assert_refused ((UcRecipe){ .size = { 1, 5, 101 }, .difficulty = UC_DIFFICULTY_HARD },
                  "hard enough");
}

static void
test_length_and_room_are_easy (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autoptr (UcDungeon) snake =
    uc_generate (&(UcRecipe){ UC_SHAPE_SNAKE, { 30, 30, 30 } }, NULL, NULL);
  g_autoptr (UcDungeon) large = uc_dungeon_new ((UcSize){ 129, 128, 128 }, UC_FLOOR);
  g_autoptr (UcDungeon) bare = uc_maze_new ((UcSize){ 1, 61, 61 }, UC_FLOOR);

  g_assert_cmpfloat (rate (snake), ==, 0);
  g_assert_cmpfloat (rate (large), ==, UC_UNRATED);
  g_assert_cmpint (uc_difficulty_for_turns (rate (bare)), ==, UC_DIFFICULTY_EASY);
  for (int i = 0; i < 100; i++) {
    g_autoptr (UcDungeon) room = make_random_dungeon (
      random, i % 2 == 0 ? (UcSize){ 3, 13, 15 } : (UcSize){ 1, 60, 60 }, 1 + i % 9);

    g_assert_cmpint (uc_difficulty_for_turns (rate (room)), ==, UC_DIFFICULTY_EASY);
  }
}

/* A corridor leads from the back of S to E. From S the whole maze tempts, but from E there is no
 * fork. */
static void
test_easy_from_the_exit (void)
{
  g_autoptr (UcDungeon) maze = uc_generate (
    &(UcRecipe){ UC_SHAPE_FLOORS, { 1, 41, 41 }, 1, .difficulty = UC_DIFFICULTY_HARD }, NULL, NULL);
  g_autoptr (UcDungeon) swapped =
    uc_place_marker (maze, UC_START, uc_dungeon_get_marker (maze, UC_EXIT));
  g_autoptr (UcDungeon) grown =
    uc_resize (maze, (UcSize){ 1, 43, 43 }, (UcAnchor){ UC_KEEP_FIRST, UC_KEEP_LAST, UC_KEEP_LAST },
               UC_ROCK, &(UcDisplaced){ 0 }, NULL);
  UcBuilder *builder = uc_builder_new_from (grown);
  g_autoptr (UcDungeon) bypassed = NULL;

  g_assert_cmpfloat (rate (swapped), ==, rate (maze));
  for (int i = 1; i < 42; i++)
    uc_builder_set_cell (builder, (UcCell){ 0, 1, i }, UC_FLOOR);
  uc_builder_set_cell (builder, (UcCell){ 0, 2, 3 }, UC_FLOOR);
  uc_builder_set_marker (builder, UC_EXIT, (UcCell){ 0, 1, 41 });
  bypassed = uc_builder_finish (builder);
  g_assert_cmpint (uc_difficulty_for_turns (rate (maze)), ==, UC_DIFFICULTY_HARD);
  g_assert_cmpint (uc_difficulty_for_turns (rate (bypassed)), ==, UC_DIFFICULTY_EASY);
}

/* On a shape that is not made to a difficulty. */
static void
test_each_word_is_common (void)
{
  int counts[UC_N_DIFFICULTIES] = { 0 };

  for (guint64 seed = 1; seed <= 60; seed++) {
    g_autoptr (UcDungeon) maze = uc_generate (
      &(UcRecipe){ UC_SHAPE_MAZE, { seed % 2 == 0 ? 1 : 3, 21, 21 }, seed }, NULL, NULL);

    counts[uc_difficulty_for_turns (rate (maze))]++;
  }
  for (int i = 0; i < UC_N_DIFFICULTIES; i++)
    g_assert_cmpint (counts[i], >=, 10);
}

/* People keep seeds in place of files, so a change of this belongs in the changelog. */
static void
test_seeds_are_stable (void)
{
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_MD5);

  for (gsize i = 0; i < 2 * (G_N_ELEMENTS (roomy) + 1) * UC_N_DIFFICULTIES; i++) {
    const gboolean is_caves = i / 2 / UC_N_DIFFICULTIES < G_N_ELEMENTS (roomy);
    const UcRecipe recipe = { is_caves ? UC_SHAPE_PUZZLE : UC_SHAPE_FLOORS,
                              is_caves ? roomy[i / 2 / UC_N_DIFFICULTIES] : (UcSize){ 5, 15, 21 },
                              2251 + i, .difficulty = i / 2 % UC_N_DIFFICULTIES,
                              .minutes.least = i % 2 * 20 };
    g_autoptr (UcDungeon) dungeon = uc_generate (&recipe, NULL, NULL);
    g_autofree char *text = uc_dungeon_to_text (dungeon);

    g_checksum_update (checksum, (const guchar *) text, -1);
  }
  g_assert_cmpstr (g_checksum_get_string (checksum), ==, "94c79b35af8790aa7f666778d06f4cfd");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/puzzles/any-size", test_any_size);
  g_test_add_func ("/puzzles/roomy-sizes", test_roomy_sizes);
  g_test_add_func ("/puzzles/minutes", test_minutes);
  g_test_add_func ("/puzzles/rising", test_rising);
  g_test_add_func ("/puzzles/floors-have-their-word", test_floors_have_their_word);
  g_test_add_func ("/puzzles/hard-floors", test_hard_floors);
  g_test_add_func ("/puzzles/floors-to-minutes", test_floors_to_minutes);
  g_test_add_func ("/puzzles/floors-refusals", test_floors_refusals);
  g_test_add_func ("/puzzles/length-and-room-are-easy", test_length_and_room_are_easy);
  g_test_add_func ("/puzzles/easy-from-the-exit", test_easy_from_the_exit);
  g_test_add_func ("/puzzles/each-word-is-common", test_each_word_is_common);
  g_test_add_func ("/puzzles/seeds-are-stable", test_seeds_are_stable);
  return g_test_run ();
}
