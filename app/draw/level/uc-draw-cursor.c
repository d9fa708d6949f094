#include "uc-draw-cursor.h"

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
