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

void
uc_schema_migrate (UcArchive *archive, int format)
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
uc_schema_prepare (UcArchive *archive, gboolean creates, GError **error)
{
  int format;

  uc_sql_begin_read (archive);
  format = identify (archive);
  if (format == 0 && !creates)
    uc_sql_fail (archive, UC_ERROR_FOREIGN, _ ("%s is empty, not an Undercroft archive"),
                 archive->name);
  if (!uc_sql_end (archive, error))
    return FALSE;
  if (format > 0)
    return TRUE;

  /* Another process may have got there first, so ask again under the lock. */
  uc_sql_begin_write (archive);
  if (identify (archive) == 0)
    uc_schema_migrate (archive, 0);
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

GStrv
uc_schema_list_tables (int format)
{
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();

  for (int step = 0; step < format; step++) {
    g_auto (GStrv) tables = g_strsplit (uc_migrations[step], "CREATE TABLE ", -1);

    for (char **table = tables + 1; *table != NULL; table++)
      g_strv_builder_add (names, g_strdelimit (*table, " ", '\0'));
  }
  return g_strv_builder_end (names);
}

UcArchive *
uc_schema_open_scratch (GError **error)
{
  g_autoptr (UcArchive) scratch = uc_sql_connect ("", SQLITE_OPEN_READWRITE, error);

  if (scratch == NULL)
    return NULL;
  uc_schema_migrate (scratch, 0);
  return uc_sql_end (scratch, error) ? g_steal_pointer (&scratch) : NULL;
}

void
uc_schema_prepare_damaged (UcArchive *archive)
{
  /* Only with this does SQLite read a file that is shorter than its header says, or that has lost
   * part of its schema. */
  sqlite3_db_config (archive->connection, SQLITE_DBCONFIG_DEFENSIVE, FALSE, NULL);
  uc_sql_script (archive, "PRAGMA query_only = ON; PRAGMA writable_schema = ON");
  uc_sql_begin_read (archive);
  archive->format = read_format (archive);
}
