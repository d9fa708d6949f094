/* What an editor draws over a layout of levels. */

#pragma once

#include "uc-level-layout.h"

#define UC_MIN_CURSOR_SIDE 8.0

void uc_draw_selection (cairo_t *cr, const UcLevelLayout *level_layout, const UcPalette *palette,
                        UcArea area);

/* Bright on dark, so that it shows on rock and floor alike. It is tinted while the tool is down. */
void uc_draw_cursor (cairo_t *cr, const UcLevelLayout *level_layout, const UcPalette *palette,
                     UcCell cell, gboolean has_focus, gboolean is_down);

/* Frames the row and column of @cell on each other level. */
void uc_draw_mirrors (cairo_t *cr, const UcLevelLayout *level_layout, const UcPalette *palette,
                      UcCell cell);
