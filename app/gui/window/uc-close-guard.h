/* Closing a workspace's window loses nothing: it waits for pending writes, and asks only if work
 * would be lost. Logging out is held up while there is such work. */

#pragma once

#include "uc-job-bar.h"

#define UC_TYPE_CLOSE_GUARD (uc_close_guard_get_type ())
G_DECLARE_FINAL_TYPE (UcCloseGuard, uc_close_guard, UC, CLOSE_GUARD, GObject)

/* The window must outlive it. */
UcCloseGuard *uc_close_guard_new (UcWorkspace *workspace, UcJobBar *job_bar);

typedef enum {
  UC_CLOSE_NOW,
  UC_CLOSE_LATER, /* The guard closes it once the queue is done. */
  UC_CLOSE_ASKED, /* It is up to the user. */
} UcClose;

UcClose uc_close_guard_check (UcCloseGuard *self);
