#include "uc-schema.h"

#include "uc-sql.h"

#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>

/* "UCRF" */
enum { APPLICATION_ID = 0x55435246 };

/* The format version. Fails the transaction for a file that is no archive, or a newer one. */
static int
read_format (UcArchive *archive)
{
  const gint64 application_id = uc_sql_run (archive, "PRAGMA application_id", NULL);
  const gint64 version = uc_sql_run (archive, "PRAGMA user_version", NULL);

  if (application_id != APPLICATION_ID || version < 1)
    uc_sql_fail (archive, UC_ERROR_FOREIGN, _ ("%s is not an Undercroft archive"), archive->name);
  else if (version > UC_LATEST_FORMAT)
    uc_sql_fail (
      archive, UC_ERROR_FOREIGN,
      _ ("%s is in format %d, and this Undercroft reads up to format %d; open it with a newer one"),
      archive->name, (int) version, UC_LATEST_FORMAT);
  return uc_sql_ok (archive) ? (int) version : UC_LATEST_FORMAT;
}

static goffset
measure_file (const UcArchive *archive)
{
  GStatBuf file;

  return g_stat (archive->path, &file) == 0 ? file.st_size : -1;
}

gint64
uc_schema_count_spare_bytes (UcArchive *archive)
{
  const gint64 n_spare = measure_file (archive) - uc_sql_run (archive, "PRAGMA page_count", NULL) *
                                                    uc_sql_run (archive, "PRAGMA page_size", NULL);

  return n_spare != 0 &&
             uc_sql_run (archive, "SELECT journal_mode != 'wal' FROM pragma_journal_mode", NULL)
           ? n_spare
           : 0;
}

/* SQLite takes a last page that is cut short for a whole one. */
static void
check_length (UcArchive *archive)
{
  if (uc_schema_count_spare_bytes (archive) < 0)
    uc_sql_check (archive, SQLITE_CORRUPT);
}

int
uc_schema_check (UcArchive *archive)
{
  const int format = read_format (archive);

  check_length (archive);
  return format;
}

/* The format version, which is 0 for an empty file. Fails the transaction for any other file. */
static int
identify (UcArchive *archive)
{
  return uc_sql_ok (archive) && measure_file (archive) == 0 ? 0 : uc_schema_check (archive);
}

static void
migrate (UcArchive *archive, int format)
{
  for (; format < UC_LATEST_FORMAT; format++) {
    /* A pragma takes no parameters. */
    g_autofree char *stamp = g_strdup_printf (
      "PRAGMA application_id = %d; PRAGMA user_version = %d", APPLICATION_ID, format + 1);

    uc_sql_script (archive, uc_migrations[format]);
    uc_sql_script (archive, stamp);
  }
}

gboolean
uc_schema_prepare (UcArchive *archive, UcOpenMode mode, GError **error)
{
  int format;

  uc_sql_begin_read (archive);
  format = identify (archive);
  if (format == 0 && mode == UC_OPEN_EXISTING)
    uc_sql_fail (archive, UC_ERROR_FOREIGN, _ ("%s is empty, not an Undercroft archive"),
                 archive->name);
  if (!uc_sql_end (archive, error))
    return FALSE;
  if (format > 0)
    return TRUE;

  /* Another process may have got there first, so ask again under the lock. */
  uc_sql_begin_write (archive);
  if (identify (archive) == 0)
    migrate (archive, 0);
  return uc_sql_end (archive, error);
}

void
uc_schema_add_stand_ins (UcArchive *archive, int format)
{
  for (; format < UC_LATEST_FORMAT; format++) {
    g_autoptr (GString) script = g_string_new (uc_migrations[format]);

    g_string_replace (script, "CREATE TABLE", "CREATE TEMP TABLE", 0);
    uc_sql_script (archive, script->str);
  }
}

/* SQLite copies nothing from a connection that is writing, so a second one reads. The first keeps
 * its lock meanwhile, or another program could upgrade the file and the copy would be of that. */
static void
back_up (UcArchive *archive, int format)
{
  g_autofree char *path = g_strdup_printf ("%s.format-%d.bak", archive->path, format);
  g_autoptr (UcArchive) reader =
    uc_sql_connect (archive->path, SQLITE_OPEN_READONLY, &archive->error);

  if (reader == NULL ||
      !uc_archive_back_up (reader, path, TRUE, g_cancellable_get_current (), &archive->error))
    g_prefix_error (&archive->error, _ ("%s needs a backup before it is upgraded to format %d: "),
                    archive->name, UC_LATEST_FORMAT);
}

void
uc_schema_upgrade (UcArchive *archive, int format)
{
  if (uc_archive_is_read_only (archive))
    uc_sql_check (archive, SQLITE_READONLY);
  if (uc_sql_ok (archive))
    back_up (archive, format);
  migrate (archive, format);
}

UcArchive *
uc_schema_open_scratch (GError **error)
{
  g_autoptr (UcArchive) scratch = uc_sql_connect ("", SQLITE_OPEN_READWRITE, error);

  if (scratch == NULL)
    return NULL;
  migrate (scratch, 0);
  return uc_sql_end (scratch, error) ? g_steal_pointer (&scratch) : NULL;
}

UcArchive *
uc_schema_open_damaged (const char *path, GError **error)
{
  g_autoptr (UcArchive) archive = uc_sql_connect (path, SQLITE_OPEN_READWRITE, error);

  if (archive == NULL)
    return NULL;

  /* Only with this does SQLite read a file that is shorter than its header says. */
  sqlite3_db_config (archive->connection, SQLITE_DBCONFIG_DEFENSIVE, FALSE, NULL);
  uc_sql_script (archive, "PRAGMA query_only = ON; PRAGMA writable_schema = ON");
  uc_sql_begin_read (archive);
  archive->format = read_format (archive);
  return uc_sql_end (archive, error) ? g_steal_pointer (&archive) : NULL;
}
