#include "uc-draw-stack.h"

#include "uc-draw-3d-level.h"
#include "uc-draw-3d-route.h"
#include "uc-draw-findings.h"
#include "uc-draw-marks.h"
#include "uc-draw-text.h"

#include "uc-draw-3d-game.h"
#include "uc-draw-game.h"
#include <glib/gi18n-lib.h>

#define LABEL_PITCH 15.0
#define MIN_MARKER_CELL 22.0
#define MAX_MARKER_CELL 40.0
#define BARE_MARKER_CELL 13.0

typedef struct {
  cairo_t *cr;
  const UcScene *scene;
  const UcProjection *projection;
  PangoLayout *layout;
  int current;
} Drawing;

/* How many of the drawn levels lie over each other. */
static double
measure_overlap (const UcProjection *projection)
{
  const double depth = fmin (projection->size.rows / fabs (cos (projection->camera.yaw)),
                             projection->size.columns / fabs (sin (projection->camera.yaw)));

  return fmin (depth * projection->cell * sin (projection->camera.pitch) / projection->rise,
               projection->size.levels) /
         projection->stride;
}

static void
outline_level (const Drawing *drawing, int level, UcColor color, double alpha, double width)
{
  uc_trace_3d_level (drawing->cr, drawing->projection, level);
  uc_set_color (drawing->cr, color, alpha);
  cairo_set_line_width (drawing->cr, width);
  cairo_stroke (drawing->cr);
}

static void
draw_floors (const Drawing *drawing)
{
  const UcProjection *projection = drawing->projection;
  const UcPalette *palette = drawing->scene->palette;
  const double overlap = fmax (measure_overlap (projection), 1);
  const double opacity = (drawing->current < 0 ? 1 : 0.6) / pow (overlap, 0.8);

  for (int level = 0; level < projection->size.levels; level += projection->stride) {
    if (level == drawing->current)
      continue;
    uc_draw_3d_level (drawing->cr, drawing->scene, projection, level, opacity, overlap == 1);
    outline_level (drawing, level, palette->lines,
                   fmin (1, 2.4 * palette->line_alpha) / sqrt (overlap), 1);
  }
  /* In a packed stack these tell how high the markers are. */
  for (UcMarker marker = UC_START; marker <= UC_EXIT && overlap > 2 && drawing->scene->seen == NULL;
       marker++)
    outline_level (drawing, uc_dungeon_get_marker (drawing->scene->dungeon, marker).level,
                   marker == UC_START ? palette->start : palette->exit, 0.7, 1);
  if (drawing->current < 0)
    return;

  /* Last, and on a veil, so that its plan can be read however many levels cover it. */
  uc_trace_3d_level (drawing->cr, projection, drawing->current);
  uc_set_color (drawing->cr, palette->background, 0.75);
  cairo_fill (drawing->cr);
  uc_draw_3d_level (drawing->cr, drawing->scene, projection, drawing->current, 1, TRUE);
  outline_level (drawing, drawing->current, palette->text, 1, 2);
}

static void
draw_findings (const Drawing *drawing, int level, void (*draw) (const UcLevelView *view))
{
  const double share = drawing->projection->sign / drawing->projection->cell;
  cairo_matrix_t tilt = uc_projection_get_tilt (drawing->projection, level);
  const UcLevelView view = {
    drawing->cr, drawing->scene, drawing->projection->sign,
    uc_3d_level_find_visible (drawing->cr, drawing->scene, drawing->projection, level), &tilt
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
  uc_draw_text (drawing->cr, drawing->layout, text,
                uc_projection_locate_label (drawing->projection, level),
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
  const double clearance = LABEL_PITCH / drawing->projection->rise;
  const int every = round_up_nicely (clearance);

  for (int level = 0; level < drawing->projection->size.levels; level++) {
    const gboolean is_clear = (hovered < 0 || ABS (level - hovered) >= clearance);

    if (level == hovered || (level == drawing->current && is_clear))
      draw_label (drawing, level, TRUE);
    else if (((level + 1) % every == 0 || level == 0) && is_clear &&
             (drawing->current < 0 || ABS (level - drawing->current) >= clearance))
      draw_label (drawing, level, FALSE);
  }
}

static void
draw_markers (const Drawing *drawing, double size)
{
  for (UcMarker marker = UC_START; marker <= UC_EXIT; marker++) {
    const UcCell cell = uc_dungeon_get_marker (drawing->scene->dungeon, marker);
    const UcPoint point = uc_projection_locate (drawing->projection, cell);

    if (uc_scene_shows_cell (drawing->scene, cell))
      uc_draw_marker (drawing->cr, drawing->scene->palette, marker, point.x, point.y, size);
  }
}

void
uc_draw_bare_stack (cairo_t *cr, const UcScene *scene, const UcProjection *projection)
{
  const Drawing drawing = { cr, scene, projection, NULL, -1 };

  draw_floors (&drawing);
  if (scene->route != NULL)
    uc_draw_3d_route_thinly (cr, scene, projection);
  draw_markers (&drawing, BARE_MARKER_CELL);
}

void
uc_draw_stack (cairo_t *cr, const UcScene *scene, const UcProjection *projection,
               PangoLayout *layout, int current_level, int hovered_level)
{
  const Drawing drawing = { cr, scene, projection, layout, current_level };
  const gboolean is_apart = measure_overlap (projection) <= 1;

  draw_floors (&drawing);
  if (hovered_level >= 0 && hovered_level != current_level)
    outline_level (&drawing, hovered_level, scene->palette->text, 0.8, 1.5);
  draw_labels (&drawing, hovered_level);

  for (int level = 0; scene->replay != NULL && level < projection->size.levels; level++)
    if (level == current_level || (is_apart && level % projection->stride == 0))
      draw_findings (&drawing, level, uc_draw_shade_signs);
  if (scene->game != NULL) {
    uc_draw_3d_game (cr, scene, projection);
    draw_findings (&drawing, current_level, uc_draw_3d_stairs);
  }
  if (scene->route != NULL)
    uc_draw_3d_route (cr, scene, projection, current_level);
  for (int level = 0; uc_scene_has_shades (scene) && level < projection->size.levels; level++)
    draw_findings (&drawing, level, uc_draw_highlights);

  draw_markers (&drawing, CLAMP (0.8 * projection->cell, MIN_MARKER_CELL, MAX_MARKER_CELL));
  if (scene->game != NULL)
    draw_findings (&drawing, uc_game_get_cell (scene->game).level, uc_draw_game_signs);
}

void
uc_draw_compass (cairo_t *cr, const UcScene *scene, const UcProjection *projection,
                 PangoLayout *layout, UcPoint centre)
{
  const double squash = sin (projection->camera.pitch);
  const UcPoint north = { sin (projection->camera.yaw), -cos (projection->camera.yaw) };

  cairo_save (cr);
  cairo_translate (cr, centre.x, centre.y);
  cairo_scale (cr, 1, squash);
  cairo_rotate (cr, projection->camera.yaw);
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
