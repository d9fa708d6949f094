#include "uc-sql.h"

#include "uc-journal.h"
#include "uc-vfs.h"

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

void
uc_sql_check_text (UcArchive *self, UcField field, const char *text)
{
  if (uc_sql_ok (self))
    uc_field_check (field, text, &self->error);
}

gboolean
uc_sql_forgive (UcArchive *self, UcError code)
{
  const gboolean matches = g_error_matches (self->error, UC_ERROR, (int) code);

  if (matches)
    g_clear_error (&self->error);
  return matches;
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
fail_for_journal (UcArchive *self)
{
  g_autofree char *message = uc_journal_describe_foreign (
    sqlite3_filename_journal (sqlite3_db_filename (self->connection, "main")));

  uc_sql_fail (self, UC_ERROR_STORAGE, "%s", message);
}

void
uc_sql_check (UcArchive *self, int status)
{
  int detail;

  if (status == SQLITE_OK || status == SQLITE_ROW || status == SQLITE_DONE || !uc_sql_ok (self) ||
      g_cancellable_set_error_if_cancelled (g_cancellable_get_current (), &self->error))
    return;

  detail = sqlite3_extended_errcode (self->connection);
  if (status == SQLITE_NOTADB)
    uc_sql_fail (self, UC_ERROR_FOREIGN, _ ("%s is not an Undercroft archive"), self->name);
  else if (status == SQLITE_CORRUPT)
    uc_sql_fail (self, UC_ERROR_DAMAGED, _ ("%s is damaged or cut short"), self->name);
  else if (detail == UC_VFS_MOVED)
    uc_sql_fail (self, UC_ERROR_DISPLACED, _ ("%s was moved or deleted"), self->name);
  else if (detail == UC_VFS_FOREIGN_JOURNAL)
    fail_for_journal (self);
  else
    uc_sql_fail (self, status == SQLITE_BUSY ? UC_ERROR_LOCKED : UC_ERROR_STORAGE, "%s: %s",
                 self->name, describe_storage_failure (self, status));
}

void
uc_sql_script (UcArchive *self, const char *script)
{
  if (uc_sql_ok (self))
    uc_sql_check (self, sqlite3_exec (self->connection, script, NULL, NULL, NULL));
}

static gboolean
has_begun (const UcArchive *self)
{
  return self->connection != NULL && !sqlite3_get_autocommit (self->connection);
}

/* Should this fail too, the journal stays, and the next reader rolls back from it. */
void
uc_sql_roll_back (UcArchive *self)
{
  if (has_begun (self))
    sqlite3_exec (self->connection, "ROLLBACK", NULL, NULL, NULL);
}

static void
commit (UcArchive *self)
{
  uc_sql_run (self, "COMMIT", NULL);
  if (uc_vfs_is_unlinked (self->connection))
    uc_sql_fail (self, UC_ERROR_DISPLACED, _ ("%s was replaced or deleted during the write"),
                 self->name);
  if (uc_sql_ok (self))
    uc_sql_note_commit (self);
}

gboolean
uc_sql_end (UcArchive *self, GError **error)
{
  /* SQLite refuses a COMMIT after it has met damage, even where nothing was written. */
  if (has_begun (self) && sqlite3_txn_state (self->connection, NULL) != SQLITE_TXN_WRITE)
    uc_sql_run (self, "ROLLBACK", NULL);
  else if (has_begun (self))
    commit (self);
  self->is_in_transaction = FALSE;
  if (uc_sql_ok (self))
    return TRUE;

  uc_sql_roll_back (self);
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
uc_sql_prepare (UcArchive *self, const char *sql)
{
  sqlite3_stmt *statement;

  if (self->file != NULL && !self->is_in_transaction)
    uc_sql_begin_read (self);
  if (!uc_sql_ok (self))
    return NULL;

  statement = g_hash_table_lookup (self->statements, sql);
  if (statement == NULL) {
    uc_sql_check (self, sqlite3_prepare_v2 (self->connection, sql, -1, &statement, NULL));
    if (statement != NULL)
      g_hash_table_insert (self->statements, g_strdup (sql), statement);
  }
  g_assert (!sqlite3_stmt_busy (statement));
  return statement;
}

UcCursor *
uc_sql_select (UcArchive *self, const char *sql, const UcValue *values)
{
  sqlite3_stmt *statement = uc_sql_prepare (self, sql);

  for (int i = 0; i < sqlite3_bind_parameter_count (statement); i++) {
    g_assert (values != NULL && values[i].kind != UC_VALUE_END);
    uc_sql_check (self, bind (statement, i + 1, values[i]));
  }
  return statement;
}

gboolean
uc_sql_next (UcArchive *self, UcCursor *cursor)
{
  const int status = uc_sql_ok (self) && cursor != NULL ? sqlite3_step (cursor) : SQLITE_DONE;

  uc_sql_check (self, status);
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

gint64
uc_sql_insert (UcArchive *self, const char *sql, const UcValue *values)
{
  uc_sql_run (self, sql, values);
  return uc_sql_ok (self) && sqlite3_changes (self->connection) > 0
           ? sqlite3_last_insert_rowid (self->connection)
           : 0;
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

UcUuid
uc_cursor_get_uuid (UcCursor *cursor, int column)
{
  g_autofree char *text = uc_cursor_dup_text (cursor, column);

  return uc_uuid_from_text (text);
}

void
uc_sql_report_progress (UcArchive *self, double from, double to, double done, double total)
{
  if (self->progress != NULL)
    self->progress (from + (to - from) * done / total, self->progress_data);
}
