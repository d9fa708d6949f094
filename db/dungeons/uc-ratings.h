/* The cache of difficulties. It is filled only for the queries that need it. */

#pragma once

#include "uc-archive.h"

/* Rates the grids with these ids. It commits as it goes, so what is done stays if it is cancelled.
 */
gboolean uc_archive_rate (UcArchive *self, const GArray *grids, GCancellable *cancellable,
                          GError **error);
