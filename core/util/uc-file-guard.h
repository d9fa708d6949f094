/* Telling archives from the other files that people choose, so that none is written over. */

#pragma once

#include <gio/gio.h>

#define UC_ARCHIVE_SUFFIX ".undercroft"

/* Whether @file is a regular file that begins with these bytes, of which there are at most 16. */
gboolean uc_file_begins_with (GFile *file, const char *magic, gsize size);

/* Whether @file begins as an SQLite database does. */
gboolean uc_file_is_database (GFile *file);

/* Whether SQLite would take a file at @path for a part of the database beside it. */
gboolean uc_path_is_journal (const char *path);

/* Refuses to let text or a picture replace a database or its journal. To be safe, it also refuses
 * an existing file that cannot be read or is named like an archive. @file may be NULL. */
gboolean uc_file_check_overwrite (GFile *file, GError **error);

/* Adds @ending to the name of *@file, which must then be new: a file chooser has asked about
 * replacing only the name that was typed. */
gboolean uc_file_add_ending (GFile **file, const char *ending, GError **error);
