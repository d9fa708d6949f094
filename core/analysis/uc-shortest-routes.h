/* All the shortest routes of a dungeon, and how to leave just one of them. */

#pragma once

#include "uc-region.h"

#include <gio/gio.h>

typedef struct {
  UcRegion *cells; /* Every cell that is on one. */
  /* The dungeon with rocks added, so that only the solver's route remains. None of the rocks is
   * spare. */
  UcDungeon *unique;
  int n_rocks;
} UcShortestRoutes;

/* @dungeon must not be trapped. Fails only when cancelled or out of memory. */
UcShortestRoutes *uc_shortest_routes_new (const UcDungeon *dungeon, GCancellable *cancellable,
                                          GError **error);
void uc_shortest_routes_free (UcShortestRoutes *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (UcShortestRoutes, uc_shortest_routes_free)
