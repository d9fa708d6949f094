#include "uc-draw-marks.h"

#define MIN_MARKER_RADIUS 3.0
#define MIN_HIGHLIGHT_RADIUS 4.5
#define MIN_RADIUS_FOR_LETTER 5.0

static void
fill_disc (cairo_t *cr, UcColor color, double x, double y, double radius)
{
  uc_set_color (cr, color, 1);
  cairo_new_sub_path (cr);
  cairo_arc (cr, x, y, radius, 0, 2 * G_PI);
  cairo_fill (cr);
}

/* The letters are strokes, so that they are centred and alike whatever fonts there are. */
static void
trace_letter (cairo_t *cr, UcMarker marker)
{
  if (marker == UC_START) {
    cairo_move_to (cr, 0.28, -0.36);
    cairo_curve_to (cr, 0.02, -0.56, -0.3, -0.46, -0.28, -0.22);
    cairo_curve_to (cr, -0.26, 0.04, 0.28, -0.04, 0.29, 0.22);
    cairo_curve_to (cr, 0.3, 0.48, -0.06, 0.55, -0.31, 0.35);
  } else {
    cairo_move_to (cr, 0.33, -0.42);
    cairo_line_to (cr, -0.24, -0.42);
    cairo_line_to (cr, -0.24, 0.42);
    cairo_line_to (cr, 0.33, 0.42);
    cairo_move_to (cr, -0.24, 0);
    cairo_line_to (cr, 0.25, 0);
  }
}

void
uc_draw_marker (cairo_t *cr, const UcPalette *palette, UcMarker marker, double x, double y,
                double cell)
{
  const double radius = MAX (cell * (cell < 20 ? 0.5 : 0.42), MIN_MARKER_RADIUS);

  cairo_save (cr);
  cairo_translate (cr, x, y);
  cairo_scale (cr, radius, radius);
  if (marker == UC_START) {
    fill_disc (cr, palette->start, 0, 0, 1);
  } else {
    uc_set_color (cr, palette->exit, 1);
    cairo_rectangle (cr, -0.92, -0.92, 1.84, 1.84);
    cairo_fill (cr);
  }

  if (radius >= MIN_RADIUS_FOR_LETTER) {
    trace_letter (cr, marker);
    uc_set_color (cr, palette->ink, 1);
    cairo_set_line_width (cr, MAX (0.19, 1.3 / radius));
    cairo_set_line_cap (cr, CAIRO_LINE_CAP_BUTT);
    cairo_set_line_join (cr, CAIRO_LINE_JOIN_MITER);
    cairo_stroke (cr);
  }
  cairo_restore (cr);
}

void
uc_draw_departure (cairo_t *cr, const UcScene *scene, UcDirection direction, double x, double y,
                   double cell)
{
  const double radius = cell * (cell < 24 ? 0.44 : 0.34);
  const double rise = direction == UC_UP ? radius : -radius;

  fill_disc (cr, uc_scene_get_route_color (scene), x, y, radius);
  cairo_move_to (cr, x, y - 0.62 * rise);
  cairo_line_to (cr, x + 0.56 * radius, y + 0.36 * rise);
  cairo_line_to (cr, x - 0.56 * radius, y + 0.36 * rise);
  uc_set_color (cr, scene->palette->ink, 1);
  cairo_fill (cr);
}

void
uc_draw_arrival (cairo_t *cr, const UcScene *scene, double x, double y, double cell)
{
  const double radius = cell * (cell < 24 ? 0.4 : 0.31);

  fill_disc (cr, uc_scene_get_route_color (scene), x, y, radius);
  fill_disc (cr, scene->palette->floor, x, y, 0.6 * radius);
}

/* North-east and pointing up, or south-west and pointing down. */
void
uc_trace_opening (cairo_t *cr, UcDirection direction, double x, double y, double cell)
{
  const double sign = direction == UC_UP ? 1 : -1;
  const double half = sign * MAX (0.1 * cell, 2.2);

  cairo_move_to (cr, x + sign * 0.42 * cell - half, y - sign * 0.4 * cell);
  cairo_rel_line_to (cr, half, 1.7 * half);
  cairo_rel_line_to (cr, -2 * half, 0);
  cairo_close_path (cr);
}

static void
fill_highlight (cairo_t *cr, const UcPalette *palette, double radius)
{
  uc_set_color (cr, palette->highlight, 1);
  cairo_fill_preserve (cr);
  uc_set_color (cr, palette->rock, 1);
  cairo_set_line_width (cr, MAX (1, radius / 9));
  cairo_stroke (cr);
}

void
uc_trace_stairs (cairo_t *cr, UcStairs stairs, UcPoint centre, double cell)
{
  const double tip = cell * (stairs == UC_STAIRS_BOTH ? 0.4 : 0.28);
  const double base = cell * (stairs == UC_STAIRS_BOTH ? 0.06 : -0.22);
  const double half = cell * (stairs == UC_STAIRS_BOTH ? 0.26 : 0.3);

  for (UcStairs way = UC_STAIRS_UP; way <= UC_STAIRS_DOWN; way++) {
    const double sign = way == UC_STAIRS_UP ? -1 : 1;

    if (!(stairs & way))
      continue;
    cairo_move_to (cr, centre.x, centre.y + sign * tip);
    cairo_line_to (cr, centre.x + half, centre.y + sign * base);
    cairo_line_to (cr, centre.x - half, centre.y + sign * base);
    cairo_close_path (cr);
  }
}

void
uc_draw_player (cairo_t *cr, const UcScene *scene, UcPoint centre, double cell)
{
  const double radius = MAX (0.38 * cell, MIN_HIGHLIGHT_RADIUS);
  const UcStairs stairs = uc_dungeon_get_stairs (scene->dungeon, uc_game_get_cell (scene->game));

  cairo_new_sub_path (cr);
  cairo_arc (cr, centre.x, centre.y, radius, 0, 2 * G_PI);
  fill_highlight (cr, scene->palette, radius);
  uc_trace_stairs (cr, stairs, centre, 1.8 * radius);
  cairo_fill (cr);
}

void
uc_draw_hint (cairo_t *cr, const UcPalette *palette, UcPoint from, UcPoint to, double cell)
{
  const double size = MAX (cell, 14);

  /* It covers any stairs there, which would blur its shape. */
  fill_disc (cr, palette->floor, to.x, to.y, 0.42 * size);
  cairo_save (cr);
  cairo_translate (cr, to.x, to.y);
  cairo_rotate (cr, atan2 (to.y - from.y, to.x - from.x));
  cairo_scale (cr, size, size);
  cairo_move_to (cr, 0.34, 0);
  cairo_line_to (cr, -0.02, 0.3);
  cairo_line_to (cr, -0.02, 0.11);
  cairo_line_to (cr, -0.4, 0.11);
  cairo_line_to (cr, -0.4, -0.11);
  cairo_line_to (cr, -0.02, -0.11);
  cairo_line_to (cr, -0.02, -0.3);
  cairo_restore (cr);
  cairo_close_path (cr);
  fill_highlight (cr, palette, 0.3 * size);
}

void
uc_draw_dig (cairo_t *cr, const UcPalette *palette, double x, double y, double cell)
{
  const double radius = MAX (0.42 * cell, MIN_HIGHLIGHT_RADIUS);
  const double arm = radius / 2;

  cairo_rectangle (cr, x - radius, y - radius, 2 * radius, 2 * radius);
  fill_highlight (cr, palette, radius);
  cairo_move_to (cr, x - arm, y - arm);
  cairo_line_to (cr, x + arm, y + arm);
  cairo_move_to (cr, x + arm, y - arm);
  cairo_line_to (cr, x - arm, y + arm);
  cairo_set_line_width (cr, radius / 4);
  cairo_stroke (cr);
}

void
uc_draw_meeting (cairo_t *cr, const UcPalette *palette, double x, double y, double cell)
{
  const double radius = MAX (0.58 * cell, 2 * MIN_HIGHLIGHT_RADIUS);

  cairo_move_to (cr, x, y - radius);
  cairo_line_to (cr, x + radius, y);
  cairo_line_to (cr, x, y + radius);
  cairo_line_to (cr, x - radius, y);
  cairo_close_path (cr);
  fill_highlight (cr, palette, radius);
}

void
uc_draw_crossing (cairo_t *cr, const UcPalette *palette, double x, double y, double radius)
{
  fill_disc (cr, palette->route_3d, x, y, radius);
  fill_disc (cr, palette->ink, x, y, 0.55 * radius);
}
