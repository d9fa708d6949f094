#include "uc-paint.h"

static void
paint_if_inside (UcBuilder *builder, UcSize size, UcCell cell, UcTerrain terrain)
{
  if (uc_size_contains (size, cell))
    uc_builder_set_cell (builder, cell, terrain);
}

static UcDungeon *
paint_line (const UcDungeon *dungeon, UcCell from, UcCell to, int stride, UcTerrain terrain)
{
  UcBuilder *builder = uc_builder_new_from (dungeon);
  const int rows = ABS (to.row - from.row) / stride;
  const int columns = ABS (to.column - from.column) / stride;
  const UcDirection across = to.column > from.column ? UC_EAST : UC_WEST;
  const UcDirection down = to.row > from.row ? UC_SOUTH : UC_NORTH;
  const UcSize size = uc_dungeon_get_size (dungeon);
  UcCell cell = from;

  paint_if_inside (builder, size, cell, terrain);
  for (int row = 0, column = 0; row < rows || column < columns;) {
    /* Cross whichever cell edge the ideal line reaches first. */
    const gboolean goes_across = (2 * column + 1) * rows < (2 * row + 1) * columns;

    column += goes_across;
    row += !goes_across;
    for (int i = 0; i < stride; i++) {
      cell = uc_cell_move (cell, goes_across ? across : down, 1);
      paint_if_inside (builder, size, cell, terrain);
    }
  }
  return uc_builder_finish (builder);
}

UcDungeon *
uc_paint_line (const UcDungeon *dungeon, UcCell from, UcCell to, UcTerrain terrain)
{
  return paint_line (dungeon, from, to, 1, terrain);
}

UcDungeon *
uc_paint_thin_line (const UcDungeon *dungeon, UcCell from, UcCell to, UcTerrain terrain)
{
  return paint_line (dungeon, from, to, 2, terrain);
}

static UcDungeon *
paint_rectangle (const UcDungeon *dungeon, UcArea area, UcTerrain terrain, gboolean filled)
{
  UcBuilder *builder = uc_builder_new_from (dungeon);
  const gboolean floor = terrain == UC_FLOOR;

  for (int row = 0; row < area.rows; row++) {
    UcBits *bits = uc_builder_edit_row (builder, area.corner.level, area.corner.row + row);

    if (filled || row == 0 || row == area.rows - 1) {
      uc_bits_fill (bits, area.corner.column, area.columns, floor);
    } else {
      uc_bits_set (bits, area.corner.column, floor);
      uc_bits_set (bits, area.corner.column + area.columns - 1, floor);
    }
  }
  return uc_builder_finish (builder);
}

UcDungeon *
uc_paint_area (const UcDungeon *dungeon, UcArea area, UcTerrain terrain)
{
  return paint_rectangle (dungeon, area, terrain, TRUE);
}

UcDungeon *
uc_paint_outline (const UcDungeon *dungeon, UcArea area, UcTerrain terrain)
{
  return paint_rectangle (dungeon, area, terrain, FALSE);
}

/* Adds one seed for each unpainted span of @bits that touches the columns [@first, @end). */
static void
add_seeds (GArray *seeds, const UcBits *bits, UcCell first, int end, gboolean floor)
{
  UcCell seed = first;

  while ((seed.column = uc_bits_find (bits, seed.column, end, !floor)) < end) {
    g_array_append_val (seeds, seed);
    seed.column = uc_bits_find (bits, seed.column, end, floor);
  }
}

UcDungeon *
uc_paint_fill (const UcDungeon *dungeon, UcCell seed, UcTerrain terrain)
{
  g_return_val_if_fail (uc_size_contains (uc_dungeon_get_size (dungeon), seed), NULL);

  const UcSize size = uc_dungeon_get_size (dungeon);
  const gboolean floor = terrain == UC_FLOOR;
  const gsize row_words = uc_bits_count_words (size.columns);
  UcBuilder *builder = uc_builder_new_from (dungeon);
  UcBits *level = uc_builder_edit_row (builder, seed.level, 0);
  g_autoptr (GArray) seeds = g_array_new (FALSE, FALSE, sizeof (UcCell));

  g_array_append_val (seeds, seed);
  for (guint i = 0; i < seeds->len; i++) {
    UcCell cell = g_array_index (seeds, UcCell, i);
    UcBits *bits = level + row_words * cell.row;
    const int end = uc_bits_find (bits, cell.column, size.columns, floor);

    if (end == cell.column)
      continue;
    while (cell.column > 0 && uc_bits_get (bits, cell.column - 1) != floor)
      cell.column--;
    uc_bits_fill (bits, cell.column, end - cell.column, floor);
    if (cell.row > 0)
      add_seeds (seeds, bits - row_words, uc_cell_move (cell, UC_NORTH, 1), end, floor);
    if (cell.row + 1 < size.rows)
      add_seeds (seeds, bits + row_words, uc_cell_move (cell, UC_SOUTH, 1), end, floor);
  }
  return uc_builder_finish (builder);
}

UcDungeon *
uc_place_marker (const UcDungeon *dungeon, UcMarker marker, UcCell cell)
{
  g_return_val_if_fail (uc_size_contains (uc_dungeon_get_size (dungeon), cell), NULL);

  UcBuilder *builder = uc_builder_new_from (dungeon);
  const UcMarker other = uc_marker_get_other (marker);

  if (uc_cell_equal (cell, uc_dungeon_get_marker (dungeon, other)))
    uc_builder_set_marker (builder, other, uc_dungeon_get_marker (dungeon, marker));
  uc_builder_set_marker (builder, marker, cell);
  return uc_builder_finish (builder);
}
