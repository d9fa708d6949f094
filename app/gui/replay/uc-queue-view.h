/* The cell that a search has taken out, and its queues or its stack, with the new cells marked. */

#pragma once

#include "uc-replay.h"

#include <adwaita.h>

#define UC_TYPE_QUEUE_VIEW (uc_queue_view_get_type ())
G_DECLARE_FINAL_TYPE (UcQueueView, uc_queue_view, UC, QUEUE_VIEW, AdwBin)

/* It hides unless @replay, which may be NULL, goes by cell. */
void uc_queue_view_show (UcQueueView *self, const UcReplay *replay, int step);
