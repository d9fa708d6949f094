/* The solver: an exact, bidirectional breadth-first search. */

#pragma once

#include "uc-solution.h"

#include <gio/gio.h>

/* Raise it only when a wrong answer is corrected, so that archives solve their grids again. Any
 * shortest route that they hold stays valid. */
enum { UC_SOLVER_VERSION = 1 };

/* The answer with a shortest route, which goes straight on where it can. Which of several it is
 * depends on the release, but never on the processor. Fails only when cancelled or out of memory.
 * Any thread may call it. */
UcSolution *uc_solve (const UcDungeon *dungeon, GCancellable *cancellable, GError **error);

/* The answer alone, or UC_TRAPPED, which is up to ten times as quick. Fails as uc_solve() does. */
gboolean uc_solve_minutes (const UcDungeon *dungeon, int *minutes, GCancellable *cancellable,
                           GError **error);
