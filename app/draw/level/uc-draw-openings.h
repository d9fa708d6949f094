/* How a level is joined to its neighbours. */

#pragma once

#include "uc-scene.h"

#define UC_MIN_CELL_FOR_OPENINGS 11.0

/* Marks the floor that is open above or below: in its corners, or with large arrows in a game.
 * Shafts that a gesture has opened stand out. */
void uc_draw_openings (const UcLevelView *view);

/* Outlines the floor of the level above with a solid line, and of the one below with dashes. */
void uc_draw_neighbors (const UcLevelView *view);
