#include "uc-pages.h"

#include "uc-draw-stack.h"
#include "uc-draw-text.h"
#include "uc-key.h"
#include "uc-problems.h"
#include "uc-replay-text.h"

#include <glib/gi18n-lib.h>

#define MARGIN 40.0
#define HEADING_HEIGHT 62.0
#define LEGEND_GAP 18.0
#define MIN_WIDTH 520.0
#define LEVEL_SPACING 12.0
#define MIN_CELL 3.0
#define MIN_NUMBERED_CELL 20.0
#define DIGIT_ROOM 4.6
#define SHEET_SIDE 3200.0 /* What a picture on one page grows to before its cells shrink. */
#define STACK_SIDE 1100.0

static int
divide_up (int total, int share)
{
  return (total + share - 1) / share;
}

static UcSigns
find_signs (const UcPages *self, const UcLevelLayout *levels)
{
  return self->picture->is_3d ? uc_key_find_3d_signs (self->scene)
                              : uc_key_find_signs (self->scene, levels);
}

static double
measure_surroundings (const UcPages *self, double width)
{
  UcLevelLayout all = uc_level_layout_of_all (self->level_layout.size, self->scene->lattice);

  all.cell = self->level_layout.cell;

  return 2 * MARGIN + HEADING_HEIGHT + LEGEND_GAP +
         uc_draw_key (NULL, self->scene, find_signs (self, &all), self->layout, width);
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
  const UcSize size = uc_lattice_count_squares (level_layout->lattice, level_layout->size);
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
  const int n_levels = level_layout->n_levels;
  const double least = uc_level_layout_get_least_cell (level_layout, self->scene->letters != NULL);

  /* The key depends on whether there will be letters. */
  level_layout->cell = least;
  take_a4 (self);
  uc_level_layout_fit_page (level_layout, self->room, fmax (least, find_least_cell (self)));
  self->n_pages = divide_up (n_levels, level_layout->n_levels);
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
  self->level_layout = uc_level_layout_of_all (size, self->scene->lattice);
  self->level_layout.has_numbers = TRUE;
  self->level_layout.spacing = (UcPoint){ LEVEL_SPACING, 0 };
  if (self->picture->is_3d)
    lay_out_stack (self, on_paper);
  else
    on_paper ? lay_out_paper (self) : lay_out_level_layout (self);
}

static char *
describe (const UcPages *self, int page)
{
  const UcRoute *route = self->scene->route;
  const UcLattice lattice = self->scene->lattice;
  g_autofree char *size = lattice.has_walls ? uc_lattice_describe (lattice, self->level_layout.size)
                                            : uc_size_to_string (self->level_layout.size);
  const UcNumbers numbers = self->picture->numbers;
  GString *text = g_string_new (
    numbers == UC_NUMBERS_STEP ? uc_method_get_name (self->picture->plan.method) : size);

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

static UcLevelLayout
get_levels (const UcPages *self, int page)
{
  UcLevelLayout levels = self->level_layout;
  const int first = page * levels.n_levels;

  levels.first_level = uc_level_layout_get_level (&levels, first);
  levels.n_levels =
    MIN (levels.n_levels, uc_lattice_count_squares (levels.lattice, levels.size).levels - first);
  return levels;
}

/* Gives the height that it took. */
static double
draw_dungeon (const UcPages *self, cairo_t *cr, const UcLevelLayout *levels)
{
  if (self->picture->is_3d) {
    uc_draw_stack (cr, self->scene, &self->projection, self->layout, -1, -1);
    uc_draw_compass (cr, self->scene, &self->projection, self->layout,
                     (UcPoint){ self->room.x - 30, 24 });
    return self->room.y;
  }
  uc_level_layout_draw (levels, cr, self->scene, self->layout, -1);
  return uc_level_layout_get_extent (levels).y;
}

void
uc_pages_draw (const UcPages *self, cairo_t *cr, int page)
{
  const UcLevelLayout levels = get_levels (self, page);

  cairo_save (cr);
  uc_set_color (cr, self->scene->palette->background, 1);
  cairo_paint (cr);
  cairo_translate (cr, MARGIN, MARGIN);
  draw_heading (self, cr, page);
  cairo_translate (cr, 0, HEADING_HEIGHT);
  cairo_translate (cr, 0, draw_dungeon (self, cr, &levels) + LEGEND_GAP);
  uc_draw_key (cr, self->scene, find_signs (self, &levels), self->layout, self->room.x);
  cairo_restore (cr);
}
