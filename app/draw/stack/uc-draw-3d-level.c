#include "uc-draw-3d-level.h"

#include "uc-shade.h"

#define MIN_CELL_FOR_GRID 12.0

enum {
  /* Outlines are sharper than bitmaps, but cost by the cell: a frame affords so many. */
  MAX_CELLS_OUTLINED = 6000,
  MAX_CELLS_OUTLINED_IN_FILES = 40 * 40 * 40,
  MAX_BITMAP_SIDE = 96,
};

static double
strengthen (UcShade shade, double opacity)
{
  if (shade >= UC_SHADE_START_FRONTIER)
    return 1;
  return shade == UC_SHADE_FLOOR ? opacity : CLAMP (1.8 * opacity, 0.3, 1);
}

static void
fill_floor (const UcLevelView *view, const UcColor *colors, double opacity)
{
  for (UcShade shade = UC_SHADE_FLOOR; shade <= UC_SHADE_LAST; shade++) {
    uc_trace_shade (view, shade, shade);
    uc_set_color (view->cr, colors[shade], strengthen (shade, opacity));
    cairo_fill (view->cr);
  }
}

static void
paint_floor (const UcLevelView *view, const UcColor *colors, double opacity)
{
  const UcArea area = view->visible;
  /* An odd step, or it would sample only the corridors of a maze, or only its walls. */
  const int step = (MAX (area.rows, area.columns) - 1) / MAX_BITMAP_SIDE / 2 * 2 + 1;
  const int width = (area.columns + step - 1) / step;
  const int height = (area.rows + step - 1) / step;
  g_autoptr (cairo_surface_t) image =
    cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height);
  guint32 *pixels = (guint32 *) cairo_image_surface_get_data (image);
  guint32 premultiplied[UC_N_SHADES] = { 0 };

  for (UcShade shade = UC_SHADE_FLOOR; shade <= UC_SHADE_LAST; shade++) {
    const int percent = (int) round (100 * strengthen (shade, opacity));

    premultiplied[shade] =
      (guint32) (255 * percent / 100) << 24 | uc_color_mix (0, colors[shade], percent);
  }
  for (int y = 0; y < height; y++)
    for (int x = 0; x < width; x++)
      pixels[y * width + x] = premultiplied[uc_shade_cell (
        view->scene,
        (UcCell){ area.corner.level, area.corner.row + y * step, area.corner.column + x * step })];
  cairo_surface_mark_dirty (image);

  cairo_scale (view->cr, view->cell, view->cell);
  cairo_translate (view->cr, area.corner.column, area.corner.row);
  cairo_rectangle (view->cr, 0, 0, area.columns, area.rows);
  cairo_scale (view->cr, step, step);
  cairo_set_source_surface (view->cr, image, 0, 0);
  cairo_pattern_set_filter (cairo_get_source (view->cr), CAIRO_FILTER_NEAREST);
  cairo_set_antialias (view->cr, CAIRO_ANTIALIAS_NONE);
  cairo_fill (view->cr);
}

/* In the colour of the page, so that the floor falls into tiles and the rock stays empty. */
static void
draw_joints (const UcLevelView *view)
{
  const UcArea area = view->visible;
  const double cell = view->cell;

  for (int row = 1; row < area.rows; row++)
    cairo_rectangle (view->cr, area.corner.column * cell, (area.corner.row + row) * cell - 0.75,
                     area.columns * cell, 1.5);
  for (int column = 1; column < area.columns; column++)
    cairo_rectangle (view->cr, (area.corner.column + column) * cell - 0.5, area.corner.row * cell,
                     1, area.rows * cell);
  uc_set_color (view->cr, view->scene->palette->background, 0.45);
  cairo_fill (view->cr);
}

UcArea
uc_3d_level_find_visible (cairo_t *cr, const UcScene *scene, const UcProjection *projection,
                          int level)
{
  const cairo_matrix_t tilt = uc_projection_get_tilt (projection, level);
  UcArea visible;

  cairo_save (cr);
  cairo_transform (cr, &tilt);
  visible = uc_scene_find_visible (scene, cr, level, projection->cell);
  cairo_restore (cr);
  return visible;
}

void
uc_draw_3d_level (cairo_t *cr, const UcScene *scene, const UcProjection *projection, int level,
                  double opacity, gboolean is_clear)
{
  const cairo_matrix_t tilt = uc_projection_get_tilt (projection, level);
  const UcLevelView view = { cr, scene, projection->cell,
                             uc_3d_level_find_visible (cr, scene, projection, level) };
  const int n_cells =
    view.visible.rows * view.visible.columns * (opacity < 1 ? projection->size.levels : 1);
  const gboolean is_outlined =
    n_cells <= (scene->is_vector ? MAX_CELLS_OUTLINED_IN_FILES : MAX_CELLS_OUTLINED);
  UcColor colors[UC_N_SHADES];

  if (view.visible.rows == 0)
    return;

  uc_shades_get_colors (scene, scene->palette->floor_3d, projection->sign, colors);
  if (!is_clear || projection->sign < UC_MIN_CELL_FOR_SHADE_SIGNS) {
    colors[UC_SHADE_START_FRONTIER] = scene->palette->fronts[UC_START];
    colors[UC_SHADE_EXIT_FRONTIER] = scene->palette->fronts[UC_EXIT];
  }
  cairo_save (cr);
  cairo_transform (cr, &tilt);
  if (is_outlined)
    fill_floor (&view, colors, opacity);
  else
    paint_floor (&view, colors, opacity);
  if (is_outlined && is_clear && projection->cell >= MIN_CELL_FOR_GRID)
    draw_joints (&view);
  cairo_restore (cr);
}

void
uc_trace_3d_level (cairo_t *cr, const UcProjection *projection, int level)
{
  const cairo_matrix_t tilt = uc_projection_get_tilt (projection, level);

  cairo_save (cr);
  cairo_transform (cr, &tilt);
  cairo_rectangle (cr, 0, 0, projection->size.columns * projection->cell,
                   projection->size.rows * projection->cell);
  cairo_restore (cr);
}
