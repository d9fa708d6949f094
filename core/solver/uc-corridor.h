/* Corridors along a row: floor with rock to the north and south, above and below. A search in one
 * has no choice to make, so it can pass a word of it at a time. */

#pragma once

#include "uc-dungeon.h"

/* How many cells in a row, from the one next to @from on, are corridor. @direction is east or west.
 * 0 unless @from is corridor itself. */
int uc_measure_corridor (const UcDungeon *dungeon, UcCell from, UcDirection direction);
