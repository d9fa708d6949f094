#include "uc-draw-game.h"

#include "uc-draw-marks.h"

void
uc_draw_trail (const UcLevelView *view)
{
  const GArray *trail = view->scene->game->trail;
  const double inset = uc_scene_snap (view->scene, 0.24 * view->cell);

  for (guint i = 1; i < trail->len; i++) {
    const UcCell to = g_array_index (trail, UcCell, i);
    const UcCell from = g_array_index (trail, UcCell, i - 1);
    const UcArea area = uc_area_between (to, from);

    if (uc_area_contains (view->visible, to) || uc_area_contains (view->visible, from))
      cairo_rectangle (view->cr, area.corner.column * view->cell + inset,
                       area.corner.row * view->cell + inset, area.columns * view->cell - 2 * inset,
                       area.rows * view->cell - 2 * inset);
  }
  uc_set_color (view->cr, view->scene->palette->trail, 1);
  cairo_fill (view->cr);
}

void
uc_draw_darkness (const UcLevelView *view)
{
  const UcRegion *seen = view->scene->seen;
  const UcArea area = view->visible;
  const int end = area.corner.column + area.columns;

  for (int row = area.corner.row; seen != NULL && row < area.corner.row + area.rows; row++) {
    const UcBits *bits = seen->bits + uc_region_locate_row (seen, area.corner.level, row);

    for (int first = area.corner.column, last = 0;
         (first = uc_bits_find (bits, first, end, FALSE)) < end; first = last) {
      last = uc_bits_find (bits, first, end, TRUE);
      cairo_rectangle (view->cr, first * view->cell, row * view->cell, (last - first) * view->cell,
                       view->cell);
    }
  }
  cairo_save (view->cr);
  /* Smooth edges would let the floor show between the rows. */
  cairo_set_antialias (view->cr, CAIRO_ANTIALIAS_NONE);
  uc_set_color (view->cr, view->scene->palette->darkness, 1);
  cairo_fill (view->cr);
  cairo_restore (view->cr);
}

void
uc_draw_game_signs (const UcLevelView *view)
{
  const UcGame *game = view->scene->game;
  const UcCell cell = uc_game_get_cell (game);
  const UcPoint centre = uc_level_view_locate (view, cell);

  if (cell.level != view->visible.corner.level || view->visible.rows == 0 || uc_game_is_out (game))
    return;
  uc_draw_player (view->cr, view->scene, centre, view->cell);
  if (game->has_hint && !uc_direction_is_vertical (game->hint))
    uc_draw_hint (view->cr, view->scene->palette, centre,
                  uc_level_view_locate (view, uc_cell_move (cell, game->hint, 1)), view->cell);
}
