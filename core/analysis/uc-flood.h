/* Everything that one marker reaches, and the number of shortest routes to the other. */

#pragma once

#include "uc-region.h"

#include <gio/gio.h>

typedef struct {
  UcRegion *unreached; /* Floor that the marker does not reach. */
  double n_routes;     /* 0 if the other marker is unreached. Infinite past a double's range. */
} UcFlood;

/* Fails only when cancelled. The caller owns the region of a flood that succeeded. */
gboolean uc_flood (const UcDungeon *dungeon, UcMarker from, UcFlood *flood,
                   GCancellable *cancellable, GError **error);
