#include "uc-geometry.h"

#include "uc-error.h"

#include <glib/gi18n-lib.h>

G_DEFINE_ENUM_TYPE (UcDirection, uc_direction, G_DEFINE_ENUM_VALUE (UC_NORTH, "north"),
                    G_DEFINE_ENUM_VALUE (UC_SOUTH, "south"), G_DEFINE_ENUM_VALUE (UC_EAST, "east"),
                    G_DEFINE_ENUM_VALUE (UC_WEST, "west"), G_DEFINE_ENUM_VALUE (UC_UP, "up"),
                    G_DEFINE_ENUM_VALUE (UC_DOWN, "down"))

static int
longest_side (UcSize size)
{
  const int across = MAX (size.rows, size.columns);

  return MAX (size.levels, across);
}

gboolean
uc_size_check (UcSize size, GError **error)
{
  const char *broken = NULL;

  if (size.levels < 1 || size.rows < 1 || size.columns < 1 || longest_side (size) > UC_MAX_SIDE)
    broken = _ ("levels, rows and columns must each be 1 to 1,024");
  else if (uc_size_count_cells (size) < 2)
    broken = _ ("a dungeon needs at least two cells, for S and E");
  else if (uc_size_count_cells (size) > UC_MAX_CELLS)
    broken = _ ("a dungeon may have at most 134,217,728 cells");

  if (broken != NULL)
    g_set_error_literal (error, UC_ERROR, UC_ERROR_INVALID, broken);
  return broken == NULL;
}

char *
uc_size_to_string (UcSize size)
{
  return g_strdup_printf ("%d × %d × %d", size.levels, size.rows, size.columns);
}

UcCell
uc_size_clamp (UcSize size, UcCell cell)
{
  return (UcCell){ CLAMP (cell.level, 0, size.levels - 1), CLAMP (cell.row, 0, size.rows - 1),
                   CLAMP (cell.column, 0, size.columns - 1) };
}

UcCell
uc_size_cell_at (UcSize size, int index)
{
  const int line = index / size.columns;

  return (UcCell){ line / size.rows, line % size.rows, index % size.columns };
}

UcArea
uc_area_between (UcCell a, UcCell b)
{
  return (UcArea){
    .corner = { a.level, MIN (a.row, b.row), MIN (a.column, b.column) },
    .rows = ABS (a.row - b.row) + 1,
    .columns = ABS (a.column - b.column) + 1,
  };
}

UcArea
uc_area_clip (UcArea area, UcSize size)
{
  const UcCell corner = { area.corner.level, MAX (area.corner.row, 0),
                          MAX (area.corner.column, 0) };
  const int rows = MIN (area.corner.row + area.rows, size.rows) - corner.row;
  const int columns = MIN (area.corner.column + area.columns, size.columns) - corner.column;

  if (rows <= 0 || columns <= 0 || !uc_size_contains (size, corner))
    return (UcArea){ 0 };
  return (UcArea){ corner, rows, columns };
}

gboolean
uc_area_contains (UcArea area, UcCell cell)
{
  const UcCell within = { cell.level - area.corner.level, cell.row - area.corner.row,
                          cell.column - area.corner.column };

  return uc_size_contains ((UcSize){ 1, area.rows, area.columns }, within);
}

char
uc_direction_get_letter (UcDirection direction)
{
  return "NSEWUD"[direction];
}
