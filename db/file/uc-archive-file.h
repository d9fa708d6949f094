/* Which archive is meant by a path. People rename, replace and delete files while they are open,
 * so the connections to one archive share this record of what they first found there. A transaction
 * goes on only if the path still holds that archive, or a copy of it from another time. If not, it
 * fails with UC_ERROR_DISPLACED. Any thread may use it. */

#pragma once

#include "uc-archive.h"

typedef struct UcArchiveFile UcArchiveFile;

/* Called on the working thread when a wait for the lock has lasted a second, and when it ends. */
typedef void (*UcWaitFunc) (const char *name, gboolean begins, gpointer user_data);

UcArchiveFile *uc_archive_file_new (const char *path);
UcArchiveFile *uc_archive_file_ref (UcArchiveFile *self);
void uc_archive_file_unref (UcArchiveFile *self);

/* It is absolute, and never changes. */
const char *uc_archive_file_get_path (const UcArchiveFile *self);

/* As the user wrote it. */
const char *uc_archive_file_get_given_path (const UcArchiveFile *self);

/* 0 until a connection has found an archive at the path. */
UcGeneration uc_archive_file_get_generation (UcArchiveFile *self);

/* For connections: whether the file with @inode, which @archive has locked, is the known archive.
 * If so, it is the one to compare with from now on. */
gboolean uc_archive_file_recognize (UcArchiveFile *self, UcArchive *archive, guint64 inode);

/* What the user must be told of copies that were kept after a crash. Adding takes over @notice,
 * which may be NULL. Taking gives the oldest, or NULL. Free it. */
void uc_archive_file_add_notice (UcArchiveFile *self, char *notice);
char *uc_archive_file_take_notice (UcArchiveFile *self);

/* Call it before any connection is opened. Connections report through the second. */
void uc_archive_file_watch_waits (UcArchiveFile *self, UcWaitFunc func, gpointer user_data);
void uc_archive_file_report_wait (const UcArchiveFile *self, const char *name, gboolean begins);

/* The present name of the file that was last used, or NULL if it has none but the path. Free it. */
char *uc_archive_file_find_moved (UcArchiveFile *self);

/* Writes that file to the path again, where there must be nothing. This works after the file was
 * deleted, since it is still held open. */
gboolean uc_archive_file_put_back (UcArchiveFile *self, GCancellable *cancellable, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (UcArchiveFile, uc_archive_file_unref)
