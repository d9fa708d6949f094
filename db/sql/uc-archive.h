/* An archive: one SQLite file of dungeons. docs/archive.md describes the format, and
 * uc-connection.h opens one.
 *
 * A UcArchive is one connection, for one thread at a time. Every function that takes one blocks,
 * is a transaction of its own, and leaves the file as it was if it fails. It waits for a lock
 * while its holder is at work and for 10 s more, or until the thread's current GCancellable is
 * cancelled. */

#pragma once

#include <gio/gio.h>

/* The number of a dungeon, a collection or a grid. It is never used twice, and 0 is none. */
typedef gint64 UcId;

/* Ids mean the same for as long as this stays the same. It is new whenever another file takes the
 * archive's place, even a copy of it, and no two open archives share one. 0 is none. */
typedef guint UcGeneration;

/* What tells a dungeon from every other, in any archive. */
typedef struct {
  char text[sizeof "xxxxxxxx-xxxx-xxxx-xxxx-xxxxxxxxxxxx"];
} UcUuid;

/* Called on the working thread, with the share of the work that is done. */
typedef void (*UcProgressFunc) (double fraction, gpointer user_data);

typedef struct UcArchive UcArchive;

UcUuid uc_uuid_from_text (const char *text);
gboolean uc_uuid_equal (UcUuid a, UcUuid b);

void uc_archive_close (UcArchive *self);

gboolean uc_archive_is_read_only (const UcArchive *self);

/* Whether to wait for a lock, as it does at first, or to fail at once with UC_ERROR_LOCKED. */
void uc_archive_set_waits (UcArchive *self, gboolean waits);

/* Long work on this connection reports to @func from now on. It may be NULL. */
void uc_archive_set_progress (UcArchive *self, UcProgressFunc func, gpointer user_data);

/* From now on, a transaction that finds another generation under its lock fails with
 * UC_ERROR_STALE. 0 accepts any. */
void uc_archive_expect_generation (UcArchive *self, UcGeneration generation);

/* The one that the last transaction found. */
UcGeneration uc_archive_get_generation (const UcArchive *self);

/* How many writes this connection has committed. */
guint uc_archive_count_commits (const UcArchive *self);

/* Makes all reading until the release one transaction, which sees one state. Writers wait
 * meanwhile, so whatever takes long belongs on a snapshot. A second release does nothing. */
gboolean uc_archive_hold (UcArchive *self, GError **error);
void uc_archive_release (UcArchive *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (UcArchive, uc_archive_close)
