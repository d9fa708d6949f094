/* One level of the 3D view: its floor, tilted, with the rock left out. */

#pragma once

#include "uc-projection.h"

/* @opacity applies to plain floor. Shaded floor is more opaque, and frontiers are solid. Set
 * @is_clear if the level stands clear of the others: it then gets lines between its tiles, and the
 * caller draws its signs. */
void uc_draw_3d_level (cairo_t *cr, const UcScene *scene, const UcProjection *projection, int level,
                       double opacity, gboolean is_clear);

/* Adds to the path the outline of the whole level, rock included. */
void uc_trace_3d_level (cairo_t *cr, const UcProjection *projection, int level);

/* The cells of the level that the clip lets through. */
UcArea uc_3d_level_find_visible (cairo_t *cr, const UcScene *scene, const UcProjection *projection,
                                 int level);
