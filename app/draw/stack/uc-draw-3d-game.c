#include "uc-draw-3d-game.h"

#include "uc-draw-marks.h"

#define MIN_CELL_FOR_STAIRS 5.0

enum { MAX_SHAFTS = 150, MOVES_PER_STROKE = 24 };

static void
draw_shafts (cairo_t *cr, const UcScene *scene, const UcProjection *projection)
{
  const UcSize size = projection->size;
  int n_shafts = 0;

  for (int i = 0; i < (size.levels - 1) * size.rows && n_shafts <= MAX_SHAFTS; i++) {
    const UcBits *lower = uc_dungeon_get_row (scene->dungeon, i / size.rows, i % size.rows);

    for (UcCell cell = { i / size.rows, i % size.rows };
         (cell.column = uc_bits_find (lower, cell.column, size.columns, TRUE)) < size.columns;
         cell.column++) {
      const UcCell above = uc_cell_move (cell, UC_UP, 1);

      if (uc_dungeon_is_floor (scene->dungeon, above) &&
          (uc_scene_shows_cell (scene, cell) || uc_scene_shows_cell (scene, above))) {
        cairo_new_sub_path (cr);
        uc_projection_line_to (projection, cr, cell);
        uc_projection_line_to (projection, cr, above);
        n_shafts++;
      }
    }
  }
  if (n_shafts > MAX_SHAFTS)
    cairo_new_path (cr);
  uc_set_color (cr, scene->palette->text, 0.45);
  cairo_set_line_width (cr, 1.5);
  cairo_stroke (cr);
}

void
uc_draw_3d_game (cairo_t *cr, const UcScene *scene, const UcProjection *projection)
{
  const GArray *trail = scene->game->trail;

  cairo_save (cr);
  draw_shafts (cr, scene, projection);
  uc_set_color (cr, uc_color_mix (scene->palette->trail, scene->palette->selection, 50), 1);
  cairo_set_line_width (cr, CLAMP (0.36 * projection->cell, 3, 12));
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  for (guint first = 0; first + 1 < trail->len; first += MOVES_PER_STROKE) {
    for (guint i = first; i <= first + MOVES_PER_STROKE && i < trail->len; i++)
      uc_projection_line_to (projection, cr, g_array_index (trail, UcCell, i));
    cairo_stroke (cr);
  }
  cairo_restore (cr);
}

void
uc_draw_3d_stairs (const UcLevelView *view)
{
  const UcArea area = view->visible;

  for (int i = 0; view->cell >= MIN_CELL_FOR_STAIRS && i < area.rows * area.columns; i++) {
    const UcCell cell = { area.corner.level, area.corner.row + i / area.columns,
                          area.corner.column + i % area.columns };

    if (uc_scene_shows_cell (view->scene, cell))
      uc_trace_stairs (view->cr, uc_dungeon_get_stairs (view->scene->dungeon, cell),
                       uc_level_view_locate (view, cell), view->cell);
  }
  uc_set_color (view->cr, view->scene->palette->rock, 1);
  cairo_fill (view->cr);
}
