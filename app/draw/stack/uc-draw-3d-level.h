/* One level of the 3D view, in outlines: its floor as blocks, with the rock left out. */

#pragma once

#include "uc-stack-drawing.h"

void uc_draw_3d_level (const UcStackDrawing *drawing, int index);

/* Adds to the path the outline of the whole level, rock included, at the foot of its blocks. */
void uc_trace_3d_level (cairo_t *cr, const UcProjection *projection, int level);
