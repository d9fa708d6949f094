/* SQLite's access to files, with locks that stay safe in a desktop program.
 *
 * - SQLite's own locks are POSIX locks, and a process loses those when any of its code closes the
 *   file, as GTK's file chooser does after guessing a type. These belong to the connection instead.
 *   They lie on the same bytes, so every other SQLite program respects them.
 * - SQLite finds a journal by name, and would roll it into whatever file the connection holds. So
 *   a file that has lost its name cannot be locked, and one beside the journal of a crash
 *   cannot be read until it has been seized. */

#pragma once

#include <glib.h>
#include <sqlite3.h>

/* The extended result codes of those two refusals. SQLite itself never gives the second. */
#define UC_VFS_MOVED SQLITE_READONLY_DBMOVED
#define UC_VFS_JOURNAL SQLITE_CANTOPEN_DIRTYWAL

/* It is built on SQLite's default VFS, and registered by the first call. */
const sqlite3_vfs *uc_vfs_get (void);

/* Tries once to take the exclusive lock, and with it the right to roll a journal back. */
int uc_vfs_seize (sqlite3 *connection);

/* Whether the connection whose lock is in the way is at work: it is one of Undercroft's, which
 * never idle in a transaction, or it has just changed the file. */
gboolean uc_vfs_is_holder_at_work (sqlite3 *connection);

/* Whether the file of @connection has no name left, so that what is written to it will be lost. */
gboolean uc_vfs_is_unlinked (sqlite3 *connection);

/* Whether the absolute @path is short enough for SQLite. */
gboolean uc_vfs_accepts_path (const char *path);
