/* The number of shortest routes. */

#pragma once

#include "uc-dungeon.h"

#include <gio/gio.h>

/* @minutes is the answer of @dungeon, which is not trapped. @count is infinite past a double's
 * range. Fails only when cancelled. */
gboolean uc_count_routes (const UcDungeon *dungeon, int minutes, double *count,
                          GCancellable *cancellable, GError **error);
