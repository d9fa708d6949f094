/* Each promise of the puzzle generator. */

#include "uc-batch.h"
#include "uc-error.h"
#include "uc-facts.h"
#include "uc-fixtures.h"
#include "uc-judge-writer.h"
#include "uc-route.h"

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
  double moves;

  g_assert_true (uc_rate (dungeon, &moves, NULL, NULL));
  return moves;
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
  g_autoptr (GArray) recipes = uc_batch_list_recipes (
    &(UcBatch){ { UC_SHAPE_PUZZLE, { 3, 11, 11 }, 5 }, 7, TRUE }, NULL, NULL);
  double last = 0;

  g_assert_cmpint (recipes->len, ==, 7);
  g_assert_cmpint (g_array_index (recipes, UcRecipe, 0).difficulty, ==, UC_DIFFICULTY_EASY);
  g_assert_cmpint (g_array_index (recipes, UcRecipe, 6).difficulty, ==, UC_DIFFICULTY_HARD);
  for (guint i = 0; i < recipes->len; i++) {
    g_autoptr (UcDungeon) dungeon = uc_generate (&g_array_index (recipes, UcRecipe, i), NULL, NULL);

    g_assert_cmpfloat (rate (dungeon), >=, last);
    last = rate (dungeon);
  }
}

/* People keep seeds in place of files, so this must never change. */
static void
test_seeds_are_stable (void)
{
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_MD5);

  for (gsize i = 0; i < 2 * G_N_ELEMENTS (roomy) * UC_N_DIFFICULTIES; i++) {
    const UcRecipe recipe = { UC_SHAPE_PUZZLE, roomy[i / 2 / UC_N_DIFFICULTIES], 2251 + i,
                              .difficulty = i / 2 % UC_N_DIFFICULTIES,
                              .minutes.least = i % 2 * 20 };
    g_autoptr (UcDungeon) dungeon = uc_generate (&recipe, NULL, NULL);
    g_autofree char *text = uc_dungeon_to_text (dungeon);

    g_checksum_update (checksum, (const guchar *) text, -1);
  }
  g_assert_cmpstr (g_checksum_get_string (checksum), ==, "136282d8a05fa1c47554d677bd500b91");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/puzzles/any-size", test_any_size);
  g_test_add_func ("/puzzles/roomy-sizes", test_roomy_sizes);
  g_test_add_func ("/puzzles/minutes", test_minutes);
  g_test_add_func ("/puzzles/rising", test_rising);
  g_test_add_func ("/puzzles/seeds-are-stable", test_seeds_are_stable);
  return g_test_run ();
}
