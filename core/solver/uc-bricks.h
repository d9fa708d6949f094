/* A dungeon as bricks of 64 cells, for uc-brick-engine.c. A brick is 4×4×4 cells, or 8×8 if the
 * dungeon has one level, where a cube would be three quarters empty. */

#pragma once

#include "uc-dungeon.h"

#include <gio/gio.h>

/* The cells of a brick, in file order. */
typedef guint64 UcCells;

/* The sides of a brick, as powers of 2. Code that is inlined with a constant shape has only
 * constant shifts and masks. */
typedef UcSize UcBrickShape;

#define UC_BRICK_CUBE ((UcBrickShape){ 2, 2, 2 })
#define UC_BRICK_TILE ((UcBrickShape){ 0, 3, 3 })

/* Calls @function with @shape as a constant, and the other arguments after it. */
#define UC_BRICK_SPECIALIZE(function, shape, ...) \
  (uc_brick_is_flat (shape) ? function (UC_BRICK_TILE, __VA_ARGS__) \
                            : function (UC_BRICK_CUBE, __VA_ARGS__))

typedef struct {
  UcCells unreached[UC_N_MARKERS];
  UcCells phases;
  UcCells fresh; /* Gathers a layer, and is clear between layers. */
} UcBrick;

/* Some cells of a brick. */
typedef struct {
  UcBrick *brick;
  UcCells cells;
} UcBrickPiece;

typedef struct {
  UcBrickShape shape;
  UcSize size;   /* In bricks, with the rock that parts one line or plane from the next. */
  void *storage; /* Has rock at either end too, so that no move needs a bounds check. Free it. */
  UcBrick *first;
  gssize column_pitch;
  gssize line_pitch;
  gssize plane_pitch;
} UcBricks;

/* Makes all floor unreached. FALSE if there is no memory. Once cancelled, it leaves the rest rock.
 */
gboolean uc_bricks_init (UcBricks *self, const UcDungeon *dungeon, GCancellable *cancellable);

UcCell uc_bricks_get_first_cell (const UcBricks *self, UcBrickPiece piece);

static inline gboolean
uc_brick_is_flat (UcBrickShape shape)
{
  return shape.levels == 0;
}

/* @cell may be just outside the dungeon. Shifts and masks round down, which takes a coordinate of
 * -1 into the rock around the grid. */
G_ALWAYS_INLINE static inline UcBrickPiece
uc_bricks_locate (UcBrickShape shape, const UcBricks *self, UcCell cell)
{
  const UcCell brick = { cell.level >> shape.levels, cell.row >> shape.rows,
                         cell.column >> shape.columns };
  const UcCell within = { cell.level & ((1 << shape.levels) - 1),
                          cell.row & ((1 << shape.rows) - 1),
                          cell.column & ((1 << shape.columns) - 1) };
  /* A flat brick has no room for rock above and below it. */
  const gboolean is_in_plane = shape.levels > 0 || cell.level == 0;

  return (UcBrickPiece){
    self->first + (shape.levels > 0 ? brick.level * self->plane_pitch : 0) +
      brick.row * self->line_pitch + brick.column * self->column_pitch,
    (UcCells) is_in_plane << ((within.level << shape.rows | within.row) << shape.columns |
                              within.column),
  };
}
