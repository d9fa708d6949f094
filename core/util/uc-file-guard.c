#include "uc-file-guard.h"

#include "uc-error.h"
#include "uc-path.h"

#include <glib/gi18n-lib.h>

enum { HEAD_SIZE = 1024 };

gboolean
uc_bytes_begin_with (const char *bytes, gsize length, const char *pattern)
{
  g_autoptr (GRegex) regex =
    g_regex_new (pattern, G_REGEX_RAW | G_REGEX_ANCHORED | G_REGEX_DOTALL, 0, NULL);

  return g_regex_match_full (regex, bytes, (gssize) length, 0, 0, NULL, NULL);
}

gboolean
uc_stream_begins_with (GBufferedInputStream *stream, const char *pattern, GCancellable *cancellable)
{
  const char *bytes;
  gsize length;

  /* A failure comes again when the stream is read. */
  if (g_buffered_input_stream_get_available (stream) == 0)
    g_buffered_input_stream_fill (stream, -1, cancellable, NULL);
  bytes = g_buffered_input_stream_peek_buffer (stream, &length);
  return uc_bytes_begin_with (bytes, length, pattern);
}

/* Only a regular file is read: what is taken from a pipe would be gone. */
static gboolean
head_matches (const char *path, const char *pattern, GError **error)
{
  g_autoptr (GFile) file = uc_file_new_for_path (path);
  g_autoptr (GInputStream) stream =
    g_file_test (path, G_FILE_TEST_IS_REGULAR) ? uc_file_read (file, NULL, error) : NULL;
  char head[HEAD_SIZE];
  gsize length = 0;

  return stream != NULL &&
         g_input_stream_read_all (stream, head, sizeof head, &length, NULL, error) &&
         uc_bytes_begin_with (head, length, pattern);
}

static gboolean
has_database_header (const char *path, GError **error)
{
  return head_matches (path, "SQLite format 3\\x00", error);
}

gboolean
uc_file_head_matches (GFile *file, const char *pattern)
{
  return g_file_peek_path (file) != NULL && head_matches (g_file_peek_path (file), pattern, NULL);
}

gboolean
uc_file_is_database (GFile *file)
{
  return g_file_peek_path (file) != NULL && has_database_header (g_file_peek_path (file), NULL);
}

gboolean
uc_path_is_journal (const char *path)
{
  g_autofree char *database = NULL;

  if (!g_regex_match_simple ("-(journal|wal|shm)$", path, G_REGEX_RAW, 0))
    return FALSE;
  database = g_strndup (path, strrchr (path, '-') - path);
  return has_database_header (database, NULL);
}

gboolean
uc_file_check_overwrite (GFile *file, GError **error)
{
  const char *path = file != NULL ? g_file_peek_path (file) : NULL;
  g_autoptr (GError) unreadable = NULL;
  g_autofree char *name = NULL;

  if (path == NULL)
    return TRUE;
  if (has_database_header (path, &unreadable) || uc_path_is_journal (path) ||
      (g_str_has_suffix (path, UC_ARCHIVE_SUFFIX) && g_file_test (path, G_FILE_TEST_EXISTS))) {
    name = g_file_get_parse_name (file);
    g_set_error (error, UC_ERROR, UC_ERROR_INVALID,
                 _ ("%s is an archive or another database, and will not be overwritten"), name);
    return FALSE;
  }
  if (unreadable == NULL)
    return TRUE;
  g_propagate_error (error, g_steal_pointer (&unreadable));
  return FALSE;
}
