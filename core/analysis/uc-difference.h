/* Where a dungeon differs from another. Cells are compared by their coordinates, and a cell that
 * the other lacks always differs. So does one that has S or E in only one of the two. */

#pragma once

#include "uc-dungeon.h"

/* Sets a bit of @differing for each cell in this row of @dungeon that differs. It needs room for
 * UC_MAX_SIDE bits. */
void uc_difference_find_in_row (const UcDungeon *dungeon, const UcDungeon *other, int level,
                                int row, UcBits *differing);

/* The number of cells on this level of @dungeon that differ. */
int uc_difference_count_on_level (const UcDungeon *dungeon, const UcDungeon *other, int level);
