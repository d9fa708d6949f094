/* Saving what a damaged archive still holds. */

#pragma once

#include "uc-archive-file.h"

typedef struct {
  gint64 n_dungeons; /* Those that have their grid, in the trash or out of it. */
  GPtrArray *losses; /* A message for each thing that is missing. Caches do not count. */
} UcRecovery;

/* Copies all that can be read of the archive @file to a new and sound one at @target, which must
 * not exist unless @replace is set. The damaged file is not changed.
 *
 * Dungeons keep their ids. One whose row is lost comes back under a made-up name. One whose grid is
 * lost keeps its name, tags and notes, in the trash. */
UcRecovery *uc_recover (UcArchiveFile *file, const char *target, gboolean replace,
                        GCancellable *cancellable, GError **error);
void uc_recovery_free (UcRecovery *recovery);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (UcRecovery, uc_recovery_free)
