/* Sizes, cells and directions. Code counts from 0; only text for people counts from 1. */

#pragma once

#include <glib-object.h>

enum {
  UC_MAX_SIDE = 1024,
  UC_MAX_CELLS = 512 * 512 * 512,
};

typedef struct {
  int levels;
  int rows;
  int columns;
} UcSize;

typedef struct {
  int level;
  int row;
  int column;
} UcCell;

/* A bound of 0 is no bound. */
typedef struct {
  int least;
  int most;
} UcRange;

/* A rectangle of cells on one level, from its north-west corner. */
typedef struct {
  UcCell corner;
  int rows;
  int columns;
} UcArea;

/* Archives store these values. Opposites differ in the lowest bit. */
typedef enum {
  UC_NORTH,
  UC_SOUTH,
  UC_EAST,
  UC_WEST,
  UC_UP,
  UC_DOWN,
} UcDirection;

GType uc_direction_get_type (void);

enum { UC_N_DIRECTIONS = UC_DOWN + 1 };

/* Whether a dungeon may have this size. The error names the limit that it breaks. */
gboolean uc_size_check (UcSize size, GError **error);

/* "4 × 13 × 15". Free it. */
char *uc_size_to_string (UcSize size);

/* The cell of @size that is nearest to @cell. */
UcCell uc_size_clamp (UcSize size, UcCell cell);

/* The cell at @index in file order; the inverse of uc_size_index_of(). */
UcCell uc_size_cell_at (UcSize size, int index);

/* The smallest area that holds both cells, on the level of @a. */
UcArea uc_area_between (UcCell a, UcCell b);

/* The part of @area inside @size. The result has no rows if @area is wholly outside. */
UcArea uc_area_clip (UcArea area, UcSize size);

gboolean uc_area_contains (UcArea area, UcCell cell);

/* One of NSEWUD. */
char uc_direction_get_letter (UcDirection direction);

static inline UcDirection
uc_direction_reverse (UcDirection direction)
{
  return (UcDirection) (direction ^ 1U);
}

static inline gboolean
uc_direction_is_vertical (UcDirection direction)
{
  return direction >= UC_UP;
}

static inline gboolean
uc_size_equal (UcSize a, UcSize b)
{
  return a.levels == b.levels && a.rows == b.rows && a.columns == b.columns;
}

static inline int
uc_size_count_cells (UcSize size)
{
  return size.levels * size.rows * size.columns;
}

static inline gboolean
uc_size_contains (UcSize size, UcCell cell)
{
  return cell.level >= 0 && cell.level < size.levels && cell.row >= 0 && cell.row < size.rows &&
         cell.column >= 0 && cell.column < size.columns;
}

static inline int
uc_size_index_of (UcSize size, UcCell cell)
{
  return (cell.level * size.rows + cell.row) * size.columns + cell.column;
}

static inline gboolean
uc_cell_equal (UcCell a, UcCell b)
{
  return a.level == b.level && a.row == b.row && a.column == b.column;
}

/* The number of moves from @a to @b if there were no rock. */
static inline int
uc_cell_measure_distance (UcCell a, UcCell b)
{
  return ABS (a.level - b.level) + ABS (a.row - b.row) + ABS (a.column - b.column);
}

/* The cell @distance moves away, which may lie outside any dungeon. */
static inline UcCell
uc_cell_move (UcCell cell, UcDirection direction, int distance)
{
  static const UcCell steps[UC_N_DIRECTIONS] = {
    [UC_NORTH] = { .row = -1 },   [UC_SOUTH] = { .row = 1 }, [UC_EAST] = { .column = 1 },
    [UC_WEST] = { .column = -1 }, [UC_UP] = { .level = 1 },  [UC_DOWN] = { .level = -1 },
  };
  const UcCell step = steps[direction];

  return (UcCell){ cell.level + step.level * distance, cell.row + step.row * distance,
                   cell.column + step.column * distance };
}
