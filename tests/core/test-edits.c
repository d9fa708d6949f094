#include "uc-fixtures.h"
#include "uc-floating.h"
#include "uc-paint.h"
#include "uc-patch.h"

/* Consumes @edited. */
static void
assert_edit (UcDungeon *edited, const char *expected)
{
  assert_dungeon (edited, expected);
  uc_dungeon_unref (edited);
}

static void
test_paint (void)
{
  g_autoptr (UcDungeon) open = uc_dungeon_new ((UcSize){ 1, 3, 4 }, UC_FLOOR);
  g_autoptr (UcDungeon) split = parse_dungeon ("1 3 4\nS.#.\n.#..\n#..E\n");
  const UcArea all = { { 0 }, 3, 4 };

  assert_edit (uc_paint_area (open, all, UC_ROCK), "1 3 4\nS###\n####\n###E\n\n");
  assert_edit (uc_paint_outline (open, all, UC_ROCK), "1 3 4\nS###\n#..#\n###E\n\n");
  assert_edit (uc_paint_line (open, (UcCell){ 0, 1, -5 }, (UcCell){ 0, 1, 2 }, UC_ROCK),
               "1 3 4\nS...\n###.\n...E\n\n");
  assert_edit (uc_paint_fill (split, (UcCell){ 0, 2, 1 }, UC_ROCK), "1 3 4\nS.##\n.###\n###E\n\n");
  assert_edit (uc_paint_fill (split, (UcCell){ 0, 1, 1 }, UC_FLOOR), "1 3 4\nS.#.\n....\n#..E\n\n");
  assert_edit (uc_place_marker (split, UC_START, (UcCell){ 0, 1, 1 }),
               "1 3 4\n..#.\n.S..\n#..E\n\n");
  assert_edit (uc_place_marker (split, UC_START, (UcCell){ 0, 2, 3 }),
               "1 3 4\nE.#.\n.#..\n#..S\n\n");
  assert_dungeon (open, "1 3 4\nS...\n....\n...E\n\n");
}

static void
test_lines_can_be_walked (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (int i = 0; i < 300; i++) {
    g_autoptr (UcDungeon) rock = make_random_dungeon (random, (UcSize){ 1, 20, 40 }, 100);
    const UcCell from = uc_dungeon_get_marker (rock, UC_START);
    const UcCell to = uc_dungeon_get_marker (rock, UC_EXIT);
    g_autoptr (UcDungeon) carved = uc_paint_line (rock, from, to, UC_FLOOR);

    g_assert_cmpint (solve_plainly (carved), ==,
                     ABS (from.row - to.row) + ABS (from.column - to.column));
  }
}

/* A fill from S takes exactly the cells that a search from S reaches. */
static void
test_fill_against_search (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (2);
  const UcSize size = { 1, 7, 70 };

  for (int i = 0; i < 20; i++) {
    g_autoptr (UcDungeon) dungeon = make_random_dungeon (random, size, 33);
    g_autoptr (UcDungeon) filled =
      uc_paint_fill (dungeon, uc_dungeon_get_marker (dungeon, UC_START), UC_ROCK);

    for (int index = 0; index < uc_size_count_cells (size); index++) {
      const UcCell cell = uc_size_cell_at (size, index);
      g_autoptr (UcDungeon) probe = uc_place_marker (dungeon, UC_EXIT, cell);

      if (!uc_dungeon_find_marker (dungeon, cell, NULL))
        g_assert_cmpint (uc_dungeon_is_floor (filled, cell), ==,
                         uc_dungeon_is_floor (dungeon, cell) &&
                           solve_plainly (probe) == UC_TRAPPED);
    }
  }
}

static void
test_levels_are_shared (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (3);
  g_autoptr (UcDungeon) dungeon = make_random_dungeon (random, (UcSize){ 16, 64, 64 }, 50);
  g_autoptr (UcDungeon) edited = uc_paint_area (dungeon, (UcArea){ { 5, 0, 0 }, 9, 9 }, UC_ROCK);

  for (int level = 0; level < 16; level++)
    g_assert_cmpint (uc_dungeon_get_row (dungeon, level, 0) ==
                       uc_dungeon_get_row (edited, level, 0),
                     ==, level != 5);
  g_assert_cmpuint (uc_dungeon_measure_beside (edited, dungeon), <, 2 * 64 * 64 / 8);
}

static void
test_levels (void)
{
  g_autoptr (UcDungeon) dungeon = parse_dungeon ("2 1 2\nS#\n\nE.\n");
  g_autoptr (UcDungeon) shaft = parse_dungeon ("2 1 1\nS\nE\n");
  g_autoptr (UcDungeon) tallest = uc_dungeon_new ((UcSize){ UC_MAX_SIDE, 1, 1 }, UC_ROCK);
  g_autoptr (GError) error = NULL;
  UcDisplaced displaced;

  assert_edit (uc_insert_level (dungeon, 1, UC_ROCK, NULL), "3 1 2\nS#\n\n##\n\nE.\n\n");
  assert_edit (uc_insert_level (dungeon, 0, UC_FLOOR, NULL), "3 1 2\n..\n\nS#\n\nE.\n\n");
  assert_edit (uc_duplicate_level (dungeon, 0, NULL), "3 1 2\nS#\n\n.#\n\nE.\n\n");
  assert_edit (uc_move_level (dungeon, 0, 1), "2 1 2\nE.\n\nS#\n\n");
  assert_edit (uc_delete_level (dungeon, 1, &displaced, NULL), "1 1 2\nSE\n\n");
  g_assert_true (displaced.markers[UC_EXIT] && !displaced.markers[UC_START]);
  assert_edit (uc_delete_level (dungeon, 0, &displaced, NULL), "1 1 2\nES\n\n");

  g_assert_null (uc_delete_level (shaft, 0, &displaced, &error));
  assert_matches (error->message, "two cells");
  g_assert_null (uc_insert_level (tallest, 0, UC_ROCK, NULL));
}

static void
test_resize (void)
{
  g_autoptr (UcDungeon) dungeon = parse_dungeon ("1 2 3\nS#.\n.#E\n");
  const UcAnchor middle = { UC_KEEP_MIDDLE, UC_KEEP_MIDDLE, UC_KEEP_MIDDLE };
  const UcAnchor last = { UC_KEEP_LAST, UC_KEEP_LAST, UC_KEEP_LAST };
  UcDisplaced displaced;

  assert_edit (uc_resize (dungeon, (UcSize){ 1, 4, 5 }, middle, UC_ROCK, &displaced, NULL),
               "1 4 5\n#####\n#S#.#\n#.#E#\n#####\n\n");
  g_assert_false (displaced.markers[UC_START] || displaced.markers[UC_EXIT]);
  assert_edit (uc_resize (dungeon, (UcSize){ 2, 2, 2 }, last, UC_FLOOR, &displaced, NULL),
               "2 2 2\n..\n..\n\nS.\n#E\n\n");
  g_assert_true (displaced.markers[UC_START] && !displaced.markers[UC_EXIT]);
  g_assert_null (uc_resize (dungeon, (UcSize){ 1, 1, 1 }, middle, UC_ROCK, &displaced, NULL));
}

static void
assert_same_cell (const UcDungeon *a, UcCell in_a, const UcDungeon *b, UcCell in_b)
{
  g_assert_cmpint (uc_dungeon_is_floor (a, in_a), ==, uc_dungeon_is_floor (b, in_b));
  for (UcMarker marker = UC_START; marker <= UC_EXIT; marker++)
    g_assert_cmpint (uc_cell_equal (uc_dungeon_get_marker (a, marker), in_a), ==,
                     uc_cell_equal (uc_dungeon_get_marker (b, marker), in_b));
}

static void
test_flip_and_rotate (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (4);

  for (int i = 0; i < 30; i++) {
    const UcSize size = { 2, g_rand_int_range (random, 1, 70), g_rand_int_range (random, 1, 70) };
    g_autoptr (UcDungeon) dungeon = make_random_dungeon (random, size, 50);
    g_autoptr (UcDungeon) mirrored = uc_flip (dungeon, UC_FLIP_COLUMNS);
    g_autoptr (UcDungeon) upended = uc_flip (dungeon, UC_FLIP_ROWS);
    g_autoptr (UcDungeon) reversed = uc_flip (dungeon, UC_FLIP_LEVELS);
    g_autoptr (UcDungeon) turned = uc_rotate (dungeon, UC_CLOCKWISE);
    g_autoptr (UcDungeon) back = uc_rotate (turned, UC_COUNTERCLOCKWISE);

    g_assert_true (uc_dungeon_equal (back, dungeon));
    for (int index = 0; index < uc_size_count_cells (size); index++) {
      const UcCell cell = uc_size_cell_at (size, index);

      assert_same_cell (dungeon, cell, mirrored,
                        (UcCell){ cell.level, cell.row, size.columns - 1 - cell.column });
      assert_same_cell (dungeon, cell, upended,
                        (UcCell){ cell.level, size.rows - 1 - cell.row, cell.column });
      assert_same_cell (dungeon, cell, reversed, (UcCell){ 1 - cell.level, cell.row, cell.column });
      assert_same_cell (dungeon, cell, turned,
                        (UcCell){ cell.level, cell.column, size.rows - 1 - cell.row });
    }
  }
}

/* Consumes @patch. */
static void
assert_patch (UcPatch *patch, int rows, const char *cells)
{
  g_assert_cmpint (patch->rows, ==, rows);
  g_assert_cmpmem (patch->cells, patch->rows * patch->columns, cells, strlen (cells));
  g_free (patch);
}

static void
test_patch (void)
{
  g_autoptr (UcDungeon) dungeon = parse_dungeon ("1 3 4\nS#..\n..#.\n...E\n");
  const UcArea area = { { 0 }, 2, 3 };
  g_autoptr (UcPatch) patch = uc_patch_new (dungeon, area);
  g_autoptr (UcFloating) lifted = uc_floating_lift (dungeon, UC_LATTICE_OF_BLOCKS, area);

  assert_patch (uc_patch_flip (patch, UC_FLIP_COLUMNS), 2, ".#S#..");
  assert_patch (uc_patch_flip (patch, UC_FLIP_ROWS), 2, "..#S#.");
  assert_patch (uc_patch_rotate (patch, UC_CLOCKWISE), 3, ".S.##.");
  assert_patch (uc_patch_rotate (patch, UC_COUNTERCLOCKWISE), 3, ".##.S.");

  assert_edit (uc_patch_stamp (patch, dungeon, area, (UcCell){ 0, 1, 1 }),
               "1 3 4\n###.\n#S#.\n...E\n\n");
  assert_edit (uc_patch_stamp (patch, dungeon, (UcArea){ 0 }, (UcCell){ 0, 2, 3 }),
               "1 3 4\nS#..\n..#.\n...E\n\n");
  uc_floating_invert (lifted);
  assert_edit (uc_floating_stamp (lifted), "1 3 4\nS.#.\n##..\n...E\n\n");
}

static void
test_patch_text (void)
{
  static const char *const refused[][2] = { { "##\n#\n", "line 2.*length 1" },
                                            { "#x\n", "line 1.*#x" },
                                            { "S.\n.S\n", "twice" },
                                            { " \n", "no cells" } };

  assert_patch (uc_patch_parse (" # . s\r\n\r\n…\r\n", NULL), 2, "#.S...");
  for (gsize i = 0; i < G_N_ELEMENTS (refused); i++) {
    g_autoptr (GError) error = NULL;

    g_assert_null (uc_patch_parse (refused[i][0], &error));
    assert_matches (error->message, refused[i][1]);
  }
  g_assert_true (uc_text_is_judge_input ("Sample\n" CORRIDOR));
  g_assert_true (uc_text_is_judge_input ("1 3\nS.E\n"));
  g_assert_false (uc_text_is_judge_input ("S.#\n1\n2\n3\n"));
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/edits/paint", test_paint);
  g_test_add_func ("/edits/lines-can-be-walked", test_lines_can_be_walked);
  g_test_add_func ("/edits/fill-against-search", test_fill_against_search);
  g_test_add_func ("/edits/levels-are-shared", test_levels_are_shared);
  g_test_add_func ("/edits/levels", test_levels);
  g_test_add_func ("/edits/resize", test_resize);
  g_test_add_func ("/edits/flip-and-rotate", test_flip_and_rotate);
  g_test_add_func ("/edits/patch", test_patch);
  g_test_add_func ("/edits/patch-text", test_patch_text);
  return g_test_run ();
}
