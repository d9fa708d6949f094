/* Each trait against brute force, which relaxes every cell of the text until nothing changes. */

#include "uc-coverage.h"
#include "uc-fixtures.h"
#include "uc-generator.h"
#include "uc-standard-set.h"
#include "uc-transfer.h"

enum { FAR = 1000000, ALL_MOVES = -1, WRAPPING = -2 };

/* The index of the cell that a move leads to, or -1. The moves are those of UcDirection. */
static int
step (UcSize size, int from, int move, int variant)
{
  const int strides[] = { size.columns, 1, size.columns * size.rows };
  const int sides[] = { size.rows, size.columns, size.levels };
  const int signs[] = { -1, 1, 1, -1, 1, -1 };
  const int place = from / strides[move / 2] % sides[move / 2] + signs[move];
  const int to = from + signs[move] * strides[move / 2];

  if (variant == WRAPPING)
    return to >= 0 && to < uc_size_count_cells (size) ? to : -1;
  return move != variant && place >= 0 && place < sides[move / 2] ? to : -1;
}

static int
locate (const UcDungeon *dungeon, UcMarker marker)
{
  return uc_size_index_of (uc_dungeon_get_size (dungeon), uc_dungeon_get_marker (dungeon, marker));
}

static int *
relax (const UcDungeon *dungeon, int variant)
{
  const UcSize size = uc_dungeon_get_size (dungeon);
  const int n_cells = uc_size_count_cells (size);
  int *distances = g_new0 (int, n_cells);

  for (int i = 0; i < n_cells; i++)
    distances[i] = i == locate (dungeon, UC_START) ? 0 : FAR;
  for (int round = 0, changed = TRUE; changed; round++) {
    changed = FALSE;
    for (int i = 0; i < n_cells; i++) {
      const int from = round % 2 == 0 ? i : n_cells - 1 - i;

      for (int move = 0; move < 6 && distances[from] < FAR; move++) {
        const int to = step (size, from, move, variant);

        if (to >= 0 && distances[from] + 1 < distances[to] &&
            uc_dungeon_is_floor (dungeon, uc_size_cell_at (size, to))) {
          distances[to] = distances[from] + 1;
          changed = TRUE;
        }
      }
    }
  }
  return distances;
}

static int
answer (const UcDungeon *dungeon, int variant)
{
  g_autofree int *distances = relax (dungeon, variant);

  return distances[locate (dungeon, UC_EXIT)];
}

static double
count_routes (UcSize size, const int *distances, double *counts, int cell)
{
  if (distances[cell] == 0)
    return 1;
  for (int move = 0, is_new = counts[cell] == 0; move < 6 && is_new; move++) {
    const int from = step (size, cell, move, ALL_MOVES);

    if (from >= 0 && distances[from] == distances[cell] - 1)
      counts[cell] += count_routes (size, distances, counts, from);
  }
  return counts[cell];
}

static UcTraits
find_by_force (const UcDungeon *dungeon)
{
  const UcSize size = uc_dungeon_get_size (dungeon);
  const int n_cells = uc_size_count_cells (size);
  g_autofree int *distances = relax (dungeon, ALL_MOVES);
  g_autofree int *widths = g_new0 (int, n_cells);
  g_autofree double *counts = g_new0 (double, n_cells);
  const int minutes = distances[locate (dungeon, UC_EXIT)];
  gboolean has[UC_N_TRAITS] = {
    [UC_TRAIT_ONE_MINUTE] = minutes == 1,
    [UC_TRAIT_TRAPPED] = minutes == FAR,
    [UC_TRAIT_SMALLEST] = n_cells == 2,
    [UC_TRAIT_LARGEST] = size.levels == 30 && size.rows == 30 && size.columns == 30,
    [UC_TRAIT_THIN] = n_cells == 30 && size.levels + size.rows + size.columns == 32,
    [UC_TRAIT_FLAT] = MIN (size.levels, MIN (size.rows, size.columns)) == 1 &&
                      (size.levels >= 20) + (size.rows >= 20) + (size.columns >= 20) == 2,
    [UC_TRAIT_UNEQUAL_SIDES] =
      (size.levels - size.rows) * (size.rows - size.columns) * (size.levels - size.columns) != 0,
    [UC_TRAIT_NO_WRAPPING] = answer (dungeon, WRAPPING) != minutes,
    [UC_TRAIT_LONG_ROUTE] = minutes > 5000 && minutes < FAR,
    [UC_TRAIT_MANY_ROUTES] =
      minutes < FAR && count_routes (size, distances, counts, locate (dungeon, UC_EXIT)) > 1e6,
  };
  UcTraits traits = 0;

  for (int i = 0, n_reached = 0; i < n_cells; i++) {
    has[UC_TRAIT_TRAPPED_LARGE] |= minutes == FAR && distances[i] < FAR && ++n_reached > 20000;
    has[UC_TRAIT_WIDE_FRONTIER] |= distances[i] < minutes && ++widths[distances[i]] > 1000;
  }
  for (int move = 0; move < 6; move++)
    has[UC_TRAIT_NEEDS_NORTH + move] = answer (dungeon, move) != minutes;
  for (int trait = 0; trait < UC_N_TRAITS; trait++)
    traits |= (UcTraits) has[trait] << trait;
  return traits;
}

static UcTraits
compare (const UcDungeon *dungeon)
{
  UcTestTraits found = { uc_problem_get_default () };

  uc_test_traits_add (&found, dungeon);
  g_assert_cmphex (found.traits, ==, find_by_force (dungeon));
  return found.traits;
}

static void
test_one_dungeon (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autoptr (UcSource) set = uc_standard_set_new (uc_problem_get_default (), 1);
  UcTraits seen = 0;
  UcContent *content;

  for (int i = 0; i < 1000; i++) {
    const UcSize size = { g_rand_int_range (random, 1, 6), g_rand_int_range (random, 1, 6),
                          g_rand_int_range (random, 2, 6) };
    g_autoptr (UcDungeon) dungeon = make_random_dungeon (random, size, i % 50);

    compare (dungeon);
  }
  while (uc_source_next (set, &content, NULL) && content != NULL) {
    if (set->test.index < 14 || set->test.index == 16)
      seen |= compare (content->dungeon);
    uc_content_unref (content);
  }
  g_assert_cmphex (seen, ==, (1U << UC_TRAIT_SEVERAL_DUNGEONS) - 1);
}

static void
test_several_dungeons (void)
{
  g_autoptr (UcDungeon) small = parse_dungeon (CORRIDOR);
  g_autoptr (UcDungeon) whole =
    uc_generate (&(UcRecipe){ UC_SHAPE_EMPTY, { 10, 10, 10 } }, NULL, NULL);
  g_autoptr (UcDungeon) early =
    uc_generate (&(UcRecipe){ UC_SHAPE_RANDOM, { 10, 10, 10 }, 1 }, NULL, NULL);
  const UcDungeon *const tests[][3] = {
    { early, small }, { small, early }, { whole, small }, { early, whole, small }
  };
  UcTestTraits many = { uc_problem_get_default () };

  for (gsize i = 0; i < G_N_ELEMENTS (tests); i++) {
    UcTestTraits found = { uc_problem_get_default () };

    for (gsize j = 0; j < 3 && tests[i][j] != NULL; j++)
      uc_test_traits_add (&found, tests[i][j]);
    g_assert_cmpint (uc_traits_contain (found.traits, UC_TRAIT_SEVERAL_DUNGEONS), ==, i == 0);
  }
  for (int count = 1; count <= 100; count++) {
    uc_test_traits_add (&many, small);
    g_assert_cmpint (uc_traits_contain (many.traits, UC_TRAIT_MANY_SMALL), ==, count == 100);
  }
}

/* Takes over @source. */
static UcTraits
find_missing (UcSource *source)
{
  g_autoptr (UcSink) coverage = uc_coverage_new (uc_problem_get_default ());

  g_assert_cmpint (uc_transfer (source, coverage, (UcTest){ 0 }, NULL, NULL), >, 0);
  g_assert_true (uc_sink_finish (coverage, NULL, NULL));
  uc_source_free (source);
  return uc_coverage_find_missing (coverage);
}

static void
test_standard_set (void)
{
  for (guint64 seed = 0; seed < 5; seed++)
    g_assert_cmphex (find_missing (uc_standard_set_new (uc_problem_get_default (), seed)), ==, 0);
  for (int trait = 0; trait < UC_N_TRAITS; trait++)
    g_assert_false (uc_traits_contain (
      find_missing (uc_standard_set_new_for_traits (uc_problem_get_default (), 1, 1U << trait)),
      trait));
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/traits/one-dungeon", test_one_dungeon);
  g_test_add_func ("/traits/several-dungeons", test_several_dungeons);
  g_test_add_func ("/traits/standard-set", test_standard_set);
  return g_test_run ();
}
