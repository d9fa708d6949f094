/* The table of an exercise, in which the reader writes the cells as they join the queue of a
 * breadth-first search. It has a box for each floor cell, and so does not tell how many S reaches.
 */

#pragma once

#include "uc-distances.h"
#include "uc-draw-text.h"

/* How high it is at @width. */
double uc_queue_table_measure (const UcDungeon *dungeon, double width);

/* With @key, the distances from S, it is filled in. With NULL, only S is. */
void uc_queue_table_draw (cairo_t *cr, PangoLayout *layout, const UcDungeon *dungeon,
                          const UcDistances *key, UcBox box);
