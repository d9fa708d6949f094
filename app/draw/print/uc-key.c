#include "uc-key.h"

#include "uc-draw-marks.h"
#include "uc-draw-paper.h"
#include "uc-draw-stairs.h"
#include "uc-draw-text.h"
#include "uc-shade.h"

#include <glib/gi18n-lib.h>

#define SWATCH 20.0
#define LINE_PITCH 26.0
#define GAP 18.0

typedef enum {
  SIGN_START,
  SIGN_EXIT,
  SIGN_START_ON_STAIRS,
  SIGN_EXIT_ON_STAIRS,
  SIGN_WALL,
  SIGN_ROCK,
  SIGN_FLOOR,
  SIGN_3D_FLOOR,
  SIGN_LETTER_UP, /* These three, and the next, are in the order of UcStairs. */
  SIGN_LETTER_DOWN,
  SIGN_LETTER_BOTH,
  SIGN_STAIRS_UP,
  SIGN_STAIRS_DOWN,
  SIGN_STAIRS_BOTH,
  SIGN_OPEN_ABOVE,
  SIGN_OPEN_BELOW,
  SIGN_SHAFT,
  SIGN_ROUTE,
  SIGN_3D_ROUTE,
  SIGN_TAKEN,
  SIGN_GOES_UP,
  SIGN_GOES_DOWN,
  SIGN_ARRIVES,
  SIGN_BEAD,
  SIGN_START_SIDE,
  SIGN_EXIT_SIDE,
  SIGN_REPEATED,
  SIGN_DIG,
  SIGN_FRONTIER,
  SIGN_SHORTEST,
  N_SIGNS,
} Sign;

G_STATIC_ASSERT (N_SIGNS <= 8 * sizeof (UcSigns));

static const char *const meanings[N_SIGNS] = {
  [SIGN_START] = N_ ("Start"),
  [SIGN_EXIT] = N_ ("Exit"),
  [SIGN_START_ON_STAIRS] = N_ ("Start, on stairs"),
  [SIGN_EXIT_ON_STAIRS] = N_ ("Exit, on stairs"),
  [SIGN_WALL] = N_ ("Wall"),
  [SIGN_ROCK] = N_ ("Rock"),
  [SIGN_FLOOR] = N_ ("Floor"),
  [SIGN_3D_FLOOR] = N_ ("Floor"),
  [SIGN_LETTER_UP] = N_ ("Up to the same letter"),
  [SIGN_LETTER_DOWN] = N_ ("Down to the same letter"),
  [SIGN_LETTER_BOTH] = N_ ("Up or down to the same letter"),
  [SIGN_STAIRS_UP] = N_ ("Up to the same place"),
  [SIGN_STAIRS_DOWN] = N_ ("Down to the same place"),
  [SIGN_STAIRS_BOTH] = N_ ("Up or down to the same place"),
  [SIGN_OPEN_ABOVE] = N_ ("Open above"),
  [SIGN_OPEN_BELOW] = N_ ("Open below"),
  [SIGN_SHAFT] = N_ ("Shaft"),
  [SIGN_ROUTE] = N_ ("Route"),
  [SIGN_3D_ROUTE] = N_ ("Route"),
  [SIGN_TAKEN] = N_ ("Stairs on the route"),
  [SIGN_GOES_UP] = N_ ("Goes up"),
  [SIGN_GOES_DOWN] = N_ ("Goes down"),
  [SIGN_ARRIVES] = N_ ("Arrives"),
  [SIGN_BEAD] = N_ ("Changes level"),
  [SIGN_START_SIDE] = N_ ("Reached from S"),
  [SIGN_EXIT_SIDE] = N_ ("Reached from E"),
  [SIGN_REPEATED] = N_ ("Entered more than once, as its × says"),
  [SIGN_DIG] = N_ ("Rock to dig"),
  [SIGN_FRONTIER] = N_ ("Waiting its turn"),
  [SIGN_SHORTEST] = N_ ("A shortest route"),
};

static UcSigns
sign_if (gboolean condition, int sign)
{
  return condition ? 1U << sign : 0;
}

static gboolean
has_route (const UcScene *scene)
{
  return scene->route != NULL && uc_route_count_runs (scene->route) > 0;
}

static gboolean
climbs (const UcScene *scene)
{
  return has_route (scene) &&
         uc_solution_count_level_changes (uc_route_get_solution (scene->route)) > 0;
}

/* Those of a trap or a search, which both views have. */
static UcSigns
find_findings (const UcScene *scene)
{
  const gboolean is_step = scene->replay != NULL && !scene->is_exercise;
  const gboolean has_two_sides =
    is_step && uc_replay_get_method (scene->replay) == UC_BIDIRECTIONAL;

  return sign_if (scene->trap != NULL || is_step, SIGN_START_SIDE) |
         sign_if (scene->trap != NULL || has_two_sides, SIGN_EXIT_SIDE) |
         sign_if (is_step && scene->moment.n_entries > scene->moment.n_visited, SIGN_REPEATED) |
         sign_if (scene->trap != NULL, SIGN_DIG) |
         sign_if (is_step && !has_route (scene), SIGN_FRONTIER) |
         sign_if (scene->shortest != NULL, SIGN_SHORTEST);
}

static UcSigns
find_on_cell (const UcScene *scene, UcCell cell, gboolean has_tags, gboolean has_letters)
{
  const UcStairs stairs = uc_lattice_get_stairs (scene->lattice, scene->dungeon, cell);
  const gboolean is_tagged = has_tags && stairs != UC_STAIRS_NONE;
  UcMarker marker;

  if (!uc_dungeon_is_floor (scene->dungeon, cell))
    return sign_if (uc_lattice_is_square (scene->lattice, cell), SIGN_ROCK);
  if (uc_dungeon_find_marker (scene->dungeon, cell, &marker))
    return sign_if (TRUE, (is_tagged ? SIGN_START_ON_STAIRS : SIGN_START) + (int) marker);
  if (is_tagged)
    return sign_if (TRUE,
                    (has_letters ? SIGN_LETTER_UP : SIGN_STAIRS_UP) + (int) stairs - UC_STAIRS_UP);
  return sign_if ((stairs & UC_STAIRS_UP) != 0, SIGN_OPEN_ABOVE) |
         sign_if ((stairs & UC_STAIRS_DOWN) != 0, SIGN_OPEN_BELOW);
}

UcSigns
uc_key_find_signs (const UcScene *scene, const UcLevelLayout *levels)
{
  const gboolean has_letters = uc_scene_shows_letters (scene, levels->cell);
  UcSigns signs = find_findings (scene) | sign_if (has_route (scene), SIGN_ROUTE) |
                  sign_if (TRUE, scene->lattice.has_walls ? SIGN_WALL : SIGN_FLOOR);

  for (int i = 0; i < levels->n_levels; i++) {
    UcCell cell = { uc_level_layout_get_level (levels, i) };
    const gboolean has_tags = uc_scene_has_tags (scene, cell.level);

    for (cell.row = 0; cell.row < levels->size.rows; cell.row++)
      for (cell.column = 0; cell.column < levels->size.columns; cell.column++)
        signs |= find_on_cell (scene, cell, has_tags, has_letters);
    signs |= sign_if (climbs (scene) && has_tags, SIGN_TAKEN);
    for (Sign sign = SIGN_GOES_UP; sign <= SIGN_ARRIVES; sign++)
      signs |= sign_if (climbs (scene) && !has_tags && !scene->is_paper, (int) sign);
  }
  return signs;
}

UcSigns
uc_key_find_3d_signs (const UcScene *scene)
{
  return find_findings (scene) | 1U << SIGN_START | 1U << SIGN_EXIT | 1U << SIGN_3D_FLOOR |
         sign_if (uc_dungeon_get_size (scene->dungeon).levels > 1, SIGN_SHAFT) |
         sign_if (has_route (scene), SIGN_3D_ROUTE) | sign_if (climbs (scene), SIGN_BEAD);
}

static void
draw_ground (cairo_t *cr, const UcScene *scene, Sign sign, gboolean is_3d)
{
  static const UcShade shades[N_SIGNS] = {
    [SIGN_START_SIDE] = UC_SHADE_START_SIDE,
    [SIGN_EXIT_SIDE] = UC_SHADE_EXIT_SIDE,
    [SIGN_REPEATED] = UC_SHADE_ENTERED_TWICE,
  };
  const UcPalette *palette = scene->palette;
  const gboolean is_rock = sign == SIGN_ROCK || sign == SIGN_DIG;
  UcColor colors[UC_N_SHADES];

  if (scene->is_paper && !is_rock && sign != SIGN_FLOOR && sign != SIGN_3D_FLOOR &&
      shades[sign] == 0)
    return;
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
draw_line (cairo_t *cr, UcColor color, double width)
{
  cairo_rectangle (cr, -SWATCH / 2, -width / 2, SWATCH, width);
  uc_set_color (cr, color, 1);
}

/* It may leave a path to be filled. */
static void
draw_sign (cairo_t *cr, const UcScene *scene, Sign sign, gboolean is_3d)
{
  const UcPalette *palette = scene->palette;
  const UcPoint centre = { 0 };

  if (sign <= SIGN_EXIT) {
    uc_draw_marker (cr, palette, (UcMarker) (sign - SIGN_START), 0, 0, SWATCH);
  } else if (sign <= SIGN_EXIT_ON_STAIRS) {
    uc_draw_marker_on_stairs (cr, palette, (UcMarker) (sign - SIGN_START_ON_STAIRS),
                              sign == SIGN_START_ON_STAIRS ? UC_STAIRS_UP : UC_STAIRS_DOWN, '\0',
                              centre, SWATCH);
  } else if (sign >= SIGN_LETTER_UP && sign <= SIGN_STAIRS_BOTH) {
    uc_draw_stair_sign (cr, scene, UC_STAIRS_UP + (sign - SIGN_LETTER_UP) % 3,
                        sign <= SIGN_LETTER_BOTH ? 'A' : '\0', FALSE, centre, SWATCH);
  } else if (sign == SIGN_TAKEN) {
    uc_draw_stair_sign (cr, scene, UC_STAIRS_UP, '\0', TRUE, centre, SWATCH);
  } else if (sign == SIGN_OPEN_ABOVE || sign == SIGN_OPEN_BELOW) {
    if (scene->is_paper)
      uc_trace_stairs (cr, sign == SIGN_OPEN_ABOVE ? UC_STAIRS_UP : UC_STAIRS_DOWN, centre, SWATCH);
    else
      uc_trace_opening (cr, sign == SIGN_OPEN_ABOVE ? UC_UP : UC_DOWN, 0, 0, SWATCH);
    uc_set_color (cr, palette->opening, 1);
  } else if (sign == SIGN_SHAFT) {
    for (int dash = 0; dash < 3; dash++)
      cairo_rectangle (cr, -0.75, 7 * dash - 9, 1.5, 4);
    uc_set_color (cr, palette->opening, 1);
  } else if (sign == SIGN_WALL) {
    draw_line (cr, palette->rock, 3);
  } else if (sign == SIGN_ROUTE && scene->replay != NULL) {
    draw_line (cr, scene->is_paper ? UC_PAPER_BAND : uc_scene_get_route_color (scene), 12);
  } else if (sign == SIGN_3D_ROUTE && scene->shortest != NULL) {
    draw_line (cr, palette->selection, 4);
  } else if (sign == SIGN_ROUTE || sign == SIGN_3D_ROUTE || sign == SIGN_SHORTEST) {
    draw_line (cr, is_3d ? palette->route_3d : palette->route, 5);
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
}

double
uc_draw_key (cairo_t *cr, const UcScene *scene, UcSigns signs, PangoLayout *layout, double width)
{
  const UcTextStyle style = { 0.85, FALSE, { 0, 0.5 } };
  const gboolean is_3d = (signs >> SIGN_3D_FLOOR & 1U) != 0;
  UcPoint pen = { 0, LINE_PITCH / 2 };

  for (Sign sign = SIGN_START; sign < N_SIGNS; sign++) {
    double length;

    if (!(signs >> sign & 1U))
      continue;
    length = SWATCH + 6 + uc_lay_out_text (layout, _ (meanings[sign]), style).x;
    if (pen.x > 0 && pen.x + length > width)
      pen = (UcPoint){ 0, pen.y + LINE_PITCH };
    if (cr != NULL) {
      cairo_save (cr);
      cairo_translate (cr, pen.x + SWATCH / 2, pen.y);
      draw_ground (cr, scene, sign, is_3d);
      draw_sign (cr, scene, sign, is_3d);
      cairo_fill (cr);
      uc_set_color (cr, scene->palette->text, 1);
      uc_draw_text (cr, layout, _ (meanings[sign]), (UcPoint){ SWATCH / 2 + 6, 0 }, style);
      cairo_restore (cr);
    }
    pen.x += length + GAP;
  }
  return pen.y + LINE_PITCH / 2;
}
