/* An archive has no id of its own, and copies of it differ. But a dungeon's id is never used twice,
 * so the UUIDs under a few ids tell a copy from a stranger. */

#include "uc-archive-file.h"

#include "uc-atomic-file.h"
#include "uc-identity.h"
#include "uc-journal.h"
#include "uc-path.h"
#include "uc-sql.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>
#include <unistd.h>

enum { CHANGE_COUNTER_OFFSET = 24 };

typedef struct {
  UcId id;
  UcUuid uuid;
} Sample;

typedef enum {
  RELATION_CONTINUED, /* Writes could have led from what was known to this. */
  RELATION_OTHER_COPY,
  RELATION_NONE,
} Relation;

struct UcArchiveFile {
  char *path;

  GMutex mutex;
  int descriptor; /* It only keeps hold of the file. -1 until one is known. */
  GArray *samples;
  guint32 change_counter;
  guint generation;
};

static guint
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

gboolean
uc_archive_file_is_known (UcArchiveFile *self)
{
  return uc_archive_file_get_generation (self) != 0;
}

guint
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

static gboolean
has_stamp (int descriptor, const UcFileStamp *stamp)
{
  GStatBuf status;

  return fstat (descriptor, &status) == 0 && status.st_dev == stamp->device &&
         status.st_ino == stamp->inode;
}

/* Takes hold of the file that @archive has locked, unless that has just lost its name. */
static gboolean
hold (UcArchiveFile *self, UcArchive *archive)
{
  const int descriptor = g_open (self->path, O_PATH | O_CLOEXEC, 0);
  const gboolean is_right = has_stamp (descriptor, &archive->stamp);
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
uc_archive_file_recognize (UcArchiveFile *self, UcArchive *archive)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);
  const guint32 change_counter = read_change_counter (archive);
  const Relation relation = compare_samples (self->samples, archive);
  g_autoptr (GArray) samples = take_samples (archive);
  const gboolean is_held = has_stamp (self->descriptor, &archive->stamp);

  /* Damage here must not hide the pages that are sound. */
  uc_sql_forgive (archive, UC_ERROR_DAMAGED);
  if (relation == RELATION_NONE || !uc_sql_ok (archive) || !(is_held || hold (self, archive)))
    return FALSE;
  if (!is_held || relation == RELATION_OTHER_COPY || change_counter < self->change_counter)
    self->generation = make_generation ();
  self->change_counter = change_counter;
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

static GFileInputStream *
read_held_file (UcArchiveFile *self, GStatBuf *status, GError **error)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);
  g_autofree char *held = name_held_file (self);
  g_autoptr (GFile) file = g_file_new_for_path (held);

  if (g_stat (held, status) != 0) {
    uc_set_error_from_errno (error, self->path);
    return NULL;
  }
  return g_file_read (file, NULL, error);
}

static gboolean
check_path_is_free (const char *path, GError **error)
{
  if (!g_file_test (path, G_FILE_TEST_EXISTS))
    return uc_journal_check_absent (path, error);
  errno = EEXIST;
  return uc_set_error_from_errno (error, path);
}

gboolean
uc_archive_file_put_back (UcArchiveFile *self, GCancellable *cancellable, GError **error)
{
  g_return_val_if_fail (self != NULL, FALSE);

  GStatBuf status;
  g_autoptr (GFileInputStream) input = read_held_file (self, &status, error);
  g_autoptr (GFile) target = g_file_new_for_path (self->path);
  g_autofree char *folder = g_path_get_dirname (self->path);
  g_autoptr (UcAtomicFile) output = NULL;

  if (input == NULL || !check_path_is_free (self->path, error))
    return FALSE;
  if (g_mkdir_with_parents (folder, 0777) != 0)
    return uc_set_error_from_errno (error, folder);
  output = uc_atomic_file_new (target, cancellable, error);
  if (output == NULL)
    return FALSE;

  uc_atomic_file_restrict_mode (output, (int) status.st_mode);
  return g_output_stream_splice (uc_atomic_file_get_stream (output), G_INPUT_STREAM (input),
                                 G_OUTPUT_STREAM_SPLICE_NONE, cancellable, error) >= 0 &&
         check_path_is_free (self->path, error) &&
         uc_atomic_file_commit (output, cancellable, error);
}
