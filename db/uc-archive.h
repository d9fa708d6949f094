/* An archive: one SQLite file of dungeons. docs/archive.md describes the format.
 *
 * A UcArchive is one connection, for one thread at a time. Every function that takes one blocks,
 * is a transaction of its own, and leaves the file as it was if it fails. */

#pragma once

#include <gio/gio.h>

/* The number of a dungeon, a collection or a grid. It is never used twice, and 0 is none. */
typedef gint64 UcId;

typedef enum {
  UC_OPEN_EXISTING,
  UC_OPEN_OR_CREATE,
} UcOpenMode;

typedef struct UcArchive UcArchive;

/* $UNDERCROFT_ARCHIVE, else the one in the user's data folder. Free it. */
char *uc_archive_get_default_path (void);

/* Opens an archive, upgrading an older format after a backup. Any other file is left untouched. */
UcArchive *uc_archive_open (const char *path, UcOpenMode mode, GError **error);
void uc_archive_close (UcArchive *self);

gboolean uc_archive_is_read_only (const UcArchive *self);

/* A number that changes whenever another connection commits. Does not wait for a lock, and gives 0
 * if it cannot tell. */
gint64 uc_archive_poll (UcArchive *self);

/* Writes a consistent copy to @path, which must not exist yet unless @replace is set. */
gboolean uc_archive_back_up (UcArchive *self, const char *path, gboolean replace,
                             GCancellable *cancellable, GError **error);

/* Whether two paths lead to one file that exists. */
gboolean uc_is_same_file (const char *a, const char *b);

/* Whether @file is an SQLite database. Ask this before opening a file that the user chose: closing
 * an open archive by any other means than SQLite's would drop the locks on it. */
gboolean uc_file_is_database (GFile *file);

/* Refuses an SQLite database as a file to write over. @file may be NULL. */
gboolean uc_file_check_overwrite (GFile *file, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (UcArchive, uc_archive_close)
