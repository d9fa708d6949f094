#include "uc-file-guard.h"

#include "uc-error.h"

#include <glib/gi18n-lib.h>

#define SQLITE_MAGIC "SQLite format 3"

/* Only a regular file is read: what is taken from a pipe would be gone. */
static gboolean
begins_with (const char *path, const char *magic, gsize size, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GFileInputStream) stream =
    g_file_test (path, G_FILE_TEST_IS_REGULAR) ? g_file_read (file, NULL, error) : NULL;
  char header[sizeof SQLITE_MAGIC];
  gsize length = 0;

  return stream != NULL &&
         g_input_stream_read_all (G_INPUT_STREAM (stream), header, MIN (size, sizeof header),
                                  &length, NULL, error) &&
         length == size && memcmp (header, magic, size) == 0;
}

static gboolean
has_database_header (const char *path, GError **error)
{
  return begins_with (path, SQLITE_MAGIC, sizeof SQLITE_MAGIC, error);
}

gboolean
uc_file_begins_with (GFile *file, const char *magic, gsize size)
{
  return g_file_peek_path (file) != NULL &&
         begins_with (g_file_peek_path (file), magic, size, NULL);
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

gboolean
uc_file_add_ending (GFile **file, const char *ending, GError **error)
{
  g_autofree char *uri = g_file_get_uri (*file);
  g_autofree char *longer = g_strconcat (uri, ending, NULL);
  g_autoptr (GFile) completed = g_file_new_for_uri (longer);
  g_autofree char *name = g_file_get_parse_name (completed);

  if (g_file_query_exists (completed, NULL)) {
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_EXISTS,
                 _ ("%s exists already; to replace it, give its whole name"), name);
    return FALSE;
  }
  return g_set_object (file, completed);
}
