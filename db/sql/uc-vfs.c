#include "uc-vfs.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <unistd.h>

/* The lock-byte page of SQLite's file format. */
enum {
  PENDING_BYTE = 0x40000000,
  RESERVED_BYTE = PENDING_BYTE + 1,
  SHARED_FIRST = PENDING_BYTE + 2,
  SHARED_SIZE = 510,
};

/* It lies behind the base VFS's file, in the same block. */
typedef struct {
  sqlite3_io_methods methods;
  const sqlite3_io_methods *base_methods;
  const char *path; /* SQLite keeps it until the file is closed. */
  int descriptor;
  int level;
  gboolean is_seized;
} Locks;

static sqlite3_vfs *base_vfs;

static gsize
get_locks_offset (void)
{
  return (base_vfs->szOsFile + G_MEM_ALIGN - 1) / G_MEM_ALIGN * G_MEM_ALIGN;
}

static Locks *
get_locks (sqlite3_file *file)
{
  return G_STRUCT_MEMBER_P (file, get_locks_offset ());
}

static gboolean
has_moved (const Locks *locks)
{
  GStatBuf named;
  GStatBuf held;

  return g_stat (locks->path, &named) != 0 || fstat (locks->descriptor, &held) != 0 ||
         named.st_dev != held.st_dev || named.st_ino != held.st_ino;
}

static int
set_lock (const Locks *locks, short type, off_t start, off_t length)
{
  struct flock range = { type, SEEK_SET, start, length };

  if (fcntl (locks->descriptor, F_OFD_SETLK, &range) == 0)
    return SQLITE_OK;
  return errno == EAGAIN || errno == EACCES ? SQLITE_BUSY : SQLITE_IOERR_LOCK;
}

/* A writer that waits holds the pending byte, so that new readers cannot starve it. */
static int
lock_shared (const Locks *locks)
{
  int status = set_lock (locks, F_RDLCK, PENDING_BYTE, 1);

  if (status == SQLITE_OK) {
    status = set_lock (locks, F_RDLCK, SHARED_FIRST, SHARED_SIZE);
    set_lock (locks, F_UNLCK, PENDING_BYTE, 1);
  }
  return status;
}

static int
lock_exclusive (Locks *locks)
{
  const int status = set_lock (locks, F_WRLCK, PENDING_BYTE, 1);

  if (status != SQLITE_OK)
    return status;
  locks->level = SQLITE_LOCK_PENDING;
  return set_lock (locks, F_WRLCK, SHARED_FIRST, SHARED_SIZE);
}

static int
lock_file (sqlite3_file *file, int level)
{
  Locks *locks = get_locks (file);
  int status;

  if (locks->level >= level)
    return SQLITE_OK;
  if (has_moved (locks))
    return UC_VFS_MOVED;

  if (level == SQLITE_LOCK_SHARED)
    status = lock_shared (locks);
  else if (level == SQLITE_LOCK_RESERVED)
    status = set_lock (locks, F_WRLCK, RESERVED_BYTE, 1);
  else
    status = lock_exclusive (locks);
  if (status == SQLITE_OK)
    locks->level = level;
  return status;
}

static int
unlock_file (sqlite3_file *file, int level)
{
  Locks *locks = get_locks (file);
  int status = SQLITE_OK;

  if (locks->level <= level)
    return SQLITE_OK;
  locks->level = level;
  locks->is_seized = FALSE;
  if (level == SQLITE_LOCK_NONE)
    return set_lock (locks, F_UNLCK, 0, 0);

  status = set_lock (locks, F_RDLCK, SHARED_FIRST, SHARED_SIZE);
  return status == SQLITE_OK ? set_lock (locks, F_UNLCK, PENDING_BYTE, 2) : status;
}

/* As SQLite has it: a journal begins with a zero until the database may be written to. */
static gboolean
is_journal_in_force (const Locks *locks)
{
  const int journal = g_open (sqlite3_filename_journal (locks->path), O_RDONLY | O_CLOEXEC, 0);
  char first = 0;

  if (journal < 0)
    return errno != ENOENT;
  (void) !read (journal, &first, 1);
  close (journal);
  return first != 0;
}

/* SQLite asks this when it has found a journal, and rolls it back if no writer holds the lock. */
static int
check_reserved_lock (sqlite3_file *file, int *is_reserved)
{
  const Locks *locks = get_locks (file);
  struct flock range = { F_WRLCK, SEEK_SET, RESERVED_BYTE, 1 };

  if (has_moved (locks))
    return UC_VFS_MOVED;
  if (fcntl (locks->descriptor, F_OFD_GETLK, &range) != 0)
    return SQLITE_IOERR_LOCK;
  *is_reserved =
    (locks->level >= SQLITE_LOCK_RESERVED && !locks->is_seized) || range.l_type != F_UNLCK;
  return *is_reserved || locks->is_seized || !is_journal_in_force (locks) ? SQLITE_OK
                                                                          : UC_VFS_JOURNAL;
}

static int
close_file (sqlite3_file *file)
{
  const Locks *locks = get_locks (file);

  /* A child between fork and exec shares the descriptor, so closing alone might not unlock. */
  unlock_file (file, SQLITE_LOCK_NONE);
  close (locks->descriptor);
  return locks->base_methods->xClose (file);
}

static int
open_file (sqlite3_vfs *vfs, const char *path, sqlite3_file *file, int flags, int *out_flags)
{
  Locks *locks = get_locks (file);
  int granted = 0;
  int moved = FALSE;
  const int status = base_vfs->xOpen (base_vfs, path, file, flags, &granted);

  if (out_flags != NULL)
    *out_flags = granted;
  if (status != SQLITE_OK || path == NULL || !(flags & SQLITE_OPEN_MAIN_DB))
    return status;

  *locks = (Locks){
    .methods = *file->pMethods,
    .base_methods = file->pMethods,
    .path = path,
    .descriptor =
      g_open (path, (granted & SQLITE_OPEN_READONLY ? O_RDONLY : O_RDWR) | O_CLOEXEC, 0),
  };
  if (locks->descriptor < 0)
    return SQLITE_CANTOPEN;

  locks->methods.xLock = lock_file;
  locks->methods.xUnlock = unlock_file;
  locks->methods.xCheckReservedLock = check_reserved_lock;
  locks->methods.xClose = close_file;
  file->pMethods = &locks->methods;

  /* The two descriptors must be of one file. */
  file->pMethods->xFileControl (file, SQLITE_FCNTL_HAS_MOVED, &moved);
  return moved ? UC_VFS_MOVED : SQLITE_OK;
}

static gpointer
register_vfs (gpointer data)
{
  static sqlite3_vfs vfs;

  /* Counting its memory makes all of SQLite's threads queue for one mutex. This is refused, and
   * does no harm, if something else in the process has started SQLite. */
  sqlite3_config (SQLITE_CONFIG_MEMSTATUS, FALSE);
  base_vfs = sqlite3_vfs_find (NULL);
  vfs = *base_vfs;
  vfs.zName = "undercroft";
  vfs.szOsFile = (int) (get_locks_offset () + sizeof (Locks));
  vfs.xOpen = open_file;
  sqlite3_vfs_register (&vfs, FALSE);
  return &vfs;
}

const sqlite3_vfs *
uc_vfs_get (void)
{
  static GOnce once = G_ONCE_INIT;

  return g_once (&once, register_vfs, NULL);
}

int
uc_vfs_seize (sqlite3 *connection)
{
  sqlite3_file *file = NULL;
  int status;

  sqlite3_file_control (connection, "main", SQLITE_FCNTL_FILE_POINTER, &file);
  status = lock_file (file, SQLITE_LOCK_SHARED);
  if (status == SQLITE_OK)
    status = lock_file (file, SQLITE_LOCK_EXCLUSIVE);
  /* Two that waited with their shared locks would wait for each other. */
  if (status != SQLITE_OK)
    unlock_file (file, SQLITE_LOCK_NONE);
  get_locks (file)->is_seized = status == SQLITE_OK;
  return status;
}

/* NULL for a temporary database. */
static const Locks *
find_locks (sqlite3 *connection)
{
  sqlite3_file *file = NULL;

  sqlite3_file_control (connection, "main", SQLITE_FCNTL_FILE_POINTER, &file);
  return file->pMethods != NULL && file->pMethods->xLock == lock_file ? get_locks (file) : NULL;
}

gboolean
uc_vfs_is_holder_at_work (sqlite3 *connection)
{
  const Locks *locks = find_locks (connection);
  /* With the pending byte, a writer waits only for the last readers. All others wait for a writer.
   */
  struct flock range = locks != NULL && locks->level == SQLITE_LOCK_PENDING
                         ? (struct flock){ F_WRLCK, SEEK_SET, SHARED_FIRST, SHARED_SIZE }
                         : (struct flock){ F_RDLCK, SEEK_SET, PENDING_BYTE, 2 };
  GStatBuf status;

  if (locks == NULL || fcntl (locks->descriptor, F_OFD_GETLK, &range) != 0 ||
      range.l_type == F_UNLCK)
    return FALSE;
  /* Only a lock on the open file, which is our kind, belongs to no process. */
  return range.l_pid == -1 || (fstat (locks->descriptor, &status) == 0 &&
                               ABS (g_get_real_time () / G_USEC_PER_SEC - status.st_mtime) <= 1);
}

gboolean
uc_vfs_is_unlinked (sqlite3 *connection)
{
  const Locks *locks = find_locks (connection);
  GStatBuf status;

  return locks != NULL && fstat (locks->descriptor, &status) == 0 && status.st_nlink == 0;
}

gboolean
uc_vfs_accepts_path (const char *path)
{
  return strlen (path) + strlen ("-journal") <= (gsize) uc_vfs_get ()->mxPathname;
}
