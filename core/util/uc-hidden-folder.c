/* Whoever has a hidden folder holds a read lock on its parent, which ends with the process. So
 * where nobody holds one, the hidden folders are abandoned. */

#include "uc-hidden-folder.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <unistd.h>

/* By descriptor, so that a link under such a name leads nowhere. */
static void
delete_folder (int parent, const char *name)
{
  DIR *folder = fdopendir (openat (parent, name, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC));

  if (folder == NULL)
    return;
  for (const struct dirent *entry; (entry = readdir (folder)) != NULL;)
    if (!g_str_equal (entry->d_name, ".") && !g_str_equal (entry->d_name, "..") &&
        unlinkat (dirfd (folder), entry->d_name, 0) != 0)
      delete_folder (dirfd (folder), entry->d_name);
  closedir (folder);
  unlinkat (parent, name, AT_REMOVEDIR);
}

/* They are listed before the lock is looked for, since another may be made at any moment. */
static void
delete_abandoned (const char *parent, int descriptor)
{
  g_autoptr (GDir) children = g_dir_open (parent, 0, NULL);
  g_autoptr (GPtrArray) found = g_ptr_array_new_with_free_func (g_free);
  struct flock other = { F_WRLCK, SEEK_SET };

  for (const char *name; children != NULL && (name = g_dir_read_name (children)) != NULL;)
    if (g_str_has_prefix (name, ".undercroft-") && g_str_has_suffix (name, ".part"))
      g_ptr_array_add (found, g_build_filename (parent, name, NULL));
  if (fcntl (descriptor, F_OFD_GETLK, &other) == 0 && other.l_type == F_UNLCK)
    for (guint i = 0; i < found->len; i++)
      delete_folder (AT_FDCWD, found->pdata[i]);
}

UcHiddenFolder *
uc_hidden_folder_new (const char *parent)
{
  UcHiddenFolder self = { g_build_filename (parent, ".undercroft-XXXXXX.part", NULL),
                          g_open (parent, O_RDONLY | O_DIRECTORY | O_CLOEXEC, 0) };
  int cause;

  if (fcntl (self.parent, F_OFD_SETLK, &(struct flock){ F_RDLCK, SEEK_SET }) == 0)
    delete_abandoned (parent, self.parent);
  if (g_mkdtemp_full (self.path, 0777) != NULL)
    return g_memdup2 (&self, sizeof self);
  cause = errno;
  close (self.parent);
  g_free (self.path);
  errno = cause;
  return NULL;
}

void
uc_hidden_folder_free (UcHiddenFolder *self)
{
  delete_folder (AT_FDCWD, self->path);
  close (self->parent);
  g_free (self->path);
  g_free (self);
}
