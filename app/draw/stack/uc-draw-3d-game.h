/* The parts of the 3D view that only a game has. The scene must have one. */

#pragma once

#include "uc-projection.h"

void uc_draw_3d_trail (cairo_t *cr, const UcScene *scene, const UcProjection *projection);

/* An arrow on each of the level's stairs. */
void uc_draw_3d_stairs (const UcLevelView *view);
