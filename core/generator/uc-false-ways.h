/* Growing false ways from a route into the rock around it. They end blind, so they open no other
 * route and close no loop. */
#pragma once

#include "uc-carver.h"
#include "uc-lattice.h"

typedef struct {
  UcLattice lattice; /* The floor must fit it, unless it is that of blocks. */
  int n_at_once;     /* The more grow side by side, the shorter each becomes. */
  int most_stairs; /* From one floor to the next, but for those without which rock would be left. */
  int straight_percent; /* How often a way goes straight on, and does not leave that to chance. */
} UcGrowth;

/* Grows them from all floor that S reaches, until there is no room. Gives the stairs that it added.
 */
int uc_carve_false_ways (UcCarver *carver, UcGrowth growth);

/* The same for a designer's drawing, where it takes the hardest of a few. It fails if there is no
 * route or no room, and when cancelled. Any thread may call it. */
UcDungeon *uc_finish_maze (const UcDungeon *drawing, UcLattice lattice, guint64 seed,
                           GCancellable *cancellable, GError **error);
