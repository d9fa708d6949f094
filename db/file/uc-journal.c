#include "uc-journal.h"

#include "uc-atomic-file.h"
#include "uc-hidden-folder.h"
#include "uc-path.h"
#include "uc-schema.h"
#include "uc-verify.h"

#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>
#include <sys/statvfs.h>

enum { PAGE_SIZE = 4096 };

typedef enum {
  STATE_SOUND,
  STATE_DAMAGED,
  STATE_EMPTY,
  STATE_FOREIGN,
} State;

typedef enum {
  FOUND_ORDINARY_CRASH, /* Rolling back loses nothing but the unfinished write. */
  FOUND_OTHER_JOURNAL,
  FOUND_BOTH_SOUND,
  FOUND_NEITHER_SOUND,
} Finding;

/* The seized file, and its journal. */
typedef struct {
  UcArchive *archive; /* It takes any failure. */
  const char *path;   /* With its links followed. */
  const char *journal;
} Crash;

static goffset
measure (const char *path)
{
  GStatBuf status;

  return g_stat (path, &status) == 0 ? status.st_size : 0;
}

/* A mixture of two files can fail in any way, so nearly every failure counts as damage. */
static State
examine (const Crash *crash, UcArchive *state)
{
  g_autoptr (GError) error = NULL;

  uc_sql_begin_read (state);
  state->format = uc_schema_check (state);
  if (uc_sql_end (state, &error))
    uc_schema_add_stand_ins (state, state->format);
  if (error == NULL && uc_archive_is_sound (state, &error))
    return STATE_SOUND;
  if (g_error_matches (error, UC_ERROR, UC_ERROR_FOREIGN))
    return measure (state->path) == 0 ? STATE_EMPTY : STATE_FOREIGN;
  if (uc_sql_ok (crash->archive) && (g_error_matches (error, UC_ERROR, UC_ERROR_NO_MEMORY) ||
                                     g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED)))
    crash->archive->error = g_steal_pointer (&error);
  return STATE_DAMAGED;
}

static gboolean
have_same_table (UcArchive *a, UcArchive *b, const char *table)
{
  g_autofree char *sql = g_strconcat ("SELECT * FROM ", table, NULL);
  g_autoptr (UcCursor) a_row = uc_sql_select (a, sql, NULL);
  g_autoptr (UcCursor) b_row = uc_sql_select (b, sql, NULL);

  while (uc_sql_next (a, a_row)) {
    if (!uc_sql_next (b, b_row))
      return FALSE;
    for (int i = 0; i < sqlite3_column_count (a_row); i++) {
      g_autoptr (GBytes) a_value = uc_cursor_dup_bytes (a_row, i);
      g_autoptr (GBytes) b_value = uc_cursor_dup_bytes (b_row, i);

      if (!g_bytes_equal (a_value, b_value))
        return FALSE;
    }
  }
  return !uc_sql_next (b, b_row) && uc_sql_ok (a) && uc_sql_ok (b);
}

/* So it is when the crash came before the write had reached anything but grids and their caches,
 * which count only through the rows that use them. */
static gboolean
have_same_work (UcArchive *a, UcArchive *b)
{
  static const char *const derived[] = { "grids", "grid_cells", "solutions", "difficulties", NULL };
  g_auto (GStrv) tables = uc_schema_list_tables (UC_LATEST_FORMAT);

  for (char **table = tables; *table != NULL; table++)
    if (!g_strv_contains (derived, *table) && !have_same_table (a, b, *table))
      return FALSE;
  return TRUE;
}

static Finding
compare (const Crash *crash, UcArchive *rolled_back, UcArchive *as_it_lies)
{
  const State with = examine (crash, rolled_back);
  const State without = examine (crash, as_it_lies);

  if (with == STATE_SOUND && without == STATE_SOUND)
    return have_same_work (rolled_back, as_it_lies) ? FOUND_ORDINARY_CRASH : FOUND_BOTH_SOUND;
  if (without == STATE_SOUND || (without == STATE_EMPTY && measure (crash->journal) >= PAGE_SIZE))
    return FOUND_OTHER_JOURNAL;
  /* Another program's file, or one of a newer format, is left for its owner. */
  if (with == STATE_FOREIGN && without == STATE_FOREIGN) {
    uc_schema_check (as_it_lies);
    if (uc_sql_ok (crash->archive))
      crash->archive->error = g_steal_pointer (&as_it_lies->error);
  }
  /* A crash in the making of an archive rolls back to nothing. */
  return with == STATE_DAMAGED || with == STATE_FOREIGN ? FOUND_NEITHER_SOUND
                                                        : FOUND_ORDINARY_CRASH;
}

static gboolean
copy_for_trial (const char *from, const char *trial, const char *ending, GError **error)
{
  g_autofree char *to = g_strconcat (trial, ending, NULL);
  g_autoptr (GFile) source = uc_file_new_for_path (from);
  g_autoptr (GFile) target = uc_file_new_for_path (to);

  return g_file_copy (source, target, G_FILE_COPY_NONE, g_cancellable_get_current (), NULL, NULL,
                      error);
}

static Finding
try_both_ways (const Crash *crash)
{
  GError **error = &crash->archive->error;
  g_autofree char *folder = g_path_get_dirname (crash->path);
  g_autoptr (UcHiddenFolder) hidden = uc_hidden_folder_new (folder);
  g_autofree char *trial = hidden != NULL ? g_build_filename (hidden->path, "trial", NULL) : NULL;
  g_autoptr (UcArchive) rolled_back = NULL;
  g_autoptr (UcArchive) as_it_lies = NULL;

  if (hidden == NULL)
    uc_set_error_from_errno (error, folder);
  else if (copy_for_trial (crash->path, trial, "", error) &&
           copy_for_trial (crash->journal, trial, "-journal", error))
    rolled_back = uc_sql_connect (trial, SQLITE_OPEN_READWRITE, error);
  if (rolled_back != NULL)
    as_it_lies = uc_sql_connect (crash->path, SQLITE_OPEN_READONLY | SQLITE_OPEN_URI, error);
  if (as_it_lies == NULL)
    return FOUND_NEITHER_SOUND;
  uc_sql_seize (rolled_back);
  return compare (crash, rolled_back, as_it_lies);
}

static char *
describe (Finding finding, const char *name, const char *kept_file, const char *kept_journal)
{
  g_autofree char *file = g_filename_display_name (kept_file);
  g_autofree char *journal = g_filename_display_name (kept_journal);

  if (finding == FOUND_OTHER_JOURNAL)
    return g_strdup_printf (_ ("%s lay beside the journal of another file, and goes on without it. "
                               "The two are kept as %s and %s"),
                            name, file, journal);
  if (finding == FOUND_BOTH_SOUND)
    return g_strdup_printf (
      _ ("an unfinished write to %s was taken back. The file was sound before that too, and may "
         "have held newer work, which you can import from %s. Its journal is kept as %s"),
      name, file, journal);
  return g_strdup_printf (
    _ ("an unfinished write to %s was taken back, but the file is damaged either way; recover it. "
       "As they were found, it and its journal are kept as %s and %s"),
    name, file, journal);
}

/* The names do not pair up as SQLite's do, or opening the copy would roll it back. */
static char *
keep_aside (const Crash *crash, Finding finding)
{
  GCancellable *cancellable = g_cancellable_get_current ();
  GError **error = &crash->archive->error;

  for (int number = 1;; number++) {
    g_autofree char *file = g_strdup_printf ("%s.crash-%d.bak", crash->path, number);
    g_autofree char *journal = g_strdup_printf ("%s.crash-%d.journal", crash->path, number);

    if (uc_path_is_taken (file) || uc_path_is_taken (journal))
      continue;
    if (!uc_atomic_file_copy (crash->path, file, cancellable, error))
      return NULL;
    if (uc_atomic_file_copy (crash->journal, journal, cancellable, error))
      return describe (finding, crash->archive->name, file, journal);
    g_unlink (file);
    return NULL;
  }
}

static void
fail_for_room (const Crash *crash)
{
  /* Each copy ends in a block of its own, and their folder takes some too. */
  const guint64 needed = measure (crash->path) + measure (crash->journal) + 16 * PAGE_SIZE;
  struct statvfs disk;
  const guint64 available = statvfs (crash->path, &disk) == 0 ? disk.f_bavail * disk.f_frsize : 0;
  /* Under a quota the disk itself has room. The size is rounded up. */
  g_autofree char *size = g_format_size ((available < needed ? needed - available : needed) * 1.05);

  g_clear_error (&crash->archive->error);
  uc_sql_fail (crash->archive, UC_ERROR_STORAGE,
               _ ("a write to %s was cut short, and there is no room for the copies that make it "
                  "safe to take back; free %s on its disk"),
               crash->archive->name, size);
}

char *
uc_journal_settle (UcArchive *archive)
{
  g_autoptr (UcArchive) seized =
    uc_sql_connect (archive->path, SQLITE_OPEN_READWRITE, &archive->error);
  const char *path = seized != NULL ? sqlite3_db_filename (seized->connection, "main") : NULL;
  const Crash crash = { archive, path, sqlite3_filename_journal (path) };
  char *notice = NULL;
  Finding finding;

  if (seized == NULL)
    return NULL;
  uc_archive_set_waits (seized, !archive->never_waits);
  uc_sql_seize (seized);
  /* Another program may have seen to it during the wait. */
  if (!uc_sql_end (seized, &archive->error) || !uc_path_is_taken (crash.journal))
    return NULL;

  finding = try_both_ways (&crash);
  if (uc_sql_ok (archive) && finding != FOUND_ORDINARY_CRASH)
    notice = keep_aside (&crash, finding);
  if (g_error_matches (archive->error, G_IO_ERROR, G_IO_ERROR_NO_SPACE))
    fail_for_room (&crash);
  if (!uc_sql_ok (archive))
    return NULL;

  if (finding != FOUND_OTHER_JOURNAL) {
    uc_sql_begin_read (seized);
    /* The caller's own transaction meets any damage again. */
    if (!uc_sql_forgive (seized, UC_ERROR_DAMAGED))
      uc_sql_end (seized, &archive->error);
  } else if (g_unlink (crash.journal) != 0) {
    uc_set_error_from_errno (&archive->error, crash.journal);
  }
  return notice;
}
