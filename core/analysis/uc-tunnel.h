/* The fewest rocks whose removal joins S and E. */

#pragma once

#include "uc-lattice.h"

#include <gio/gio.h>

/* The rocks, as an array of UcCell in order from S. It is empty if S and E are joined already. The
 * search takes a byte a cell, and fails only when cancelled or out of memory. It digs only
 * squares, walls and ceilings of @lattice, which the dungeon must fit if that has walls. */
GArray *uc_tunnel_find (const UcDungeon *dungeon, UcLattice lattice, GCancellable *cancellable,
                        GError **error);

/* @dungeon with floor in place of @rocks. */
UcDungeon *uc_tunnel_dig (const UcDungeon *dungeon, const GArray *rocks);
