/* A level in the paper style: pale rock and black walls. It takes little ink, and survives a
 * black-and-white copier. */
#pragma once

#include "uc-scene.h"

#define UC_PAPER_ROCK 0xdedede
#define UC_PAPER_BAND 0xa3b9d7 /* The route, where numbers are written on it. */

/* Draws the whole level, with the north-west corner at the origin. */
void uc_draw_paper_level (cairo_t *cr, const UcScene *scene, int level, double cell);
