/* Copies of a whole archive. */

#pragma once

#include "uc-archive.h"
#include "uc-atomic-file.h"

/* The archive as it is now, in temporary storage that goes when it is closed. It is copied page by
 * page, which is many times as fast as reading its rows, so the lock is soon free. */
UcArchive *uc_archive_take_snapshot (UcArchive *self, GCancellable *cancellable, GError **error);

/* Writes a snapshot to @path, which must not exist yet unless @replace is set. */
gboolean uc_archive_back_up (UcArchive *self, const char *path, gboolean replace,
                             GCancellable *cancellable, GError **error);

/* The rest is for db alone. */

/* Backs the file up beside itself before an upgrade, inside the caller's write. */
void uc_backup_keep_format (UcArchive *archive);

/* The file for a copy of the archive at @original, no more open to others than that is. @path must
 * not exist unless @replace is set, and may have no journal beside it. */
UcAtomicFile *uc_backup_open_target (const char *original, const char *path, gboolean replace,
                                     GError **error);

/* Writes the rows of @scratch, without its free pages, and commits @target. */
gboolean uc_backup_write (UcArchive *scratch, UcAtomicFile *target, GCancellable *cancellable,
                          GError **error);
