#include "uc-draw-stack.h"

#include "uc-draw-3d-level.h"
#include "uc-draw-3d-shafts.h"
#include "uc-draw-findings.h"
#include "uc-draw-game.h"
#include "uc-draw-marks.h"
#include "uc-draw-text.h"
#include "uc-paint-3d-levels.h"

#include <glib/gi18n-lib.h>

enum {
  MAX_RUNS_WITH_HALO = 400,  /* More would be cut to pieces by it. */
  MAX_RUNS_WITH_BEADS = 150, /* More would hide it. */
  MAX_RUNS_EXACT = 7000,     /* Enough for any route that the judge allows. */
  SAMPLED_RUNS = 1500,
  /* Cairo intersects all that it strokes at once, which for a whole maze takes several frames. */
  RUNS_PER_STROKE = 24,
};

#define MIN_CELL_FOR_STAIRS 5.0

enum { MOVES_PER_STROKE = 24 };

#define LABEL_PITCH 15.0
#define MIN_MARKER_CELL 22.0
#define MAX_MARKER_CELL 40.0
#define MAX_NUMBERED_OVERLAP 1.3
#define BARE_MARKER_CELL 13.0

/* Outlines are sharper than a bitmap, but cost by the cell: a frame affords so many. */
enum { MAX_CELLS_OUTLINED = 2000, MAX_CELLS_OUTLINED_IN_FILES = 40 * 40 * 40 };

/* Of a climb through the top level, it adds the part below. */
static void
add_run (cairo_t *cr, const UcProjection *projection, UcRun run)
{
  UcCell end = uc_run_get_end (run);

  if ((run.from.level > projection->top_level) != (end.level > projection->top_level))
    uc_projection_line_to (projection, cr, (UcCell){ projection->top_level, end.row, end.column });
  uc_projection_line_to (projection, cr, end);
}

static void
stroke_route (cairo_t *cr, const UcProjection *projection, const UcRoute *route)
{
  const guint n_runs = uc_route_count_runs (route);
  const guint stride = n_runs <= MAX_RUNS_EXACT ? 1 : n_runs / SAMPLED_RUNS;

  uc_projection_line_to (projection, cr, uc_route_get_run (route, 0).from);
  for (guint i = (n_runs - 1) % stride; i < n_runs; i += stride) {
    const UcRun run = uc_route_get_run (route, i);

    add_run (cr, projection, run);
    if (i / stride % RUNS_PER_STROKE == RUNS_PER_STROKE - 1) {
      cairo_stroke (cr);
      uc_projection_line_to (projection, cr, uc_run_get_end (run));
    }
  }
  cairo_stroke (cr);
}

static void
stroke_level (cairo_t *cr, const UcProjection *projection, const UcRoute *route, int level)
{
  guint n_runs;
  const guint *indices = uc_route_list_runs_on (route, level, &n_runs);

  for (guint i = 0; i < n_runs && n_runs <= SAMPLED_RUNS; i++) {
    const UcRun run = uc_route_get_run (route, indices[i]);

    if (!uc_direction_is_vertical (run.direction)) {
      uc_projection_line_to (projection, cr, run.from);
      uc_projection_line_to (projection, cr, uc_run_get_end (run));
      cairo_stroke (cr);
    }
  }
}

/* A dot wherever the route leaves a level or passes through one, which shows its height. */
static void
draw_beads (cairo_t *cr, const UcScene *scene, const UcProjection *projection, double width)
{
  for (guint i = 0; i < uc_route_count_runs (scene->route); i++) {
    const UcRun run = uc_route_get_run (scene->route, i);

    for (int climbed = 0; uc_direction_is_vertical (run.direction) && climbed <= run.length;
         climbed += projection->rise > 3 * width ? 1 : run.length) {
      const UcCell cell = uc_cell_move (run.from, run.direction, climbed);
      const UcPoint point = uc_projection_locate (projection, cell);

      if (cell.level <= projection->top_level)
        uc_draw_crossing (cr, scene->palette, point.x, point.y,
                          (projection->cell < 10 ? 0.95 : 1.2) * width);
    }
  }
}

/* The line is strongest on @current_level, which may be -1. */
static void
draw_3d_route (cairo_t *cr, const UcScene *scene, const UcProjection *projection, int current_level)
{
  const UcPalette *palette = scene->palette;
  const guint n_runs = uc_route_count_runs (scene->route);
  const gboolean is_long = n_runs > MAX_RUNS_WITH_HALO;
  const gboolean is_plain = n_runs > MAX_RUNS_WITH_BEADS;
  const double width =
    is_long ? CLAMP (0.16 * projection->cell, 1.2, 5) : CLAMP (0.2 * projection->cell, 3, 6);
  const UcColor color =
    uc_color_mix (palette->route_3d, palette->background, scene->route_is_stale ? 70 : 0);

  if (n_runs == 0)
    return;

  cairo_save (cr);
  cairo_set_antialias (cr, is_plain ? CAIRO_ANTIALIAS_FAST : CAIRO_ANTIALIAS_DEFAULT);
  cairo_set_line_join (cr, is_plain ? CAIRO_LINE_JOIN_BEVEL : CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_cap (cr, is_plain ? CAIRO_LINE_CAP_BUTT : CAIRO_LINE_CAP_ROUND);
  if (!is_long) {
    uc_set_color (cr, palette->background, 0.85);
    cairo_set_line_width (cr, width + 2.5);
    stroke_route (cr, projection, scene->route);
  }
  uc_set_color (
    cr, uc_color_mix (color, palette->background, is_long && current_level >= 0 ? 40 : 0), 1);
  cairo_set_line_width (cr, width);
  /* Smoothing the edges of so dense a tangle would take a third of a frame. */
  if (is_long && projection->is_packed && current_level >= 0)
    cairo_set_antialias (cr, CAIRO_ANTIALIAS_NONE);
  stroke_route (cr, projection, scene->route);
  cairo_set_antialias (cr, CAIRO_ANTIALIAS_DEFAULT);

  uc_set_color (cr, color, 1);
  cairo_set_line_width (cr, width + 1.2);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  stroke_level (cr, projection, scene->route, current_level);
  if (!is_plain && !scene->route_is_stale)
    draw_beads (cr, scene, projection, width);
  cairo_restore (cr);
}

/* Only its part on @level. */
static void
draw_3d_route_on (cairo_t *cr, const UcScene *scene, const UcProjection *projection, int level)
{
  cairo_save (cr);
  uc_set_color (cr, scene->palette->route_3d, 1);
  cairo_set_line_width (cr, CLAMP (0.2 * projection->cell, 1.2, 6));
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  stroke_level (cr, projection, scene->route, level);
  cairo_restore (cr);
}

/* A plain line, for a thumbnail. */
static void
draw_3d_route_thinly (cairo_t *cr, const UcScene *scene, const UcProjection *projection)
{
  const guint n_runs = uc_route_count_runs (scene->route);

  if (n_runs == 0)
    return;
  uc_set_color (cr, scene->palette->route_3d, 1);
  cairo_set_line_width (cr, n_runs > MAX_RUNS_WITH_HALO ? 1 : 2);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_BEVEL);
  stroke_route (cr, projection, scene->route);
}

static void
draw_trail (cairo_t *cr, const UcScene *scene, const UcProjection *projection)
{
  const GArray *trail = scene->game->trail;

  cairo_save (cr);
  uc_set_color (cr, uc_color_mix (scene->palette->trail, scene->palette->selection, 50), 1);
  cairo_set_line_width (cr, CLAMP (0.36 * projection->cell, 3, 12));
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  for (guint first = 0; first + 1 < trail->len; first += MOVES_PER_STROKE) {
    for (guint i = first; i <= first + MOVES_PER_STROKE && i < trail->len; i++)
      uc_projection_line_to (projection, cr, g_array_index (trail, UcCell, i));
    cairo_stroke (cr);
  }
  cairo_restore (cr);
}

/* An arrow on each of the level's stairs. */
static void
draw_stairs (const UcLevelView *view)
{
  const UcArea area = view->visible;

  for (int i = 0; view->cell >= MIN_CELL_FOR_STAIRS && i < area.rows * area.columns; i++) {
    const UcCell cell = { area.corner.level, area.corner.row + i / area.columns,
                          area.corner.column + i % area.columns };

    if (uc_scene_shows_cell (view->scene, cell))
      uc_trace_stairs (view->cr, uc_dungeon_get_stairs (view->scene->dungeon, cell),
                       uc_level_view_locate (view, cell), view->cell);
  }
  uc_set_color (view->cr, view->scene->palette->rock, 1);
  cairo_fill (view->cr);
}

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
    draw_3d_route (drawing->cr, &scene, drawing->projection, drawing->current_level);
    scene.palette = drawing->scene->palette;
    scene.route = scene.shortest;
  }
  draw_3d_route (drawing->cr, &scene, drawing->projection, drawing->current_level);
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
    draw_3d_route_thinly (cr, scene, projection);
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
    draw_trail (cr, scene, projection);
    draw_findings (&drawing, current_level, draw_stairs);
  }
  if (uc_stack_drawing_tints_route (&drawing))
    draw_3d_route_on (cr, scene, projection, projection->top_level);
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
