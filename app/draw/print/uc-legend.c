#include "uc-legend.h"

#include "uc-draw-marks.h"
#include "uc-draw-paper.h"
#include "uc-draw-text.h"
#include "uc-shade.h"

#include <glib/gi18n-lib.h>

#define SWATCH 20.0
#define LINE_PITCH 26.0
#define GAP 18.0

typedef enum {
  SIGN_START,
  SIGN_EXIT,
  SIGN_ROCK,
  SIGN_FLOOR,
  SIGN_OPEN_ABOVE,
  SIGN_OPEN_BELOW,
  SIGN_SHAFT,
  SIGN_ROUTE,
  SIGN_GOES_UP,
  SIGN_GOES_DOWN,
  SIGN_ARRIVES,
  SIGN_BEAD,
  SIGN_START_SIDE,
  SIGN_EXIT_SIDE,
  SIGN_DIG,
  SIGN_FRONTIER,
  SIGN_SHORTEST,
  N_SIGNS,
} Sign;

static const char *const meanings[N_SIGNS] = {
  N_ ("Start"),
  N_ ("Exit"),
  N_ ("Rock"),
  N_ ("Floor"),
  N_ ("Open above"),
  N_ ("Open below"),
  N_ ("Shaft"),
  N_ ("Route"),
  N_ ("Goes up"),
  N_ ("Goes down"),
  N_ ("Arrives"),
  N_ ("Changes level"),
  N_ ("Reached from S"),
  N_ ("Reached from E"),
  N_ ("Rock to dig"),
  N_ ("Waiting its turn"),
  N_ ("A shortest route"),
};

static gboolean
is_shown (Sign sign, const UcScene *scene, gboolean is_3d)
{
  const gboolean has_route = scene->route != NULL && uc_route_count_runs (scene->route) > 0;
  const gboolean climbs =
    has_route && uc_solution_count_level_changes (uc_route_get_solution (scene->route)) > 0;
  const gboolean has_levels = uc_dungeon_get_size (scene->dungeon).levels > 1;
  const gboolean is_step = scene->replay != NULL && !scene->is_exercise;
  /* Then a cell has no room for the signs of the route's climbs. */
  const gboolean is_numbered_paper = scene->is_paper && scene->replay != NULL;

  switch (sign) {
  case SIGN_ROCK:
    return !is_3d;
  case SIGN_OPEN_ABOVE:
  case SIGN_OPEN_BELOW:
    return !is_3d && has_levels && (is_numbered_paper || !(scene->is_paper && has_route));
  case SIGN_SHAFT:
    return is_3d && has_levels;
  case SIGN_ROUTE:
    return has_route;
  case SIGN_GOES_UP:
  case SIGN_GOES_DOWN:
    return climbs && !is_3d && !is_numbered_paper;
  case SIGN_ARRIVES:
    return climbs && !is_3d && !scene->is_paper;
  case SIGN_BEAD:
    return climbs && is_3d;
  case SIGN_START_SIDE:
    return scene->trap != NULL || is_step;
  case SIGN_EXIT_SIDE:
    return scene->trap != NULL ||
           (is_step && uc_replay_get_method (scene->replay) == UC_BIDIRECTIONAL);
  case SIGN_FRONTIER:
    return is_step && !has_route;
  case SIGN_SHORTEST:
    return scene->shortest != NULL;
  default:
    return sign < SIGN_START_SIDE || scene->trap != NULL;
  }
}

static void
draw_ground (cairo_t *cr, const UcScene *scene, Sign sign, gboolean is_3d)
{
  static const UcShade shades[N_SIGNS] = {
    [SIGN_START_SIDE] = UC_SHADE_START_SIDE, [SIGN_EXIT_SIDE] = UC_SHADE_EXIT_SIDE
  };
  const UcPalette *palette = scene->palette;
  const gboolean is_rock = sign == SIGN_ROCK || sign == SIGN_DIG;
  UcColor colors[UC_N_SHADES];

  uc_shades_get_colors (scene, is_3d ? palette->floor_3d : palette->floor, 0, colors);
  if (scene->is_paper)
    colors[UC_SHADE_ROCK] = UC_PAPER_ROCK;
  cairo_rectangle (cr, -SWATCH / 2, -SWATCH / 2, SWATCH, SWATCH);
  uc_set_color (cr, colors[is_rock ? UC_SHADE_ROCK : MAX (shades[sign], UC_SHADE_FLOOR)], 1);
  cairo_fill_preserve (cr);
  uc_set_color (cr, palette->lines, 0.6);
  cairo_set_line_width (cr, 1);
  cairo_stroke (cr);
}

static void
draw_sign (cairo_t *cr, const UcScene *scene, PangoLayout *layout, Sign sign, gboolean is_3d)
{
  const UcStairs stairs =
    sign == SIGN_OPEN_ABOVE || sign == SIGN_GOES_UP ? UC_STAIRS_UP : UC_STAIRS_DOWN;
  const UcPalette *palette = scene->palette;

  draw_ground (cr, scene, sign, is_3d);
  if (sign == SIGN_START || sign == SIGN_EXIT) {
    uc_draw_marker (cr, palette, sign == SIGN_START ? UC_START : UC_EXIT, 0, 0, SWATCH);
  } else if (scene->is_paper && (sign == SIGN_OPEN_ABOVE || sign == SIGN_OPEN_BELOW)) {
    uc_trace_stairs (cr, stairs, (UcPoint){ 0 }, SWATCH);
    uc_set_color (cr, palette->opening, 1);
  } else if (scene->is_paper && (sign == SIGN_GOES_UP || sign == SIGN_GOES_DOWN)) {
    uc_draw_paper_climb (cr, palette, layout, stairs, '\0', (UcPoint){ 0 }, SWATCH);
  } else if (sign == SIGN_SHAFT) {
    for (int dash = 0; dash < 3; dash++)
      cairo_rectangle (cr, -0.75, 7 * dash - 9, 1.5, 4);
    uc_set_color (cr, palette->opening, 1);
  } else if (sign == SIGN_OPEN_ABOVE || sign == SIGN_OPEN_BELOW) {
    uc_trace_opening (cr, sign == SIGN_OPEN_ABOVE ? UC_UP : UC_DOWN, 0, 0, SWATCH);
    uc_set_color (cr, palette->opening, 1);
  } else if (sign == SIGN_ROUTE && scene->replay != NULL && !is_3d) {
    cairo_rectangle (cr, -SWATCH / 2, -6, SWATCH, 12);
    uc_set_color (cr, scene->is_paper ? UC_PAPER_BAND : uc_scene_get_route_color (scene), 1);
  } else if (sign == SIGN_ROUTE || sign == SIGN_SHORTEST) {
    cairo_rectangle (cr, -SWATCH / 2, -2, SWATCH, 4);
    uc_set_color (cr,
                  sign == SIGN_ROUTE && scene->shortest != NULL ? palette->selection
                  : is_3d                                       ? palette->route_3d
                                                                : palette->route,
                  1);
  } else if (sign == SIGN_FRONTIER) {
    cairo_arc (cr, 0, 0, 0.45 * SWATCH, 0, 2 * G_PI);
    uc_set_color (cr, palette->start, 1);
  } else if (sign == SIGN_GOES_UP || sign == SIGN_GOES_DOWN) {
    uc_draw_departure (cr, scene, sign == SIGN_GOES_UP ? UC_UP : UC_DOWN, 0, 0, SWATCH);
  } else if (sign == SIGN_ARRIVES) {
    uc_draw_arrival (cr, scene, 0, 0, SWATCH);
  } else if (sign == SIGN_BEAD) {
    uc_draw_crossing (cr, palette, 0, 0, SWATCH / 4);
  } else if (sign == SIGN_EXIT_SIDE && !is_3d && scene->replay == NULL) {
    cairo_rectangle (cr, -1.5, -1.5, 3, 3);
    uc_set_color (cr, palette->rock, 0.45);
  } else if (sign == SIGN_DIG) {
    uc_draw_dig (cr, palette, 0, 0, SWATCH);
  }
  cairo_fill (cr);
}

double
uc_draw_legend (cairo_t *cr, const UcScene *scene, gboolean is_3d, PangoLayout *layout,
                double width)
{
  const UcTextStyle style = { 0.85, FALSE, { 0, 0.5 } };
  UcPoint pen = { 0, LINE_PITCH / 2 };

  for (Sign sign = SIGN_START; sign < N_SIGNS; sign++) {
    const double length = SWATCH + 6 + uc_lay_out_text (layout, _ (meanings[sign]), style).x;

    if (!is_shown (sign, scene, is_3d))
      continue;
    if (pen.x > 0 && pen.x + length > width)
      pen = (UcPoint){ 0, pen.y + LINE_PITCH };
    if (cr != NULL) {
      cairo_save (cr);
      cairo_translate (cr, pen.x + SWATCH / 2, pen.y);
      draw_sign (cr, scene, layout, sign, is_3d);
      uc_set_color (cr, scene->palette->text, 1);
      uc_draw_text (cr, layout, _ (meanings[sign]), (UcPoint){ SWATCH / 2 + 6, 0 }, style);
      cairo_restore (cr);
    }
    pen.x += length + GAP;
  }
  return pen.y + LINE_PITCH / 2;
}
