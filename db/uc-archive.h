/* An archive: one SQLite file of dungeons. docs/archive.md describes the format.
 *
 * A UcArchive is one connection, for one thread at a time. Every function that takes one blocks,
 * is a transaction of its own, and leaves the file as it was if it fails. It waits up to 10 s for a
 * lock, or until the thread's current GCancellable is cancelled. */

#pragma once

#include "uc-archive-file.h"

/* The number of a dungeon, a collection or a grid. It is never used twice, and 0 is none. */
typedef gint64 UcId;

typedef enum {
  UC_OPEN_EXISTING,
  UC_OPEN_OR_CREATE,
} UcOpenMode;

/* What tells a dungeon from every other, in any archive. */
typedef struct {
  char text[sizeof "xxxxxxxx-xxxx-xxxx-xxxx-xxxxxxxxxxxx"];
} UcUuid;

/* What the path of an open archive holds now. */
typedef enum {
  UC_PATH_SAME_ARCHIVE,
  UC_PATH_OTHER_ARCHIVE,
  UC_PATH_OTHER_FILE,
  UC_PATH_EMPTY,
} UcPathState;

typedef struct {
  UcPathState path_state;
  guint n_changes;  /* It rises whenever anything but this connection has changed the file. */
  guint generation; /* It is new whenever another copy of the archive has taken the file's place. */
} UcArchiveStatus;

/* Called on the working thread, with the share of the work that is done. */
typedef void (*UcProgressFunc) (double fraction, gpointer user_data);

typedef struct UcArchive UcArchive;

UcUuid uc_uuid_from_text (const char *text);
gboolean uc_uuid_equal (UcUuid a, UcUuid b);

/* $UNDERCROFT_ARCHIVE, else the one in the user's data folder. Free it. */
char *uc_archive_get_default_path (void);

/* Opens an archive. Any other file is refused and left untouched. An older format is read as it is,
 * and upgraded by the first write, after a backup. */
UcArchive *uc_archive_open (const char *path, UcOpenMode mode, GError **error);

/* One of several connections to @file. Once one of them has opened it, the others cannot fail here,
 * and never create it. */
UcArchive *uc_archive_open_shared (UcArchiveFile *file, UcOpenMode mode, GError **error);
void uc_archive_close (UcArchive *self);

UcArchiveFile *uc_archive_get_file (const UcArchive *self);
gboolean uc_archive_is_read_only (const UcArchive *self);

/* Whether to wait for a lock, as it does at first, or to fail at once with UC_ERROR_LOCKED. */
void uc_archive_set_waits (UcArchive *self, gboolean waits);

/* Long work on this connection reports to @func from now on. It may be NULL. */
void uc_archive_set_progress (UcArchive *self, UcProgressFunc func, gpointer user_data);

/* How many writes this connection has committed. */
guint uc_archive_count_commits (const UcArchive *self);

/* Looks at the file without waiting for a lock. FALSE if it is locked. */
gboolean uc_archive_poll (UcArchive *self, UcArchiveStatus *status);

/* Writes a consistent copy to @path, which must not exist yet unless @replace is set. It keeps
 * writers waiting only while it takes a quick copy into temporary storage. */
gboolean uc_archive_back_up (UcArchive *self, const char *path, gboolean replace,
                             GCancellable *cancellable, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (UcArchive, uc_archive_close)
