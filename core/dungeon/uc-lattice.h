/* A dungeon seen as a maze of squares with thin walls.
 *
 * Every other row and column holds squares. A cell between two squares is a wall or an opening, and
 * a cell between four is a pillar. If every other level holds only stairs, the rest are floors.
 * None of this changes the rules or the file, and any dungeon can be seen so. */
#pragma once

#include "uc-dungeon.h"

/* All zeroes stands for blocks: every cell is a square, and every level is shown. */
typedef struct {
  gboolean has_walls;
  int border;          /* 1 if the first row and column are wall, and 0 if they hold squares. */
  gboolean has_floors; /* The odd levels hold only stairs, and are left out. */
} UcLattice;

#define UC_LATTICE_OF_BLOCKS ((UcLattice){ FALSE })

/* That of a new or generated maze. */
#define UC_LATTICE_OF_FLOORS ((UcLattice){ TRUE, 1, TRUE })

typedef enum {
  UC_WALLS_AS_SUITS,
  UC_WALLS_THIN,
  UC_WALLS_BLOCKS,
} UcWalls;

/* What a cell is within its level. */
typedef enum {
  UC_PART_SQUARE,
  UC_PART_WALL, /* Or the opening in its place. */
  UC_PART_PILLAR,
} UcPart;

/* Thin walls suit a dungeon that fits a lattice, has stairs only on squares, and has not just a few
 * squares of floor. */
UcLattice uc_lattice_choose (const UcDungeon *dungeon, UcWalls walls);

/* Whether the pillars and the border of @dungeon are rock, and S and E stand on squares. */
gboolean uc_lattice_fits (UcLattice self, const UcDungeon *dungeon);

/* Whether floor in @cell, which is inside @size, keeps a dungeon on the lattice. */
gboolean uc_lattice_may_open (UcLattice self, UcSize size, UcCell cell);

/* @painted, with those changes to @level of @before undone that would make a square rock or take it
 * off the lattice. Unref it. */
UcDungeon *uc_lattice_confine (UcLattice self, const UcDungeon *before, const UcDungeon *painted,
                               int level);

/* What has_floors should be for @dungeon. */
gboolean uc_lattice_finds_floors (UcLattice self, const UcDungeon *dungeon);

/* The stairs that lead from @cell to the next levels that are shown. */
UcStairs uc_lattice_get_stairs (UcLattice self, const UcDungeon *dungeon, UcCell cell);

/* The floors, and the squares of each, as a size. */
UcSize uc_lattice_count_squares (UcLattice self, UcSize size);

/* The cells of a maze of so many floors and @squares, with its border. */
UcSize uc_lattice_count_cells (UcSize squares);

/* The square of a floor that is nearest to @cell, which may lie outside @size. */
UcCell uc_lattice_find_square (UcLattice self, UcSize size, UcCell cell);

/* Where row or column @index begins, if each square with its wall takes @pitch, and the wall alone
 * @wall. A lattice without a border is given a frame, so that its index 0 begins at @wall. */
double uc_lattice_locate (UcLattice self, int index, double pitch, double wall);

/* "3 levels", or "3 floors · 2 minutes a step". Free it. */
char *uc_lattice_describe (UcLattice self, UcSize size);

/* "Level 3", or "Floor 2". Free it. */
char *uc_lattice_name_level (UcLattice self, int level);

/* The cells from one square to the next. */
static inline int
uc_lattice_get_stride (UcLattice self, UcDirection direction)
{
  return (uc_direction_is_vertical (direction) ? self.has_floors : self.has_walls) ? 2 : 1;
}

/* Whether row or column @index lies between squares. */
static inline gboolean
uc_lattice_is_thin (UcLattice self, int index)
{
  return self.has_walls && (index + self.border) % 2 != 0;
}

static inline UcPart
uc_lattice_get_part (UcLattice self, UcCell cell)
{
  return (UcPart) (uc_lattice_is_thin (self, cell.row) + uc_lattice_is_thin (self, cell.column));
}

/* Whether @cell is a square of a level that is shown. */
static inline gboolean
uc_lattice_is_square (UcLattice self, UcCell cell)
{
  return uc_lattice_get_part (self, cell) == UC_PART_SQUARE &&
         cell.level % uc_lattice_get_stride (self, UC_UP) == 0;
}

static inline gboolean
uc_lattice_equal (UcLattice a, UcLattice b)
{
  return a.has_walls == b.has_walls && a.border == b.border && a.has_floors == b.has_floors;
}
