/* Where the cells of a level lie, from its north-west corner. Thin walls are only a matter of how
 * wide a row or a column is drawn. @cell is always the distance from one square to the next. */
#pragma once

#include "uc-lattice.h"

#include <math.h>

typedef struct {
  double x;
  double y;
} UcPoint;

typedef struct {
  UcPoint corner;
  UcPoint size;
} UcBox;

/* Below this, walls are as thick as squares. */
#define UC_MIN_CELL_FOR_THIN_WALLS 3.0

/* The thickness of a thin wall, or 0 among blocks. */
double uc_measure_wall (UcLattice lattice, double cell);

/* A whole level, with its frame. */
UcPoint uc_measure_level (UcLattice lattice, UcSize size, double cell);

/* The largest @cell at which a level fits @room. */
double uc_fit_level (UcLattice lattice, UcSize size, UcPoint room);

/* Where row or column @index begins. */
double uc_locate_line (UcLattice lattice, int index, double cell);
UcBox uc_locate_area (UcLattice lattice, UcArea area, double cell);
UcPoint uc_locate_centre (UcLattice lattice, UcCell place, double cell);

/* The row or column at @position, which may be outside the level. A thin one is found from some way
 * off, or it could hardly be hit. */
int uc_find_line (UcLattice lattice, double position, double cell);
