/* A whole dungeon in a small space. Both functions centre it in @room, and leave the rest clear. */

#pragma once

#include "uc-scene.h"

#include <pango/pango.h>

/* All levels side by side, or as a stack where they would be too small to read. */
void uc_draw_overview (cairo_t *cr, const UcScene *scene, UcPoint room);

/* The levels under captions, with a mark on each cell that differs from @other. Where all levels
 * would be too small, it shows only as many as fit of those that differ. */
void uc_draw_comparison (cairo_t *cr, const UcScene *scene, const UcDungeon *other,
                         PangoLayout *layout, UcPoint room);
