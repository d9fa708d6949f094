#include "uc-connection.h"

#include "uc-backup.h"
#include "uc-journal.h"
#include "uc-schema.h"
#include "uc-sql.h"

#include <errno.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>

enum {
  /* File times move in ticks, so a change can follow another this closely and leave no trace. */
  FILE_TIME_TICK_MS = 50,
  /* Only a writer that never pauses changes the file so often, and SQLite copes with that. */
  MAX_BEGIN_ATTEMPTS = 3,
};

/* What stat() tells of a file. All zeroes is no file. */
typedef struct {
  guint64 device;
  guint64 inode;
  gint64 size;
  gint64 modified;
  gint64 changed;
} Stamp;

typedef struct {
  UcArchiveFile *file;
  gboolean is_following; /* That begins once the file has been found to be an archive. */
  Stamp stamp;
  gboolean stamp_is_recent;
  gboolean is_recognized; /* Since the stamp was taken. */
  UcPathState path_state;
  guint n_changes;
  gint64 data_version;
} Follower;

static gint64
to_microseconds (struct timespec time)
{
  return time.tv_sec * G_USEC_PER_SEC + time.tv_nsec / 1000;
}

static Stamp
read_stamp (const char *path)
{
  GStatBuf status;

  if (g_stat (path, &status) != 0)
    return (Stamp){ 0 };
  return (Stamp){ status.st_dev, status.st_ino, status.st_size, to_microseconds (status.st_mtim),
                  to_microseconds (status.st_ctim) };
}

static gboolean
is_stamp_current (const Follower *follower, Stamp stamp)
{
  return memcmp (&stamp, &follower->stamp, sizeof stamp) == 0;
}

/* Takes the file as it is now for this connection's own doing. */
static void
note_commit (UcArchive *self)
{
  Follower *follower = self->follower;
  const Stamp stamp = read_stamp (self->path);

  if (stamp.device == follower->stamp.device && stamp.inode == follower->stamp.inode)
    follower->stamp = stamp;
  follower->stamp_is_recent = TRUE;
}

static void
fail_as_displaced (UcArchive *self, UcPathState state)
{
  Follower *follower = self->follower;

  follower->path_state = state;
  if (state == UC_PATH_EMPTY)
    uc_sql_fail (self, UC_ERROR_DISPLACED, _ ("%s was moved or deleted"), self->name);
  else
    uc_sql_fail (self, UC_ERROR_DISPLACED, _ ("%s was replaced by another file"), self->name);
}

/* SQLite trusts its cached pages and schema while two counters in the header are the same, and a
 * file that was copied over ours may well have the same. So the file's times decide instead. */
static void
catch_up (UcArchive *self, UcAccess access)
{
  Follower *follower = self->follower;
  const Stamp stamp = read_stamp (self->path);
  const gboolean has_changed = !is_stamp_current (follower, stamp);

  /* Only a new connection notices that the file has become writable. */
  if (stamp.device != follower->stamp.device || stamp.inode != follower->stamp.inode ||
      (uc_archive_is_read_only (self) && (access != UC_ACCESS_READ || has_changed)))
    uc_sql_disconnect (self);

  if (stamp.inode == 0) {
    fail_as_displaced (self, UC_PATH_EMPTY);
  } else if (self->connection == NULL) {
    uc_sql_open (self, SQLITE_OPEN_READWRITE);
    follower->is_recognized = FALSE;
  } else if (has_changed || follower->stamp_is_recent) {
    sqlite3_db_release_memory (self->connection);
    uc_sql_script (self, "PRAGMA writable_schema = RESET");
    follower->is_recognized = FALSE;
  }

  follower->n_changes += has_changed;
  follower->stamp = stamp;
  follower->stamp_is_recent =
    ABS (g_get_real_time () - stamp.changed) < FILE_TIME_TICK_MS * G_TIME_SPAN_MILLISECOND;
}

static void
lock (UcArchive *self, UcAccess access)
{
  uc_sql_lock (self, access);
  if (uc_sql_forgive (self, UC_ERROR_JOURNAL)) {
    uc_sql_roll_back (self);
    uc_archive_file_add_notice (uc_archive_get_file (self), uc_journal_settle (self));
    uc_sql_lock (self, access);
  }
}

static void
recognize (UcArchive *self)
{
  Follower *follower = self->follower;

  if (uc_sql_ok (self))
    uc_schema_check (self);
  if (uc_sql_forgive (self, UC_ERROR_FOREIGN))
    fail_as_displaced (self, UC_PATH_OTHER_FILE);
  if (!uc_sql_ok (self))
    return;

  follower->is_recognized = uc_archive_file_recognize (follower->file, self, follower->stamp.inode);
  if (follower->is_recognized)
    follower->path_state = UC_PATH_SAME_ARCHIVE;
  else if (uc_sql_ok (self))
    fail_as_displaced (self, UC_PATH_OTHER_ARCHIVE);
}

static void
lock_known_file (UcArchive *self, UcAccess access)
{
  Follower *follower = self->follower;

  /* The file may change again during the wait for its lock. */
  for (int n_attempts = 1; uc_sql_ok (self); n_attempts++) {
    catch_up (self, access);
    lock (self, access);
    if (n_attempts == MAX_BEGIN_ATTEMPTS || is_stamp_current (follower, read_stamp (self->path)))
      break;
    uc_sql_forgive (self, UC_ERROR_DISPLACED);
    uc_sql_roll_back (self);
  }
  if (!follower->is_recognized)
    recognize (self);
  self->format = (int) uc_sql_run (self, "PRAGMA user_version", NULL);
  self->generation = uc_archive_file_get_generation (follower->file);
  if (self->expected_generation != 0 && self->generation != self->expected_generation)
    uc_sql_fail (self, UC_ERROR_STALE,
                 _ ("another file has taken the place of %s since then, so nothing was done"),
                 self->name);
}

/* The format can change between any two transactions: another program upgrades the file, or an old
 * backup is put in its place. */
static void
begin (UcArchive *self, UcAccess access)
{
  const gboolean upgrades = access == UC_ACCESS_WRITE;

  if (!((const Follower *) self->follower)->is_following) {
    lock (self, access);
    return;
  }
  for (lock_known_file (self, access); uc_sql_ok (self); lock_known_file (self, access)) {
    const int wanted = self->format < UC_LATEST_FORMAT && !upgrades ? self->format : 0;

    if (wanted == self->stand_ins_format)
      break;
    uc_sql_roll_back (self);
    if (self->stand_ins_format != 0) {
      uc_sql_disconnect (self);
    } else {
      uc_schema_add_stand_ins (self, wanted);
      self->stand_ins_format = wanted;
      /* Some of the tables may be there and others not. */
      if (!uc_sql_ok (self))
        uc_sql_disconnect (self);
    }
  }
  if (uc_sql_ok (self) && upgrades && self->format < UC_LATEST_FORMAT) {
    uc_backup_keep_format (self);
    uc_schema_migrate (self, self->format);
  }
}

static void
report_wait (UcArchive *self, gboolean begins)
{
  uc_archive_file_report_wait (uc_archive_get_file (self), self->name, begins);
}

static void
follower_free (gpointer follower)
{
  uc_archive_file_unref (((Follower *) follower)->file);
  g_free (follower);
}

char *
uc_archive_get_default_path (void)
{
  const char *chosen = g_getenv ("UNDERCROFT_ARCHIVE");

  if (chosen != NULL && *chosen != '\0')
    return g_strdup (chosen);
  return g_build_filename (g_get_user_data_dir (), "undercroft", "archive.undercroft", NULL);
}

static void
connect_first (UcArchive *self, UcOpenMode mode)
{
  g_autofree char *folder = g_path_get_dirname (self->path);

  if (*self->path == '\0' ||
      (mode != UC_OPEN_OR_CREATE && !g_file_test (self->path, G_FILE_TEST_EXISTS)))
    uc_sql_fail (self, UC_ERROR_NOT_FOUND, _ ("there is no archive at “%s”"), self->name);
  else if (g_mkdir_with_parents (folder, 0777) != 0)
    uc_sql_fail (self, UC_ERROR_STORAGE, "%s: %s", self->name, g_strerror (errno));
  else
    uc_sql_open (self,
                 SQLITE_OPEN_READWRITE | (mode == UC_OPEN_OR_CREATE ? SQLITE_OPEN_CREATE : 0));
}

UcArchive *
uc_archive_open (UcArchiveFile *file, UcOpenMode mode, GError **error)
{
  g_return_val_if_fail (file != NULL, NULL);

  static const UcFollowerKind kind = { begin, note_commit, report_wait, follower_free };
  g_autoptr (UcArchive) self = uc_sql_new (uc_archive_file_get_given_path (file));
  Follower *follower = g_new0 (Follower, 1);

  self->follower_kind = &kind;
  self->follower = follower;
  follower->file = uc_archive_file_ref (file);
  follower->is_following = mode != UC_OPEN_DAMAGED && uc_archive_file_get_generation (file) != 0;
  if (follower->is_following)
    return g_steal_pointer (&self);

  connect_first (self, mode);
  if (!uc_sql_end (self, error))
    return NULL;
  if (mode == UC_OPEN_DAMAGED) {
    uc_schema_prepare_damaged (self);
  } else if (uc_schema_prepare (self, mode == UC_OPEN_OR_CREATE, error)) {
    /* The first transaction finds out which archive it is. */
    follower->is_following = TRUE;
    uc_sql_begin_read (self);
  } else {
    return NULL;
  }
  return uc_sql_end (self, error) ? g_steal_pointer (&self) : NULL;
}

UcArchiveFile *
uc_archive_get_file (const UcArchive *self)
{
  return ((const Follower *) self->follower)->file;
}

gboolean
uc_archive_poll (UcArchive *self, UcArchiveStatus *status)
{
  g_return_val_if_fail (self != NULL, FALSE);

  Follower *follower = self->follower;
  g_autoptr (GError) error = NULL;
  gint64 data_version;

  /* It shows the commits that leave the file's times alone: in WAL mode, or within one tick. */
  uc_archive_set_waits (self, FALSE);
  data_version = uc_sql_run (self, "PRAGMA data_version", NULL);
  uc_archive_set_waits (self, TRUE);
  if (!uc_sql_end (self, &error) && g_error_matches (error, UC_ERROR, UC_ERROR_LOCKED))
    return FALSE;

  follower->n_changes += data_version != follower->data_version;
  follower->data_version = data_version;
  *status = (UcArchiveStatus){ follower->path_state, follower->n_changes,
                               uc_archive_file_get_generation (follower->file) };
  return TRUE;
}
