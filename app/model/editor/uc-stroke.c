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
                    G_DEFINE_ENUM_VALUE (UC_PAINT_EXIT, "exit"),
                    G_DEFINE_ENUM_VALUE (UC_PAINT_STAIRS, "stairs"))

struct UcStroke {
  UcStyle style;
  UcDungeon *base;
  UcDungeon *result;
  UcCell anchor;
  UcCell last;

  /* For a line among thin walls. Its last cell is the last square or pillar that it came to. */
  UcDungeon
    *settled;   /* NULL until it has left its first cell. The result may have one wall more. */
  UcPart joint; /* Squares or pillars. */
};

static UcTerrain
get_terrain (const UcStroke *self)
{
  return self->style.paint == UC_PAINT_ROCK ? UC_ROCK : UC_FLOOR;
}

/* The joint at or beside @cell that is nearest to @target. */
static UcCell
find_joint (const UcStroke *self, UcCell cell, UcCell target)
{
  const gboolean wants_thin = self->joint == UC_PART_PILLAR;

  if (uc_lattice_is_thin (self->style.lattice, cell.row) != wants_thin)
    cell.row += target.row > cell.row ? 1 : -1;
  if (uc_lattice_is_thin (self->style.lattice, cell.column) != wants_thin)
    cell.column += target.column > cell.column ? 1 : -1;
  return cell;
}

/* A line that begins on a wall follows it if that is the way in which it sets out. */
static void
set_out (UcStroke *self, UcCell cell)
{
  const UcLattice lattice = self->style.lattice;
  const gboolean goes_across =
    ABS (cell.column - self->anchor.column) > ABS (cell.row - self->anchor.row);

  self->joint = uc_lattice_get_part (lattice, self->anchor);
  if (self->joint == UC_PART_WALL)
    self->joint = goes_across == uc_lattice_is_thin (lattice, self->anchor.row) ? UC_PART_PILLAR
                                                                                : UC_PART_SQUARE;
  self->last = find_joint (self, self->anchor, cell);
  g_clear_pointer (&self->settled, uc_dungeon_unref);
  self->settled = uc_paint_area (self->base, (UcArea){ self->anchor, 1, 1 }, get_terrain (self));
}

/* The wall under the pointer counts only once the joint behind it is reached, since a hand that
 * strays touches others on its way. */
static UcDungeon *
paint_walls_to (UcStroke *self, UcCell cell)
{
  const UcPart part = uc_lattice_get_part (self->style.lattice, cell);
  g_autoptr (UcDungeon) before = NULL;
  UcCell joint;

  if (self->settled == NULL && uc_cell_equal (cell, self->anchor))
    return uc_paint_area (self->base, (UcArea){ cell, 1, 1 },
                          part != UC_PART_WALL                     ? get_terrain (self)
                          : uc_dungeon_is_floor (self->base, cell) ? UC_ROCK
                                                                   : UC_FLOOR);
  if (self->settled == NULL || self->style.tool == UC_TOOL_LINE)
    set_out (self, cell);
  joint = find_joint (self, cell, self->last);
  before = self->settled;
  self->settled = uc_paint_thin_line (before, self->last, joint, get_terrain (self));
  self->last = joint;
  return part == UC_PART_WALL
           ? uc_paint_area (self->settled, (UcArea){ cell, 1, 1 }, get_terrain (self))
           : uc_dungeon_ref (self->settled);
}

/* An outline among thin walls runs around the squares that were dragged over. */
static UcArea
find_outline (const UcStroke *self, UcCell cell)
{
  const UcLattice lattice = self->style.lattice;
  const UcArea area = uc_area_between (self->anchor, cell);
  UcCell first = area.corner;
  UcCell last = { first.level, first.row + area.rows - 1, first.column + area.columns - 1 };

  if (!lattice.has_walls)
    return area;
  first.row -= !uc_lattice_is_thin (lattice, first.row);
  first.column -= !uc_lattice_is_thin (lattice, first.column);
  last.row += !uc_lattice_is_thin (lattice, last.row);
  last.column += !uc_lattice_is_thin (lattice, last.column);
  return uc_area_clip (uc_area_between (first, last), uc_dungeon_get_size (self->base));
}

static UcDungeon *
paint_to (UcStroke *self, UcCell cell)
{
  const UcTerrain terrain = get_terrain (self);
  const UcCell inside = uc_size_clamp (uc_dungeon_get_size (self->base), cell);
  const UcCell last = self->last;

  switch (self->style.tool) {
  case UC_TOOL_RECTANGLE:
    return uc_paint_area (self->base, uc_area_between (self->anchor, inside), terrain);
  case UC_TOOL_OUTLINE:
    return uc_paint_outline (self->base, find_outline (self, inside), terrain);
  case UC_TOOL_FILL:
    return uc_paint_fill (self->base, inside, terrain);
  default:
    if (self->style.lattice.has_walls)
      return paint_walls_to (self, inside);
    if (self->style.tool == UC_TOOL_LINE)
      return uc_paint_line (self->base, self->anchor, inside, terrain);
    /* A line from the last cell, so that a fast drag leaves no gaps. */
    self->last = cell;
    return uc_paint_line (self->result, last, cell, terrain);
  }
}

void
uc_stroke_move (UcStroke *self, UcCell cell)
{
  const UcStyle style = self->style;
  g_autoptr (UcDungeon) painted = NULL;
  g_autoptr (UcDungeon) confined = NULL;

  if (style.paint == UC_PAINT_START || style.paint == UC_PAINT_EXIT) {
    painted = uc_place_marker (
      self->base, style.paint == UC_PAINT_START ? UC_START : UC_EXIT,
      uc_lattice_find_square (style.lattice, uc_dungeon_get_size (self->base), cell));
  } else {
    painted = paint_to (self, cell);
    if (style.lattice.has_walls)
      confined = uc_lattice_confine (style.lattice, self->base, painted, cell.level);
  }
  uc_dungeon_assign (&self->result, confined != NULL ? confined : painted);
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
  g_clear_pointer (&self->settled, uc_dungeon_unref);
  g_free (self);
}

const UcDungeon *
uc_stroke_get_result (const UcStroke *self)
{
  return self->result;
}
