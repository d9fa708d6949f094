#include "uc-sql.h"

#include "uc-path.h"
#include "uc-sql-functions.h"
#include "uc-vfs.h"

#include <errno.h>
#include <glib/gi18n-lib.h>

enum { QUIET_WAIT_SECONDS = 1, LOCK_WAIT_SECONDS = 10, MAX_LOCK_PAUSE_MS = 20 };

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
report_wait (UcArchive *self, gboolean is_waiting)
{
  if (self->has_reported_wait != is_waiting && self->follower != NULL)
    self->follower_kind->waiting (self, is_waiting);
  self->has_reported_wait = is_waiting;
}

void
uc_sql_check (UcArchive *self, int status)
{
  int detail;

  /* Every call that can wait has its status checked here. */
  report_wait (self, FALSE);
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
  else if (detail == UC_VFS_JOURNAL)
    uc_sql_fail (self, UC_ERROR_JOURNAL, _ ("a write to %s was cut short just now"), self->name);
  else if (detail == SQLITE_IOERR_LOCK)
    uc_sql_fail (self, UC_ERROR_STORAGE,
                 _ ("%s is on a file system without open-file locks, which keep an archive safe; "
                    "copy it to a local disk, and use it there"),
                 self->name);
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

/* A program at work will finish, however long it takes. A lock that is merely held, as by a
 * transaction that someone left open in another program, may never go. */
static int
wait_for_lock (void *data, int n_waits)
{
  UcArchive *self = data;
  const gint64 now = g_get_monotonic_time ();

  if (self->never_waits || self->has_given_up ||
      g_cancellable_is_cancelled (g_cancellable_get_current ()))
    return FALSE;
  if (n_waits == 0)
    self->wait_began = now;
  if (n_waits == 0 || uc_vfs_is_holder_at_work (self->connection))
    self->wait_ends = now + LOCK_WAIT_SECONDS * G_TIME_SPAN_SECOND;
  /* SQLite goes on after a refused spill of its cache, and would wait anew in each statement. */
  self->has_given_up = now > self->wait_ends;
  if (self->has_given_up)
    return FALSE;
  if (now - self->wait_began > QUIET_WAIT_SECONDS * G_TIME_SPAN_SECOND)
    report_wait (self, TRUE);
  g_usleep (MIN (n_waits + 1, MAX_LOCK_PAUSE_MS) * G_TIME_SPAN_MILLISECOND);
  return TRUE;
}

void
uc_sql_disconnect (UcArchive *self)
{
  g_hash_table_remove_all (self->statements);
  sqlite3_close (g_steal_pointer (&self->connection));
  self->stand_ins_format = 0;
}

void
uc_sql_open (UcArchive *self, int flags)
{
  const sqlite3_vfs *vfs = uc_vfs_get ();
  g_autofree char *uri =
    flags & SQLITE_OPEN_URI ? g_filename_to_uri (self->path, NULL, NULL) : NULL;
  g_autofree char *name =
    uri != NULL ? g_strconcat (uri, "?immutable=1", NULL) : g_strdup (self->path);

  if (!uc_vfs_accepts_path (self->path)) {
    uc_sql_fail (self, UC_ERROR_STORAGE, "%s: %s", self->name, g_strerror (ENAMETOOLONG));
    return;
  }
  uc_sql_check (self,
                sqlite3_open_v2 (name, &self->connection, flags | SQLITE_OPEN_NOMUTEX, vfs->zName));
  if (!uc_sql_ok (self)) {
    uc_sql_disconnect (self);
    return;
  }

  /* An archive may come from anyone, so nothing in one may run as code. */
  sqlite3_db_config (self->connection, SQLITE_DBCONFIG_DEFENSIVE, TRUE, NULL);
  sqlite3_db_config (self->connection, SQLITE_DBCONFIG_TRUSTED_SCHEMA, FALSE, NULL);
  sqlite3_db_config (self->connection, SQLITE_DBCONFIG_ENABLE_TRIGGER, FALSE, NULL);
  sqlite3_db_config (self->connection, SQLITE_DBCONFIG_ENABLE_VIEW, FALSE, NULL);
  sqlite3_db_config (self->connection, SQLITE_DBCONFIG_ENABLE_FKEY, TRUE, NULL);
  sqlite3_busy_handler (self->connection, wait_for_lock, self);
  uc_sql_add_functions (self->connection);
  uc_sql_script (self, "PRAGMA cell_size_check = ON");
  self->is_configured = FALSE;
}

static void
finalize_statement (gpointer statement)
{
  sqlite3_finalize (statement);
}

UcArchive *
uc_sql_new (const char *path)
{
  UcArchive *self = g_new0 (UcArchive, 1);

  /* An absolute path, so that SQLite never reads a name as a URI or as ":memory:". */
  self->path = *path != '\0' ? uc_path_resolve (path) : g_strdup ("");
  self->name = *path != '\0' ? g_filename_display_name (path) : g_strdup (_ ("temporary storage"));
  self->statements = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, finalize_statement);
  return self;
}

UcArchive *
uc_sql_connect (const char *path, int flags, GError **error)
{
  g_autoptr (UcArchive) self = uc_sql_new (path);

  uc_sql_open (self, flags);
  return uc_sql_end (self, error) ? g_steal_pointer (&self) : NULL;
}

void
uc_archive_close (UcArchive *self)
{
  uc_sql_disconnect (self);
  g_hash_table_unref (self->statements);
  if (self->follower != NULL)
    self->follower_kind->free (self->follower);
  g_clear_error (&self->error);
  g_free (self->path);
  g_free (self->name);
  g_free (self);
}

gboolean
uc_archive_is_read_only (const UcArchive *self)
{
  return self->connection != NULL && sqlite3_db_readonly (self->connection, "main") == 1;
}

void
uc_archive_set_waits (UcArchive *self, gboolean waits)
{
  self->never_waits = !waits;
}

void
uc_archive_set_progress (UcArchive *self, UcProgressFunc func, gpointer user_data)
{
  self->progress = func;
  self->progress_data = user_data;
}

guint
uc_archive_count_commits (const UcArchive *self)
{
  return self->n_commits;
}

UcGeneration
uc_archive_get_generation (const UcArchive *self)
{
  return self->generation;
}

void
uc_archive_expect_generation (UcArchive *self, UcGeneration generation)
{
  self->expected_generation = generation;
}

void
uc_sql_seize (UcArchive *self)
{
  int status = uc_archive_is_read_only (self) ? SQLITE_READONLY : uc_vfs_seize (self->connection);

  for (int n_waits = 0; status == SQLITE_BUSY && wait_for_lock (self, n_waits); n_waits++)
    status = uc_vfs_seize (self->connection);
  if (status == UC_VFS_MOVED)
    uc_sql_fail (self, UC_ERROR_DISPLACED, _ ("%s was moved or deleted"), self->name);
  uc_sql_check (self, status);
}

void
uc_sql_lock (UcArchive *self, UcAccess access)
{
  /* These read the schema, so they cannot be part of connecting, which never waits or fails on what
   * the file holds. */
  if (!self->is_configured && *self->path != '\0')
    uc_sql_script (self, "PRAGMA synchronous = EXTRA; PRAGMA cache_size = -32768");
  self->is_configured |= uc_sql_ok (self);

  /* Upgrading a read would fail at once instead of waiting for the lock. A plain BEGIN takes no
   * lock until something is read. */
  uc_sql_run (self, access != UC_ACCESS_READ ? "BEGIN IMMEDIATE" : "BEGIN", NULL);
  uc_sql_run (self, "PRAGMA schema_version", NULL);
}

static void
begin (UcArchive *self, UcAccess access)
{
  self->is_in_transaction = TRUE;
  if (self->is_held)
    g_assert (access == UC_ACCESS_READ);
  else if (self->follower != NULL)
    self->follower_kind->begin (self, access);
  else
    uc_sql_lock (self, access);
}

void
uc_sql_begin_read (UcArchive *self)
{
  begin (self, UC_ACCESS_READ);
}

void
uc_sql_begin_write (UcArchive *self)
{
  begin (self, UC_ACCESS_WRITE);
}

void
uc_sql_begin_caching (UcArchive *self)
{
  begin (self, UC_ACCESS_CACHE);
}

gboolean
uc_archive_hold (UcArchive *self, GError **error)
{
  uc_sql_begin_read (self);
  self->is_held = uc_sql_ok (self);
  return uc_sql_end (self, error);
}

void
uc_archive_release (UcArchive *self)
{
  self->is_held = FALSE;
  uc_sql_end (self, NULL);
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
  if (has_begun (self) && !self->is_held)
    sqlite3_exec (self->connection, "ROLLBACK", NULL, NULL, NULL);
}

static void
commit (UcArchive *self)
{
  if (!uc_sql_ok (self))
    return;
  uc_sql_run (self, "COMMIT", NULL);
  if (uc_vfs_is_unlinked (self->connection)) {
    /* This is the cause, too, if the journal was gone. */
    g_clear_error (&self->error);
    uc_sql_fail (self, UC_ERROR_DISPLACED, _ ("%s was replaced or deleted during the write"),
                 self->name);
  }
  self->n_commits += uc_sql_ok (self);
  if (uc_sql_ok (self) && self->follower != NULL)
    self->follower_kind->committed (self);
}

gboolean
uc_sql_end (UcArchive *self, GError **error)
{
  /* SQLite refuses a COMMIT after it has met damage, even where nothing was written. */
  if (has_begun (self) && sqlite3_txn_state (self->connection, NULL) == SQLITE_TXN_WRITE)
    commit (self);
  else if (has_begun (self) && !self->is_held)
    uc_sql_run (self, "ROLLBACK", NULL);
  self->is_in_transaction = self->is_held;
  self->has_given_up = FALSE;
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

  if (self->follower != NULL && !self->is_in_transaction)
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

gboolean
uc_sql_insert_row (UcArchive *self, const char *insert, UcCursor *row)
{
  g_autoptr (UcCursor) statement = uc_sql_prepare (self, insert);
  int status;

  if (statement == NULL)
    return FALSE;
  for (int i = 0; i < sqlite3_bind_parameter_count (statement); i++)
    sqlite3_bind_value (statement, i + 1, sqlite3_column_value (row, i));
  status = sqlite3_step (statement);
  uc_sql_check (self,
                status != SQLITE_CONSTRAINT && status != SQLITE_MISMATCH ? status : SQLITE_OK);
  return status == SQLITE_DONE;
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
