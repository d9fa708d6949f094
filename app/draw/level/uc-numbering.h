/* The row and column numbers around a level. Between thin walls they count squares. */

#pragma once

#include "uc-scene.h"

#include <pango/pango.h>

typedef struct {
  int rows;
  int columns;
} UcNumberSteps;

/* Every cell is numbered if there is room, or else every 2nd, 5th, 10th and so on. */
UcNumberSteps uc_numbering_choose_steps (int columns, double cell);

/* The room that the numbers take, west and north of a level. */
UcPoint uc_numbering_measure (UcSize size);

/* Draws the numbers of a level whose north-west corner is at the origin. */
void uc_numbering_draw (cairo_t *cr, const UcScene *scene, PangoLayout *layout, double cell);
