/* One level of a dungeon, with its route and markers. */

#pragma once

#include "uc-level-layout.h"
#include "uc-scene.h"

/* Draws what the clip lets through, with the north-west corner at the origin. */
void uc_draw_level (cairo_t *cr, const UcScene *scene, int level, double cell);

/* The level of S, centred in a box of this size. */
void uc_draw_thumbnail (cairo_t *cr, const UcScene *scene, double width, double height);

#define UC_MIN_CURSOR_SIDE 8.0

void uc_draw_selection (cairo_t *cr, const UcLevelLayout *level_layout, const UcPalette *palette,
                        UcArea area);

/* Bright on dark, so that it shows on rock and floor alike. It is tinted while the tool is down. */
void uc_draw_cursor (cairo_t *cr, const UcLevelLayout *level_layout, const UcPalette *palette,
                     UcCell cell, gboolean has_focus, gboolean is_down);

/* Frames the row and column of @cell on each other level. */
void uc_draw_mirrors (cairo_t *cr, const UcLevelLayout *level_layout, const UcPalette *palette,
                      UcCell cell);
