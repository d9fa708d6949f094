#include "uc-pages.h"

#include "uc-draw-marks.h"
#include "uc-draw-paper.h"
#include "uc-draw-stack.h"
#include "uc-draw-text.h"
#include "uc-replay-text.h"
#include "uc-scene.h"
#include "uc-shade.h"

#include <glib/gi18n-lib.h>
#include <pango/pango.h>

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

#define MARGIN 40.0
#define HEADING_HEIGHT 62.0
#define LEGEND_GAP 18.0
#define MIN_WIDTH 520.0
#define MIN_CELL 3.0
#define MIN_NUMBERED_CELL 20.0
#define DIGIT_ROOM 4.6
#define SHEET_SIDE 3200.0 /* What a picture on one page grows to before its cells shrink. */
#define STACK_SIDE 1100.0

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

/* Explains the signs that @scene shows, in lines no wider than @width, from the origin down. Gives
 * their height. With a NULL @cr it only measures. */
static double
draw_legend (cairo_t *cr, const UcScene *scene, gboolean is_3d, PangoLayout *layout, double width)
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

static int
divide_up (int total, int share)
{
  return (total + share - 1) / share;
}

static double
measure_surroundings (const UcPages *self, double width)
{
  return 2 * MARGIN + HEADING_HEIGHT + LEGEND_GAP +
         draw_legend (NULL, self->scene, self->picture->is_3d, self->layout, width);
}

static void
wrap_page_around (UcPages *self, UcPoint room)
{
  self->room = (UcPoint){ ceil (fmax (room.x, MIN_WIDTH)), ceil (room.y) };
  self->size = (UcPoint){ self->room.x + 2 * MARGIN,
                          self->room.y + measure_surroundings (self, self->room.x) };
}

static void
take_a4 (UcPages *self)
{
  self->size = uc_paper_get_size (UC_PAPER_A4);
  self->room.x = self->size.x - 2 * MARGIN;
  self->room.y = self->size.y - measure_surroundings (self, self->room.x);
}

/* The smallest cell in which the picture can be read. */
static double
find_least_cell (const UcPages *self)
{
  const double n_digits = floor (log10 (MAX (self->scene->moment.n_visited, 1))) + 1;

  return self->picture->numbers == UC_NUMBERS_NONE
           ? MIN_CELL
           : fmax (MIN_NUMBERED_CELL, DIGIT_ROOM * n_digits);
}

/* Somewhat wider than high, as a screen is. */
static void
lay_out_level_layout (UcPages *self)
{
  UcLevelLayout *level_layout = &self->level_layout;
  const UcSize size = level_layout->size;
  const double side = fmax (sqrt (uc_size_count_cells (size)), MAX (size.rows, size.columns));

  level_layout->cell =
    fmax (floor (fmin (SHEET_SIDE / side, side < 40 ? 32 : 20)), ceil (find_least_cell (self)));
  for (level_layout->across = 1; level_layout->across < size.levels; level_layout->across++)
    if (uc_level_layout_get_extent (level_layout).x >=
        1.2 * uc_level_layout_get_extent (level_layout).y)
      break;
  /* As many lines, but as even as they can be. */
  level_layout->across = divide_up (size.levels, divide_up (size.levels, level_layout->across));
  wrap_page_around (self, uc_level_layout_get_extent (level_layout));
}

static void
lay_out_paper (UcPages *self)
{
  UcLevelLayout *level_layout = &self->level_layout;

  take_a4 (self);
  uc_level_layout_fit_page (level_layout, self->room, self->scene->letters != NULL);
  while (level_layout->cell < find_least_cell (self) && level_layout->n_levels > 1) {
    level_layout->n_levels--;
    uc_level_layout_fit_whole (level_layout, self->room);
  }
  self->n_pages = divide_up (level_layout->size.levels, level_layout->n_levels);

  if (level_layout->cell < find_least_cell (self)) {
    level_layout->cell = ceil (find_least_cell (self));
    wrap_page_around (self, uc_level_layout_get_extent (level_layout));
  }
}

static void
lay_out_stack (UcPages *self, gboolean on_paper)
{
  UcPoint room = { STACK_SIDE, STACK_SIDE };

  if (on_paper) {
    take_a4 (self);
    room = self->room;
  }
  self->projection = uc_projection_lay_out (self->level_layout.size, self->picture->camera, room);
  if (!on_paper)
    wrap_page_around (self, uc_projection_measure (&self->projection));
  self->projection.centre.x += (self->room.x - room.x) / 2;
  self->projection.centre.y += (self->room.y - room.y) / 2;
}

void
uc_pages_lay_out (UcPages *self, gboolean on_paper)
{
  const UcSize size = uc_dungeon_get_size (self->picture->dungeon);

  self->n_pages = 1;
  self->level_layout = (UcLevelLayout){
    .size = size, .n_levels = size.levels, .has_captions = TRUE, .has_numbers = TRUE
  };
  if (self->picture->is_3d)
    lay_out_stack (self, on_paper);
  else
    on_paper ? lay_out_paper (self) : lay_out_level_layout (self);
}

static char *
describe (const UcPages *self, int page)
{
  const UcRoute *route = self->scene->route;
  g_autofree char *size = uc_size_to_string (self->level_layout.size);
  const UcNumbers numbers = self->picture->numbers;
  GString *text =
    g_string_new (numbers == UC_NUMBERS_STEP ? uc_method_get_name (self->picture->method) : size);

  if (self->scene->is_exercise)
    g_string_append_printf (text, " · %s",
                            numbers == UC_NUMBERS_BLANK
                              ? _ ("Write in each cell its distance from S")
                              : _ ("Distances from S"));
  if (numbers == UC_NUMBERS_STEP) {
    g_autofree char *narration = uc_replay_narrate (self->scene->replay, &self->scene->moment);

    g_string_append_printf (text, " · %s", narration);
  } else if (route != NULL) {
    g_autofree char *answer =
      uc_judge_line (uc_solution_get_minutes (uc_route_get_solution (route)));

    g_string_append_printf (text, " · %s", answer);
  }
  if (self->n_pages > 1)
    g_string_append_printf (g_string_append (text, " · "), _ ("Page %d of %d"), page + 1,
                            self->n_pages);
  return g_string_free (text, FALSE);
}

static void
draw_heading (const UcPages *self, cairo_t *cr, int page)
{
  const UcTextBox line = { self->room.x, 1 };
  g_autofree char *description = describe (self, page);
  const UcPalette *palette = self->scene->palette;

  uc_set_color (cr, uc_color_mix (palette->text, palette->background ^ 0xffffff, 70), 1);
  uc_draw_text_in (cr, self->layout, self->picture->title, (UcPoint){ 0, 12 },
                   (UcTextStyle){ 1.5, TRUE, { 0, 0.5 } }, line);
  uc_draw_text_in (cr, self->layout, description, (UcPoint){ 0, 40 },
                   (UcTextStyle){ 1, FALSE, { 0, 0.5 } }, line);
}

/* Gives the height that it took. */
static double
draw_dungeon (const UcPages *self, cairo_t *cr, int page)
{
  UcLevelLayout level_layout = self->level_layout;

  if (self->picture->is_3d) {
    uc_draw_stack (cr, self->scene, &self->projection, self->layout, -1, -1);
    uc_draw_compass (cr, self->scene, &self->projection, self->layout,
                     (UcPoint){ self->room.x - 30, 24 });
    return self->room.y;
  }

  level_layout.first_level = page * level_layout.n_levels;
  level_layout.n_levels =
    MIN (level_layout.n_levels, level_layout.size.levels - level_layout.first_level);
  uc_level_layout_draw (&level_layout, cr, self->scene, self->layout, -1);
  return uc_level_layout_get_extent (&level_layout).y;
}

void
uc_pages_draw (const UcPages *self, cairo_t *cr, int page)
{
  cairo_save (cr);
  uc_set_color (cr, self->scene->palette->background, 1);
  cairo_paint (cr);
  cairo_translate (cr, MARGIN, MARGIN);
  draw_heading (self, cr, page);
  cairo_translate (cr, 0, HEADING_HEIGHT);
  cairo_translate (cr, 0, draw_dungeon (self, cr, page) + LEGEND_GAP);
  draw_legend (cr, self->scene, self->picture->is_3d, self->layout, self->room.x);
  cairo_restore (cr);
}
