/* What each shape promises, at every tiny size and at seeded larger ones. */

#include "uc-facts.h"
#include "uc-fixtures.h"
#include "uc-generator.h"
#include "uc-judge-writer.h"

typedef void (*Check) (const UcRecipe *recipe, const UcDungeon *dungeon, const UcFacts *facts);

static void
check_recipe (UcRecipe recipe, Check check)
{
  g_autoptr (UcDungeon) dungeon = uc_generate (&recipe, NULL, NULL);
  g_autoptr (UcDungeon) again = uc_generate (&recipe, NULL, NULL);
  g_autoptr (UcFacts) facts = uc_facts_new (dungeon, NULL, NULL, NULL);

  g_assert_true (uc_size_equal (uc_dungeon_get_size (dungeon), recipe.size));
  g_assert_true (uc_dungeon_equal (dungeon, again));
  check (&recipe, dungeon, facts);
}

static void
check_sizes (UcRecipe recipe, Check check)
{
  static const UcSize extremes[] = { { 1, 1, 1024 }, { 1, 1024, 1 }, { 1024, 1, 1 },
                                     { 2, 2, 1024 }, { 1024, 2, 2 }, { 30, 30, 30 } };
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (int i = 1; i < 6 * 6 * 6 + 60; i++, recipe.seed++) {
    const UcCell last = i < 6 * 6 * 6 ? uc_size_cell_at ((UcSize){ 6, 6, 6 }, i)
                                      : pick_cell (random, (UcSize){ 7, 40, 40 });

    recipe.size = (UcSize){ last.level + 1, last.row + 1, last.column + 1 };
    check_recipe (recipe, check);
  }
  for (gsize i = 0; i < G_N_ELEMENTS (extremes); i++) {
    recipe.size = extremes[i];
    check_recipe (recipe, check);
  }
}

/* The pairs of floor cells that touch in @direction. */
static int
count_links (const UcDungeon *dungeon, UcDirection direction)
{
  const UcSize size = uc_dungeon_get_size (dungeon);
  int count = 0;

  for (int i = 0; i < uc_size_count_cells (size); i++)
    count += uc_dungeon_is_floor (dungeon, uc_size_cell_at (size, i)) &&
             uc_dungeon_is_floor (dungeon, uc_cell_move (uc_size_cell_at (size, i), direction, 1));
  return count;
}

static void
check_empty (const UcRecipe *recipe, const UcDungeon *dungeon, const UcFacts *facts)
{
  const UcSize size = recipe->size;

  g_assert_cmpint (facts->n_floor, ==, uc_size_count_cells (size));
  g_assert_cmpint (solve_plainly (dungeon), ==, size.levels + size.rows + size.columns - 3);
}

static void
check_random (const UcRecipe *recipe, const UcDungeon *dungeon, const UcFacts *facts)
{
  const int n_cells = uc_size_count_cells (recipe->size);
  UcRecipe solvable = *recipe;
  g_autoptr (UcDungeon) dug = NULL;
  g_autoptr (UcFacts) dug_facts = NULL;

  if (n_cells > 4000)
    g_assert_cmpfloat_with_epsilon (100.0 * (n_cells - facts->n_floor) / n_cells,
                                    recipe->rock_percent, 3);

  solvable.solvable = TRUE;
  dug = uc_generate (&solvable, NULL, NULL);
  dug_facts = uc_facts_new (dug, NULL, NULL, NULL);
  g_assert_cmpint (solve_plainly (dug), !=, UC_TRAPPED);
  g_assert_cmpint (dug_facts->n_floor, ==, facts->n_floor + (int) facts->rocks->len);
}

/* Joined, with one link fewer than cells, is a tree. */
static void
check_maze (const UcRecipe *recipe, const UcDungeon *dungeon, const UcFacts *facts)
{
  g_assert_cmpint (facts->n_reachable, ==, facts->n_floor);
  g_assert_cmpint (count_links (dungeon, UC_EAST) + count_links (dungeon, UC_SOUTH) +
                     count_links (dungeon, UC_UP),
                   ==, facts->n_floor - 1);
  g_assert_cmpfloat (facts->n_routes, ==, 1);
  g_assert_cmpint (facts->n_floor, >=, uc_size_count_cells (recipe->size) / 5);
}

static void
check_rooms (const UcRecipe *recipe, const UcDungeon *dungeon, const UcFacts *facts)
{
  g_assert_cmpint (facts->n_reachable, ==, facts->n_floor);
  g_assert_cmpint (uc_dungeon_get_marker (dungeon, UC_EXIT).level, ==, recipe->size.levels - 1);
  if (recipe->size.rows < 12 || recipe->size.columns < 12)
    return;
  /* Open rooms, with rock between them and few ways up. */
  g_assert_cmpint (count_links (dungeon, UC_EAST) + count_links (dungeon, UC_SOUTH), >,
                   facts->n_floor);
  g_assert_cmpint (facts->n_floor, <, uc_size_count_cells (recipe->size) * 3 / 4);
  g_assert_cmpint (count_links (dungeon, UC_UP), <, facts->n_floor / 10);
}

static void
check_snake (const UcRecipe *recipe, const UcDungeon *dungeon, const UcFacts *facts)
{
  g_assert_cmpint (solve_plainly (dungeon), ==, facts->n_floor - 1);
  g_assert_cmpint (facts->n_floor, >=, uc_size_count_cells (recipe->size) / 4);
}

static void
test_shape (gconstpointer data)
{
  static const Check checks[UC_N_SHAPES] = { check_empty, check_random, check_maze, check_rooms,
                                             check_snake };
  const UcShape shape = GPOINTER_TO_UINT (data);

  check_sizes ((UcRecipe){ shape, .rock_percent = 60 }, checks[shape]);
}

static void
test_solid_rock (void)
{
  check_sizes ((UcRecipe){ UC_SHAPE_RANDOM, .rock_percent = 100 }, check_random);
}

static char *
hash_recipe (UcShape shape, guint64 seed)
{
  const UcRecipe recipe = { shape, { 4, 21, 30 }, seed, 75, TRUE };
  g_autoptr (UcDungeon) dungeon = uc_generate (&recipe, NULL, NULL);
  g_autofree char *text = uc_dungeon_to_text (dungeon);

  return g_compute_checksum_for_string (G_CHECKSUM_MD5, text, -1);
}

/* People keep seeds in place of files, so these must never change. */
static void
test_seeds_are_stable (void)
{
  static const char *const hashes[UC_N_SHAPES] = {
    "e87693f3ac6f048ab098450a900e6265", "2f90a987f5117ffe66062615d2676772",
    "c32d2e0d94441c34be7f704ee963a89f", "181be9305e4837c302f3b0d06c3831d4",
    "07694b338e6270c0af43e2885111ad32",
  };

  for (UcShape shape = UC_SHAPE_EMPTY; shape <= UC_SHAPE_SNAKE; shape++) {
    g_autofree char *hash = hash_recipe (shape, 2251);
    g_autofree char *other = hash_recipe (shape, 532);

    g_assert_cmpstr (hash, ==, hashes[shape]);
    g_assert_cmpint (g_str_equal (hash, other), ==, shape == UC_SHAPE_EMPTY);
  }
}

static void
test_cancelled (void)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();

  g_cancellable_cancel (cancellable);
  for (UcShape shape = UC_SHAPE_RANDOM; shape <= UC_SHAPE_FLOORS; shape++) {
    const int side = shape == UC_SHAPE_FLOORS ? 127 : 512;
    g_autoptr (GError) error = NULL;

    g_assert_null (uc_generate (&(UcRecipe){ shape, { side, side, side } }, cancellable, &error));
    g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  for (UcShape shape = UC_SHAPE_EMPTY; shape <= UC_SHAPE_SNAKE; shape++) {
    g_autofree char *name = g_strconcat ("/generator/", uc_shape_get_name (shape), NULL);

    g_test_add_data_func (name, GUINT_TO_POINTER (shape), test_shape);
  }
  g_test_add_func ("/generator/solid-rock", test_solid_rock);
  g_test_add_func ("/generator/seeds-are-stable", test_seeds_are_stable);
  g_test_add_func ("/generator/cancelled", test_cancelled);
  return g_test_run ();
}
