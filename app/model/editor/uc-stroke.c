#include "uc-stroke.h"

#include "uc-paint.h"

G_DEFINE_ENUM_TYPE (UcTool, uc_tool, G_DEFINE_ENUM_VALUE (UC_TOOL_BRUSH, "brush"),
                    G_DEFINE_ENUM_VALUE (UC_TOOL_LINE, "line"),
                    G_DEFINE_ENUM_VALUE (UC_TOOL_RECTANGLE, "rectangle"),
                    G_DEFINE_ENUM_VALUE (UC_TOOL_OUTLINE, "outline"),
                    G_DEFINE_ENUM_VALUE (UC_TOOL_FILL, "fill"),
                    G_DEFINE_ENUM_VALUE (UC_TOOL_SELECT, "select"))

G_DEFINE_ENUM_TYPE (UcPaint, uc_paint, G_DEFINE_ENUM_VALUE (UC_PAINT_ROCK, "rock"),
                    G_DEFINE_ENUM_VALUE (UC_PAINT_FLOOR, "floor"),
                    G_DEFINE_ENUM_VALUE (UC_PAINT_START, "start"),
                    G_DEFINE_ENUM_VALUE (UC_PAINT_EXIT, "exit"))

struct UcStroke {
  UcStyle style;
  UcDungeon *base;
  UcDungeon *result;
  UcCell anchor;
  UcCell last;
};

static UcDungeon *
paint_to (const UcStroke *self, UcCell cell)
{
  const UcPaint paint = self->style.paint;
  const UcTerrain terrain = paint == UC_PAINT_ROCK ? UC_ROCK : UC_FLOOR;
  const UcCell inside = uc_size_clamp (uc_dungeon_get_size (self->base), cell);

  if (paint == UC_PAINT_START || paint == UC_PAINT_EXIT)
    return uc_place_marker (self->base, paint == UC_PAINT_START ? UC_START : UC_EXIT, inside);

  switch (self->style.tool) {
  case UC_TOOL_LINE:
    return uc_paint_line (self->base, self->anchor, inside, terrain);
  case UC_TOOL_RECTANGLE:
    return uc_paint_area (self->base, uc_area_between (self->anchor, inside), terrain);
  case UC_TOOL_OUTLINE:
    return uc_paint_outline (self->base, uc_area_between (self->anchor, inside), terrain);
  case UC_TOOL_FILL:
    return uc_paint_fill (self->base, inside, terrain);
  default:
    /* A line from the last cell, so that a fast drag leaves no gaps. */
    return uc_paint_line (self->result, self->last, cell, terrain);
  }
}

void
uc_stroke_move (UcStroke *self, UcCell cell)
{
  g_autoptr (UcDungeon) result = paint_to (self, cell);

  uc_dungeon_assign (&self->result, result);
  self->last = cell;
}

UcStroke *
uc_stroke_new (const UcDungeon *dungeon, UcStyle style, UcCell cell)
{
  g_return_val_if_fail (uc_size_contains (uc_dungeon_get_size (dungeon), cell), NULL);

  UcStroke *self = g_new (UcStroke, 1);

  *self = (UcStroke){ style, uc_dungeon_ref (dungeon), uc_dungeon_ref (dungeon), cell, cell };
  uc_stroke_move (self, cell);
  return self;
}

void
uc_stroke_free (UcStroke *self)
{
  uc_dungeon_unref (self->base);
  uc_dungeon_unref (self->result);
  g_free (self);
}

const UcDungeon *
uc_stroke_get_result (const UcStroke *self)
{
  return self->result;
}
