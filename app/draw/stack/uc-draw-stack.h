/* The 3D view of a scene. The route and the markers are drawn above all floors. The cost of drawing
 * is bounded: for a large dungeon the view shows only a sample of the levels, of their cells and of
 * the route's turns. */

#pragma once

#include "uc-projection.h"

#include <pango/pango.h>

/* @current_level stands out, and @hovered_level is outlined. Either may be -1. */
void uc_draw_stack (cairo_t *cr, const UcScene *scene, const UcProjection *projection,
                    PangoLayout *layout, int current_level, int hovered_level);

/* Whether the levels are large and clear enough for a replay's numbers on all of them. */
gboolean uc_stack_shows_distances (const UcProjection *projection);

/* Only the floors, the route and small markers, for a thumbnail. */
void uc_draw_bare_stack (cairo_t *cr, const UcScene *scene, const UcProjection *projection);

/* An arrow that points north, around @centre. */
void uc_draw_compass (cairo_t *cr, const UcScene *scene, const UcProjection *projection,
                      PangoLayout *layout, UcPoint centre);
