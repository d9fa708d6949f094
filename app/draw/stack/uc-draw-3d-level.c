#include "uc-draw-3d-level.h"

typedef struct {
  const UcStackDrawing *drawing;
  cairo_matrix_t tilt; /* From cells to the picture. */
  UcArea area;
  guint8 *shades; /* Of the area, by rows. */
} Level;

/* Places count from the corner of the area. */
static UcShade
get_shade (const Level *level, int row, int column)
{
  if (row < 0 || row >= level->area.rows || column < 0 || column >= level->area.columns)
    return UC_SHADE_ROCK;
  return level->shades[row * level->area.columns + column];
}

static void
add_corner (const Level *level, int row, int column, double drop)
{
  UcPoint point = { level->area.corner.column + column, level->area.corner.row + row };

  cairo_matrix_transform_point (&level->tilt, &point.x, &point.y);
  cairo_line_to (level->drawing->cr, point.x, point.y + drop);
}

/* The sides that face the viewer: at the ends of rows for an @axis of 0, else of columns. */
static void
trace_sides (const Level *level, UcShade shade, int axis)
{
  const double thickness = level->drawing->projection->thickness;
  const int near = (axis == 0 ? level->tilt.yx : level->tilt.yy) > 0;
  const int along = 1 - axis;

  for (int row = 0; row < level->area.rows; row++) {
    for (int column = 0; column < level->area.columns; column++) {
      const int y = row + axis * near;
      const int x = column + along * near;

      if (get_shade (level, row, column) != shade ||
          get_shade (level, row + axis * (2 * near - 1), column + along * (2 * near - 1)) !=
            UC_SHADE_ROCK)
        continue;
      cairo_new_sub_path (level->drawing->cr);
      add_corner (level, y, x, 0);
      add_corner (level, y + along, x + axis, 0);
      add_corner (level, y + along, x + axis, thickness);
      add_corner (level, y, x, thickness);
    }
  }
}

static void
trace_tops (const Level *level, UcShade shade)
{
  for (int row = 0; row < level->area.rows; row++) {
    for (int first = 0, end = 0; first < level->area.columns; first = ++end) {
      while (get_shade (level, row, end) == shade)
        end++;
      if (end == first)
        continue;
      cairo_new_sub_path (level->drawing->cr);
      add_corner (level, row, first, 0);
      add_corner (level, row, end, 0);
      add_corner (level, row + 1, end, 0);
      add_corner (level, row + 1, first, 0);
    }
  }
}

/* Whether there is floor on either side of the north or west edge of a cell. */
static gboolean
has_joint (const Level *level, int line, int place, gboolean is_north)
{
  return is_north ? get_shade (level, line, place) || get_shade (level, line - 1, place)
                  : get_shade (level, place, line) || get_shade (level, place, line - 1);
}

/* Each way is stroked apart, since cairo is slow where strokes cross. */
static void
draw_joints (const Level *level, gboolean is_north)
{
  const int n_lines = is_north ? level->area.rows : level->area.columns;
  const int length = is_north ? level->area.columns : level->area.rows;

  for (int line = 0; line <= n_lines; line++) {
    for (int first = 0, end = 0; first < length; first = ++end) {
      while (has_joint (level, line, end, is_north))
        end++;
      if (end == first)
        continue;
      cairo_new_sub_path (level->drawing->cr);
      add_corner (level, is_north ? line : first, is_north ? first : line, 0);
      add_corner (level, is_north ? line : end, is_north ? end : line, 0);
    }
  }
  cairo_stroke (level->drawing->cr);
}

void
uc_draw_3d_level (const UcStackDrawing *drawing, int index)
{
  cairo_t *cr = drawing->cr;
  const double cell = drawing->projection->cell;
  const UcArea area = uc_stack_drawing_find_visible (drawing, index);
  g_autofree guint8 *shades = g_malloc ((gsize) area.rows * area.columns);
  Level level = { drawing, uc_projection_get_tilt (drawing->projection, index), area, shades };
  gboolean is_used[UC_N_SHADES] = { FALSE };
  UcBlockColors colors[UC_N_SHADES];

  cairo_matrix_scale (&level.tilt, cell, cell);
  uc_stack_drawing_get_colors (drawing, index, colors);
  for (int i = 0; i < area.rows * area.columns; i++) {
    shades[i] =
      uc_stack_drawing_shade (drawing, (UcCell){ index, area.corner.row + i / area.columns,
                                                 area.corner.column + i % area.columns });
    is_used[shades[i]] = TRUE;
  }

  for (UcShade shade = UC_SHADE_FLOOR; shade <= UC_SHADE_LAST; shade++) {
    for (int axis = 0; axis < 2 && is_used[shade]; axis++) {
      trace_sides (&level, shade, axis);
      uc_set_color (cr, colors[shade].sides[axis], 1);
      cairo_fill (cr);
    }
  }
  for (UcShade shade = UC_SHADE_FLOOR; shade <= UC_SHADE_LAST; shade++) {
    if (is_used[shade]) {
      trace_tops (&level, shade);
      uc_set_color (cr, colors[shade].top, 1);
      cairo_fill (cr);
    }
  }
  if (cell >= UC_MIN_CELL_FOR_JOINTS || drawing->scene->is_paper) {
    uc_set_color (cr, colors[UC_SHADE_FLOOR].joint, 1);
    cairo_set_line_width (cr, fmin (0.8, cell / 12));
    draw_joints (&level, TRUE);
    draw_joints (&level, FALSE);
  }
}

void
uc_trace_3d_level (cairo_t *cr, const UcProjection *projection, int level)
{
  const cairo_matrix_t tilt = uc_projection_get_tilt (projection, level);

  cairo_save (cr);
  cairo_translate (cr, 0, projection->thickness);
  cairo_transform (cr, &tilt);
  cairo_rectangle (cr, 0, 0, projection->size.columns * projection->cell,
                   projection->size.rows * projection->cell);
  cairo_restore (cr);
}
