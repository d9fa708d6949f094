/* Everything that one marker reaches. */

#pragma once

#include "uc-region.h"

#include <gio/gio.h>

/* The floor that @from does not reach. Fails only when cancelled. */
UcRegion *uc_flood (const UcDungeon *dungeon, UcMarker from, GCancellable *cancellable,
                    GError **error);
