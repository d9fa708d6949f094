#include "uc-book-layout.h"
#include "uc-fixtures.h"
#include "uc-generator.h"

static void
add_dungeon (UcSink *sink, const UcDungeon *dungeon)
{
  g_autoptr (UcContent) content = uc_content_new (dungeon, "Name", "", "");
  g_autoptr (UcSolution) solution = uc_solve (dungeon, NULL, NULL);

  g_assert_true (uc_sink_add (sink, content, solution, NULL, NULL));
}

static UcBook *
make_book (GRand *random, UcSize largest)
{
  UcBook *book = uc_book_new ();
  g_autoptr (UcSink) sink = uc_book_open_sink (book);

  for (int i = g_rand_int_range (random, 1, 8); i > 0; i--) {
    const UcCell last = pick_cell (random, largest);
    const UcSize size = { last.level + 1, last.row + 1, last.column + 2 };
    g_autoptr (UcDungeon) dungeon =
      make_random_dungeon (random, size, g_rand_int_range (random, 20, 80));

    add_dungeon (sink, dungeon);
  }
  g_assert_true (uc_sink_finish (sink, NULL, NULL));
  return book;
}

static gboolean
boxes_meet (UcBox a, UcBox b)
{
  return a.corner.x < b.corner.x + b.size.x && b.corner.x < a.corner.x + a.size.x &&
         a.corner.y < b.corner.y + b.size.y && b.corner.y < a.corner.y + a.size.y;
}

static void
assert_inside (UcBox inner, UcBox outer)
{
  g_assert_cmpfloat (inner.corner.x + 0.01, >=, outer.corner.x);
  g_assert_cmpfloat (inner.corner.y + 0.01, >=, outer.corner.y);
  g_assert_cmpfloat (inner.corner.x + inner.size.x, <=, outer.corner.x + outer.size.x + 0.01);
  g_assert_cmpfloat (inner.corner.y + inner.size.y, <=, outer.corner.y + outer.size.y + 0.01);
}

static void
check_layout (const UcBookLayout *layout, PangoLayout *font)
{
  const UcBox page = { { UC_BOOK_MARGIN, UC_BOOK_MARGIN },
                       { layout->size.x - 2 * UC_BOOK_MARGIN,
                         layout->size.y - 2 * UC_BOOK_MARGIN } };
  g_autofree int *n_levels = g_new0 (int, layout->book->entries->len);
  int last_page = 0;

  for (guint i = 0; i < layout->blocks->len; i++) {
    const UcBlock *block = &g_array_index (layout->blocks, UcBlock, i);
    const UcBox levels = { block->levels_corner, uc_level_layout_get_extent (&block->levels) };

    g_assert_true (block->page == last_page || block->page == last_page + 1);
    last_page = block->page;
    assert_inside (block->box, page);
    assert_inside (levels, block->box);
    if (layout->asks_distances && block->is_first) {
      assert_inside (block->table, block->box);
      g_assert_false (boxes_meet (block->table, levels));
    }
    g_assert_cmpfloat (block->box.corner.y + block->box.size.y +
                         uc_draw_key (NULL, NULL,
                                      uc_book_layout_find_signs (layout, block->page, block->page),
                                      font, page.size.x) +
                         (block->is_answer ? 0 : UC_BOOK_TASK_HEIGHT),
                       <=, page.corner.y + page.size.y - UC_BOOK_FOOTER_HEIGHT);
    for (const UcBlock *other = block - i; other < block; other++)
      g_assert_false (other->page == block->page && boxes_meet (other->box, block->box));
    if (block->is_answer)
      continue;
    g_assert_cmpint (block->levels.first_level, ==, n_levels[block->entry]);
    n_levels[block->entry] =
      MIN (uc_level_layout_get_level (&block->levels, block->levels.n_levels),
           block->levels.size.levels);
  }
  g_assert_cmpint (last_page, ==, layout->n_pages - 1);
  for (guint i = 0; i < layout->book->entries->len; i++) {
    const UcBookEntry *entry = layout->book->entries->pdata[i];

    g_assert_cmpint (n_levels[i], ==, uc_dungeon_get_size (entry->content->dungeon).levels);
  }
}

/* Every level is printed once, nothing overlaps or leaves its page, each page has room for its key,
 * and none is empty. */
static void
test_layout (void)
{
  static const UcSize largest[] = { { 4, 12, 12 }, { 12, 30, 30 }, { 2, 100, 99 }, { 100, 3, 3 } };
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autoptr (PangoLayout) font = uc_page_layout_new ();

  for (int i = 0; i < 120; i++) {
    g_autoptr (UcBook) book = make_book (random, largest[i % G_N_ELEMENTS (largest)]);
    g_autoptr (UcBookLayout) layout =
      uc_book_layout_new (book,
                          &(UcBookOptions){ "Title", i % 3 % 2, i % 5 > 0, .walls = i % 7 == 0,
                                            .per_page = i / 4 % 4 == 3 ? 4 : i / 4 % 4,
                                            .has_name_line = i % 2, .exercise = i % 11 < 3 },
                          font);

    check_layout (layout, font);
  }
}

static UcBookLayout *
lay_out (UcRecipe recipe, int count, int per_page, PangoLayout *font)
{
  g_autoptr (UcBook) book = uc_book_new ();
  g_autoptr (UcSink) sink = uc_book_open_sink (book);
  g_autoptr (UcDungeon) dungeon = uc_generate (&recipe, NULL, NULL);

  for (int i = 0; i < count; i++)
    add_dungeon (sink, dungeon);
  g_assert_true (uc_sink_finish (sink, NULL, NULL));
  return uc_book_layout_new (
    book, &(UcBookOptions){ "Title", .has_answers = TRUE, .per_page = per_page }, font);
}

static void
test_pages (void)
{
  const UcRecipe floors = { UC_SHAPE_FLOORS, { 5, 21, 21 } };
  g_autoptr (PangoLayout) font = uc_page_layout_new ();

  for (int count = 2; count <= 13; count++) {
    const int per_page = 1 << count % 3;
    g_autoptr (UcBookLayout) layout = lay_out (floors, count, per_page, font);
    const UcBlock *last = &g_array_index (layout->blocks, UcBlock, layout->blocks->len - 1);

    check_layout (layout, font);
    g_assert_cmpint (layout->first_answer_page - 1, ==, (count + per_page - 1) / per_page);
    g_assert_cmpint (last[-1].page, ==, last->page);
  }
  for (int i = 0; i < 6; i++) {
    g_autoptr (UcBookLayout) layout =
      lay_out ((UcRecipe){ UC_SHAPE_MAZE, { 3 + i / 2, 21 + i % 2, 21 }, i }, 1, 0, font);

    g_assert_cmpint (layout->first_answer_page, ==, 2);
  }
}

static void
test_answers_stay_whole (void)
{
  g_autoptr (PangoLayout) font = uc_page_layout_new ();

  for (int rows = 21; rows <= 41; rows += 4) {
    g_autoptr (UcBookLayout) layout = lay_out (
      (UcRecipe){ UC_SHAPE_FLOORS, { 5, rows, 41 }, .takes_any_difficulty = TRUE }, 3, 1, font);

    check_layout (layout, font);
    g_assert_cmpuint (layout->blocks->len, ==, 6);
  }
}

/* Any point of a cell picks that cell or a wall beside it, and its middle picks the cell. */
static void
test_picking (void)
{
  for (int i = 0; i < 3 * 40; i++) {
    const UcLattice lattice = { i % 3 > 0, i % 3 / 2 };
    const int cell = 3 + i / 3 * 2;

    for (int line = 0; line < 30; line++) {
      const UcBox box = uc_locate_area (lattice, (UcArea){ { 0, line, line }, 1, 1 }, cell);

      g_assert_cmpint (uc_find_line (lattice, box.corner.x + box.size.x / 2, cell), ==, line);
      g_assert_cmpint (ABS (uc_find_line (lattice, box.corner.x + 0.01, cell) - line), <=,
                       lattice.has_walls && !uc_lattice_is_thin (lattice, line));
    }
  }
}

static void
check_letters (const UcDungeon *dungeon, const UcStairLetters *letters)
{
  const UcSize size = uc_dungeon_get_size (dungeon);
  g_autofree guint64 *used = g_new0 (guint64, size.levels);

  for (int i = 0; i < uc_size_count_cells (size); i++) {
    const UcCell cell = uc_size_cell_at (size, i);
    const UcStairs stairs = uc_dungeon_get_stairs (dungeon, cell);
    const char letter = uc_stair_letters_get (letters, cell);

    g_assert_cmpint (letter != '\0', ==, stairs != UC_STAIRS_NONE);
    if (letter == '\0')
      continue;
    g_assert_true (g_ascii_isalnum (letter) && strchr ("SEVIJLUDO", letter) == NULL);
    g_assert_false (used[cell.level] >> (letter - '0') & 1);
    used[cell.level] |= G_GUINT64_CONSTANT (1) << (letter - '0');
    if (stairs & UC_STAIRS_UP)
      g_assert_true (uc_stair_letters_get (letters, uc_cell_move (cell, UC_UP, 1)) == letter);
  }
}

static void
test_stair_letters (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  int n_lettered = 0;

  for (int i = 0; i < 200; i++) {
    g_autoptr (UcDungeon) dungeon = make_random_dungeon (random, (UcSize){ 9, 8, 8 }, 40 + i / 5);
    g_autoptr (UcStairLetters) letters = uc_stair_letters_new (dungeon);

    n_lettered += letters != NULL;
    if (letters != NULL)
      check_letters (dungeon, letters);
  }
  g_assert_cmpint (n_lettered, >, 50);
  g_assert_cmpint (n_lettered, <, 200);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/book/layout", test_layout);
  g_test_add_func ("/book/pages", test_pages);
  g_test_add_func ("/book/answers-stay-whole", test_answers_stay_whole);
  g_test_add_func ("/book/picking", test_picking);
  g_test_add_func ("/book/stair-letters", test_stair_letters);
  return g_test_run ();
}
