/* Corridors along a row: floor with rock to the north and south, above and below. A search in one
 * has no choice to make, so it can skip along the corridor a word of bits at a time. */

#pragma once

#include "uc-dungeon.h"

/* The number of consecutive corridor cells beyond @from in @direction, which is east or west. 0
 * unless @from is itself a corridor cell. */
int uc_measure_corridor (const UcDungeon *dungeon, UcCell from, UcDirection direction);
