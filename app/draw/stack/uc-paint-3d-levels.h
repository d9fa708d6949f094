/* All levels of the 3D view as one bitmap, for dungeons whose outlines would take too long.
 *
 * A column of pixels crosses the same cells on every level, only higher up. So the crossings are
 * found once for each column, and then painted for each level, from the highest, each behind the
 * last. */

#pragma once

#include "uc-stack-drawing.h"

/* Of a large dungeon it shows a sample of the cells. */
void uc_paint_3d_levels (const UcStackDrawing *drawing);
