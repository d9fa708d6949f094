#include "uc-draw-game.h"

#include "uc-draw-marks.h"

void
uc_draw_trail (const UcLevelView *view)
{
  const GArray *trail = view->scene->game->trail;
  const double width = (view->scene->lattice.has_walls ? 0.4 : 0.52) * view->cell;

  for (guint i = 1; i < trail->len; i++) {
    const UcCell to = g_array_index (trail, UcCell, i);
    const UcCell from = g_array_index (trail, UcCell, i - 1);

    if (uc_area_contains (view->visible, to) || uc_area_contains (view->visible, from))
      uc_level_view_trace_bar (view, uc_area_between (to, from), width);
  }
  uc_set_color (view->cr, view->scene->palette->trail, 1);
  cairo_fill (view->cr);
}

void
uc_draw_darkness (const UcLevelView *view)
{
  const UcRegion *seen = view->scene->seen;
  const UcPalette *palette = view->scene->palette;
  const UcArea area = view->visible;
  const int end = area.corner.column + area.columns;

  for (int row = area.corner.row; seen != NULL && row < area.corner.row + area.rows; row++) {
    const UcBits *bits = seen->bits + uc_region_locate_row (seen, area.corner.level, row);

    for (int first = area.corner.column, last = 0;
         (first = uc_bits_find (bits, first, end, FALSE)) < end; first = last) {
      last = uc_bits_find (bits, first, end, TRUE);
      uc_level_view_trace (view, (UcArea){ { 0, row, first }, 1, last - first });
    }
  }
  cairo_save (view->cr);
  /* Smooth edges would let the floor show between the rows. */
  cairo_set_antialias (view->cr, CAIRO_ANTIALIAS_NONE);
  /* Thin walls would be lost in the dark, and with them the gaps between them. */
  uc_set_color (view->cr,
                view->scene->lattice.has_walls ? uc_color_mix (palette->rock, palette->floor, 50)
                                               : palette->darkness,
                1);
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
    uc_draw_hint (
      view->cr, view->scene->palette, centre,
      uc_level_view_locate (
        view, uc_cell_move (cell, game->hint, uc_lattice_get_stride (game->lattice, game->hint))),
      view->cell);
}
