/* Closing a workspace's window loses nothing: it waits for pending writes, and asks only if work
 * would be lost. Logging out is held up while there is such work. */

#pragma once

#include "uc-result-bar.h"

#define UC_TYPE_CLOSE_GUARD (uc_close_guard_get_type ())
G_DECLARE_FINAL_TYPE (UcCloseGuard, uc_close_guard, UC, CLOSE_GUARD, GObject)

/* The window must outlive it. */
UcCloseGuard *uc_close_guard_new (UcWorkspace *workspace, UcResultBar *results);

/* Whether the window may close now. If it has only to wait, the guard closes it later. */
gboolean uc_close_guard_allows (UcCloseGuard *self);
