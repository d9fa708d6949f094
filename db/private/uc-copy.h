/* Writing a new archive file from a temporary one, for backups and for recovery. */

#pragma once

#include "uc-archive.h"
#include "uc-atomic-file.h"

/* The file for a copy of the archive at @original, no more open to others than that is. @path must
 * not exist unless @replace is set, and may have no journal beside it. */
UcAtomicFile *uc_copy_open_target (const char *original, const char *path, gboolean replace,
                                   GError **error);

/* Writes the rows of @scratch, without its free pages, and commits @target. */
gboolean uc_copy_write (UcArchive *scratch, UcAtomicFile *target, GCancellable *cancellable,
                        GError **error);
