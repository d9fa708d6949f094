/* An archive has no id of its own, and copies of it differ. But a dungeon's id is never used twice,
 * so the UUIDs under a few ids tell a copy from a stranger. The latest version tells two copies
 * apart that differ only in their saves. */

#include "uc-archive-file.h"

#include "uc-atomic-file.h"
#include "uc-path.h"
#include "uc-sql.h"

#include <fcntl.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>
#include <unistd.h>

enum { CHANGE_COUNTER_OFFSET = 24 };

typedef struct {
  UcId id;
  UcUuid uuid;
} Sample;

typedef struct {
  UcId id;
  gint64 digest;
} SavedVersion;

typedef enum {
  RELATION_CONTINUED, /* Writes could have led from what was known to this. */
  RELATION_OTHER_COPY,
  RELATION_NONE,
} Relation;

struct UcArchiveFile {
  char *path;
  char *given_path;
  GAsyncQueue *notices;
  UcWaitFunc wait_func;
  gpointer wait_data;

  GMutex mutex;
  int descriptor; /* It only keeps hold of the file. -1 until one is known. */
  GArray *samples;
  SavedVersion latest_version;
  guint32 change_counter;
  UcGeneration generation;
};

static UcGeneration
make_generation (void)
{
  static int last;

  return g_atomic_int_add (&last, 1) + 1;
}

UcArchiveFile *
uc_archive_file_new (const char *path)
{
  UcArchiveFile *self = g_atomic_rc_box_new0 (UcArchiveFile);

  self->path = uc_path_resolve (path);
  self->given_path = g_strdup (path);
  self->notices = g_async_queue_new_full (g_free);
  g_mutex_init (&self->mutex);
  self->descriptor = -1;
  self->samples = g_array_new (FALSE, FALSE, sizeof (Sample));
  return self;
}

UcArchiveFile *
uc_archive_file_ref (UcArchiveFile *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return g_atomic_rc_box_acquire (self);
}

static void
clear (gpointer data)
{
  UcArchiveFile *self = data;

  if (self->descriptor >= 0)
    close (self->descriptor);
  g_array_unref (self->samples);
  g_mutex_clear (&self->mutex);
  g_async_queue_unref (self->notices);
  g_free (self->given_path);
  g_free (self->path);
}

void
uc_archive_file_unref (UcArchiveFile *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

const char *
uc_archive_file_get_path (const UcArchiveFile *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return self->path;
}

const char *
uc_archive_file_get_given_path (const UcArchiveFile *self)
{
  return self->given_path;
}

void
uc_archive_file_add_notice (UcArchiveFile *self, char *notice)
{
  if (notice != NULL)
    g_async_queue_push (self->notices, notice);
}

char *
uc_archive_file_take_notice (UcArchiveFile *self)
{
  return g_async_queue_try_pop (self->notices);
}

void
uc_archive_file_watch_waits (UcArchiveFile *self, UcWaitFunc func, gpointer user_data)
{
  self->wait_func = func;
  self->wait_data = user_data;
}

void
uc_archive_file_report_wait (const UcArchiveFile *self, const char *name, gboolean begins)
{
  if (self->wait_func != NULL)
    self->wait_func (name, begins, self->wait_data);
}

UcGeneration
uc_archive_file_get_generation (UcArchiveFile *self)
{
  g_return_val_if_fail (self != NULL, 0);

  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);

  return self->generation;
}

/* A name that leads to the held file, wherever that is. */
static char *
name_held_file (const UcArchiveFile *self)
{
  return g_strdup_printf ("/proc/self/fd/%d", self->descriptor);
}

/* The oldest dungeons are in old copies too, and the newest outlast a clearing out. */
static GArray *
take_samples (UcArchive *archive)
{
  g_autoptr (UcCursor) row =
    uc_sql_select (archive,
                   "SELECT * FROM (SELECT id, uuid FROM dungeons ORDER BY id LIMIT 8) UNION ALL"
                   " SELECT * FROM (SELECT id, uuid FROM dungeons ORDER BY id DESC LIMIT 8)",
                   NULL);
  GArray *samples = g_array_new (FALSE, FALSE, sizeof (Sample));

  while (uc_sql_next (archive, row)) {
    const Sample sample = { sqlite3_column_int64 (row, 0), uc_cursor_get_uuid (row, 1) };

    g_array_append_val (samples, sample);
  }
  return samples;
}

/* A sample that is merely absent may have been deleted, so it tells nothing. */
static Relation
compare_samples (const GArray *samples, UcArchive *archive)
{
  const UcId last_id =
    uc_sql_run (archive, "SELECT seq FROM main.sqlite_sequence WHERE name = 'dungeons'", NULL);
  gboolean any_agrees = FALSE;
  gboolean any_differs = FALSE;

  for (guint i = 0; i < samples->len; i++) {
    const Sample *sample = &g_array_index (samples, Sample, i);
    g_autoptr (UcCursor) row = uc_sql_select (archive, "SELECT uuid FROM dungeons WHERE id = ?",
                                              UC_VALUES (uc_integer (sample->id)));

    if (!uc_sql_next (archive, row))
      any_differs |= uc_sql_ok (archive) && sample->id > last_id;
    else if (uc_uuid_equal (uc_cursor_get_uuid (row, 0), sample->uuid))
      any_agrees = TRUE;
    else
      any_differs = TRUE;
  }
  if (!any_differs)
    return RELATION_CONTINUED;
  return any_agrees ? RELATION_OTHER_COPY : RELATION_NONE;
}

/* Each commit raises it. */
static guint32
read_change_counter (const UcArchive *archive)
{
  sqlite3_file *file = NULL;
  guint32 counter = 0;

  sqlite3_file_control (archive->connection, "main", SQLITE_FCNTL_FILE_POINTER, &file);
  file->pMethods->xRead (file, &counter, sizeof counter, CHANGE_COUNTER_OFFSET);
  return GUINT32_FROM_BE (counter);
}

/* 0 if there is no such version. */
static gint64
digest_version (UcArchive *archive, UcId id)
{
  return uc_sql_run (archive,
                     "SELECT (saved << 30) + (grid_id << 20) + (dungeon_id << 10) + revision"
                     " FROM main.versions WHERE id = ?",
                     UC_VALUES (uc_integer (id)));
}

/* Whether the version that was the latest has become another. It notes the latest anew. */
static gboolean
compare_latest_version (SavedVersion *latest, UcArchive *archive)
{
  const SavedVersion known = *latest;
  gint64 found;

  if (uc_sql_run (archive, "PRAGMA user_version", NULL) < 2)
    return FALSE;
  found = digest_version (archive, known.id);
  latest->id = uc_sql_run (archive, "SELECT max(id) FROM main.versions", NULL);
  latest->digest = digest_version (archive, latest->id);
  return found != 0 && found != known.digest;
}

static gboolean
has_inode (int descriptor, guint64 inode)
{
  GStatBuf status;

  return fstat (descriptor, &status) == 0 && status.st_ino == inode;
}

/* Takes hold of the file that @archive has locked, unless that has just lost its name. */
static gboolean
hold (UcArchiveFile *self, UcArchive *archive, guint64 inode)
{
  const int descriptor = g_open (self->path, O_PATH | O_CLOEXEC, 0);
  const gboolean is_right = has_inode (descriptor, inode);
  const int spare = is_right ? self->descriptor : descriptor;

  if (is_right)
    self->descriptor = descriptor;
  else
    uc_sql_fail (archive, UC_ERROR_DISPLACED, _ ("%s was moved or deleted"), archive->name);
  if (spare >= 0)
    close (spare);
  return is_right;
}

gboolean
uc_archive_file_recognize (UcArchiveFile *self, UcArchive *archive, guint64 inode)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);
  const guint32 change_counter = read_change_counter (archive);
  const Relation relation = compare_samples (self->samples, archive);
  g_autoptr (GArray) samples = take_samples (archive);
  SavedVersion latest_version = self->latest_version;
  const gboolean has_other_saves = compare_latest_version (&latest_version, archive);
  const gboolean is_held = has_inode (self->descriptor, inode);

  /* Damage here must not hide the pages that are sound. */
  uc_sql_forgive (archive, UC_ERROR_DAMAGED);
  if (relation == RELATION_NONE || !uc_sql_ok (archive) ||
      !(is_held || hold (self, archive, inode)))
    return FALSE;
  if (!is_held || relation == RELATION_OTHER_COPY || has_other_saves ||
      change_counter < self->change_counter)
    self->generation = make_generation ();
  self->change_counter = change_counter;
  self->latest_version = latest_version;
  g_array_unref (self->samples);
  self->samples = g_steal_pointer (&samples);
  return TRUE;
}

char *
uc_archive_file_find_moved (UcArchiveFile *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);
  g_autofree char *held = name_held_file (self);
  g_autofree char *name = g_file_read_link (held, NULL);

  return name != NULL && uc_is_same_file (name, held) && !uc_is_same_file (held, self->path)
           ? g_steal_pointer (&name)
           : NULL;
}

gboolean
uc_archive_file_put_back (UcArchiveFile *self, GCancellable *cancellable, GError **error)
{
  g_return_val_if_fail (self != NULL, FALSE);

  g_autofree char *folder = g_path_get_dirname (self->path);
  g_autofree char *held = NULL;

  g_mutex_lock (&self->mutex);
  held = name_held_file (self);
  g_mutex_unlock (&self->mutex);
  return g_mkdir_with_parents (folder, 0777) == 0
           ? uc_atomic_file_copy (held, self->path, cancellable, error)
           : uc_set_error_from_errno (error, folder);
}
