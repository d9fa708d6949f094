/* A whole dungeon in a small space. Each function centres it in @room, and leaves the rest clear.
 */

#pragma once

#include "uc-level-layout.h"

/* All levels side by side, or as a stack where they would be too small to read. */
void uc_draw_overview (cairo_t *cr, const UcScene *scene, UcPoint room);

/* The levels under captions, with a mark on each cell that differs from @other. Where all levels
 * would be too small, it shows only as many as fit of those that differ. */
void uc_draw_comparison (cairo_t *cr, const UcScene *scene, const UcDungeon *other,
                         PangoLayout *layout, UcPoint room);

/* The levels under captions, or as a stack if they are many. It gives the layout of those levels,
 * and sets @corner to where that lies. A stack has a cell of 0. */
UcLevelLayout uc_draw_captioned (cairo_t *cr, const UcScene *scene, PangoLayout *layout,
                                 UcPoint room, UcPoint *corner);
