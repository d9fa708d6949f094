/* The loops in the floor that S reaches: where they are, and how to be rid of them. Each function
 * takes at most UC_MAX_CELLS_MEASURED cells, and fails only when cancelled or out of memory. */
#pragma once

#include "uc-lattice.h"
#include "uc-region.h"

#include <gio/gio.h>

/* The cells that lie on some loop. */
UcRegion *uc_loops_find (const UcDungeon *dungeon, GCancellable *cancellable, GError **error);

/* The dungeon with rock added so that no loop is left, and the solver's route stays. If @lattice
 * has walls, the dungeon must fit it, and only openings and stairs are closed. */
UcDungeon *uc_loops_remove (const UcDungeon *dungeon, UcLattice lattice, GCancellable *cancellable,
                            GError **error);
