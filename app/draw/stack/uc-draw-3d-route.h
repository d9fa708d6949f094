/* The route in the 3D view: one unbroken line through the levels. */

#pragma once

#include "uc-projection.h"

/* The line is strongest on @current_level, which may be -1. */
void uc_draw_3d_route (cairo_t *cr, const UcScene *scene, const UcProjection *projection,
                       int current_level);

/* Only its part on @level. */
void uc_draw_3d_route_on (cairo_t *cr, const UcScene *scene, const UcProjection *projection,
                          int level);

/* A plain line, for a thumbnail. */
void uc_draw_3d_route_thinly (cairo_t *cr, const UcScene *scene, const UcProjection *projection);
