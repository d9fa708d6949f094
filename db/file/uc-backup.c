#include "uc-backup.h"

#include "uc-file-guard.h"
#include "uc-path.h"
#include "uc-schema.h"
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

/* It may be the only way to mend a file that was moved without it, and other programs would roll
 * it into the copy. */
static gboolean
check_no_journal (const char *path, const char *ending, GError **error)
{
  g_autofree char *journal = g_strconcat (path, ending, NULL);
  g_autofree char *name = g_filename_display_name (journal);

  if (!uc_path_is_taken (journal))
    return TRUE;
  g_set_error (error, UC_ERROR, UC_ERROR_INVALID,
               _ ("%s is the journal of another file; the copy needs another name"), name);
  return FALSE;
}

UcAtomicFile *
uc_backup_open_target (const char *original, const char *path, gboolean replace, GError **error)
{
  g_autoptr (GFile) file = uc_file_new_for_path (path);
  g_autoptr (UcAtomicFile) output =
    check_target (original, path, replace, error) ? uc_atomic_file_new (file, NULL, error) : NULL;

  if (output == NULL || !check_no_journal (uc_atomic_file_get_path (output), "-journal", error) ||
      !check_no_journal (uc_atomic_file_get_path (output), "-wal", error))
    return NULL;
  if (uc_atomic_file_get_temporary_path (output) == NULL &&
      !check_target (original, path, FALSE, error))
    return NULL;
  uc_atomic_file_restrict_mode (output, original);
  return g_steal_pointer (&output);
}

static int
is_cancelled (void *cancellable)
{
  return g_cancellable_is_cancelled (cancellable);
}

gboolean
uc_backup_write (UcArchive *scratch, UcAtomicFile *target, GCancellable *cancellable,
                 GError **error)
{
  /* From here on, what fails is the target. */
  g_free (scratch->name);
  scratch->name = g_filename_display_name (uc_atomic_file_get_path (target));

  sqlite3_progress_handler (scratch->connection, STEPS_PER_CHECK, is_cancelled, cancellable);
  uc_sql_run (scratch, "VACUUM INTO ?",
              UC_VALUES (uc_text (uc_atomic_file_get_temporary_path (target))));
  sqlite3_progress_handler (scratch->connection, 0, NULL, NULL);
  return !g_cancellable_set_error_if_cancelled (cancellable, error) &&
         uc_sql_end (scratch, error) && uc_atomic_file_commit (target, cancellable, error);
}

static UcArchive *
copy_pages (UcArchive *self, GCancellable *cancellable, GError **error)
{
  g_autoptr (UcArchive) scratch = uc_sql_connect ("", SQLITE_OPEN_READWRITE, error);
  sqlite3_backup *backup = NULL;

  if (scratch == NULL)
    return NULL;
  uc_sql_begin_read (self);
  if (uc_sql_ok (self))
    backup = sqlite3_backup_init (scratch->connection, "main", self->connection, "main");
  while (backup != NULL && !g_cancellable_set_error_if_cancelled (cancellable, &self->error) &&
         sqlite3_backup_step (backup, PAGES_PER_CHECK) == SQLITE_OK)
    continue;
  uc_sql_check (scratch, sqlite3_backup_finish (backup));
  return uc_sql_end (self, error) && uc_sql_end (scratch, error) ? g_steal_pointer (&scratch)
                                                                 : NULL;
}

UcArchive *
uc_archive_take_snapshot (UcArchive *self, GCancellable *cancellable, GError **error)
{
  g_autoptr (UcArchive) snapshot = copy_pages (self, cancellable, error);

  if (snapshot == NULL)
    return NULL;
  /* Any damage is the archive's. */
  g_free (snapshot->name);
  snapshot->name = g_strdup (self->name);
  uc_schema_add_stand_ins (snapshot, self->format);
  return uc_sql_end (snapshot, error) ? g_steal_pointer (&snapshot) : NULL;
}

gboolean
uc_archive_back_up (UcArchive *self, const char *path, gboolean replace, GCancellable *cancellable,
                    GError **error)
{
  g_return_val_if_fail (self != NULL, FALSE);

  g_autoptr (UcAtomicFile) target = uc_backup_open_target (self->path, path, replace, error);
  g_autoptr (GError) failure = NULL;
  g_autoptr (UcArchive) scratch = target != NULL ? copy_pages (self, cancellable, &failure) : NULL;

  if (target == NULL)
    return FALSE;
  if (scratch != NULL && uc_backup_write (scratch, target, cancellable, &failure))
    return TRUE;

  if (g_error_matches (failure, UC_ERROR, UC_ERROR_DAMAGED)) {
    uc_sql_check (self, SQLITE_CORRUPT);
    return uc_sql_end (self, error);
  }
  g_propagate_error (error, g_steal_pointer (&failure));
  return FALSE;
}

static char *
name_format_backup (const UcArchive *archive, int number)
{
  return number == 1
           ? g_strdup_printf ("%s.format-%d.bak", archive->path, archive->format)
           : g_strdup_printf ("%s.format-%d.%d.bak", archive->path, archive->format, number);
}

static gboolean
have_same_bytes (const char *a, const char *b)
{
  g_autoptr (GMappedFile) first = g_mapped_file_new (a, FALSE, NULL);
  g_autoptr (GMappedFile) second = g_mapped_file_new (b, FALSE, NULL);

  return first != NULL && second != NULL &&
         g_mapped_file_get_length (first) == g_mapped_file_get_length (second) &&
         memcmp (g_mapped_file_get_contents (first), g_mapped_file_get_contents (second),
                 g_mapped_file_get_length (first)) == 0;
}

/* SQLite copies nothing from a connection that is writing, so a second one reads. The first keeps
 * its lock meanwhile, or another program could upgrade the file and the copy would be of that. */
void
uc_backup_keep_format (UcArchive *archive)
{
  g_autofree char *path = name_format_backup (archive, 1);
  g_autofree char *previous = NULL;
  g_autoptr (UcArchive) reader = NULL;

  if (uc_archive_is_read_only (archive)) {
    uc_sql_check (archive, SQLITE_READONLY);
    return;
  }
  for (int number = 2; uc_path_is_taken (path); number++) {
    g_free (previous);
    previous = g_steal_pointer (&path);
    path = name_format_backup (archive, number);
  }
  reader = uc_sql_connect (archive->path, SQLITE_OPEN_READONLY, &archive->error);
  if (reader == NULL ||
      !uc_archive_back_up (reader, path, FALSE, g_cancellable_get_current (), &archive->error))
    g_prefix_error (&archive->error, _ ("%s needs a backup before it is upgraded to format %d: "),
                    archive->name, UC_LATEST_FORMAT);
  /* An upgrade that fails is tried again and again, and must not fill the disk. */
  else if (previous != NULL && have_same_bytes (previous, path))
    g_unlink (path);
}
