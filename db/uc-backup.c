#include "uc-sql.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>
#include <unistd.h>

enum { STEPS_PER_CHECK = 100 };

gboolean
uc_is_same_file (const char *a, const char *b)
{
  GStatBuf first;
  GStatBuf second;

  return g_stat (a, &first) == 0 && g_stat (b, &second) == 0 && first.st_dev == second.st_dev &&
         first.st_ino == second.st_ino;
}

static int
is_cancelled (void *cancellable)
{
  return g_cancellable_is_cancelled (cancellable);
}

/* No more open to others than the archive is. */
static int
choose_mode (const UcArchive *self)
{
  GStatBuf status;

  return 0600 | (g_stat (self->path, &status) == 0 ? (int) status.st_mode & 0066 : 0);
}

/* VACUUM INTO does not sync, so the copy is made beside its place, synced and renamed. */
static void
copy_beside (UcArchive *self, const char *path, const char *name, GCancellable *cancellable)
{
  g_autofree char *absolute = g_canonicalize_filename (path, NULL);
  g_autofree char *beside = g_strconcat (absolute, ".XXXXXX", NULL);
  const int descriptor = g_mkstemp_full (beside, O_RDWR | O_CLOEXEC, choose_mode (self));

  if (descriptor < 0) {
    uc_sql_fail (self, UC_ERROR_STORAGE, "%s: %s", name, g_strerror (errno));
    return;
  }

  sqlite3_progress_handler (self->connection, STEPS_PER_CHECK, is_cancelled, cancellable);
  uc_sql_run (self, "VACUUM INTO ?", UC_VALUES (uc_text (beside)));
  sqlite3_progress_handler (self->connection, 0, NULL, NULL);
  if (uc_sql_ok (self) && (g_fsync (descriptor) != 0 || g_rename (beside, path) != 0))
    uc_sql_fail (self, UC_ERROR_STORAGE, "%s: %s", name, g_strerror (errno));
  if (!uc_sql_ok (self))
    g_unlink (beside);
  close (descriptor);
}

gboolean
uc_archive_back_up (UcArchive *self, const char *path, gboolean replace, GCancellable *cancellable,
                    GError **error)
{
  g_autofree char *name = g_filename_display_name (path);

  if (uc_is_same_file (path, self->path))
    uc_sql_fail (self, UC_ERROR_INVALID,
                 _ ("%s is the archive itself; a backup needs another name"), name);
  else if (g_file_test (path, G_FILE_TEST_EXISTS) &&
           !(replace && g_file_test (path, G_FILE_TEST_IS_REGULAR)))
    uc_sql_fail (self, UC_ERROR_INVALID, _ ("%s exists already; a backup needs another name"),
                 name);
  else
    copy_beside (self, path, name, cancellable);

  if (!uc_sql_ok (self) && g_cancellable_set_error_if_cancelled (cancellable, error))
    return uc_sql_end (self, NULL);
  return uc_sql_end (self, error);
}
