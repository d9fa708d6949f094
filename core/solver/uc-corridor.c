#include "uc-corridor.h"

typedef struct {
  const UcBits *own;
  const UcBits *beside[4];
} Rows;

static UcBits
find_breaks (const Rows *rows, int word)
{
  return ~rows->own[word] | rows->beside[0][word] | rows->beside[1][word] | rows->beside[2][word] |
         rows->beside[3][word];
}

static int
find_east_end (const Rows *rows, int column, int n_words)
{
  UcBits ahead = G_MAXUINT32 << (column % UC_WORD_BITS);

  for (int word = column / UC_WORD_BITS; word < n_words; word++, ahead = G_MAXUINT32)
    if ((find_breaks (rows, word) & ahead) != 0)
      return word * UC_WORD_BITS + __builtin_ctz (find_breaks (rows, word) & ahead) - 1;
  return n_words * UC_WORD_BITS - 1;
}

static int
find_west_end (const Rows *rows, int column)
{
  UcBits ahead = uc_bits_low_mask (column % UC_WORD_BITS + 1);

  for (int word = column / UC_WORD_BITS; word >= 0; word--, ahead = G_MAXUINT32)
    if ((find_breaks (rows, word) & ahead) != 0)
      return (word + 1) * UC_WORD_BITS - __builtin_clz (find_breaks (rows, word) & ahead);
  return 0;
}

int
uc_measure_corridor (const UcDungeon *dungeon, UcCell from, UcDirection direction)
{
  static const UcBits rock[UC_MAX_SIDE / UC_WORD_BITS];
  const UcSize size = uc_dungeon_get_size (dungeon);
  const int n_words = uc_bits_count_words (size.columns);
  const UcBits *own = uc_dungeon_get_row (dungeon, from.level, from.row);
  const Rows rows = {
    own,
    {
      from.row > 0 ? own - n_words : rock,
      from.row + 1 < size.rows ? own + n_words : rock,
      from.level > 0 ? uc_dungeon_get_row (dungeon, from.level - 1, from.row) : rock,
      from.level + 1 < size.levels ? uc_dungeon_get_row (dungeon, from.level + 1, from.row) : rock,
    },
  };
  const int length = direction == UC_EAST
                       ? find_east_end (&rows, from.column, n_words) - from.column
                       : from.column - find_west_end (&rows, from.column);

  return MAX (length, 0);
}
