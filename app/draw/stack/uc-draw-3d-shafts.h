/* The shafts in the 3D view: a dashed line between two levels, and a disc at each of its ends. */

#pragma once

#include "uc-stack-drawing.h"

/* Finds the shafts to draw: for each, the lower cell, in the order of the levels. A level that has
 * so many that they would hide the picture gives none. */
GArray *uc_find_3d_shafts (const UcStackDrawing *drawing);

/* The lines that lead up to @level. */
void uc_draw_3d_shaft_lines (const UcStackDrawing *drawing, const GArray *shafts, int level);

/* Dark where the floor is open below, and light where it is open only above. */
void uc_draw_3d_shaft_ends (const UcStackDrawing *drawing, const GArray *shafts, int level);
