#include "uc-identity.h"
#include "uc-schema.h"
#include "uc-sql.h"

#include <errno.h>
#include <glib/gi18n-lib.h>

UcUuid
uc_uuid_from_text (const char *text)
{
  UcUuid uuid = { 0 };

  g_strlcpy (uuid.text, text, sizeof uuid.text);
  return uuid;
}

gboolean
uc_uuid_equal (UcUuid a, UcUuid b)
{
  return g_str_equal (a.text, b.text);
}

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

/* @path is that of @file, as the user wrote it. */
static UcArchive *
open_first (UcArchiveFile *file, const char *path, UcOpenMode mode, GError **error)
{
  const int flags = SQLITE_OPEN_READWRITE | (mode == UC_OPEN_OR_CREATE ? SQLITE_OPEN_CREATE : 0);
  g_autoptr (UcArchive) self =
    prepare_place (path, mode, error) ? uc_sql_connect (path, flags, error) : NULL;

  if (self == NULL || !uc_schema_prepare (self, mode, error))
    return NULL;

  /* The first transaction finds out which archive it is. */
  self->file = uc_archive_file_ref (file);
  uc_sql_begin_read (self);
  return uc_sql_end (self, error) ? g_steal_pointer (&self) : NULL;
}

UcArchive *
uc_archive_open (const char *path, UcOpenMode mode, GError **error)
{
  g_autoptr (UcArchiveFile) file = uc_archive_file_new (path);

  return open_first (file, path, mode, error);
}

UcArchive *
uc_archive_open_shared (UcArchiveFile *file, UcOpenMode mode, GError **error)
{
  g_return_val_if_fail (file != NULL, NULL);

  UcArchive *self;

  if (!uc_archive_file_is_known (file))
    return open_first (file, uc_archive_file_get_path (file), mode, error);

  self = uc_sql_new (uc_archive_file_get_path (file));
  self->file = uc_archive_file_ref (file);
  return self;
}

UcArchiveFile *
uc_archive_get_file (const UcArchive *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return self->file;
}

gboolean
uc_archive_is_read_only (const UcArchive *self)
{
  g_return_val_if_fail (self != NULL, FALSE);

  return self->connection != NULL && sqlite3_db_readonly (self->connection, "main") == 1;
}

void
uc_archive_set_waits (UcArchive *self, gboolean waits)
{
  g_return_if_fail (self != NULL);

  self->never_waits = !waits;
}

void
uc_archive_set_progress (UcArchive *self, UcProgressFunc func, gpointer user_data)
{
  g_return_if_fail (self != NULL);

  self->progress = func;
  self->progress_data = user_data;
}

guint
uc_archive_count_commits (const UcArchive *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return self->n_commits;
}

gboolean
uc_archive_poll (UcArchive *self, UcArchiveStatus *status)
{
  g_return_val_if_fail (self != NULL, FALSE);

  g_autoptr (GError) error = NULL;
  gint64 data_version;

  /* It shows the commits that leave the file's times alone: in WAL mode, or within one tick. */
  uc_archive_set_waits (self, FALSE);
  data_version = uc_sql_run (self, "PRAGMA data_version", NULL);
  uc_archive_set_waits (self, TRUE);
  if (!uc_sql_end (self, &error) && g_error_matches (error, UC_ERROR, UC_ERROR_LOCKED))
    return FALSE;

  self->n_changes += data_version != self->data_version;
  self->data_version = data_version;
  *status = (UcArchiveStatus){ self->path_state, self->n_changes,
                               uc_archive_file_get_generation (self->file) };
  return TRUE;
}
