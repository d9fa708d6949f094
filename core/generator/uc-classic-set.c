#include "uc-classic-set.h"

#include "uc-carver.h"
#include "uc-fitting.h"
#include "uc-generator.h"

enum { SIDE = 30 };

#define CUBE ((UcSize){ SIDE, SIDE, SIDE })
#define TRAIT(name) (1U << UC_TRAIT_##name)
#define ALL_MOVES (0x3fU << UC_TRAIT_NEEDS_NORTH)

/* The test that is being made. */
typedef struct {
  GPtrArray *dungeons;
  UcCarver dice; /* Only its random numbers are used. */
} Making;

static int
roll (Making *making, int least, int most)
{
  return least + uc_carver_draw_random (&making->dice, most - least + 1);
}

static UcSize
roll_size (Making *making, int least, int most)
{
  UcSize size;

  size.levels = roll (making, least, most);
  size.rows = roll (making, least, most);
  size.columns = roll (making, size.levels * size.rows < 3 ? 3 : least, most);
  return size;
}

static void
add_text (Making *making, const char *text)
{
  uc_dungeon_array_add_text (making->dungeons, text);
}

static void
add_generated (Making *making, UcRecipe recipe)
{
  recipe.seed = (guint64) roll (making, 1, G_MAXINT - 1);
  g_ptr_array_add (making->dungeons, uc_generate (&recipe, NULL, NULL));
}

static void
add_open (Making *making, UcSize size, UcCell start, UcCell exit, gboolean is_walled)
{
  g_ptr_array_add (making->dungeons, uc_make_hall (size, start, exit, is_walled));
}

static void
add_random (Making *making, int count, int longest, int least_rock, int most_rock)
{
  for (int i = 0; i < count; i++) {
    const UcSize size = roll_size (making, 1, longest);

    add_generated (making, (UcRecipe){ UC_SHAPE_RANDOM, size,
                                       .rock_percent = roll (making, least_rock, most_rock) });
  }
}

static void
make_sample (Making *making)
{
  add_text (making, "2 3 4 S..# ##.# #... #### E#.# ....\n1 2 3 S#. #.E");
}

static void
make_smallest (Making *making)
{
  add_text (making, "1 1 2 SE\n1 1 2 ES\n1 2 1 S E\n1 2 1 E S\n2 1 1 S E\n2 1 1 E S\n"
                    "2 1 2 SE ..\n2 2 2 .. .E .. .S\n1 1 3 S#E");
}

static void
make_lines (Making *making)
{
  static const UcSize sizes[] = { { SIDE, 1, 1 }, { 1, SIDE, 1 }, { 1, 1, SIDE } };

  for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++) {
    const UcCell last = uc_size_cell_at (sizes[i], SIDE - 1);

    add_open (making, sizes[i], (UcCell){ 0 }, last, FALSE);
    add_open (making, sizes[i], last, (UcCell){ 0 }, FALSE);
    add_open (making, sizes[i], (UcCell){ 0 }, last, TRUE);
  }
}

static void
make_moves (Making *making)
{
  add_text (making, "2 3 3 S.. ##. E#. ### ### ...\n2 3 3 E.. ##. S#. ### ### ...");
  for (int i = 0; i < 20; i++)
    add_generated (making, (UcRecipe){ UC_SHAPE_MAZE, roll_size (making, 3, 7) });
}

static void
make_edges (Making *making)
{
  add_text (making, "1 2 3 ##S E##\n1 2 3 ##E S##\n2 2 2 ## S# E# ##\n2 2 2 ## E# S# ##\n"
                    "2 2 2 ## #S E# ##\n1 2 5 ....S E....");
}

static void
make_halls (Making *making)
{
  add_text (making, "4 1 2 S. .. .. .E");
  add_random (making, 40, 4, 0, 0);
}

static void
make_tiny (Making *making)
{
  add_random (making, 400, 5, 10, 50);
}

static void
make_small_open (Making *making)
{
  add_random (making, 100, 12, 5, 30);
}

static void
make_small_dense (Making *making)
{
  add_random (making, 100, 12, 30, 55);
}

static void
make_small_trapped (Making *making)
{
  for (int i = 0; i < 40; i++)
    add_generated (making, (UcRecipe){ UC_SHAPE_RANDOM, roll_size (making, 1, 10),
                                       .rock_percent = 30, .trapped = i % 4 != 0 });
}

static void
make_diagonal (Making *making)
{
  add_open (making, CUBE, (UcCell){ 0 }, (UcCell){ 29, 29, 29 }, FALSE);
  add_open (making, CUBE, (UcCell){ 29, 0, 29 }, (UcCell){ 0, 29, 0 }, FALSE);
}

static void
make_centred (Making *making)
{
  add_open (making, CUBE, (UcCell){ 15, 15, 15 }, (UcCell){ 0 }, FALSE);
}

static void
make_walled (Making *making)
{
  add_open (making, CUBE, (UcCell){ 0 }, (UcCell){ 29, 29, 29 }, TRUE);
  add_open (making, CUBE, (UcCell){ 14, 14, 14 }, (UcCell){ 3, 20, 9 }, TRUE);
}

static void
make_snake (Making *making)
{
  add_generated (making, (UcRecipe){ UC_SHAPE_SNAKE, CUBE });
}

static void
make_mazes (Making *making)
{
  for (int i = 0; i < 4; i++)
    add_generated (making, (UcRecipe){ UC_SHAPE_MAZE, i == 0 ? CUBE : roll_size (making, 20, 30) });
}

/* Each large one ends with a full queue, and with marks beyond the small ones that follow. */
static void
make_left_early (Making *making)
{
  for (int side = SIDE; side >= 10; side -= 10) {
    add_open (making, (UcSize){ side, side, side }, (UcCell){ 2, 2, 2 }, (UcCell){ 4, 3, 5 },
              FALSE);
    add_open (making, (UcSize){ 5, 5, 5 }, (UcCell){ 4, 4, 4 }, (UcCell){ 0 }, FALSE);
    add_text (making, "1 3 3 S#E .#. .#.");
    add_random (making, 3, 8, 20, 40);
  }
}

/* Every cell of a plane lies at an edge. */
static void
add_flat (Making *making, UcSize size)
{
  const UcCell last = uc_size_cell_at (size, uc_size_count_cells (size) - 1);

  add_open (making, size, (UcCell){ 0 }, last, FALSE);
  add_open (making, size, last, (UcCell){ 0 }, TRUE);
  add_generated (making, (UcRecipe){ UC_SHAPE_RANDOM, size, .rock_percent = 30, .solvable = TRUE });
}

static void
make_uneven (Making *making)
{
  static const UcSize sizes[] = { { 30, 17, 5 }, { 30, 5, 17 }, { 17, 30, 5 },
                                  { 17, 5, 30 }, { 5, 30, 17 }, { 5, 17, 30 } };

  for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++)
    add_generated (making,
                   (UcRecipe){ UC_SHAPE_RANDOM, sizes[i], .rock_percent = 35, .solvable = TRUE });
  add_flat (making, (UcSize){ 1, SIDE, SIDE });
  add_flat (making, (UcSize){ SIDE, 1, SIDE });
  add_flat (making, (UcSize){ SIDE, SIDE, 1 });
}

static void
make_rooms (Making *making)
{
  for (int i = 0; i < 8; i++)
    add_generated (making, (UcRecipe){ UC_SHAPE_ROOMS, roll_size (making, 8, 30) });
}

static void
make_large_random (Making *making)
{
  for (int rock = 20; rock <= 70; rock += 10)
    add_generated (
      making, (UcRecipe){ UC_SHAPE_RANDOM, CUBE, .rock_percent = rock, .solvable = rock < 70 });
}

static void
make_several_large (Making *making)
{
  for (int i = 0; i < 6; i++)
    add_generated (
      making, (UcRecipe){ UC_SHAPE_RANDOM, CUBE, .rock_percent = 2 * i, .trapped = i % 2 == 1 });
}

static const struct {
  void (*make) (Making *making);
  UcTraits supplies; /* It has these with every seed. */
} tests[UC_STANDARD_SET_SIZE] = {
  { make_sample, TRAIT (TRAPPED) | TRAIT (UNEQUAL_SIDES) },
  { make_smallest, TRAIT (ONE_MINUTE) | TRAIT (SMALLEST) },
  { make_lines, TRAIT (THIN) },
  { make_moves, ALL_MOVES },
  { make_edges, TRAIT (NO_WRAPPING) },
  { make_halls },
  { make_tiny },
  { make_small_open, TRAIT (MANY_SMALL) },
  { make_small_dense },
  { make_small_trapped },
  { make_diagonal, TRAIT (LARGEST) | TRAIT (MANY_ROUTES) },
  { make_centred, TRAIT (WIDE_FRONTIER) },
  { make_walled, TRAIT (TRAPPED_LARGE) },
  { make_snake, TRAIT (LONG_ROUTE) },
  { make_mazes },
  { make_left_early, TRAIT (SEVERAL_DUNGEONS) },
  { make_uneven, TRAIT (FLAT) },
  { make_rooms },
  { make_large_random },
  { make_several_large },
};

gboolean
uc_classic_set_suits (const UcProblem *problem)
{
  return problem->has_levels && problem->sides.least == 1 && problem->sides.most == SIDE &&
         problem->most_cases == G_MAXINT && problem->trapped != NULL &&
         !uc_problem_fixes_a_marker (problem);
}

GPtrArray *
uc_classic_set_make_test (int index, guint64 seed)
{
  Making making = { uc_dungeon_array_new (), { .random_state = seed } };

  tests[index].make (&making);
  return making.dungeons;
}

UcTraits
uc_classic_set_get_supplies (int index)
{
  return tests[index].supplies;
}
