#include "uc-beeline.h"

/* A beeline enters a row from the row before it, or from the same row of the level before, which
 * @reached holds until it is overwritten. Then it runs east along the floor, as the carry of an
 * addition runs along set bits. Gives whether it reaches any cell of the row. */
static inline gboolean
sweep_row (UcBits *reached, const UcBits *row_before, const UcBits *floor, int n_words)
{
  guint64 sum = 0;
  UcBits any = 0;

  for (int word = 0; word < n_words; word++) {
    const UcBits entered = (reached[word] | row_before[word]) & floor[word];

    sum = (sum >> UC_WORD_BITS) + floor[word] + entered;
    any |= reached[word] = (((UcBits) sum ^ floor[word]) & floor[word]) | entered;
  }
  return any != 0;
}

gboolean
uc_has_beeline (const UcDungeon *dungeon)
{
  /* A beeline is one in both directions, so it may as well lead east. */
  const UcMarker western = uc_dungeon_get_marker (dungeon, UC_EXIT).column <
                               uc_dungeon_get_marker (dungeon, UC_START).column
                             ? UC_EXIT
                             : UC_START;
  const UcCell from = uc_dungeon_get_marker (dungeon, western);
  const UcCell to = uc_dungeon_get_marker (dungeon, uc_marker_get_other (western));
  const int level_step = to.level < from.level ? -1 : 1;
  const gssize row_step = (gssize) (to.row < from.row ? -1 : 1) *
                          uc_bits_count_words (uc_dungeon_get_size (dungeon).columns);
  const int n_rows = ABS (to.row - from.row) + 1;
  const gsize n_words = uc_bits_count_words (to.column + 1);
  /* One level of the box, in the order of the sweep, after a row that stays empty. */
  g_autofree UcBits *memory = g_new0 (UcBits, (n_rows + 1) * n_words);
  UcBits *reached = memory + n_words;
  int n_live = 1; /* No cell is reached in the rows after these. */

  uc_bits_set (reached, from.column, TRUE);
  for (int level = from.level; level != to.level + level_step && n_live > 0; level += level_step) {
    const UcBits *floor = uc_dungeon_get_row (dungeon, level, from.row);
    const int n_entered = n_live;

    n_live = 0;
    for (int row = 0; row < n_rows && (row < n_entered || row == n_live); row++) {
      UcBits *cells = reached + row * n_words;

      if (sweep_row (cells, cells - n_words, floor + row * row_step, (int) n_words))
        n_live = row + 1;
    }
  }
  return uc_bits_get (reached + (n_rows - 1) * n_words, to.column);
}
