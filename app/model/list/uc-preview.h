/* A dungeon with its route, for a thumbnail or a preview. */

#pragma once

#include "uc-archive-queue.h"
#include "uc-route.h"

typedef struct {
  UcDungeon *dungeon;
  UcRoute *route;
} UcPreview;

/* Takes over @route. */
UcPreview *uc_preview_new (const UcDungeon *dungeon, UcRoute *route);

/* Loads the draft, or else what was saved. A missing or wrong solution is solved and cached. */
void uc_preview_load_async (UcArchiveQueue *queue, UcId id, GCancellable *cancellable,
                            GAsyncReadyCallback callback, gpointer user_data);
UcPreview *uc_preview_load_finish (GAsyncResult *result, GError **error);
void uc_preview_free (UcPreview *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (UcPreview, uc_preview_free)
