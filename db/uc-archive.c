#include "uc-schema.h"
#include "uc-sql.h"

#include <errno.h>
#include <glib/gi18n-lib.h>

char *
uc_archive_get_default_path (void)
{
  const char *chosen = g_getenv ("UNDERCROFT_ARCHIVE");

  if (chosen != NULL && *chosen != '\0')
    return g_strdup (chosen);
  return g_build_filename (g_get_user_data_dir (), "undercroft", "archive.undercroft", NULL);
}

static gboolean
prepare_place (const char *path, UcOpenMode mode, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *name = g_filename_display_name (path);

  if (*path == '\0' || (mode == UC_OPEN_EXISTING && !g_file_test (path, G_FILE_TEST_EXISTS))) {
    g_set_error (error, UC_ERROR, UC_ERROR_NOT_FOUND, _ ("there is no archive at “%s”"), name);
    return FALSE;
  }
  if (g_mkdir_with_parents (folder, 0777) != 0) {
    g_set_error (error, UC_ERROR, UC_ERROR_STORAGE, "%s: %s", name, g_strerror (errno));
    return FALSE;
  }
  return TRUE;
}

UcArchive *
uc_archive_open (const char *path, UcOpenMode mode, GError **error)
{
  const int flags = SQLITE_OPEN_READWRITE | (mode == UC_OPEN_OR_CREATE ? SQLITE_OPEN_CREATE : 0);
  g_autoptr (UcArchive) self =
    prepare_place (path, mode, error) ? uc_sql_connect (path, flags, error) : NULL;

  return self != NULL && uc_schema_prepare (self, uc_migrations, mode, error)
           ? g_steal_pointer (&self)
           : NULL;
}

gboolean
uc_archive_is_read_only (const UcArchive *self)
{
  return sqlite3_db_readonly (self->connection, "main") == 1;
}

gint64
uc_archive_poll (UcArchive *self)
{
  gint64 version;

  sqlite3_busy_timeout (self->connection, 0);
  version = uc_sql_run (self, "PRAGMA data_version", NULL);
  sqlite3_busy_timeout (self->connection, UC_LOCK_WAIT_MS);
  return uc_sql_end (self, NULL) ? version : 0;
}

gboolean
uc_file_is_database (GFile *file)
{
  const char *path = g_file_peek_path (file);
  g_autoptr (UcArchive) probe = NULL;
  int status;

  if (path == NULL || !g_file_test (path, G_FILE_TEST_IS_REGULAR))
    return FALSE;
  probe = uc_sql_connect (path, SQLITE_OPEN_READONLY, NULL);
  if (probe == NULL)
    return FALSE;

  /* A file that is locked or damaged as a database is a database all the same. */
  sqlite3_busy_timeout (probe->connection, 0);
  if (uc_sql_run (probe, "PRAGMA page_count", NULL) > 0)
    return TRUE;
  status = uc_sql_ok (probe) ? SQLITE_OK : sqlite3_errcode (probe->connection);
  return status == SQLITE_BUSY || status == SQLITE_CORRUPT || status == SQLITE_READONLY;
}

gboolean
uc_file_check_overwrite (GFile *file, GError **error)
{
  g_autofree char *name = NULL;

  if (file == NULL || !uc_file_is_database (file))
    return TRUE;

  name = g_file_get_parse_name (file);
  g_set_error (error, UC_ERROR, UC_ERROR_INVALID,
               _ ("%s is an archive or another database, and will not be overwritten"), name);
  return FALSE;
}
