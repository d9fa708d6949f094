#include "uc-difference.h"

static void
mark_moved_markers (const UcDungeon *dungeon, const UcDungeon *other, int level, int row,
                    UcBits *differing)
{
  for (UcMarker marker = UC_START; marker <= UC_EXIT; marker++) {
    const UcCell places[] = { uc_dungeon_get_marker (dungeon, marker),
                              uc_dungeon_get_marker (other, marker) };

    for (gsize i = 0; i < G_N_ELEMENTS (places) && !uc_cell_equal (places[0], places[1]); i++)
      if (places[i].level == level && places[i].row == row &&
          uc_size_contains (uc_dungeon_get_size (dungeon), places[i]))
        uc_bits_set (differing, places[i].column, TRUE);
  }
}

void
uc_difference_find_in_row (const UcDungeon *dungeon, const UcDungeon *other, int level, int row,
                           UcBits *differing)
{
  const int columns = uc_dungeon_get_size (dungeon).columns;
  const UcSize other_size = uc_dungeon_get_size (other);
  const int shared =
    level < other_size.levels && row < other_size.rows ? MIN (columns, other_size.columns) : 0;
  const int n_words = uc_bits_count_words (columns);

  for (int i = 0; i < n_words; i++)
    differing[i] = i < uc_bits_count_words (shared) ? uc_dungeon_get_row (dungeon, level, row)[i] ^
                                                        uc_dungeon_get_row (other, level, row)[i]
                                                    : 0;
  uc_bits_fill (differing, shared, columns - shared, TRUE);
  uc_bits_fill (differing, columns, n_words * UC_WORD_BITS - columns, FALSE);
  mark_moved_markers (dungeon, other, level, row, differing);
}

int
uc_difference_count_on_level (const UcDungeon *dungeon, const UcDungeon *other, int level)
{
  const UcSize size = uc_dungeon_get_size (dungeon);
  UcBits differing[UC_MAX_SIDE / UC_WORD_BITS] = { 0 };
  int count = 0;

  for (int row = 0; row < size.rows; row++) {
    uc_difference_find_in_row (dungeon, other, level, row, differing);
    for (int i = 0; i < uc_bits_count_words (size.columns); i++)
      count += __builtin_popcount (differing[i]);
  }
  return count;
}
