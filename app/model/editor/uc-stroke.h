/* One use of a painting tool, from the press to the release. */

#pragma once

#include "uc-lattice.h"

typedef enum {
  UC_TOOL_BRUSH,
  UC_TOOL_LINE,
  UC_TOOL_RECTANGLE,
  UC_TOOL_OUTLINE,
  UC_TOOL_FILL,
  UC_TOOL_SELECT,
} UcTool;

#define UC_TYPE_TOOL (uc_tool_get_type ())
GType uc_tool_get_type (void);

typedef enum {
  UC_PAINT_ROCK,
  UC_PAINT_FLOOR,
  UC_PAINT_START,
  UC_PAINT_EXIT,
  UC_PAINT_STAIRS, /* It makes no stroke. */
} UcPaint;

#define UC_TYPE_PAINT (uc_paint_get_type ())
GType uc_paint_get_type (void);

/* A marker is placed the same way with every tool. */
typedef struct {
  UcTool tool;
  UcPaint paint;
  /* If it has walls, the dungeon must fit it, and the stroke keeps it so. A click on a wall or an
   * opening then turns it into the other. A line runs along the walls, or through them if it begins
   * on a square. */
  UcLattice lattice;
} UcStyle;

typedef struct UcStroke UcStroke;

/* Begins at @cell, which is inside @dungeon. UC_TOOL_SELECT acts like the brush. */
UcStroke *uc_stroke_new (const UcDungeon *dungeon, UcStyle style, UcCell cell);
void uc_stroke_free (UcStroke *self);

/* Goes on to @cell, which is on the same level but may be outside the dungeon. */
void uc_stroke_move (UcStroke *self, UcCell cell);

/* The dungeon as it would be if the stroke ended now. */
const UcDungeon *uc_stroke_get_result (const UcStroke *self);

/* Rock and floor are opposites, and so are S and E. */
static inline UcPaint
uc_paint_get_opposite (UcPaint paint)
{
  return (UcPaint) (paint ^ 1U);
}
