#include "uc-schema.h"

#include "uc-sql.h"

#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>

/* "UCRF" */
enum { APPLICATION_ID = 0x55435246 };

/* A released step never changes: add another. */
const char *const uc_migrations[] = {
  "CREATE TABLE grids (\n"
  "  id INTEGER PRIMARY KEY AUTOINCREMENT,\n"
  "  hash BLOB NOT NULL UNIQUE,\n"
  "  levels INTEGER NOT NULL,\n"
  "  rows INTEGER NOT NULL,\n"
  "  columns INTEGER NOT NULL,\n"
  "  start INTEGER NOT NULL,\n"
  "  exit INTEGER NOT NULL\n"
  ") STRICT;\n"

  "CREATE TABLE grid_cells (\n"
  "  grid_id INTEGER PRIMARY KEY REFERENCES grids ON DELETE CASCADE,\n"
  "  bits BLOB NOT NULL\n"
  ") STRICT;\n"

  "CREATE TABLE solutions (\n"
  "  grid_id INTEGER PRIMARY KEY REFERENCES grids ON DELETE CASCADE,\n"
  "  solver INTEGER NOT NULL,\n"
  "  minutes INTEGER,\n"
  "  seal BLOB NOT NULL,\n"
  "  route BLOB NOT NULL\n"
  ") STRICT;\n"

  "CREATE TABLE collections (\n"
  "  id INTEGER PRIMARY KEY AUTOINCREMENT,\n"
  "  name TEXT NOT NULL UNIQUE\n"
  ") STRICT;\n"

  "CREATE TABLE dungeons (\n"
  "  id INTEGER PRIMARY KEY AUTOINCREMENT,\n"
  "  grid_id INTEGER NOT NULL REFERENCES grids,\n"
  "  collection_id INTEGER REFERENCES collections ON DELETE SET NULL,\n"
  "  position INTEGER NOT NULL,\n"
  "  trashed INTEGER,\n"
  "  created INTEGER NOT NULL,\n"
  "  modified INTEGER NOT NULL,\n"
  "  revision INTEGER NOT NULL,\n"
  "  uuid TEXT NOT NULL UNIQUE,\n"
  "  name TEXT NOT NULL,\n"
  "  sort_key TEXT NOT NULL,\n"
  "  tags TEXT NOT NULL,\n"
  "  search_text TEXT NOT NULL,\n"
  "  notes TEXT NOT NULL\n"
  ") STRICT;\n"
  "CREATE INDEX dungeons_by_grid ON dungeons (grid_id, trashed);\n"
  "CREATE INDEX dungeons_by_collection ON dungeons (collection_id, position);\n"

  "CREATE TABLE drafts (\n"
  "  dungeon_id INTEGER PRIMARY KEY REFERENCES dungeons ON DELETE CASCADE,\n"
  "  grid_id INTEGER NOT NULL REFERENCES grids,\n"
  "  modified INTEGER NOT NULL,\n"
  "  base_revision INTEGER NOT NULL,\n"
  "  name TEXT NOT NULL,\n"
  "  sort_key TEXT NOT NULL,\n"
  "  tags TEXT NOT NULL,\n"
  "  search_text TEXT NOT NULL,\n"
  "  notes TEXT NOT NULL\n"
  ") STRICT;\n"
  "CREATE INDEX drafts_by_grid ON drafts (grid_id);\n",

  NULL,
};

/* The format version. Fails the transaction for a file that is no archive, or a newer one. */
static int
read_format (UcArchive *archive, int latest)
{
  const gint64 application_id = uc_sql_run (archive, "PRAGMA application_id", NULL);
  const gint64 version = uc_sql_run (archive, "PRAGMA user_version", NULL);

  if (application_id != APPLICATION_ID || version < 1)
    uc_sql_fail (archive, UC_ERROR_FOREIGN, _ ("%s is not an Undercroft archive"), archive->name);
  else if (version > latest)
    uc_sql_fail (
      archive, UC_ERROR_FOREIGN,
      _ ("%s is in format %d, and this Undercroft reads up to format %d; open it with a newer one"),
      archive->name, (int) version, latest);
  return uc_sql_ok (archive) ? (int) version : latest;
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

/* The format version, which is 0 for an empty file. Fails the transaction for any other file. */
static int
identify (UcArchive *archive, int latest)
{
  int version;

  if (uc_sql_ok (archive) && measure_file (archive) == 0)
    return 0;
  version = read_format (archive, latest);
  check_length (archive);
  return version;
}

static int
get_latest_format (void)
{
  return (int) g_strv_length ((char **) uc_migrations);
}

void
uc_schema_check (UcArchive *archive)
{
  read_format (archive, get_latest_format ());
  check_length (archive);
}

static void
migrate (UcArchive *archive, const char *const *migrations, int version)
{
  for (; migrations[version] != NULL; version++) {
    /* A pragma takes no parameters. */
    g_autofree char *stamp = g_strdup_printf (
      "PRAGMA application_id = %d; PRAGMA user_version = %d", APPLICATION_ID, version + 1);

    uc_sql_script (archive, migrations[version]);
    uc_sql_script (archive, stamp);
  }
}

static gboolean
back_up_before_migration (UcArchive *archive, int version, GError **error)
{
  g_autofree char *path = g_strdup_printf ("%s.format-%d.bak", archive->path, version);

  return uc_archive_back_up (archive, path, TRUE, NULL, error);
}

gboolean
uc_schema_prepare (UcArchive *archive, const char *const *migrations, UcOpenMode mode,
                   GError **error)
{
  const int latest = (int) g_strv_length ((char **) migrations);
  int version;

  uc_sql_begin_read (archive);
  version = identify (archive, latest);
  if (version == 0 && mode == UC_OPEN_EXISTING)
    uc_sql_fail (archive, UC_ERROR_FOREIGN, _ ("%s is empty, not an Undercroft archive"),
                 archive->name);
  if (!uc_sql_end (archive, error))
    return FALSE;
  if (version == latest)
    return TRUE;
  if (version > 0 && !back_up_before_migration (archive, version, error))
    return FALSE;

  /* Another process may have got there first, so ask again under the lock. */
  uc_sql_begin_write (archive);
  migrate (archive, migrations, identify (archive, latest));
  return uc_sql_end (archive, error);
}

UcArchive *
uc_schema_open_scratch (GError **error)
{
  g_autoptr (UcArchive) scratch = uc_sql_connect ("", SQLITE_OPEN_READWRITE, error);

  if (scratch == NULL)
    return NULL;
  migrate (scratch, uc_migrations, 0);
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
  read_format (archive, get_latest_format ());
  return uc_sql_end (archive, error) ? g_steal_pointer (&archive) : NULL;
}
