#include "uc-reshape.h"

G_DEFINE_ENUM_TYPE (UcFlip, uc_flip, G_DEFINE_ENUM_VALUE (UC_FLIP_COLUMNS, "columns"),
                    G_DEFINE_ENUM_VALUE (UC_FLIP_ROWS, "rows"),
                    G_DEFINE_ENUM_VALUE (UC_FLIP_LEVELS, "levels"))

G_DEFINE_ENUM_TYPE (UcTurn, uc_turn, G_DEFINE_ENUM_VALUE (UC_CLOCKWISE, "clockwise"),
                    G_DEFINE_ENUM_VALUE (UC_COUNTERCLOCKWISE, "counterclockwise"))

/* The cell of @size nearest to @wanted, other than @taken. */
static UcCell
find_nearest (UcSize size, UcCell wanted, UcCell taken)
{
  const UcCell nearest = uc_size_clamp (size, wanted);
  UcCell cell = nearest;

  for (UcDirection direction = 0; uc_cell_equal (cell, taken) || !uc_size_contains (size, cell);
       direction++)
    cell = uc_cell_move (nearest, direction, 1);
  return cell;
}

/* Finishes @builder with the markers at @wanted, or near it for those that are displaced. */
static UcDungeon *
finish_near (UcBuilder *builder, UcSize size, UcCell wanted[UC_N_MARKERS], UcDisplaced displaced)
{
  const UcMarker first = displaced.markers[UC_START] ? UC_EXIT : UC_START;
  const UcMarker second = uc_marker_get_other (first);
  const UcCell placed = uc_size_clamp (size, wanted[first]);

  uc_builder_set_marker (builder, first, placed);
  uc_builder_set_marker (builder, second, find_nearest (size, wanted[second], placed));
  return uc_builder_finish (builder);
}

static GArray *
list_levels (const UcDungeon *dungeon)
{
  GArray *order = g_array_new (FALSE, FALSE, sizeof (int));

  for (int level = 0; level < uc_dungeon_get_size (dungeon).levels; level++)
    g_array_append_val (order, level);
  return order;
}

/* Stacks the levels of @dungeon in @order, where -1 is a new level of @terrain. A marker follows
 * the first use of its level. */
static UcDungeon *
restack (const UcDungeon *dungeon, const GArray *order, UcTerrain terrain, UcDisplaced *displaced,
         GError **error)
{
  UcSize size = uc_dungeon_get_size (dungeon);
  UcCell wanted[] = { uc_dungeon_get_marker (dungeon, UC_START),
                      uc_dungeon_get_marker (dungeon, UC_EXIT) };
  UcDisplaced lost = { { TRUE, TRUE } };
  UcBuilder *builder;

  size.levels = (int) order->len;
  if (!uc_size_check (size, error))
    return NULL;

  builder = uc_builder_new (size, terrain);
  for (int level = 0; level < size.levels; level++) {
    const int source = g_array_index (order, int, level);

    if (source >= 0)
      uc_builder_share_level (builder, level, dungeon, source);
    for (UcMarker marker = UC_START; marker <= UC_EXIT; marker++)
      if (lost.markers[marker] && wanted[marker].level == source) {
        wanted[marker].level = level;
        lost.markers[marker] = FALSE;
      }
  }
  if (displaced != NULL)
    *displaced = lost;
  return finish_near (builder, size, wanted, lost);
}

UcDungeon *
uc_insert_level (const UcDungeon *dungeon, int level, UcTerrain terrain, GError **error)
{
  g_return_val_if_fail (level >= 0 && level <= uc_dungeon_get_size (dungeon).levels, NULL);

  g_autoptr (GArray) order = list_levels (dungeon);
  const int new_level = -1;

  return restack (dungeon, g_array_insert_val (order, level, new_level), terrain, NULL, error);
}

UcDungeon *
uc_duplicate_level (const UcDungeon *dungeon, int level, GError **error)
{
  g_return_val_if_fail (level >= 0 && level < uc_dungeon_get_size (dungeon).levels, NULL);

  g_autoptr (GArray) order = list_levels (dungeon);

  return restack (dungeon, g_array_insert_val (order, level, level), UC_ROCK, NULL, error);
}

UcDungeon *
uc_delete_level (const UcDungeon *dungeon, int level, UcDisplaced *displaced, GError **error)
{
  g_return_val_if_fail (level >= 0 && level < uc_dungeon_get_size (dungeon).levels, NULL);

  g_autoptr (GArray) order = list_levels (dungeon);

  return restack (dungeon, g_array_remove_index (order, level), UC_ROCK, displaced, error);
}

UcDungeon *
uc_move_level (const UcDungeon *dungeon, int from, int to)
{
  g_return_val_if_fail (from >= 0 && from < uc_dungeon_get_size (dungeon).levels, NULL);
  g_return_val_if_fail (to >= 0 && to < uc_dungeon_get_size (dungeon).levels, NULL);

  g_autoptr (GArray) order = list_levels (dungeon);

  g_array_remove_index (order, from);
  return restack (dungeon, g_array_insert_val (order, to, from), UC_ROCK, NULL, NULL);
}

static int
find_shift (int from, int to, UcKeep keep)
{
  return (to - from) * (int) keep / UC_KEEP_LAST;
}

/* Copies what fits of a level, moved by the row and column of @shift. */
static void
copy_level (UcBuilder *builder, UcSize size, const UcDungeon *dungeon, int level, UcCell shift)
{
  const UcSize old = uc_dungeon_get_size (dungeon);
  const UcCell corner = { level + shift.level, shift.row, shift.column };
  const UcArea kept = uc_area_clip ((UcArea){ corner, old.rows, old.columns }, size);

  if (kept.rows > 0 && old.rows == size.rows && old.columns == size.columns) {
    uc_builder_share_level (builder, corner.level, dungeon, level);
    return;
  }
  for (int row = kept.corner.row; row < kept.corner.row + kept.rows; row++)
    uc_bits_copy (uc_builder_edit_row (builder, corner.level, row), kept.corner.column,
                  uc_dungeon_get_row (dungeon, level, row - shift.row),
                  kept.corner.column - shift.column, kept.columns);
}

UcDungeon *
uc_resize (const UcDungeon *dungeon, UcSize size, UcAnchor anchor, UcTerrain terrain,
           UcDisplaced *displaced, GError **error)
{
  const UcSize old = uc_dungeon_get_size (dungeon);
  UcCell wanted[UC_N_MARKERS];
  UcBuilder *builder;
  UcCell shift;

  if (!uc_size_check (size, error))
    return NULL;

  shift = (UcCell){ find_shift (old.levels, size.levels, anchor.levels),
                    find_shift (old.rows, size.rows, anchor.rows),
                    find_shift (old.columns, size.columns, anchor.columns) };
  builder = uc_builder_new (size, terrain);
  for (int level = 0; level < old.levels; level++)
    copy_level (builder, size, dungeon, level, shift);

  for (UcMarker marker = UC_START; marker <= UC_EXIT; marker++) {
    const UcCell cell = uc_dungeon_get_marker (dungeon, marker);

    wanted[marker] =
      (UcCell){ cell.level + shift.level, cell.row + shift.row, cell.column + shift.column };
    displaced->markers[marker] = !uc_size_contains (size, wanted[marker]);
  }
  return finish_near (builder, size, wanted, *displaced);
}

static UcCell
flip_cell (UcSize size, UcCell cell, UcFlip flip)
{
  return (UcCell){
    flip == UC_FLIP_LEVELS ? size.levels - 1 - cell.level : cell.level,
    flip == UC_FLIP_ROWS ? size.rows - 1 - cell.row : cell.row,
    flip == UC_FLIP_COLUMNS ? size.columns - 1 - cell.column : cell.column,
  };
}

static void
flip_level (UcBuilder *builder, const UcDungeon *dungeon, int level, UcFlip flip)
{
  const UcSize size = uc_dungeon_get_size (dungeon);

  if (flip == UC_FLIP_LEVELS) {
    uc_builder_share_level (builder, level, dungeon, size.levels - 1 - level);
    return;
  }
  for (int row = 0; row < size.rows; row++) {
    UcBits *bits = uc_builder_edit_row (builder, level, row);

    if (flip == UC_FLIP_ROWS)
      uc_bits_copy (bits, 0, uc_dungeon_get_row (dungeon, level, size.rows - 1 - row), 0,
                    size.columns);
    else
      uc_bits_reverse (bits, uc_dungeon_get_row (dungeon, level, row), size.columns);
  }
}

UcDungeon *
uc_flip (const UcDungeon *dungeon, UcFlip flip)
{
  const UcSize size = uc_dungeon_get_size (dungeon);
  UcBuilder *builder = uc_builder_new (size, UC_ROCK);

  for (int level = 0; level < size.levels; level++)
    flip_level (builder, dungeon, level, flip);
  for (UcMarker marker = UC_START; marker <= UC_EXIT; marker++)
    uc_builder_set_marker (builder, marker,
                           flip_cell (size, uc_dungeon_get_marker (dungeon, marker), flip));
  return uc_builder_finish (builder);
}

/* Rows become columns. */
static UcDungeon *
transpose (const UcDungeon *dungeon)
{
  const UcSize size = uc_dungeon_get_size (dungeon);
  UcBuilder *builder = uc_builder_new ((UcSize){ size.levels, size.columns, size.rows }, UC_ROCK);

  for (int level = 0; level < size.levels; level++)
    uc_bits_transpose (uc_builder_edit_row (builder, level, 0),
                       uc_dungeon_get_row (dungeon, level, 0), size.rows, size.columns);
  for (UcMarker marker = UC_START; marker <= UC_EXIT; marker++) {
    const UcCell cell = uc_dungeon_get_marker (dungeon, marker);

    uc_builder_set_marker (builder, marker, (UcCell){ cell.level, cell.column, cell.row });
  }
  return uc_builder_finish (builder);
}

UcDungeon *
uc_rotate (const UcDungeon *dungeon, UcTurn turn)
{
  g_autoptr (UcDungeon) half =
    turn == UC_CLOCKWISE ? uc_flip (dungeon, UC_FLIP_ROWS) : transpose (dungeon);

  return turn == UC_CLOCKWISE ? transpose (half) : uc_flip (half, UC_FLIP_ROWS);
}
