#include "uc-draw-stack.h"

#include "uc-draw-findings.h"
#include "uc-draw-marks.h"
#include "uc-draw-plate.h"
#include "uc-draw-text.h"
#include "uc-draw-thread.h"

#include <glib/gi18n-lib.h>

#define LABEL_PITCH 15.0
#define MIN_MARKER_CELL 22.0
#define MAX_MARKER_CELL 40.0

typedef struct {
  cairo_t *cr;
  const UcScene *scene;
  const UcStack *stack;
  PangoLayout *layout;
  int current;
} Drawing;

/* How many of the drawn levels lie over each other. */
static double
measure_overlap (const UcStack *stack)
{
  const double depth = fmin (stack->size.rows / fabs (cos (stack->camera.yaw)),
                             stack->size.columns / fabs (sin (stack->camera.yaw)));

  return fmin (depth * stack->cell * sin (stack->camera.pitch) / stack->rise, stack->size.levels) /
         stack->stride;
}

static void
outline_level (const Drawing *drawing, int level, UcColor color, double alpha, double width)
{
  uc_trace_plate (drawing->cr, drawing->stack, level);
  uc_set_color (drawing->cr, color, alpha);
  cairo_set_line_width (drawing->cr, width);
  cairo_stroke (drawing->cr);
}

static void
draw_floors (const Drawing *drawing)
{
  const UcStack *stack = drawing->stack;
  const UcPalette *palette = drawing->scene->palette;
  const double overlap = fmax (measure_overlap (stack), 1);
  const double opacity = (drawing->current < 0 ? 1 : 0.6) / pow (overlap, 0.8);

  for (int level = 0; level < stack->size.levels; level += stack->stride) {
    if (level == drawing->current)
      continue;
    uc_draw_plate (drawing->cr, drawing->scene, stack, level, opacity, overlap == 1);
    outline_level (drawing, level, palette->lines,
                   fmin (1, 2.4 * palette->line_alpha) / sqrt (overlap), 1);
  }
  /* In a packed stack these tell how high the markers are. */
  for (UcMarker marker = UC_START; marker <= UC_EXIT && overlap > 2; marker++)
    outline_level (drawing, uc_dungeon_get_marker (drawing->scene->dungeon, marker).level,
                   marker == UC_START ? palette->start : palette->exit, 0.7, 1);
  if (drawing->current < 0)
    return;

  /* Last, and on a veil, so that its plan can be read however many levels cover it. */
  uc_trace_plate (drawing->cr, stack, drawing->current);
  uc_set_color (drawing->cr, palette->background, 0.75);
  cairo_fill (drawing->cr);
  uc_draw_plate (drawing->cr, drawing->scene, stack, drawing->current, 1, TRUE);
  outline_level (drawing, drawing->current, palette->text, 1, 2);
}

static void
draw_findings (const Drawing *drawing, int level, void (*draw) (const UcLevelView *view))
{
  const double share = drawing->stack->sign / drawing->stack->cell;
  cairo_matrix_t tilt = uc_stack_get_tilt (drawing->stack, level);
  const UcLevelView view = {
    drawing->cr, drawing->scene, drawing->stack->sign,
    uc_plate_find_visible (drawing->cr, drawing->scene, drawing->stack, level), &tilt
  };

  cairo_matrix_scale (&tilt, 1 / share, 1 / share);
  draw (&view);
}

static void
draw_label (const Drawing *drawing, int level, gboolean is_bold)
{
  char text[12];

  g_snprintf (text, sizeof text, "%d", level + 1);
  uc_set_color (drawing->cr, drawing->scene->palette->text, 1);
  uc_draw_text (drawing->cr, drawing->layout, text, uc_stack_locate_label (drawing->stack, level),
                (UcTextStyle){ is_bold ? 1.1 : 0.85, is_bold, { 1, 0.5 } });
}

/* To 1, 5, 10, 50 and so on. */
static int
round_up_nicely (double number)
{
  int nice = 1;

  for (int i = 0; nice < number && nice < UC_MAX_SIDE; i++)
    nice *= i % 2 == 0 ? 5 : 2;
  return nice;
}

static void
draw_labels (const Drawing *drawing, int hovered)
{
  const double clearance = LABEL_PITCH / drawing->stack->rise;
  const int every = round_up_nicely (clearance);

  for (int level = 0; level < drawing->stack->size.levels; level++) {
    const gboolean is_clear = (hovered < 0 || ABS (level - hovered) >= clearance);

    if (level == hovered || (level == drawing->current && is_clear))
      draw_label (drawing, level, TRUE);
    else if (((level + 1) % every == 0 || level == 0) && is_clear &&
             (drawing->current < 0 || ABS (level - drawing->current) >= clearance))
      draw_label (drawing, level, FALSE);
  }
}

void
uc_draw_stack (cairo_t *cr, const UcScene *scene, const UcStack *stack, PangoLayout *layout,
               int current_level, int hovered_level)
{
  const Drawing drawing = { cr, scene, stack, layout, current_level };
  const gboolean is_apart = measure_overlap (stack) <= 1;

  draw_floors (&drawing);
  if (hovered_level >= 0 && hovered_level != current_level)
    outline_level (&drawing, hovered_level, scene->palette->text, 0.8, 1.5);
  draw_labels (&drawing, hovered_level);

  for (int level = 0; scene->replay != NULL && level < stack->size.levels; level++)
    if (level == current_level || (is_apart && level % stack->stride == 0))
      draw_findings (&drawing, level, uc_draw_shade_signs);
  if (scene->route != NULL)
    uc_draw_thread (cr, scene, stack, current_level);
  for (int level = 0; uc_scene_has_shades (scene) && level < stack->size.levels; level++)
    draw_findings (&drawing, level, uc_draw_highlights);

  for (UcMarker marker = UC_START; marker <= UC_EXIT; marker++) {
    const UcPoint point = uc_stack_locate (stack, uc_dungeon_get_marker (scene->dungeon, marker));

    uc_draw_marker (cr, scene->palette, marker, point.x, point.y,
                    CLAMP (0.8 * stack->cell, MIN_MARKER_CELL, MAX_MARKER_CELL));
  }
}

void
uc_draw_compass (cairo_t *cr, const UcScene *scene, const UcStack *stack, PangoLayout *layout,
                 UcPoint centre)
{
  const double squash = sin (stack->camera.pitch);
  const UcPoint north = { sin (stack->camera.yaw), -cos (stack->camera.yaw) };

  cairo_save (cr);
  cairo_translate (cr, centre.x, centre.y);
  cairo_scale (cr, 1, squash);
  cairo_rotate (cr, stack->camera.yaw);
  cairo_move_to (cr, 0, -16);
  cairo_line_to (cr, 8, 13);
  cairo_line_to (cr, 0, 6);
  cairo_line_to (cr, -8, 13);
  cairo_restore (cr);
  uc_set_color (cr, scene->palette->text, 1);
  cairo_fill (cr);
  /* Translators: north, beside the arrow of a compass. */
  uc_draw_text (cr, layout, C_ ("compass", "N"),
                (UcPoint){ centre.x + 25 * north.x, centre.y + (16 * squash + 9) * north.y },
                (UcTextStyle){ 0.85, TRUE, { 0.5, 0.5 } });
}
