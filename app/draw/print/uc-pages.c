#include "uc-pages.h"

#include "uc-draw-stack.h"
#include "uc-draw-text.h"
#include "uc-legend.h"

#include <glib/gi18n-lib.h>

#define MARGIN 40.0
#define HEADING_HEIGHT 62.0
#define LEGEND_GAP 18.0
#define A4_WIDTH 793.7
#define A4_HEIGHT 1122.5
#define MIN_WIDTH 520.0
#define MIN_CELL 3.0
#define MAX_CELL 44.0
#define MIN_PAPER_CELL 10.0 /* Rather than smaller cells, there are more pages. */
#define SHEET_SIDE 3200.0   /* What a picture on one page grows to before its cells shrink. */
#define STACK_HEIGHT 1100.0

static int
divide_up (int total, int share)
{
  return (total + share - 1) / share;
}

static double
measure_surroundings (const UcPages *self, double width)
{
  return 2 * MARGIN + HEADING_HEIGHT + LEGEND_GAP +
         uc_draw_legend (NULL, self->scene, self->picture->is_3d, self->layout, width);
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
  const double width = A4_WIDTH - 2 * MARGIN;

  self->size = (UcPoint){ A4_WIDTH, A4_HEIGHT };
  self->room = (UcPoint){ width, A4_HEIGHT - measure_surroundings (self, width) };
}

/* Somewhat wider than high, as a screen is. */
static void
lay_out_level_layout (UcPages *self)
{
  UcLevelLayout *level_layout = &self->level_layout;
  const UcSize size = level_layout->size;
  const double side = fmax (sqrt (uc_size_count_cells (size)), MAX (size.rows, size.columns));

  level_layout->cell = floor (CLAMP (SHEET_SIDE / side, MIN_CELL, side < 40 ? 32 : 20));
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
  while (uc_level_layout_fit_whole (level_layout, self->room) < MIN_PAPER_CELL &&
         level_layout->n_levels > 1)
    level_layout->n_levels--;
  level_layout->cell = fmin (level_layout->cell, MAX_CELL);
  self->n_pages = divide_up (level_layout->size.levels, level_layout->n_levels);

  if (level_layout->cell < MIN_CELL) {
    level_layout->cell = MIN_CELL;
    wrap_page_around (self, uc_level_layout_get_extent (level_layout));
  }
}

static void
lay_out_stack (UcPages *self)
{
  const UcSize size = self->level_layout.size;
  const UcProjection trial =
    uc_projection_lay_out (size, self->picture->camera, (UcPoint){ STACK_HEIGHT, STACK_HEIGHT });

  wrap_page_around (self, uc_projection_measure (size, self->picture->camera, trial.cell));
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
    on_paper ? take_a4 (self) : lay_out_stack (self);
  else
    on_paper ? lay_out_paper (self) : lay_out_level_layout (self);
}

static char *
describe (const UcPages *self, int page)
{
  const UcRoute *route = self->scene->route;
  g_autofree char *size = uc_size_to_string (self->level_layout.size);
  GString *text = g_string_new (size);

  if (route != NULL) {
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
  g_autoptr (PangoLayout) layout = pango_layout_copy (self->layout);
  g_autofree char *description = describe (self, page);
  const UcPalette *palette = self->scene->palette;

  pango_layout_set_width (layout, pango_units_from_double (self->room.x));
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
  pango_layout_set_single_paragraph_mode (layout, TRUE);
  uc_set_color (cr, uc_color_mix (palette->text, palette->background ^ 0xffffff, 70), 1);
  uc_draw_text (cr, layout, self->picture->title, (UcPoint){ 0, 12 },
                (UcTextStyle){ 1.5, TRUE, { 0, 0.5 } });
  uc_draw_text (cr, layout, description, (UcPoint){ 0, 40 }, (UcTextStyle){ 1, FALSE, { 0, 0.5 } });
}

/* Gives the height that it took. */
static double
draw_dungeon (const UcPages *self, cairo_t *cr, int page)
{
  UcLevelLayout level_layout = self->level_layout;

  if (self->picture->is_3d) {
    const UcProjection projection =
      uc_projection_lay_out (level_layout.size, self->picture->camera, self->room);

    uc_draw_stack (cr, self->scene, &projection, self->layout, -1, -1);
    uc_draw_compass (cr, self->scene, &projection, self->layout,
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
  uc_draw_legend (cr, self->scene, self->picture->is_3d, self->layout, self->room.x);
  cairo_restore (cr);
}
