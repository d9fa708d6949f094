/* The cell that a search has taken out, and its queues or its stack, with the new cells marked. */

#pragma once

#include "uc-listing.h"

#include <adwaita.h>

#define UC_TYPE_QUEUE_VIEW (uc_queue_view_get_type ())
G_DECLARE_FINAL_TYPE (UcQueueView, uc_queue_view, UC, QUEUE_VIEW, AdwBin)

/* It hides unless @replay, which may be NULL, goes by cell. Beside C++ it gives the head and the
 * tail. */
void uc_queue_view_show (UcQueueView *self, const UcReplay *replay, int step, UcNotation notation);
