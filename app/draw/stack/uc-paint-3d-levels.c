#include "uc-paint-3d-levels.h"

#define OPAQUE 0xff000000U

enum { MAX_SAMPLES = 200000 };

typedef struct {
  double lift; /* In pixels above the lowest level. */
  gboolean has_joints;
  UcBlockColors colors[UC_N_SHADES];
  guint8 *shades; /* Of the samples, by rows. */
} Level;

/* Where a column of pixels leaves a sample on the lowest level. */
typedef struct {
  float end;
  int sample;
  int axis; /* As in UcBlockColors. */
} Crossing;

typedef struct {
  GArray *levels;
  int n_rows; /* Of samples. */
  int n_columns;
  cairo_matrix_t untilt; /* From pixels to the samples of the lowest level. */
  float thickness;
  float joint_width;
  int height;

  /* The present column. */
  guint32 *pixels;
  int hidden_end; /* Lower levels cannot show in the pixels before this. */
  float start;
  Crossing *crossings;
  int n_crossings;
} Painter;

/* Puts @share of @color behind what the pixel holds. */
static inline void
blend (guint32 *pixel, guint32 color, float share)
{
  const guint32 weight = (guint32) (share * (float) (256 - (*pixel >> 24)));

  *pixel +=
    ((color & 0xff00ff) * weight >> 8 & 0xff00ff) | ((color >> 8 & 0xff00ff) * weight & 0xff00ff00);
}

/* Both ends are smooth. */
static inline void
paint_span (const Painter *self, float top, float bottom, UcColor color)
{
  const float from = MAX (top, (float) self->hidden_end);
  const float to = MIN (bottom, (float) self->height);
  const guint32 opaque = OPAQUE | color;
  const int first = (int) from;
  const int last = (int) to;

  if (from >= to)
    return;
  blend (&self->pixels[first], opaque, MIN ((float) first + 1, to) - from);
  for (int y = first + 1; y < last; y++)
    if (self->pixels[y] < OPAQUE)
      blend (&self->pixels[y], opaque, 1);
  if (last > first)
    blend (&self->pixels[last], opaque, to - (float) last);
}

/* From the near edge to the far one, or to where higher levels hide all the rest. */
static void
paint_level (Painter *self, const Level *level)
{
  const float lift = (float) level->lift;
  UcShade nearer = UC_SHADE_ROCK;

  self->hidden_end = MAX (self->hidden_end, (int) MIN (self->start - lift, (float) self->height));
  while (self->hidden_end < self->height && self->pixels[self->hidden_end] >= OPAQUE)
    self->hidden_end++;

  for (int i = self->n_crossings - 1; i >= 0; i--) {
    const Crossing *crossing = &self->crossings[i];
    const UcShade shade = level->shades[crossing->sample];
    const UcBlockColors *colors = &level->colors[shade];
    const float bottom = crossing->end - lift;
    float top;

    if (bottom + self->thickness + 1 < (float) self->hidden_end)
      return;
    while (!level->has_joints && i > 0 && level->shades[self->crossings[i - 1].sample] == shade)
      i--;
    top = (i > 0 ? self->crossings[i - 1].end : self->start) - lift;
    if (shade != UC_SHADE_ROCK) {
      if (nearer == UC_SHADE_ROCK)
        paint_span (self, bottom, bottom + self->thickness, colors->sides[crossing->axis]);
      if (level->has_joints)
        paint_span (self, top, top + self->joint_width, colors->joint);
      /* It runs on behind what is nearer, or the background would show at the seam. */
      paint_span (self, top, bottom + 1, colors->top);
    }
    nearer = shade;
  }
}

/* Walks down the column of pixels at @x, from the far edge of the level to the near one. */
static void
find_crossings (Painter *self, double x)
{
  const double origin[2] = { self->untilt.xx * x + self->untilt.x0,
                             self->untilt.yx * x + self->untilt.y0 };
  const double slope[2] = { self->untilt.xy, self->untilt.yy };
  const int limit[2] = { self->n_columns, self->n_rows };
  double start = -INFINITY;
  double end = INFINITY;
  double next[2];
  int place[2];

  /* A slope of 0 gives infinite distances, which compare as they should. */
  for (int axis = 0; axis < 2; axis++) {
    const double low = -origin[axis] / slope[axis];
    const double high = (limit[axis] - origin[axis]) / slope[axis];

    start = fmax (start, fmin (low, high));
    end = fmin (end, fmax (low, high));
  }
  self->n_crossings = 0;
  if (start >= end)
    return;

  self->start = (float) start;
  for (int axis = 0; axis < 2; axis++) {
    place[axis] = CLAMP ((int) (origin[axis] + slope[axis] * start), 0, limit[axis] - 1);
    next[axis] =
      slope[axis] == 0 ? INFINITY : (place[axis] + (slope[axis] > 0) - origin[axis]) / slope[axis];
  }
  while (place[0] >= 0 && place[0] < limit[0] && place[1] >= 0 && place[1] < limit[1]) {
    const int axis = next[1] < next[0];

    self->crossings[self->n_crossings++] =
      (Crossing){ (float) next[axis], place[1] * limit[0] + place[0], axis };
    place[axis] += slope[axis] > 0 ? 1 : -1;
    next[axis] += 1 / fabs (slope[axis]);
  }
}

static void
paint_image (Painter *self, cairo_surface_t *image)
{
  const int width = cairo_image_surface_get_width (image);
  guint32 *data = (guint32 *) cairo_image_surface_get_data (image);
  /* A span that reaches the bottom blends nothing into the pixel after the last. */
  g_autofree guint32 *pixels = g_new (guint32, self->height + 1);
  g_autofree Crossing *crossings = g_new (Crossing, self->n_rows + self->n_columns);

  self->pixels = pixels;
  self->crossings = crossings;
  for (int x = 0; x < width; x++) {
    find_crossings (self, x + 0.5);
    if (self->n_crossings == 0)
      continue;
    memset (pixels, 0, (self->height + 1) * sizeof *pixels);
    self->hidden_end = 0;
    for (guint i = self->levels->len; i-- > 0;)
      paint_level (self, &g_array_index (self->levels, Level, i));
    for (int y = 0; y < self->height; y++)
      data[(gsize) y * width + x] = pixels[y];
  }
  cairo_surface_mark_dirty (image);
}

/* The rows and columns that show on any level. */
static UcArea
find_visible (const UcStackDrawing *drawing)
{
  UcCell first = { 0, UC_MAX_SIDE, UC_MAX_SIDE };
  UcCell end = { 0 };

  for (int level = 0; level <= drawing->projection->top_level; level++) {
    const UcArea area = uc_stack_drawing_shows_level (drawing, level)
                          ? uc_stack_drawing_find_visible (drawing, level)
                          : (UcArea){ 0 };

    if (area.rows == 0 || area.columns == 0)
      continue;
    first = (UcCell){ 0, MIN (first.row, area.corner.row), MIN (first.column, area.corner.column) };
    end = (UcCell){ 0, MAX (end.row, area.corner.row + area.rows),
                    MAX (end.column, area.corner.column + area.columns) };
  }
  return (UcArea){ first, MAX (end.row - first.row, 0), MAX (end.column - first.column, 0) };
}

static void
clear_level (gpointer level)
{
  g_free (((Level *) level)->shades);
}

static void
tint_route (const Painter *self, const UcRoute *route, UcCell corner, int step, guint8 *shades)
{
  guint n_runs;
  const guint *indices = uc_route_list_runs_on (route, corner.level, &n_runs);

  for (guint i = 0; i < n_runs; i++) {
    const UcRun run = uc_route_get_run (route, indices[i]);
    const int length = uc_direction_is_vertical (run.direction) ? 0 : run.length;

    for (int walked = 0; walked <= length; walked += step) {
      const UcCell cell = uc_cell_move (run.from, run.direction, walked);
      const guint row = (guint) (cell.row - corner.row) / step;
      const guint column = (guint) (cell.column - corner.column) / step;

      if (row < (guint) self->n_rows && column < (guint) self->n_columns)
        shades[row * self->n_columns + column] = UC_SHADE_SHORTEST_ROUTE;
    }
  }
}

static void
sample_level (Painter *self, const UcStackDrawing *drawing, UcCell corner, int step)
{
  const UcProjection *projection = drawing->projection;
  Level level = {
    .lift = corner.level * projection->rise * drawing->scene->pixel_scale,
    .has_joints = step == 1 && projection->cell >= UC_MIN_CELL_FOR_JOINTS &&
                  uc_stack_drawing_is_in_view (drawing, corner.level),
    .shades = g_malloc ((gsize) self->n_rows * self->n_columns),
  };

  uc_stack_drawing_get_colors (drawing, corner.level, level.colors);
  for (int row = 0; row < self->n_rows; row++)
    for (int column = 0; column < self->n_columns; column++)
      level.shades[row * self->n_columns + column] = uc_stack_drawing_shade (
        drawing, (UcCell){ corner.level, corner.row + row * step, corner.column + column * step });
  if (uc_stack_drawing_tints_route (drawing))
    tint_route (self, drawing->scene->route, corner, step, level.shades);
  g_array_append_val (self->levels, level);
}

/* Odd, or it would sample only the corridors of a maze, or only its walls. */
static int
choose_step (const UcProjection *projection, UcArea area)
{
  const int n_levels = projection->top_level / projection->stride + 1;

  return (int) ceil (sqrt ((double) n_levels * area.rows * area.columns / MAX_SAMPLES)) | 1;
}

void
uc_paint_3d_levels (const UcStackDrawing *drawing)
{
  const UcProjection *projection = drawing->projection;
  const double scale = drawing->scene->pixel_scale;
  const UcArea area = find_visible (drawing);
  const int step = choose_step (projection, area);
  const UcPoint extent = uc_projection_measure (projection);
  const UcPoint middle = { projection->centre.x,
                           projection->centre.y -
                             (projection->size.levels - 1) * projection->rise / 2 };
  g_autoptr (GArray) levels = g_array_new (FALSE, FALSE, sizeof (Level));
  g_autoptr (cairo_surface_t) image = NULL;
  Painter painter = {
    .levels = levels,
    .n_rows = (area.rows + step - 1) / step,
    .n_columns = (area.columns + step - 1) / step,
    .untilt = uc_projection_get_tilt (projection, 0),
    .thickness = (float) (projection->thickness * scale),
    .joint_width = (float) (0.8 * scale),
  };
  UcPoint first;
  UcPoint last;

  cairo_clip_extents (drawing->cr, &first.x, &first.y, &last.x, &last.y);
  first = (UcPoint){ floor (fmax (first.x, middle.x - extent.x / 2)),
                     floor (fmax (first.y, middle.y - extent.y / 2)) };
  last = (UcPoint){ fmin (last.x, middle.x + extent.x / 2),
                    fmin (last.y, middle.y + extent.y / 2 + projection->thickness) };
  if (area.rows == 0 || first.x >= last.x || first.y >= last.y)
    return;

  g_array_set_clear_func (levels, clear_level);
  for (UcCell corner = area.corner; corner.level <= projection->top_level; corner.level++)
    if (uc_stack_drawing_shows_level (drawing, corner.level))
      sample_level (&painter, drawing, corner, step);

  cairo_matrix_scale (&painter.untilt, projection->cell, projection->cell);
  cairo_matrix_translate (&painter.untilt, area.corner.column, area.corner.row);
  cairo_matrix_scale (&painter.untilt, (double) area.columns / painter.n_columns,
                      (double) area.rows / painter.n_rows);
  cairo_matrix_invert (&painter.untilt);
  cairo_matrix_translate (&painter.untilt, first.x, first.y);
  cairo_matrix_scale (&painter.untilt, 1 / scale, 1 / scale);

  painter.height = (int) ceil ((last.y - first.y) * scale);
  image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, (int) ceil ((last.x - first.x) * scale),
                                      painter.height);
  paint_image (&painter, image);
  cairo_surface_set_device_scale (image, scale, scale);
  cairo_set_source_surface (drawing->cr, image, first.x, first.y);
  cairo_paint (drawing->cr);
}
