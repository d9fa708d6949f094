/* The cache of difficulties. It is filled only for the queries that need it. */

#pragma once

#include "uc-archive.h"

/* Rates the grids with these ids. It commits as it goes, so what is done stays if it is cancelled.
 * It never upgrades the archive. */
gboolean uc_archive_rate (UcArchive *self, const GArray *grids, GCancellable *cancellable,
                          GError **error);
