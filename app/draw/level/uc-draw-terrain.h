/* The rock and floor of a level. The cost follows the pixels covered, not the dungeon's size. */

#pragma once

#include "uc-scene.h"

/* In cells smaller than this the route is not a line but a tint, drawn with the terrain. */
#define UC_MIN_CELL_FOR_LINES 3.0

void uc_draw_terrain (const UcLevelView *view);
