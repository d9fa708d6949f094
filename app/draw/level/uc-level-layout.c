#include "uc-level-layout.h"

#include "uc-draw-level.h"
#include "uc-draw-paper.h"
#include "uc-draw-text.h"
#include "uc-numbering.h"

#include <glib/gi18n-lib.h>

#define GAP 14.0
#define CAPTION_WIDTH 72.0
#define MIN_FITTED_LEVEL 36.0
#define MAX_FITTED_CELL 72.0
#define MAX_DIMMED_CELL 7.0
#define MIN_PAPER_CELL 10.0
#define MIN_LETTERED_PAPER_CELL 17.0

enum { DIMMING_PERCENT = 68 };

/* From the corner of a level's place to that of its first cell. */
static UcPoint
get_inset (const UcLevelLayout *self)
{
  const UcPoint numbers = self->has_numbers ? uc_numbering_measure (self->size) : (UcPoint){ 0 };

  return (UcPoint){ numbers.x, numbers.y + (self->has_captions ? UC_CAPTION_HEIGHT : 0) };
}

/* The distance from one level to the next, across and down. */
static UcPoint
get_pitch (const UcLevelLayout *self)
{
  const UcPoint level = { ceil (self->size.columns * self->cell),
                          ceil (self->size.rows * self->cell) };
  const UcPoint inset = get_inset (self);

  if (!self->has_captions)
    return (UcPoint){ inset.x + level.x, inset.y + level.y };
  return (UcPoint){ inset.x + fmax (level.x, CAPTION_WIDTH) + GAP, inset.y + level.y + GAP };
}

static int
count_lines (const UcLevelLayout *self)
{
  return (self->n_levels + self->across - 1) / self->across;
}

double
uc_level_layout_round_cell (double cell)
{
  return cell >= 3 ? floor (cell) : cell;
}

static double
find_largest_cell (const UcLevelLayout *self, UcPoint room)
{
  const double gap = self->has_captions ? GAP : 0;
  const UcPoint inset = get_inset (self);
  const double width = floor ((room.x + gap) / self->across - gap - inset.x);
  const double height = floor ((room.y + gap) / count_lines (self) - gap - inset.y);

  if (self->has_captions && self->across > 1 && width < CAPTION_WIDTH)
    return 0;
  return fmin (fmin (width / self->size.columns, height / self->size.rows), MAX_FITTED_CELL);
}

double
uc_level_layout_fit_whole (UcLevelLayout *self, UcPoint room)
{
  UcLevelLayout trial = *self;

  self->cell = 0;
  self->across = 1;
  for (trial.across = 1; trial.across <= self->n_levels; trial.across++) {
    trial.cell = find_largest_cell (&trial, room);
    if (trial.cell > 0 && trial.cell >= self->cell)
      *self = trial;
  }
  self->cell = uc_level_layout_round_cell (self->cell);
  return self->cell;
}

void
uc_level_layout_fit (UcLevelLayout *self, UcPoint room)
{
  const double least = uc_level_layout_round_cell (
    fmin (MIN_FITTED_LEVEL / MAX (self->size.rows, self->size.columns), 12));

  if (uc_level_layout_fit_whole (self, room) < least) {
    self->cell = least;
    self->across = CLAMP ((int) ((room.x + GAP) / get_pitch (self).x), 1, self->n_levels);
  }
}

void
uc_level_layout_fit_page (UcLevelLayout *self, UcPoint room, gboolean has_letters)
{
  const double least = has_letters ? MIN_LETTERED_PAPER_CELL : MIN_PAPER_CELL;

  while (uc_level_layout_fit_whole (self, room) < least && self->n_levels > 1)
    self->n_levels--;
}

UcPoint
uc_level_layout_get_extent (const UcLevelLayout *self)
{
  const UcPoint pitch = get_pitch (self);
  const double gap = self->has_captions ? GAP : 0;

  return (UcPoint){ self->across * pitch.x - gap, count_lines (self) * pitch.y - gap };
}

UcPoint
uc_level_layout_locate (const UcLevelLayout *self, UcCell cell)
{
  const UcPoint pitch = get_pitch (self);
  const UcPoint inset = get_inset (self);
  const div_t place = div (cell.level - self->first_level, self->across);

  return (UcPoint){
    place.rem * pitch.x + inset.x + cell.column * self->cell,
    place.quot * pitch.y + inset.y + cell.row * self->cell,
  };
}

int
uc_level_layout_find_level (const UcLevelLayout *self, UcPoint point)
{
  const UcPoint pitch = get_pitch (self);
  const int column = (int) CLAMP (point.x / pitch.x, 0, self->across - 1);
  const int line = (int) CLAMP (point.y / pitch.y, 0, count_lines (self) - 1);

  return self->first_level + MIN (line * self->across + column, self->n_levels - 1);
}

UcCell
uc_level_layout_find_cell (const UcLevelLayout *self, int level, UcPoint point)
{
  const UcPoint origin = uc_level_layout_locate (self, (UcCell){ .level = level });
  const double row = floor ((point.y - origin.y) / self->cell);
  const double column = floor ((point.x - origin.x) / self->cell);

  return (UcCell){ level, (int) CLAMP (row, -UC_MAX_SIDE, 2 * UC_MAX_SIDE),
                   (int) CLAMP (column, -UC_MAX_SIDE, 2 * UC_MAX_SIDE) };
}

static void
draw_caption (const UcLevelLayout *self, cairo_t *cr, const UcScene *scene, PangoLayout *layout,
              int level, gboolean is_current)
{
  g_autofree char *caption = g_strdup_printf (_ ("Level %d"), level + 1);

  uc_set_color (cr, scene->palette->text, 1);
  uc_draw_text (cr, layout, caption, (UcPoint){ 0, UC_CAPTION_HEIGHT - get_inset (self).y - 3 },
                (UcTextStyle){ 0.85, is_current, { 0, 1 } });
}

/* Without it, floor at the edge runs into a light page, and rock into a dark one. */
static void
draw_frame (const UcLevelLayout *self, cairo_t *cr, const UcScene *scene)
{
  uc_set_color (cr, scene->palette->lines, fmin (1, 2 * scene->palette->line_alpha));
  cairo_set_line_width (cr, 1);
  cairo_rectangle (cr, -0.5, -0.5, round (self->size.columns * self->cell) + 1,
                   round (self->size.rows * self->cell) + 1);
  cairo_stroke (cr);
}

/* Among many levels of small cells, a route is lost unless the terrain recedes. */
static UcPalette
choose_palette (const UcLevelLayout *self, const UcScene *scene)
{
  UcPalette palette = *scene->palette;

  if (self->n_levels > 1 && self->cell < MAX_DIMMED_CELL && !scene->is_paper &&
      scene->route != NULL && uc_route_count_runs (scene->route) > 0) {
    palette.rock = uc_color_mix (palette.rock, palette.background, DIMMING_PERCENT);
    palette.floor = uc_color_mix (palette.floor, palette.background, DIMMING_PERCENT);
    palette.route = palette.route_3d;
  }
  return palette;
}

void
uc_level_layout_draw (const UcLevelLayout *self, cairo_t *cr, const UcScene *scene,
                      PangoLayout *layout, int current_level)
{
  const UcPalette palette = choose_palette (self, scene);
  UcScene dimmed = *scene;
  UcPoint first;
  UcPoint last;

  dimmed.palette = &palette;
  cairo_clip_extents (cr, &first.x, &first.y, &last.x, &last.y);
  for (int level = uc_level_layout_find_level (self, first);
       level <= uc_level_layout_find_level (self, last); level++) {
    const UcPoint origin = uc_level_layout_locate (self, (UcCell){ .level = level });

    cairo_save (cr);
    cairo_translate (cr, origin.x, origin.y);
    if (self->has_captions)
      draw_caption (self, cr, scene, layout, level, level == current_level || scene->is_paper);
    if (self->has_numbers)
      uc_numbering_draw (cr, scene, layout, self->cell);
    if (scene->is_paper) {
      uc_draw_paper_level (cr, scene, layout, level, self->cell);
    } else {
      draw_frame (self, cr, scene);
      uc_draw_level (cr, &dimmed, level, self->cell);
    }
    cairo_restore (cr);
  }
}

static void
trace_area (cairo_t *cr, const UcLevelLayout *level_layout, UcArea area, double inset)
{
  const UcPoint corner = uc_level_layout_locate (level_layout, area.corner);

  cairo_rectangle (cr, round (corner.x) + inset, round (corner.y) + inset,
                   round (area.columns * level_layout->cell) - 2 * inset,
                   round (area.rows * level_layout->cell) - 2 * inset);
}

void
uc_draw_selection (cairo_t *cr, const UcLevelLayout *level_layout, const UcPalette *palette,
                   UcArea area)
{
  trace_area (cr, level_layout, area, 0);
  uc_set_color (cr, palette->selection, 0.25);
  cairo_fill_preserve (cr);
  cairo_set_line_width (cr, 2);
  uc_set_color (cr, palette->selection, 1);
  cairo_stroke (cr);
}

void
uc_draw_cursor (cairo_t *cr, const UcLevelLayout *level_layout, const UcPalette *palette,
                UcCell cell, gboolean has_focus, gboolean is_down)
{
  const double inset =
    level_layout->cell >= 16 ? 1 : -ceil (fmax (UC_MIN_CURSOR_SIDE - level_layout->cell, 2) / 2);

  trace_area (cr, level_layout, (UcArea){ cell, 1, 1 }, inset);
  uc_set_color (cr, palette->cursor, is_down ? 0.3 : 0);
  cairo_fill_preserve (cr);
  cairo_set_line_width (cr, 4);
  uc_set_color (cr, palette->rock, has_focus ? 0.8 : 0.35);
  cairo_stroke_preserve (cr);
  cairo_set_line_width (cr, 2);
  uc_set_color (cr, palette->cursor, 1);
  cairo_stroke (cr);
}

void
uc_draw_mirrors (cairo_t *cr, const UcLevelLayout *level_layout, const UcPalette *palette,
                 UcCell cell)
{
  for (int i = 0; i < level_layout->n_levels; i++)
    if (level_layout->first_level + i != cell.level)
      trace_area (cr, level_layout,
                  (UcArea){ { level_layout->first_level + i, cell.row, cell.column }, 1, 1 },
                  level_layout->cell >= 16 ? 1 : -1);
  cairo_set_line_width (cr, 2);
  uc_set_color (cr, palette->difference, 1);
  cairo_stroke (cr);
}
