/* The solver: an exact, bidirectional breadth-first search. */

#pragma once

#include "uc-solution.h"

#include <gio/gio.h>

/* Raise it when the solver may choose another route, so that archives solve their grids again. */
enum { UC_SOLVER_VERSION = 1 };

/* The answer with a shortest route. A dungeon always gets the same route, which goes straight on
 * where it can. Fails only when cancelled or out of memory. Any thread may call it. */
UcSolution *uc_solve (const UcDungeon *dungeon, GCancellable *cancellable, GError **error);
