/* One level of a dungeon, with its route and markers. */

#pragma once

#include "uc-scene.h"

/* Draws what the clip lets through, with the north-west corner at the origin. */
void uc_draw_level (cairo_t *cr, const UcScene *scene, int level, double cell);

/* The level of S, centred in a box of this size. */
void uc_draw_thumbnail (cairo_t *cr, const UcScene *scene, double width, double height);
