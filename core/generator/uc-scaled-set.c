#include "uc-scaled-set.h"

#include "uc-fitting.h"
#include "uc-random.h"

#define TRAIT(name) (1U << UC_TRAIT_##name)
#define ALL_MOVES (0x3fU << UC_TRAIT_NEEDS_NORTH)

enum {
  MAX_DRAWS = 2000,
  MAX_CELLS = 400000, /* In a test, unless one dungeon has more. Python gets through so many. */
};

/* How long a side is, within the problem's limits. */
typedef enum {
  LEAST,
  TINY,
  SMALL,
  HALF,
  LARGE,
  MOST,
} Span;

typedef struct {
  const UcProblem *problem;
  guint64 state;
  UcSize size; /* Of the dungeon to make, */
  int number;  /* which has so many before it in its test. */
} Making;

static int
roll (Making *making, int least, int most)
{
  return least + uc_random_draw (&making->state, most - least + 1);
}

static int
roll_side (Making *making, Span span)
{
  const UcRange sides = making->problem->sides;
  const UcRange ranges[] = {
    [LEAST] = { sides.least, sides.least },           [TINY] = { sides.least, sides.least + 4 },
    [SMALL] = { sides.least + 4, sides.least + 8 },   [HALF] = { sides.most / 3, sides.most / 2 },
    [LARGE] = { sides.most * 2 / 3, sides.most - 1 }, [MOST] = { sides.most, sides.most },
  };

  return roll (making, ranges[span].least, ranges[span].most);
}

static UcDungeon *
generate (Making *making, UcRecipe recipe)
{
  recipe.size = making->size;
  recipe.seed = (guint64) roll (making, 1, G_MAXINT - 1);
  return uc_fit_recipe (making->problem, recipe);
}

static UcDungeon *
make_hall (const Making *making, UcCell start, UcCell exit, gboolean is_walled)
{
  return uc_fit_dungeon (making->problem, uc_make_hall (making->size, start, exit, is_walled));
}

static UcCell
get_last (const Making *making)
{
  return uc_size_get_corner (making->size, UC_EXIT);
}

/* From corner to corner, then back, and then with no way in. */
static UcDungeon *
make_open (Making *making)
{
  return making->number == 1
           ? make_hall (making, get_last (making), (UcCell){ 0 }, FALSE)
           : make_hall (making, (UcCell){ 0 }, get_last (making), making->number == 2);
}

static UcDungeon *
make_walled (Making *making)
{
  return make_hall (making, (UcCell){ 0 }, get_last (making), TRUE);
}

/* One rock keeps it from being the open hall again, where the start must go back to its corner. */
static UcDungeon *
make_centred (Making *making)
{
  const UcCell last = get_last (making);
  g_autoptr (UcDungeon) hall =
    make_hall (making, (UcCell){ last.level / 2, last.row / 2, last.column / 2 }, last, FALSE);
  UcBuilder *builder = uc_builder_new_from (hall);

  uc_builder_set_cell (builder, (UcCell){ .column = last.column }, UC_ROCK);
  return uc_builder_finish (builder);
}

static UcDungeon *
make_sparse (Making *making)
{
  return generate (
    making, (UcRecipe){ UC_SHAPE_RANDOM, .rock_percent = roll (making, 2, 15), .solvable = TRUE });
}

static UcDungeon *
make_dense (Making *making)
{
  return generate (
    making, (UcRecipe){ UC_SHAPE_RANDOM, .rock_percent = roll (making, 25, 38), .solvable = TRUE });
}

static UcDungeon *
make_random (Making *making)
{
  return generate (making, (UcRecipe){ UC_SHAPE_RANDOM, .rock_percent = roll (making, 10, 45) });
}

/* There are few of the very smallest, so those after the first may be a little larger. */
static UcDungeon *
make_least (Making *making)
{
  making->size.rows += making->number % 2;
  making->size.columns += making->number / 2 % 3;
  return make_random (making);
}

static UcDungeon *
make_trapped (Making *making)
{
  return generate (
    making, (UcRecipe){ UC_SHAPE_RANDOM, .rock_percent = 30, .trapped = making->number % 4 != 1 });
}

static UcDungeon *
make_maze (Making *making)
{
  return generate (making, (UcRecipe){ UC_SHAPE_MAZE });
}

static UcDungeon *
make_rooms (Making *making)
{
  return generate (making, (UcRecipe){ UC_SHAPE_ROOMS });
}

static UcDungeon *
make_snake (Making *making)
{
  return uc_fit_snake (making->problem, making->size, (guint64) roll (making, 1, G_MAXINT - 1));
}

/* Each large one ends with a full queue, and with marks beyond the small one that follows. */
static UcDungeon *
make_left_early (Making *making)
{
  const UcCell last = get_last (making);

  if (uc_problem_fixes_marker (making->problem, UC_EXIT))
    return make_sparse (making);
  if (making->number % 2 == 0)
    return make_hall (making, uc_size_clamp (making->size, (UcCell){ 1, 1, 1 }),
                      (UcCell){ last.level / 2, last.row / 2, last.column }, FALSE);
  making->size = uc_problem_make_size (making->problem, roll_side (making, TINY) + 1);
  return making->number % 4 == 1 ? make_sparse (making) : make_trapped (making);
}

/* A flat problem has no use for some shapes, and gets others in their place. */
typedef struct {
  UcDungeon *(*make) (Making *making);
  Span spans[3]; /* Of levels, rows and columns. */
  int count;
  UcTraits supplies;
} Test;

static const struct {
  Test any;
  Test flat; /* Where it has no function, a flat problem gets the other without its levels. */
} tests[UC_STANDARD_SET_SIZE] = {
  { { NULL } }, /* The sample. */
  { { make_least, { LEAST, LEAST, LEAST }, 10, TRAIT (SMALLEST) | TRAIT (ONE_MINUTE) } },
  { { make_open, { LEAST, LEAST, MOST }, 3, TRAIT (THIN) } },
  { { make_open, { LEAST, MOST, LEAST }, 3, TRAIT (THIN) } },
  { { make_open, { MOST, LEAST, LEAST }, 3, TRAIT (THIN) },
    { make_sparse, { 0, SMALL, SMALL }, 40 } },
  { { make_maze, { SMALL, SMALL, SMALL }, 20, ALL_MOVES } },
  { { make_random, { TINY, TINY, TINY }, 40, TRAIT (NO_WRAPPING) } },
  { { make_dense, { SMALL, SMALL, SMALL }, 100, TRAIT (UNEQUAL_SIDES) | TRAIT (MANY_SMALL) } },
  { { make_trapped, { SMALL, SMALL, SMALL }, 40, TRAIT (TRAPPED) } },
  { { make_open, { MOST, MOST, MOST }, 2, TRAIT (LARGEST) | TRAIT (MANY_ROUTES) } },
  { { make_centred, { MOST, MOST, MOST }, 1, TRAIT (WIDE_FRONTIER) } },
  { { make_walled, { MOST, MOST, MOST }, 1, TRAIT (TRAPPED_LARGE) } },
  { { make_snake, { MOST, MOST, MOST }, 2, TRAIT (LONG_ROUTE) } },
  { { make_maze, { MOST, MOST, MOST }, 4 } },
  { { make_left_early, { MOST, MOST, MOST }, 10, TRAIT (SEVERAL_DUNGEONS) } },
  { { make_dense, { LEAST, MOST, MOST }, 4, TRAIT (FLAT) }, { make_dense, { 0, HALF, MOST }, 4 } },
  { { make_dense, { MOST, LEAST, MOST }, 4, TRAIT (FLAT) }, { make_dense, { 0, MOST, HALF }, 4 } },
  { { make_dense, { MOST, MOST, LEAST }, 4, TRAIT (FLAT) },
    { make_rooms, { 0, LARGE, LARGE }, 6 } },
  { { make_dense, { HALF, LARGE, MOST }, 6 } },
  { { make_sparse, { MOST, MOST, MOST }, 10 } },
};

static const Test *
get_test (const UcProblem *problem, int index)
{
  return !problem->has_levels && tests[index].flat.make != NULL ? &tests[index].flat
                                                                : &tests[index].any;
}

UcTraits
uc_scaled_set_get_supplies (const UcProblem *problem, int index)
{
  return get_test (problem, index)->supplies & uc_traits_get_possible (problem);
}

static UcDungeon *
draw (Making *making, const Test *test)
{
  UcSize size;

  size.levels = roll_side (making, test->spans[0]);
  size.rows = roll_side (making, test->spans[1]);
  size.columns = roll_side (making, test->spans[2]);
  making->size = uc_fit_size (making->problem, size);
  return test->make (making);
}

/* Some traits are left to chance, so it draws until one has them. */
static UcDungeon *
draw_first (Making *making, const Test *test, UcTraits supplies)
{
  const UcTraits wanted = supplies & (TRAIT (ONE_MINUTE) | TRAIT (TRAPPED) | ALL_MOVES |
                                      TRAIT (UNEQUAL_SIDES) | TRAIT (NO_WRAPPING));

  for (int n_draws = 1;; n_draws++) {
    g_autoptr (UcDungeon) dungeon = draw (making, test);
    UcTestTraits found = { making->problem };

    if (wanted != 0)
      uc_test_traits_add (&found, dungeon);
    if ((found.traits & wanted) == wanted || n_draws == MAX_DRAWS)
      return g_steal_pointer (&dungeon);
  }
}

GPtrArray *
uc_scaled_set_make_test (const UcProblem *problem, int index, guint64 seed)
{
  const Test *test = get_test (problem, index);
  Making making = { problem, seed };
  GPtrArray *dungeons;
  gint64 n_cells;

  if (test->make == NULL)
    return uc_fit_sample (problem, problem->has_levels ? "2 3 4 S..# ##.# #... #### E#.# ...."
                                                       : "1 4 5 S..#. #.##. #.... ..#.E");
  dungeons = uc_dungeon_array_new ();
  g_ptr_array_add (dungeons,
                   draw_first (&making, test, uc_scaled_set_get_supplies (problem, index)));
  n_cells = uc_size_count_cells (making.size);
  for (making.number = 1; making.number < MIN (test->count, problem->most_cases); making.number++) {
    g_autoptr (UcDungeon) dungeon = draw (&making, test);

    n_cells += uc_size_count_cells (uc_dungeon_get_size (dungeon));
    if (n_cells > MAX_CELLS && making.number > 1)
      break;
    g_ptr_array_add (dungeons, g_steal_pointer (&dungeon));
  }
  return dungeons;
}
