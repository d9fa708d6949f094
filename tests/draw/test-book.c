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

static UcBox
locate_level (const UcBlock *block, int level)
{
  const UcLevelLayout *levels = &block->levels;
  const UcPoint corner = uc_level_layout_locate (levels, (UcCell){ .level = level });

  return (UcBox){ { block->levels_corner.x + corner.x, block->levels_corner.y + corner.y },
                  { levels->size.columns * levels->cell, levels->size.rows * levels->cell } };
}

static void
check_layout (const UcBookLayout *layout)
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
    for (const UcBlock *other = block - i; other < block; other++)
      g_assert_false (other->page == block->page && boxes_meet (other->box, block->box));
    if (block->is_answer)
      continue;
    assert_inside (block->rules, block->box);
    for (int j = 0; j < block->levels.n_levels; j++)
      g_assert_false (
        boxes_meet (block->rules, locate_level (block, block->levels.first_level + j)));
    g_assert_cmpint (block->levels.first_level, ==, n_levels[block->entry]);
    n_levels[block->entry] += block->levels.n_levels;
  }
  g_assert_cmpint (last_page, ==, layout->n_pages - 1);
  for (guint i = 0; i < layout->book->entries->len; i++) {
    const UcBookEntry *entry = layout->book->entries->pdata[i];

    g_assert_cmpint (n_levels[i], ==, uc_dungeon_get_size (entry->content->dungeon).levels);
  }
}

/* Every level is printed once, nothing overlaps or leaves its page, and no page is empty. */
static void
test_layout (void)
{
  static const UcSize largest[] = { { 4, 12, 12 }, { 12, 30, 30 }, { 2, 100, 99 }, { 100, 3, 3 } };
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (int i = 0; i < 120; i++) {
    g_autoptr (UcBook) book = make_book (random, largest[i % G_N_ELEMENTS (largest)]);
    g_autoptr (UcBookLayout) layout =
      uc_book_layout_new (book, &(UcBookOptions){ "Title", i % 3 % 2, i % 5 > 0 });

    check_layout (layout);
  }
}

static void
check_letters (const UcDungeon *dungeon, const UcStairLetters *letters)
{
  const UcSize size = uc_dungeon_get_size (dungeon);
  g_autofree guint32 *used = g_new0 (guint32, size.levels);

  for (int i = 0; i < uc_size_count_cells (size); i++) {
    const UcCell cell = uc_size_cell_at (size, i);
    const UcStairs stairs = uc_dungeon_get_stairs (dungeon, cell);
    const char letter = uc_stair_letters_get (letters, cell);

    g_assert_cmpint (letter != '\0', ==, stairs != UC_STAIRS_NONE);
    if (letter == '\0')
      continue;
    g_assert_true (g_ascii_isupper (letter) && letter != 'S' && letter != 'E');
    g_assert_false (used[cell.level] >> (letter - 'A') & 1);
    used[cell.level] |= 1U << (letter - 'A');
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
  g_test_add_func ("/book/stair-letters", test_stair_letters);
  return g_test_run ();
}
