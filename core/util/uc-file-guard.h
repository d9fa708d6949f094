/* Telling files apart by how they begin, above all so that no archive is written over. */

#pragma once

#include <gio/gio.h>

#define UC_ARCHIVE_SUFFIX ".undercroft"

/* Whether the regular expression @pattern matches at the start of @bytes. */
gboolean uc_bytes_begin_with (const char *bytes, gsize length, const char *pattern);

/* The same for what one read of @stream gives, which stays in its buffer. */
gboolean uc_stream_begins_with (GBufferedInputStream *stream, const char *pattern,
                                GCancellable *cancellable);

/* The same for the first kilobyte of @file. FALSE if that is no regular file. */
gboolean uc_file_head_matches (GFile *file, const char *pattern);

/* Whether @file begins as an SQLite database does. */
gboolean uc_file_is_database (GFile *file);

/* Whether SQLite would take a file at @path for a part of the database beside it. */
gboolean uc_path_is_journal (const char *path);

/* Refuses to let text or a picture replace a database or its journal. To be safe, it also refuses
 * an existing file that cannot be read or is named like an archive. @file may be NULL. */
gboolean uc_file_check_overwrite (GFile *file, GError **error);
