#include "uc-level-layout.h"

#include "uc-draw-level.h"
#include "uc-draw-marks.h"
#include "uc-draw-paper.h"
#include "uc-draw-text.h"
#include "uc-numbering.h"

#define GAP 14.0
#define CAPTION_WIDTH 72.0
#define MIN_FITTED_LEVEL 36.0
#define MAX_FITTED_CELL 72.0
#define MAX_DIMMED_CELL 7.0
#define MIN_PAPER_CELL 7.0

enum { DIMMING_PERCENT = 68 };

UcLevelLayout
uc_level_layout_of_all (UcSize size, UcLattice lattice)
{
  return (UcLevelLayout){ .size = size,
                          .n_levels = uc_lattice_count_squares (lattice, size).levels,
                          .across = 1,
                          .has_captions = TRUE,
                          .lattice = lattice };
}

int
uc_level_layout_get_level (const UcLevelLayout *self, int index)
{
  return self->first_level + index * uc_lattice_get_stride (self->lattice, UC_UP);
}

static UcPoint
get_gap (const UcLevelLayout *self)
{
  return self->has_captions ? (UcPoint){ GAP + self->spacing.x, GAP + self->spacing.y }
                            : (UcPoint){ 0 };
}

/* From the corner of a level's place to that of its first cell. */
static UcPoint
get_inset (const UcLevelLayout *self)
{
  const UcPoint numbers =
    self->has_numbers ? uc_numbering_measure (uc_lattice_count_squares (self->lattice, self->size))
                      : (UcPoint){ 0 };

  return (UcPoint){ numbers.x, numbers.y + (self->has_captions ? UC_CAPTION_HEIGHT : 0) };
}

/* The distance from one level to the next, across and down. */
static UcPoint
get_pitch (const UcLevelLayout *self)
{
  const UcPoint level = uc_measure_level (self->lattice, self->size, self->cell);
  const UcPoint inset = get_inset (self);
  const UcPoint gap = get_gap (self);

  return (UcPoint){ inset.x + fmax (ceil (level.x), self->has_captions ? CAPTION_WIDTH : 0) + gap.x,
                    inset.y + ceil (level.y) + gap.y };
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
  const UcPoint gap = get_gap (self);
  const UcPoint inset = get_inset (self);
  const double width = floor ((room.x + gap.x) / self->across - gap.x - inset.x);
  const double height = floor ((room.y + gap.y) / count_lines (self) - gap.y - inset.y);

  if (self->has_captions && self->across > 1 && width < CAPTION_WIDTH)
    return 0;
  return fmin (uc_fit_level (self->lattice, self->size, (UcPoint){ width, height }),
               MAX_FITTED_CELL);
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
  const UcSize squares = uc_lattice_count_squares (self->lattice, self->size);
  const double least =
    uc_level_layout_round_cell (fmin (MIN_FITTED_LEVEL / MAX (squares.rows, squares.columns), 12));

  if (uc_level_layout_fit_whole (self, room) < least) {
    self->cell = least;
    self->across = CLAMP ((int) ((room.x + GAP) / get_pitch (self).x), 1, self->n_levels);
  }
}

double
uc_level_layout_get_least_cell (const UcLevelLayout *self, gboolean has_letters)
{
  return has_letters && self->size.levels > 1 ? UC_MIN_CELL_FOR_LETTERS : MIN_PAPER_CELL;
}

void
uc_level_layout_fit_page (UcLevelLayout *self, UcPoint room, double least_cell)
{
  const int n_levels = self->n_levels;
  int n_pages;

  while (uc_level_layout_fit_whole (self, room) < least_cell && self->n_levels > 1)
    self->n_levels--;
  n_pages = (n_levels + self->n_levels - 1) / self->n_levels;
  self->n_levels = (n_levels + n_pages - 1) / n_pages;
  uc_level_layout_fit_whole (self, room);
}

UcPoint
uc_level_layout_get_extent (const UcLevelLayout *self)
{
  const UcPoint pitch = get_pitch (self);
  const UcPoint gap = get_gap (self);

  return (UcPoint){ self->across * pitch.x - gap.x, count_lines (self) * pitch.y - gap.y };
}

UcPoint
uc_level_layout_locate (const UcLevelLayout *self, int level)
{
  const UcPoint pitch = get_pitch (self);
  const UcPoint inset = get_inset (self);
  const div_t place =
    div ((level - self->first_level) / uc_lattice_get_stride (self->lattice, UC_UP), self->across);
  const int n_missing =
    self->is_centred ? MAX ((place.quot + 1) * self->across - self->n_levels, 0) : 0;

  return (UcPoint){ (place.rem + n_missing / 2.0) * pitch.x + inset.x,
                    place.quot * pitch.y + inset.y };
}

UcBox
uc_level_layout_locate_area (const UcLevelLayout *self, UcArea area)
{
  const UcPoint origin = uc_level_layout_locate (self, area.corner.level);
  const UcBox box = uc_locate_area (self->lattice, area, self->cell);

  return (UcBox){ { origin.x + box.corner.x, origin.y + box.corner.y }, box.size };
}

int
uc_level_layout_find_level (const UcLevelLayout *self, UcPoint point)
{
  const UcPoint pitch = get_pitch (self);
  const int column = (int) CLAMP (point.x / pitch.x, 0, self->across - 1);
  const int line = (int) CLAMP (point.y / pitch.y, 0, count_lines (self) - 1);

  return uc_level_layout_get_level (self, MIN (line * self->across + column, self->n_levels - 1));
}

UcCell
uc_level_layout_find_cell (const UcLevelLayout *self, int level, UcPoint point)
{
  const UcPoint origin = uc_level_layout_locate (self, level);

  return (UcCell){ level, uc_find_line (self->lattice, point.y - origin.y, self->cell),
                   uc_find_line (self->lattice, point.x - origin.x, self->cell) };
}

static void
draw_caption (const UcLevelLayout *self, cairo_t *cr, const UcScene *scene, PangoLayout *layout,
              int level, gboolean is_current)
{
  g_autofree char *caption = uc_lattice_name_level (self->lattice, level);

  uc_set_color (cr, scene->palette->text, 1);
  uc_draw_text (cr, layout, caption, (UcPoint){ 0, UC_CAPTION_HEIGHT - get_inset (self).y - 3 },
                (UcTextStyle){ 0.85, is_current, { 0, 1 } });
}

/* Without it, floor at the edge runs into a light page, and rock into a dark one. */
static void
draw_frame (const UcLevelLayout *self, cairo_t *cr, const UcScene *scene)
{
  const UcPoint extent = uc_measure_level (self->lattice, self->size, self->cell);

  uc_set_color (cr, scene->palette->lines, fmin (1, 2 * scene->palette->line_alpha));
  cairo_set_line_width (cr, 1);
  cairo_rectangle (cr, -0.5, -0.5, round (extent.x) + 1, round (extent.y) + 1);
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
  const UcPoint pitch = get_pitch (self);
  UcScene dimmed = *scene;
  UcPoint first;
  UcPoint last;

  dimmed.palette = &palette;
  cairo_clip_extents (cr, &first.x, &first.y, &last.x, &last.y);
  for (int i = 0; i < self->n_levels; i++) {
    const int level = uc_level_layout_get_level (self, i);
    const UcPoint origin = uc_level_layout_locate (self, level);

    if (origin.y + pitch.y < first.y || origin.y - get_inset (self).y > last.y)
      continue;
    cairo_save (cr);
    cairo_translate (cr, origin.x, origin.y);
    if (self->has_captions)
      draw_caption (self, cr, scene, layout, level, level == current_level || scene->is_paper);
    if (self->has_numbers)
      uc_numbering_draw (cr, scene, layout, self->cell);
    if (scene->is_paper) {
      uc_draw_paper_level (cr, scene, level, self->cell);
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
  const UcBox box = uc_level_layout_locate_area (level_layout, area);

  cairo_rectangle (cr, round (box.corner.x) + inset, round (box.corner.y) + inset,
                   round (box.size.x) - 2 * inset, round (box.size.y) - 2 * inset);
}

/* A frame lies inside a large cell, and around a small or thin one. */
static double
choose_inset (const UcLevelLayout *level_layout, UcCell cell)
{
  const UcPoint size = uc_level_layout_locate_area (level_layout, (UcArea){ cell, 1, 1 }).size;
  const double side = fmin (size.x, size.y);

  return side >= 16 ? 1 : -ceil (fmax (UC_MIN_CURSOR_SIDE - side, 2) / 2);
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
  trace_area (cr, level_layout, (UcArea){ cell, 1, 1 }, choose_inset (level_layout, cell));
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
    if (uc_level_layout_get_level (level_layout, i) != cell.level)
      trace_area (
        cr, level_layout,
        (UcArea){ { uc_level_layout_get_level (level_layout, i), cell.row, cell.column }, 1, 1 },
        choose_inset (level_layout, cell));
  cairo_set_line_width (cr, 2);
  uc_set_color (cr, palette->difference, 1);
  cairo_stroke (cr);
}
