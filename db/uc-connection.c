/* Opening and hardening a connection, and making sure before each transaction that the file is
 * still the one that the connection knows. */

#include "uc-identity.h"
#include "uc-path.h"
#include "uc-schema.h"
#include "uc-sql-functions.h"
#include "uc-sql.h"
#include "uc-vfs.h"

#include <errno.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>

enum {
  LOCK_WAIT_SECONDS = 10,
  MAX_LOCK_PAUSE_MS = 20,
  /* File times move in ticks, so a change can follow another this closely and leave no trace. */
  FILE_TIME_TICK_MS = 50,
  /* Only a writer that never pauses changes the file so often, and SQLite copes with that. */
  MAX_BEGIN_ATTEMPTS = 3,
};

static int
wait_for_lock (void *data, int n_waits)
{
  UcArchive *self = data;

  if (n_waits == 0)
    self->wait_ends = g_get_monotonic_time () + LOCK_WAIT_SECONDS * G_TIME_SPAN_SECOND;
  if (self->never_waits || g_get_monotonic_time () > self->wait_ends ||
      g_cancellable_is_cancelled (g_cancellable_get_current ()))
    return FALSE;
  g_usleep (MIN (n_waits + 1, MAX_LOCK_PAUSE_MS) * G_TIME_SPAN_MILLISECOND);
  return TRUE;
}

static void
disconnect (UcArchive *self)
{
  g_hash_table_remove_all (self->statements);
  sqlite3_close (g_steal_pointer (&self->connection));
  self->stand_ins_format = 0;
}

static void
open_connection (UcArchive *self, int flags)
{
  const sqlite3_vfs *vfs = uc_vfs_get ();

  if (!uc_vfs_accepts_path (self->path)) {
    uc_sql_fail (self, UC_ERROR_STORAGE, "%s: %s", self->name, g_strerror (ENAMETOOLONG));
    return;
  }
  uc_sql_check (
    self, sqlite3_open_v2 (self->path, &self->connection, flags | SQLITE_OPEN_NOMUTEX, vfs->zName));
  if (!uc_sql_ok (self)) {
    disconnect (self);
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

  open_connection (self, flags);
  return uc_sql_end (self, error) ? g_steal_pointer (&self) : NULL;
}

void
uc_archive_close (UcArchive *self)
{
  disconnect (self);
  g_hash_table_unref (self->statements);
  g_clear_pointer (&self->file, uc_archive_file_unref);
  g_clear_error (&self->error);
  g_free (self->path);
  g_free (self->name);
  g_free (self);
}

static gint64
to_microseconds (struct timespec time)
{
  return time.tv_sec * G_USEC_PER_SEC + time.tv_nsec / 1000;
}

static UcFileStamp
read_stamp (const char *path)
{
  GStatBuf status;

  if (g_stat (path, &status) != 0)
    return (UcFileStamp){ 0 };
  return (UcFileStamp){ status.st_dev, status.st_ino, status.st_size,
                        to_microseconds (status.st_mtim), to_microseconds (status.st_ctim) };
}

static gboolean
is_stamp_current (const UcArchive *self, UcFileStamp stamp)
{
  return memcmp (&stamp, &self->stamp, sizeof stamp) == 0;
}

void
uc_sql_note_commit (UcArchive *self)
{
  const UcFileStamp stamp = self->file != NULL ? read_stamp (self->path) : self->stamp;

  self->n_commits++;
  if (stamp.device == self->stamp.device && stamp.inode == self->stamp.inode)
    self->stamp = stamp;
  self->stamp_is_recent = TRUE;
}

static void
fail_as_displaced (UcArchive *self, UcPathState state)
{
  self->path_state = state;
  if (state == UC_PATH_EMPTY)
    uc_sql_fail (self, UC_ERROR_DISPLACED, _ ("%s was moved or deleted"), self->name);
  else
    uc_sql_fail (self, UC_ERROR_DISPLACED, _ ("%s was replaced by another file"), self->name);
}

/* SQLite trusts its cached pages and schema while two counters in the header are the same, and a
 * file that was copied over ours may well have the same. So the file's times decide instead. */
static void
catch_up (UcArchive *self, gboolean writes)
{
  const UcFileStamp stamp = read_stamp (self->path);
  const gboolean has_changed = !is_stamp_current (self, stamp);

  /* Only a new connection notices that the file has become writable. */
  if (stamp.device != self->stamp.device || stamp.inode != self->stamp.inode ||
      (uc_archive_is_read_only (self) && (writes || has_changed)))
    disconnect (self);

  if (stamp.inode == 0) {
    fail_as_displaced (self, UC_PATH_EMPTY);
  } else if (self->connection == NULL) {
    open_connection (self, SQLITE_OPEN_READWRITE);
    self->is_recognized = FALSE;
  } else if (has_changed || self->stamp_is_recent) {
    sqlite3_db_release_memory (self->connection);
    uc_sql_script (self, "PRAGMA writable_schema = RESET");
    self->is_recognized = FALSE;
  }

  self->n_changes += has_changed;
  self->stamp = stamp;
  self->stamp_is_recent =
    ABS (g_get_real_time () - stamp.changed) < FILE_TIME_TICK_MS * G_TIME_SPAN_MILLISECOND;
}

static void
lock (UcArchive *self, gboolean writes)
{
  /* These read the schema, so they cannot be part of connecting, which never waits or fails on what
   * the file holds. */
  if (!self->is_configured && *self->path != '\0')
    uc_sql_script (self, "PRAGMA synchronous = EXTRA; PRAGMA cache_size = -24576");
  self->is_configured |= uc_sql_ok (self);

  /* Upgrading a read would fail at once instead of waiting for the lock. A plain BEGIN takes no
   * lock until something is read. */
  uc_sql_run (self, writes ? "BEGIN IMMEDIATE" : "BEGIN", NULL);
  uc_sql_run (self, "PRAGMA schema_version", NULL);
}

static void
recognize (UcArchive *self)
{
  if (uc_sql_ok (self))
    uc_schema_check (self);
  if (uc_sql_forgive (self, UC_ERROR_FOREIGN))
    fail_as_displaced (self, UC_PATH_OTHER_FILE);
  if (!uc_sql_ok (self))
    return;

  self->is_recognized = uc_archive_file_recognize (self->file, self);
  if (self->is_recognized)
    self->path_state = UC_PATH_SAME_ARCHIVE;
  else if (uc_sql_ok (self))
    fail_as_displaced (self, UC_PATH_OTHER_ARCHIVE);
}

static void
lock_known_file (UcArchive *self, gboolean writes)
{
  /* The file may change again during the wait for its lock. */
  for (int n_attempts = 1; uc_sql_ok (self); n_attempts++) {
    catch_up (self, writes);
    lock (self, writes);
    if (n_attempts == MAX_BEGIN_ATTEMPTS || is_stamp_current (self, read_stamp (self->path)))
      break;
    uc_sql_forgive (self, UC_ERROR_DISPLACED);
    uc_sql_roll_back (self);
  }
  if (!self->is_recognized)
    recognize (self);
  self->format = (int) uc_sql_run (self, "PRAGMA user_version", NULL);
}

/* The format can change between any two transactions: another program upgrades the file, or an old
 * backup is put in its place. */
static void
begin (UcArchive *self, gboolean writes, gboolean upgrades)
{
  self->is_in_transaction = TRUE;
  if (self->file == NULL) {
    lock (self, writes);
    return;
  }

  for (lock_known_file (self, writes); uc_sql_ok (self); lock_known_file (self, writes)) {
    const int wanted = self->format < UC_LATEST_FORMAT && !upgrades ? self->format : 0;

    if (wanted == self->stand_ins_format)
      break;
    uc_sql_roll_back (self);
    if (self->stand_ins_format != 0) {
      disconnect (self);
    } else {
      uc_schema_add_stand_ins (self, wanted);
      self->stand_ins_format = wanted;
      /* Some of the tables may be there and others not. */
      if (!uc_sql_ok (self))
        disconnect (self);
    }
  }
  if (uc_sql_ok (self) && upgrades && self->format < UC_LATEST_FORMAT)
    uc_schema_upgrade (self, self->format);
}

void
uc_sql_begin_read (UcArchive *self)
{
  begin (self, FALSE, FALSE);
}

void
uc_sql_begin_write (UcArchive *self)
{
  begin (self, TRUE, TRUE);
}

void
uc_sql_begin_caching (UcArchive *self)
{
  begin (self, TRUE, FALSE);
}
