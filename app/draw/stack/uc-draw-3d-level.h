/* One level of the 3D view: its floor, tilted, with the rock left out. */

#pragma once

#include "uc-projection.h"

/* @opacity is that of plain floor. Shades are stronger, and frontiers are solid. A level that
 * @is_clear of the others gets joints between its tiles, and signs from the caller. */
void uc_draw_3d_level (cairo_t *cr, const UcScene *scene, const UcProjection *projection, int level,
                       double opacity, gboolean is_clear);

/* Adds the edge of the level, rock included. */
void uc_trace_3d_level (cairo_t *cr, const UcProjection *projection, int level);

/* The cells of the level that the clip lets through. */
UcArea uc_3d_level_find_visible (cairo_t *cr, const UcScene *scene, const UcProjection *projection,
                                 int level);
