#include "uc-stack-drawing.h"

#define MAX_SHARE_FOR_LINE 0.15

enum { MIN_TINTED_MINUTES = 1000 };

UcShade
uc_stack_drawing_shade (const UcStackDrawing *self, UcCell cell)
{
  const UcShade shade = uc_shade_cell (self->scene, cell);

  /* In a packed stack, plain floor would hide what a search or the facts have found. */
  if (shade == UC_SHADE_FLOOR && self->projection->is_packed && cell.level != self->current_level &&
      (self->scene->replay != NULL || self->scene->trap != NULL))
    return UC_SHADE_ROCK;
  return shade;
}

void
uc_stack_drawing_get_colors (const UcStackDrawing *self, int level,
                             UcBlockColors colors[UC_N_SHADES])
{
  const UcProjection *projection = self->projection;
  const UcPalette *palette = self->scene->palette;
  const gboolean is_in_view = uc_stack_drawing_is_in_view (self, level);
  /* Covered levels lie in the shadow of the top one, so that its plan stands out from them. */
  const int depth = is_in_view || level == self->current_level
                      ? 0
                      : 24 + 14 * (projection->top_level - level) / projection->top_level;
  UcColor tops[UC_N_SHADES];

  uc_shades_get_colors (self->scene, palette->floor_3d, projection->sign, tops);
  if (!is_in_view || projection->sign < UC_MIN_CELL_FOR_SHADE_SIGNS) {
    tops[UC_SHADE_START_FRONTIER] = palette->fronts[UC_START];
    tops[UC_SHADE_EXIT_FRONTIER] = palette->fronts[UC_EXIT];
  }
  for (UcShade shade = UC_SHADE_ROCK; shade <= UC_SHADE_LAST; shade++) {
    const UcColor top = tops[shade];

    colors[shade] = (UcBlockColors){
      uc_color_mix (top, palette->shadow, shade >= UC_SHADE_START_SIDE ? depth / 2 : depth),
      uc_color_mix (top, palette->shadow, self->scene->is_paper ? 60 : 18),
      { uc_color_mix (top, palette->shadow, 64), uc_color_mix (top, palette->shadow, 44) },
    };
  }
}

gboolean
uc_stack_drawing_tints_route (const UcStackDrawing *self)
{
  const UcRoute *route = self->scene->route;

  return self->projection->is_packed && route != NULL && self->scene->shortest == NULL &&
         uc_solution_get_minutes (uc_route_get_solution (route)) >
           MAX_SHARE_FOR_LINE * (double) uc_size_count_cells (self->projection->size) +
             MIN_TINTED_MINUTES;
}

UcArea
uc_stack_drawing_find_visible (const UcStackDrawing *self, int level)
{
  const cairo_matrix_t tilt = uc_projection_get_tilt (self->projection, level);
  UcArea visible;

  cairo_save (self->cr);
  cairo_transform (self->cr, &tilt);
  visible =
    uc_find_visible (self->cr, UC_LATTICE_OF_BLOCKS, uc_dungeon_get_size (self->scene->dungeon),
                     level, self->projection->cell);
  cairo_restore (self->cr);
  return visible;
}
