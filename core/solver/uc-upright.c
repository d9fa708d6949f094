#include "uc-upright.h"

#include "uc-solution.h"

#include <string.h>

static gboolean
is_upright (UcSize size)
{
  return size.levels > 1 && (size.rows == 1 || size.columns == 1);
}

/* A level of one column has a word for each of its cells. */
static void
gather_column (UcBits *row, const UcBits *cells, int n_cells)
{
  for (int first = 0; first < n_cells; first += UC_WORD_BITS) {
    UcBits word = 0;

    for (int i = MIN (first + UC_WORD_BITS, n_cells) - 1; i >= first; i--)
      word = 2 * word + cells[i];
    *row++ = word;
  }
}

UcDungeon *
uc_upright_lay_down (const UcDungeon *dungeon)
{
  const UcSize size = uc_dungeon_get_size (dungeon);
  UcBuilder *builder;

  if (!is_upright (size))
    return uc_dungeon_ref (dungeon);
  builder = uc_builder_new ((UcSize){ 1, size.levels, size.rows * size.columns }, UC_ROCK);
  for (int level = 0; level < size.levels; level++) {
    const UcBits *cells = uc_dungeon_get_row (dungeon, level, 0);
    UcBits *row = uc_builder_edit_row (builder, 0, level);

    if (size.rows == 1)
      memcpy (row, cells, sizeof *row * uc_bits_count_words (size.columns));
    else
      gather_column (row, cells, size.rows);
  }
  for (UcMarker marker = UC_START; marker <= UC_EXIT; marker++) {
    const UcCell cell = uc_dungeon_get_marker (dungeon, marker);

    uc_builder_set_marker (builder, marker, (UcCell){ 0, cell.level, cell.row + cell.column });
  }
  return uc_builder_finish (builder);
}

void
uc_upright_raise_route (UcSize size, guint8 *pieces, gsize n_pieces)
{
  const UcDirection raised[] = {
    [UC_NORTH] = UC_DOWN,
    [UC_SOUTH] = UC_UP,
    [UC_EAST] = size.rows == 1 ? UC_EAST : UC_SOUTH,
    [UC_WEST] = size.rows == 1 ? UC_WEST : UC_NORTH,
  };

  if (!is_upright (size))
    return;
  for (gsize i = 0; i < n_pieces; i++)
    pieces[i] =
      uc_piece_new (raised[uc_piece_get_direction (pieces[i])], uc_piece_get_length (pieces[i]));
}
