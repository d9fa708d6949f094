#include "uc-draw-3d-route.h"

#include "uc-draw-marks.h"

enum {
  MAX_RUNS_WITH_HALO = 400,  /* More would be cut to pieces by it. */
  MAX_RUNS_WITH_BEADS = 150, /* More would hide it. */
  MAX_RUNS_EXACT = 7000,     /* Enough for any route that the judge allows. */
  SAMPLED_RUNS = 1500,
  /* Cairo intersects all that it strokes at once, which for a whole maze takes several frames. */
  RUNS_PER_STROKE = 24,
};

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

void
uc_draw_3d_route (cairo_t *cr, const UcScene *scene, const UcProjection *projection,
                  int current_level)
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

void
uc_draw_3d_route_on (cairo_t *cr, const UcScene *scene, const UcProjection *projection, int level)
{
  cairo_save (cr);
  uc_set_color (cr, scene->palette->route_3d, 1);
  cairo_set_line_width (cr, CLAMP (0.2 * projection->cell, 1.2, 6));
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  stroke_level (cr, projection, scene->route, level);
  cairo_restore (cr);
}

void
uc_draw_3d_route_thinly (cairo_t *cr, const UcScene *scene, const UcProjection *projection)
{
  const guint n_runs = uc_route_count_runs (scene->route);

  if (n_runs == 0)
    return;
  uc_set_color (cr, scene->palette->route_3d, 1);
  cairo_set_line_width (cr, n_runs > MAX_RUNS_WITH_HALO ? 1 : 2);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_BEVEL);
  stroke_route (cr, projection, scene->route);
}
