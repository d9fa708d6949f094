#include "uc-draw-terrain.h"

#include "uc-shade.h"

#define MIN_CELL_FOR_GRID 8.0

/* The visible cells as pixels, each of which stands for a square of step × step cells. */
typedef struct {
  UcArea cells;
  int step;
  int width;
  int height;
  UcColor *pixels;
} Bitmap;

/* Where cells are smaller than pixels, four samples keep a maze grey instead of solid. */
static void
plot_terrain (const Bitmap *bitmap, const UcScene *scene)
{
  const UcArea area = bitmap->cells;
  const int reach = bitmap->step > 1 ? 1 : 0;
  UcColor shades[5];

  for (int n_floor = 0; n_floor <= 4; n_floor++)
    shades[n_floor] = uc_color_mix (scene->palette->rock, scene->palette->floor, 25 * n_floor);

  for (int y = 0; y < bitmap->height; y++) {
    const int row = area.corner.row + y * bitmap->step;
    const UcBits *upper = uc_dungeon_get_row (scene->dungeon, area.corner.level, row);
    const UcBits *lower = uc_dungeon_get_row (scene->dungeon, area.corner.level,
                                              MIN (row + reach, area.corner.row + area.rows - 1));

    for (int x = 0; x < bitmap->width; x++) {
      const int left = area.corner.column + x * bitmap->step;
      const int right = MIN (left + reach, area.corner.column + area.columns - 1);

      bitmap->pixels[y * bitmap->width + x] =
        shades[uc_bits_get (upper, left) + uc_bits_get (upper, right) + uc_bits_get (lower, left) +
               uc_bits_get (lower, right)];
    }
  }
}

static void
plot_shades (const Bitmap *bitmap, const UcLevelView *view)
{
  const UcCell corner = bitmap->cells.corner;
  UcColor colors[UC_N_SHADES];

  uc_shades_get_colors (view->scene, view->scene->palette->floor, view->cell, colors);
  for (int y = 0; y < bitmap->height; y++) {
    for (int x = 0; x < bitmap->width; x++) {
      const UcShade shade =
        uc_shade_cell (view->scene, (UcCell){ corner.level, corner.row + y * bitmap->step,
                                              corner.column + x * bitmap->step });

      if (shade > UC_SHADE_FLOOR)
        bitmap->pixels[y * bitmap->width + x] = colors[shade];
    }
  }
}

static void
plot_route (const Bitmap *bitmap, const UcScene *scene)
{
  const UcCell corner = bitmap->cells.corner;
  const UcColor color = uc_scene_get_route_line_color (scene, 0);
  guint n_runs;
  const guint *indices = uc_route_list_runs_on (scene->route, corner.level, &n_runs);

  for (guint i = 0; i < n_runs; i++) {
    const UcRun run = uc_route_get_run (scene->route, indices[i]);
    const int length = uc_direction_is_vertical (run.direction) ? 0 : run.length;

    for (int walked = 0; walked <= length; walked++) {
      const UcCell cell = uc_cell_move (run.from, run.direction, walked);
      const guint row = cell.row - corner.row;
      const guint column = cell.column - corner.column;

      if (row < (guint) bitmap->cells.rows && column < (guint) bitmap->cells.columns)
        bitmap->pixels[row / bitmap->step * bitmap->width + column / bitmap->step] = color;
    }
  }
}

static void
add_area (const UcLevelView *view, UcArea area)
{
  cairo_rectangle (view->cr, area.corner.column * view->cell, area.corner.row * view->cell,
                   area.columns * view->cell, area.rows * view->cell);
}

static void
paint_cells (const UcLevelView *view)
{
  const UcArea area = view->visible;
  const int step = MAX (1, (int) (1 / (view->cell * view->scene->pixel_scale)));
  Bitmap bitmap = { area, step, (area.columns + step - 1) / step, (area.rows + step - 1) / step };
  g_autoptr (cairo_surface_t) image =
    cairo_image_surface_create (CAIRO_FORMAT_RGB24, bitmap.width, bitmap.height);
  cairo_t *cr = view->cr;

  bitmap.pixels = (UcColor *) cairo_image_surface_get_data (image);
  plot_terrain (&bitmap, view->scene);
  if (uc_scene_has_shades (view->scene))
    plot_shades (&bitmap, view);
  if (view->scene->route != NULL && view->cell < UC_MIN_CELL_FOR_LINES)
    plot_route (&bitmap, view->scene);
  cairo_surface_mark_dirty (image);

  cairo_save (cr);
  add_area (view, area);
  cairo_translate (cr, area.corner.column * view->cell, area.corner.row * view->cell);
  cairo_scale (cr, step * view->cell, step * view->cell);
  cairo_set_source_surface (cr, image, 0, 0);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_NEAREST);
  cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_PAD);
  cairo_fill (cr);
  cairo_restore (cr);
}

static void
fill_cells (const UcLevelView *view)
{
  UcColor colors[UC_N_SHADES];

  uc_shades_get_colors (view->scene, view->scene->palette->floor, view->cell, colors);
  add_area (view, view->visible);
  uc_set_color (view->cr, view->scene->palette->rock, 1);
  cairo_fill (view->cr);
  for (UcShade shade = UC_SHADE_FLOOR; shade <= UC_SHADE_LAST; shade++) {
    uc_trace_shade (view, shade, shade == UC_SHADE_FLOOR ? UC_SHADE_LAST : shade);
    uc_set_color (view->cr, colors[shade], 1);
    cairo_fill (view->cr);
  }
}

static void
draw_grid (const UcLevelView *view)
{
  const UcArea area = view->visible;
  const double cell = view->cell;

  uc_set_color (view->cr, view->scene->palette->lines, view->scene->palette->line_alpha);
  for (int row = MAX (area.corner.row, 1); row < area.corner.row + area.rows; row++)
    cairo_rectangle (view->cr, area.corner.column * cell, row * cell, area.columns * cell, 1);
  cairo_fill (view->cr);
  for (int column = MAX (area.corner.column, 1); column < area.corner.column + area.columns;
       column++)
    cairo_rectangle (view->cr, column * cell, area.corner.row * cell, 1, area.rows * cell);
  cairo_fill (view->cr);
}

void
uc_draw_terrain (const UcLevelView *view)
{
  if (view->scene->is_vector)
    fill_cells (view);
  else
    paint_cells (view);
  if (view->cell >= MIN_CELL_FOR_GRID)
    draw_grid (view);
}
