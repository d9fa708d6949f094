#include "uc-sql.h"

#include <glib/gi18n-lib.h>

gboolean
uc_sql_ok (const UcArchive *self)
{
  return self->error == NULL;
}

void
uc_sql_fail (UcArchive *self, UcError code, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  if (uc_sql_ok (self))
    self->error = g_error_new_valist (UC_ERROR, (int) code, format, arguments);
  va_end (arguments);
}

static const char *
describe_storage_failure (const UcArchive *self, int status)
{
  const int system_error = sqlite3_system_errno (self->connection);

  switch (status) {
  case SQLITE_FULL:
    return _ ("the disk is full");
  case SQLITE_READONLY:
    return _ ("the file or its folder is read-only");
  case SQLITE_BUSY:
    return _ ("another program has locked it");
  case SQLITE_IOERR:
  case SQLITE_CANTOPEN:
    return system_error != 0 ? g_strerror (system_error) : sqlite3_errstr (status);
  default:
    return sqlite3_errmsg (self->connection);
  }
}

static void
check (UcArchive *self, int status)
{
  if (status == SQLITE_OK || status == SQLITE_ROW || status == SQLITE_DONE)
    return;

  if (status == SQLITE_NOTADB)
    uc_sql_fail (self, UC_ERROR_FOREIGN, _ ("%s is not an Undercroft archive"), self->name);
  else if (status == SQLITE_CORRUPT)
    uc_sql_fail (self, UC_ERROR_DAMAGED, _ ("%s is damaged or cut short"), self->name);
  else
    uc_sql_fail (self, UC_ERROR_STORAGE, "%s: %s", self->name,
                 describe_storage_failure (self, status));
}

static void
finalize_statement (gpointer statement)
{
  sqlite3_finalize (statement);
}

UcArchive *
uc_sql_connect (const char *path, int flags, GError **error)
{
  g_autoptr (UcArchive) self = g_new0 (UcArchive, 1);

  /* An absolute path, so that SQLite never reads a name as a URI or as ":memory:". */
  self->path = *path != '\0' ? g_canonicalize_filename (path, NULL) : g_strdup ("");
  self->name = *path != '\0' ? g_filename_display_name (path) : g_strdup (_ ("temporary storage"));
  self->statements = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, finalize_statement);
  check (self, sqlite3_open_v2 (self->path, &self->connection, flags | SQLITE_OPEN_NOMUTEX, NULL));

  /* Archives travel, so nothing in one may run as code. */
  if (uc_sql_ok (self)) {
    sqlite3_db_config (self->connection, SQLITE_DBCONFIG_DEFENSIVE, TRUE, NULL);
    sqlite3_db_config (self->connection, SQLITE_DBCONFIG_TRUSTED_SCHEMA, FALSE, NULL);
    sqlite3_db_config (self->connection, SQLITE_DBCONFIG_ENABLE_TRIGGER, FALSE, NULL);
    sqlite3_db_config (self->connection, SQLITE_DBCONFIG_ENABLE_VIEW, FALSE, NULL);
    sqlite3_db_config (self->connection, SQLITE_DBCONFIG_ENABLE_FKEY, TRUE, NULL);
    sqlite3_busy_timeout (self->connection, UC_LOCK_WAIT_MS);
  }
  uc_sql_script (self, "PRAGMA cell_size_check = ON");
  return uc_sql_end (self, error) ? g_steal_pointer (&self) : NULL;
}

void
uc_archive_close (UcArchive *self)
{
  g_hash_table_unref (self->statements);
  sqlite3_close (self->connection);
  g_clear_error (&self->error);
  g_free (self->path);
  g_free (self->name);
  g_free (self);
}

void
uc_sql_script (UcArchive *self, const char *script)
{
  if (uc_sql_ok (self))
    check (self, sqlite3_exec (self->connection, script, NULL, NULL, NULL));
}

void
uc_sql_begin_read (UcArchive *self)
{
  uc_sql_run (self, "BEGIN", NULL);
}

void
uc_sql_begin_write (UcArchive *self)
{
  /* Upgrading a read would fail at once instead of waiting for the lock. */
  uc_sql_run (self, "BEGIN IMMEDIATE", NULL);
}

static gboolean
in_transaction (const UcArchive *self)
{
  return self->connection != NULL && !sqlite3_get_autocommit (self->connection);
}

gboolean
uc_sql_end (UcArchive *self, GError **error)
{
  if (in_transaction (self))
    uc_sql_run (self, "COMMIT", NULL);
  if (uc_sql_ok (self))
    return TRUE;

  /* Should this fail too, the journal stays, and the next reader rolls back from it. */
  if (in_transaction (self))
    sqlite3_exec (self->connection, "ROLLBACK", NULL, NULL, NULL);
  g_propagate_error (error, g_steal_pointer (&self->error));
  return FALSE;
}

static int
bind (sqlite3_stmt *statement, int index, UcValue value)
{
  switch (value.kind) {
  case UC_VALUE_INTEGER:
    return sqlite3_bind_int64 (statement, index, value.integer);
  case UC_VALUE_TEXT:
    return sqlite3_bind_text (statement, index, value.text, -1, SQLITE_STATIC);
  case UC_VALUE_BLOB:
    if (g_bytes_get_size (value.blob) == 0)
      return sqlite3_bind_zeroblob (statement, index, 0);
    return sqlite3_bind_blob64 (statement, index, g_bytes_get_data (value.blob, NULL),
                                g_bytes_get_size (value.blob), SQLITE_STATIC);
  default:
    return sqlite3_bind_null (statement, index);
  }
}

UcCursor *
uc_sql_select (UcArchive *self, const char *sql, const UcValue *values)
{
  sqlite3_stmt *statement = g_hash_table_lookup (self->statements, sql);

  if (uc_sql_ok (self) && statement == NULL) {
    check (self, sqlite3_prepare_v2 (self->connection, sql, -1, &statement, NULL));
    if (statement != NULL)
      g_hash_table_insert (self->statements, g_strdup (sql), statement);
  }
  if (!uc_sql_ok (self))
    return NULL;

  g_assert (!sqlite3_stmt_busy (statement));
  for (int i = 0; i < sqlite3_bind_parameter_count (statement); i++) {
    g_assert (values != NULL && values[i].kind != UC_VALUE_END);
    check (self, bind (statement, i + 1, values[i]));
  }
  return statement;
}

gboolean
uc_sql_next (UcArchive *self, UcCursor *cursor)
{
  const int status = uc_sql_ok (self) ? sqlite3_step (cursor) : SQLITE_DONE;

  check (self, status);
  return status == SQLITE_ROW;
}

void
uc_cursor_release (UcCursor *cursor)
{
  sqlite3_reset (cursor);
  sqlite3_clear_bindings (cursor);
}

gint64
uc_sql_run (UcArchive *self, const char *sql, const UcValue *values)
{
  g_autoptr (UcCursor) cursor = uc_sql_select (self, sql, values);

  return uc_sql_next (self, cursor) ? sqlite3_column_int64 (cursor, 0) : 0;
}

GArray *
uc_sql_list_ids (UcArchive *self, const char *sql, const UcValue *values)
{
  g_autoptr (UcCursor) cursor = uc_sql_select (self, sql, values);
  GArray *ids = g_array_new (FALSE, FALSE, sizeof (UcId));

  while (uc_sql_next (self, cursor)) {
    const UcId id = sqlite3_column_int64 (cursor, 0);

    g_array_append_val (ids, id);
  }
  return ids;
}

char *
uc_cursor_dup_text (UcCursor *cursor, int column)
{
  const char *text = (const char *) sqlite3_column_text (cursor, column);

  return g_utf8_make_valid (text != NULL ? text : "", -1);
}

GBytes *
uc_cursor_dup_bytes (UcCursor *cursor, int column)
{
  const void *data = sqlite3_column_blob (cursor, column);

  return g_bytes_new (data, data != NULL ? sqlite3_column_bytes (cursor, column) : 0);
}
