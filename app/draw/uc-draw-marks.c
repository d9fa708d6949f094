#include "uc-draw-marks.h"

#define MIN_MARKER_RADIUS 3.0
#define MIN_HIGHLIGHT_RADIUS 4.5
#define MIN_RADIUS_FOR_LETTER 5.0
#define MIN_CELL_FOR_TAGS 9.0
#define CAPITAL_HEIGHT 0.73 /* As a share of the font's size. */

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

/* At the origin, where @radius is one unit. */
static void
stroke_letter (cairo_t *cr, const UcPalette *palette, UcMarker marker, double radius)
{
  trace_letter (cr, marker);
  uc_set_color (cr, palette->ink, 1);
  cairo_set_line_width (cr, MAX (0.19, 1.3 / radius));
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_BUTT);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_MITER);
  cairo_stroke (cr);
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

  if (radius >= MIN_RADIUS_FOR_LETTER)
    stroke_letter (cr, palette, marker, radius);
  cairo_restore (cr);
}

/* Gives the middle of its body, where a letter goes. */
static UcPoint
trace_tag (cairo_t *cr, UcStairs stairs, UcPoint centre, double cell)
{
  const double half = 0.38 * cell;
  const double tip = (stairs == UC_STAIRS_BOTH ? 0.48 : 0.44) * cell;
  const double shoulder = (stairs == UC_STAIRS_BOTH ? 0.2 : 0.08) * cell;
  const double top = stairs & UC_STAIRS_UP ? shoulder : half;
  const double bottom = stairs & UC_STAIRS_DOWN ? shoulder : half;

  cairo_move_to (cr, centre.x - half, centre.y - top);
  if (stairs & UC_STAIRS_UP)
    cairo_line_to (cr, centre.x, centre.y - tip);
  cairo_line_to (cr, centre.x + half, centre.y - top);
  cairo_line_to (cr, centre.x + half, centre.y + bottom);
  if (stairs & UC_STAIRS_DOWN)
    cairo_line_to (cr, centre.x, centre.y + tip);
  cairo_line_to (cr, centre.x - half, centre.y + bottom);
  cairo_close_path (cr);
  return (UcPoint){ centre.x, centre.y + (bottom - top) / 4 };
}

/* With cairo's own text, since a book has thousands. */
static void
write_letter (cairo_t *cr, char letter, UcPoint centre, double size)
{
  const char text[] = { letter, '\0' };
  cairo_text_extents_t extents;

  cairo_select_font_face (cr, "sans-serif", CAIRO_FONT_SLANT_NORMAL, CAIRO_FONT_WEIGHT_BOLD);
  cairo_set_font_size (cr, size);
  cairo_text_extents (cr, text, &extents);
  cairo_move_to (cr, centre.x - extents.x_bearing - extents.width / 2,
                 centre.y + CAPITAL_HEIGHT * size / 2);
  cairo_show_text (cr, text);
  cairo_new_path (cr);
}

void
uc_draw_stair_sign (cairo_t *cr, const UcScene *scene, UcStairs stairs, char letter,
                    gboolean is_taken, UcPoint centre, double cell)
{
  const UcPalette *palette = scene->palette;
  const UcColor route = uc_scene_get_route_color (scene);
  const UcColor ground =
    stairs == UC_STAIRS_DOWN ? uc_color_mix (palette->ink, palette->rock, 20) : palette->ink;
  UcPoint body;

  if (cell < MIN_CELL_FOR_TAGS) {
    uc_trace_stairs (cr, stairs, centre, 1.4 * cell);
    uc_set_color (cr, is_taken ? route : palette->rock, 1);
    cairo_fill (cr);
    return;
  }
  body = trace_tag (cr, stairs, centre, cell);
  uc_set_color (cr, is_taken ? route : ground, 1);
  cairo_fill_preserve (cr);
  uc_set_color (cr, is_taken ? route : palette->rock, 1);
  cairo_set_line_width (cr, CLAMP (0.045 * cell, 0.8, 2));
  cairo_stroke (cr);

  uc_set_color (cr, is_taken ? palette->ink : palette->rock, 1);
  if (letter != '\0')
    write_letter (cr, letter, body, (cell < 20 ? 0.62 : 0.52) * cell);
  else
    uc_trace_stairs (cr, stairs, body, 0.7 * cell);
  cairo_fill (cr);
}

void
uc_draw_marker_on_stairs (cairo_t *cr, const UcPalette *palette, UcMarker marker, UcStairs stairs,
                          char letter, UcPoint centre, double cell)
{
  const double radius = 0.46 * cell;
  const UcPoint body = trace_tag (cr, stairs, centre, 1.1 * cell);
  const UcPoint corner = { centre.x + 0.4 * cell,
                           centre.y + (stairs == UC_STAIRS_DOWN ? 0.36 : -0.36) * cell };

  uc_set_color (cr, marker == UC_START ? palette->start : palette->exit, 1);
  cairo_fill (cr);
  cairo_save (cr);
  cairo_translate (cr, body.x, body.y);
  cairo_scale (cr, radius, radius);
  stroke_letter (cr, palette, marker, radius);
  cairo_restore (cr);
  if (letter == '\0')
    return;
  fill_disc (cr, palette->rock, corner.x, corner.y, 0.25 * cell + 0.7);
  fill_disc (cr, palette->ink, corner.x, corner.y, 0.25 * cell);
  uc_set_color (cr, palette->rock, 1);
  write_letter (cr, letter, corner, 0.42 * cell);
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
  const double half = sign * MAX (0.13 * cell, 2.4);

  cairo_move_to (cr, x + sign * 0.45 * cell - half, y - sign * 0.44 * cell);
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
  const UcStairs stairs = uc_game_get_stairs (scene->game);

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
  const double radius = MAX (0.5 * cell, 1.4 * MIN_HIGHLIGHT_RADIUS);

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
