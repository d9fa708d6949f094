#include "uc-faulty-disk.h"

#include <signal.h>

/* SQLite's own files, with two of their methods replaced. Databases and journals have different
 * sets of methods, but share those two. */
typedef struct {
  sqlite3_io_methods replaced;
  const sqlite3_io_methods *original;
} Methods;

static GMutex lock;
static sqlite3_vfs *real_vfs;
static Methods known_methods[4];
static const sqlite3_io_methods *real_methods;
static int allowance = -1;
static int failure_status;
static gboolean has_failed;

gboolean
fail_writes_after (int n_allowed, int status)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&lock);
  const gboolean had_failed = has_failed;

  allowance = n_allowed;
  failure_status = status;
  has_failed = FALSE;
  return had_failed;
}

static int
spend (void)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&lock);

  if (allowance == 0) {
    if (failure_status == DIE_INSTEAD)
      raise (SIGKILL);
    has_failed = TRUE;
    return failure_status;
  }
  allowance -= allowance > 0;
  return SQLITE_OK;
}

static int
write_file (sqlite3_file *file, const void *data, int length, sqlite3_int64 offset)
{
  const int status = spend ();

  return status != SQLITE_OK ? status : real_methods->xWrite (file, data, length, offset);
}

static int
sync_file (sqlite3_file *file, int flags)
{
  const int status = spend ();

  return status != SQLITE_OK ? status : real_methods->xSync (file, flags);
}

static int
open_file (sqlite3_vfs *vfs, const char *name, sqlite3_file *file, int flags, int *out_flags)
{
  const int status = real_vfs->xOpen (real_vfs, name, file, flags, out_flags);
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&lock);
  Methods *methods = known_methods;

  if (status != SQLITE_OK)
    return status;

  while (methods->original != NULL && methods->original != file->pMethods)
    methods++;
  if (real_methods == NULL)
    real_methods = file->pMethods;
  if (methods->original == NULL) {
    *methods = (Methods){ *file->pMethods, file->pMethods };
    methods->replaced.xWrite = write_file;
    methods->replaced.xSync = sync_file;
  }
  file->pMethods = &methods->replaced;
  return SQLITE_OK;
}

void
install_faulty_disk (void)
{
  static sqlite3_vfs vfs;

  real_vfs = sqlite3_vfs_find (NULL);
  vfs = *real_vfs;
  vfs.zName = "faulty";
  vfs.xOpen = open_file;
  sqlite3_vfs_register (&vfs, TRUE);
}
