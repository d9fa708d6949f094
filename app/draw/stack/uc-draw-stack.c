#include "uc-draw-stack.h"

#include "uc-draw-3d-game.h"
#include "uc-draw-3d-level.h"
#include "uc-draw-3d-route.h"
#include "uc-draw-3d-shafts.h"
#include "uc-draw-findings.h"
#include "uc-draw-game.h"
#include "uc-draw-marks.h"
#include "uc-draw-text.h"
#include "uc-paint-3d-levels.h"

#include <glib/gi18n-lib.h>

#define LABEL_PITCH 15.0
#define MIN_MARKER_CELL 22.0
#define MAX_MARKER_CELL 40.0
#define MAX_NUMBERED_OVERLAP 1.3
#define BARE_MARKER_CELL 13.0

/* Outlines are sharper than a bitmap, but cost by the cell: a frame affords so many. */
enum { MAX_CELLS_OUTLINED = 2000, MAX_CELLS_OUTLINED_IN_FILES = 40 * 40 * 40 };

static void
outline_level (const UcStackDrawing *drawing, int level, UcColor color, double alpha, double width)
{
  uc_trace_3d_level (drawing->cr, drawing->projection, level);
  uc_set_color (drawing->cr, color, alpha);
  cairo_set_line_width (drawing->cr, width);
  cairo_stroke (drawing->cr);
}

/* A pale plate under a level shows how far its rock reaches. A packed stack stands on just one. */
static void
draw_plate (const UcStackDrawing *drawing, int level)
{
  const UcPalette *palette = drawing->scene->palette;

  if (level > 0 && drawing->projection->is_packed)
    return;
  uc_trace_3d_level (drawing->cr, drawing->projection, level);
  uc_set_color (drawing->cr, palette->lines, drawing->scene->is_paper ? 0.2 : 0.14);
  cairo_fill (drawing->cr);
  outline_level (drawing, level, palette->lines, fmin (1, 1.8 * palette->line_alpha), 1);
}

static gboolean
can_outline (const UcStackDrawing *drawing)
{
  gint64 n_cells = 0;

  if (uc_stack_drawing_tints_route (drawing))
    return FALSE;
  for (int level = 0; level <= drawing->projection->top_level; level++) {
    if (uc_stack_drawing_shows_level (drawing, level)) {
      const UcArea area = uc_stack_drawing_find_visible (drawing, level);

      n_cells += (gint64) area.rows * area.columns;
    }
  }
  if (drawing->scene->is_vector)
    return n_cells <= MAX_CELLS_OUTLINED_IN_FILES;
  /* Levels that cover each other are filled many times over. */
  return n_cells <= (drawing->projection->is_packed ? MAX_CELLS_OUTLINED / 4 : MAX_CELLS_OUTLINED);
}

static void
draw_floors (const UcStackDrawing *drawing)
{
  const int top_level = drawing->projection->top_level;
  const gboolean is_outlined = can_outline (drawing);
  g_autoptr (GArray) shafts = uc_find_3d_shafts (drawing);

  for (int level = 0; level <= top_level; level++) {
    if (!uc_stack_drawing_shows_level (drawing, level))
      continue;
    draw_plate (drawing, level);
    if (level == drawing->current_level && drawing->projection->size.levels > 1)
      outline_level (drawing, level, drawing->scene->palette->text, 1, 2);
    uc_draw_3d_shaft_lines (drawing, shafts, level);
    if (is_outlined) {
      uc_draw_3d_level (drawing, level);
      uc_draw_3d_shaft_ends (drawing, shafts, level);
    }
  }
  if (is_outlined)
    return;

  uc_paint_3d_levels (drawing);
  for (int level = 0; level <= top_level; level++)
    if (uc_stack_drawing_is_in_view (drawing, level))
      uc_draw_3d_shaft_ends (drawing, shafts, level);
}

static void
draw_findings (const UcStackDrawing *drawing, int level, void (*draw) (const UcLevelView *view))
{
  const double share = drawing->projection->sign / drawing->projection->cell;
  cairo_matrix_t tilt = uc_projection_get_tilt (drawing->projection, level);
  const UcLevelView view = { drawing->cr, drawing->scene, drawing->projection->sign,
                             uc_stack_drawing_find_visible (drawing, level), &tilt };

  cairo_matrix_scale (&tilt, 1 / share, 1 / share);
  draw (&view);
}

static void
draw_label (const UcStackDrawing *drawing, PangoLayout *layout, int level, gboolean is_bold)
{
  char text[12];

  g_snprintf (text, sizeof text, "%d", level + 1);
  uc_set_color (drawing->cr, drawing->scene->palette->text, 1);
  uc_draw_text (drawing->cr, layout, text, uc_projection_locate_label (drawing->projection, level),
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
draw_labels (const UcStackDrawing *drawing, PangoLayout *layout, int hovered)
{
  const double clearance = LABEL_PITCH / drawing->projection->rise;
  const int every = round_up_nicely (clearance);

  for (int level = 0; level <= drawing->projection->top_level; level++) {
    const gboolean is_clear = (hovered < 0 || ABS (level - hovered) >= clearance);

    if (level == hovered || (level == drawing->current_level && is_clear))
      draw_label (drawing, layout, level, TRUE);
    else if (((level + 1) % every == 0 || level == 0) && is_clear &&
             (drawing->current_level < 0 || ABS (level - drawing->current_level) >= clearance))
      draw_label (drawing, layout, level, FALSE);
  }
}

static void
draw_markers (const UcStackDrawing *drawing, double size)
{
  for (UcMarker marker = UC_START; marker <= UC_EXIT; marker++) {
    const UcCell cell = uc_dungeon_get_marker (drawing->scene->dungeon, marker);
    const UcPoint point = uc_projection_locate (drawing->projection, cell);

    if (uc_scene_shows_cell (drawing->scene, cell) && cell.level <= drawing->projection->top_level)
      uc_draw_marker (drawing->cr, drawing->scene->palette, marker, point.x, point.y, size);
  }
}

/* The shortest lies on top of one that a depth-first search found, which has another colour. */
static void
draw_routes (const UcStackDrawing *drawing)
{
  UcScene scene = *drawing->scene;
  UcPalette palette = *scene.palette;

  if (scene.shortest != NULL) {
    palette.route_3d = palette.selection;
    scene.palette = &palette;
    uc_draw_3d_route (drawing->cr, &scene, drawing->projection, drawing->current_level);
    scene.palette = drawing->scene->palette;
    scene.route = scene.shortest;
  }
  uc_draw_3d_route (drawing->cr, &scene, drawing->projection, drawing->current_level);
}

gboolean
uc_stack_shows_distances (const UcProjection *projection)
{
  return uc_projection_measure_overlap (projection) <= MAX_NUMBERED_OVERLAP &&
         projection->sign >= UC_MIN_CELL_FOR_SHADE_SIGNS && projection->stride == 1;
}

void
uc_draw_bare_stack (cairo_t *cr, const UcScene *scene, const UcProjection *projection)
{
  const UcStackDrawing drawing = { cr, scene, projection, -1 };

  draw_floors (&drawing);
  if (scene->route != NULL && !uc_stack_drawing_tints_route (&drawing))
    uc_draw_3d_route_thinly (cr, scene, projection);
  draw_markers (&drawing, BARE_MARKER_CELL);
}

void
uc_draw_stack (cairo_t *cr, const UcScene *scene, const UcProjection *projection,
               PangoLayout *layout, int current_level, int hovered_level)
{
  const UcStackDrawing drawing = { cr, scene, projection, current_level };

  draw_floors (&drawing);
  if (hovered_level >= 0 && hovered_level != current_level)
    outline_level (&drawing, hovered_level, scene->palette->text, 0.8, 1.5);
  draw_labels (&drawing, layout, hovered_level);

  for (int level = 0; scene->replay != NULL && level <= projection->top_level; level++)
    if ((level == current_level && level == projection->top_level) ||
        uc_stack_shows_distances (projection))
      draw_findings (&drawing, level, uc_draw_shade_signs);
  if (scene->game != NULL) {
    uc_draw_3d_trail (cr, scene, projection);
    draw_findings (&drawing, current_level, uc_draw_3d_stairs);
  }
  if (uc_stack_drawing_tints_route (&drawing))
    uc_draw_3d_route_on (cr, scene, projection, projection->top_level);
  else if (scene->route != NULL)
    draw_routes (&drawing);
  for (int level = 0; uc_scene_has_shades (scene) && level <= projection->top_level; level++)
    draw_findings (&drawing, level, uc_draw_highlights);

  draw_markers (&drawing, CLAMP (0.6 * projection->cell, MIN_MARKER_CELL, MAX_MARKER_CELL));
  if (scene->game != NULL)
    draw_findings (&drawing, uc_game_get_cell (scene->game).level, uc_draw_game_signs);
}

void
uc_draw_compass (cairo_t *cr, const UcScene *scene, const UcProjection *projection,
                 PangoLayout *layout, UcPoint centre)
{
  const double squash = sin (projection->pitch);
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
