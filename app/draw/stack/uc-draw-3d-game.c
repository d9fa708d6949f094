#include "uc-draw-3d-game.h"

#include "uc-draw-marks.h"

#define MIN_CELL_FOR_STAIRS 5.0

enum { MOVES_PER_STROKE = 24 };

void
uc_draw_3d_trail (cairo_t *cr, const UcScene *scene, const UcProjection *projection)
{
  const GArray *trail = scene->game->trail;

  cairo_save (cr);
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
