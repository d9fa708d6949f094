#include "uc-copy.h"
#include "uc-file-guard.h"
#include "uc-journal.h"
#include "uc-path.h"
#include "uc-sql.h"
#include "uc-vfs.h"

#include <errno.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>

enum { STEPS_PER_CHECK = 100, PAGES_PER_CHECK = 1024 };

static gboolean
check_target (const char *original, const char *path, gboolean replace, GError **error)
{
  g_autofree char *name = g_filename_display_name (path);
  g_autofree char *absolute = uc_path_resolve (path);

  if (uc_is_same_file (path, original))
    g_set_error (error, UC_ERROR, UC_ERROR_INVALID,
                 _ ("%s is the archive itself; the copy needs another name"), name);
  else if (g_file_test (path, G_FILE_TEST_EXISTS) &&
           !(replace && g_file_test (path, G_FILE_TEST_IS_REGULAR)))
    g_set_error (error, UC_ERROR, UC_ERROR_INVALID,
                 _ ("%s exists already; the copy needs another name"), name);
  else if (uc_path_is_journal (path))
    g_set_error (error, UC_ERROR, UC_ERROR_INVALID,
                 _ ("%s is the name of an archive’s journal; the copy needs another name"), name);
  else if (!uc_vfs_accepts_path (absolute))
    g_set_error (error, UC_ERROR, UC_ERROR_INVALID, "%s: %s", name, g_strerror (ENAMETOOLONG));
  else
    return TRUE;
  return FALSE;
}

UcAtomicFile *
uc_copy_open_target (const char *original, const char *path, gboolean replace, GError **error)
{
  g_autoptr (GFile) file = uc_file_new_for_path (path);
  g_autoptr (UcAtomicFile) output =
    check_target (original, path, replace, error) ? uc_atomic_file_new (file, NULL, error) : NULL;
  GStatBuf status;

  if (output == NULL || !uc_journal_check_absent (uc_atomic_file_get_path (output), error))
    return NULL;
  if (uc_atomic_file_get_temporary_path (output) == NULL &&
      !check_target (original, path, FALSE, error))
    return NULL;
  uc_atomic_file_restrict_mode (output, g_stat (original, &status) == 0 ? (int) status.st_mode : 0);
  return g_steal_pointer (&output);
}

static int
is_cancelled (void *cancellable)
{
  return g_cancellable_is_cancelled (cancellable);
}

gboolean
uc_copy_write (UcArchive *scratch, UcAtomicFile *target, GCancellable *cancellable, GError **error)
{
  /* From here on, what fails is the target. */
  g_free (scratch->name);
  scratch->name = g_filename_display_name (uc_atomic_file_get_path (target));

  sqlite3_progress_handler (scratch->connection, STEPS_PER_CHECK, is_cancelled, cancellable);
  uc_sql_run (scratch, "VACUUM INTO ?",
              UC_VALUES (uc_text (uc_atomic_file_get_temporary_path (target))));
  sqlite3_progress_handler (scratch->connection, 0, NULL, NULL);
  return !g_cancellable_set_error_if_cancelled (cancellable, error) &&
         uc_sql_end (scratch, error) &&
         uc_randomize_change_counter (uc_atomic_file_get_temporary_path (target), error) &&
         uc_atomic_file_commit (target, cancellable, error);
}

/* Page by page, which is many times as fast as rebuilding the tables, so the lock is soon free. */
static gboolean
take_snapshot (UcArchive *self, UcArchive *scratch, GCancellable *cancellable, GError **error)
{
  sqlite3_backup *backup = NULL;

  uc_sql_begin_read (self);
  if (uc_sql_ok (self))
    backup = sqlite3_backup_init (scratch->connection, "main", self->connection, "main");
  while (backup != NULL && !g_cancellable_set_error_if_cancelled (cancellable, &self->error) &&
         sqlite3_backup_step (backup, PAGES_PER_CHECK) == SQLITE_OK)
    continue;
  uc_sql_check (scratch, sqlite3_backup_finish (backup));
  return uc_sql_end (self, error) && uc_sql_end (scratch, error);
}

gboolean
uc_archive_back_up (UcArchive *self, const char *path, gboolean replace, GCancellable *cancellable,
                    GError **error)
{
  g_return_val_if_fail (self != NULL, FALSE);

  g_autoptr (UcAtomicFile) target = uc_copy_open_target (self->path, path, replace, error);
  g_autoptr (UcArchive) scratch =
    target != NULL ? uc_sql_connect ("", SQLITE_OPEN_READWRITE, error) : NULL;
  g_autoptr (GError) failure = NULL;

  if (scratch == NULL)
    return FALSE;
  if (take_snapshot (self, scratch, cancellable, &failure) &&
      uc_copy_write (scratch, target, cancellable, &failure))
    return TRUE;

  if (g_error_matches (failure, UC_ERROR, UC_ERROR_DAMAGED)) {
    uc_sql_check (self, SQLITE_CORRUPT);
    return uc_sql_end (self, error);
  }
  g_propagate_error (error, g_steal_pointer (&failure));
  return FALSE;
}
