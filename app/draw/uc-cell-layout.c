#include "uc-cell-layout.h"

#define WALL_SHARE 0.1
#define MAX_WALL 6.0
#define WALL_REACH 0.22 /* From its middle, as a share of the cell. */

double
uc_measure_wall (UcLattice lattice, double cell)
{
  if (!lattice.has_walls)
    return 0;
  return cell < UC_MIN_CELL_FOR_THIN_WALLS ? cell / 2
                                           : CLAMP (round (WALL_SHARE * cell + 0.2), 1, MAX_WALL);
}

UcPoint
uc_measure_level (UcLattice lattice, UcSize size, double cell)
{
  const UcSize squares = uc_lattice_count_squares (lattice, size);
  const double wall = uc_measure_wall (lattice, cell);

  return (UcPoint){ squares.columns * cell + wall, squares.rows * cell + wall };
}

double
uc_fit_level (UcLattice lattice, UcSize size, UcPoint room)
{
  const UcSize squares = uc_lattice_count_squares (lattice, size);
  const double wall =
    uc_measure_wall (lattice, fmin (room.x / squares.columns, room.y / squares.rows));

  return fmin ((room.x - wall) / squares.columns, (room.y - wall) / squares.rows);
}

double
uc_locate_line (UcLattice lattice, int index, double cell)
{
  return uc_lattice_locate (lattice, index, cell, uc_measure_wall (lattice, cell));
}

UcBox
uc_locate_area (UcLattice lattice, UcArea area, double cell)
{
  const double wall = uc_measure_wall (lattice, cell);
  const UcPoint corner = { uc_lattice_locate (lattice, area.corner.column, cell, wall),
                           uc_lattice_locate (lattice, area.corner.row, cell, wall) };

  return (UcBox){
    corner,
    { uc_lattice_locate (lattice, area.corner.column + area.columns, cell, wall) - corner.x,
      uc_lattice_locate (lattice, area.corner.row + area.rows, cell, wall) - corner.y },
  };
}

UcPoint
uc_locate_centre (UcLattice lattice, UcCell place, double cell)
{
  const UcBox box = uc_locate_area (lattice, (UcArea){ place, 1, 1 }, cell);

  return (UcPoint){ box.corner.x + box.size.x / 2, box.corner.y + box.size.y / 2 };
}

int
uc_find_line (UcLattice lattice, double position, double cell)
{
  const double squares =
    CLAMP ((position - uc_measure_wall (lattice, cell) / 2) / cell, -UC_MAX_SIDE, 2 * UC_MAX_SIDE);
  const double wall = floor (squares + WALL_REACH);

  if (!lattice.has_walls)
    return (int) floor (squares);
  return 2 * (int) wall + (squares - wall > WALL_REACH) + lattice.border - 1;
}
