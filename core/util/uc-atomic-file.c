/* g_file_replace() does not serve: it creates a missing target at once, empty, and it empties one
 * that has other names or another owner. */

#include "uc-atomic-file.h"

#include "uc-hidden-folder.h"
#include "uc-output.h"
#include "uc-path.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>
#include <stdlib.h>
#include <unistd.h>

enum { MAX_LINKS = 40, BUFFER_SIZE = 1 << 16 };

#define OWN_DESCRIPTORS "/proc/self/fd"

struct UcAtomicFile {
  char *path; /* With its links followed. */
  UcHiddenFolder *hidden;
  char *temporary; /* In that folder. NULL if there is none. */
  int descriptor;
  GOutputStream *buffer;
};

static gboolean
is_own_descriptor (const char *path)
{
  g_autofree char *folder = g_path_get_dirname (path);

  return uc_is_same_file (folder, OWN_DESCRIPTORS);
}

/* Unlike realpath(), it reaches a file that does not exist yet, and stops at a descriptor. A loop
 * is left for the kernel to report. */
static char *
follow_links (const char *start)
{
  char *path = g_strdup (start);

  for (int i = 0; i < MAX_LINKS && !is_own_descriptor (path); i++) {
    g_autofree char *target = g_file_read_link (path, NULL);
    g_autofree char *folder = g_path_get_dirname (path);

    if (target == NULL)
      break;
    g_free (path);
    path = g_build_filename (g_path_is_absolute (target) ? "" : folder, target, NULL);
  }
  return path;
}

/* As far as we may: only root gives a file away, and some file systems keep no owners. */
static void
copy_permissions (int descriptor, const GStatBuf *original)
{
  if (fchown (descriptor, original->st_uid, original->st_gid) != 0)
    (void) !fchown (descriptor, (uid_t) -1, original->st_gid);
  fchmod (descriptor, original->st_mode & ACCESSPERMS);
}

/* @original is the file that it will replace, or NULL. */
static int
create_temporary (UcAtomicFile *self, const GStatBuf *original)
{
  g_autofree char *folder = g_path_get_dirname (self->path);
  int descriptor;

  self->hidden = uc_hidden_folder_new (folder);
  if (self->hidden == NULL)
    return -1;
  self->temporary = g_build_filename (self->hidden->path, "new", NULL);
  descriptor =
    g_open (self->temporary, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, original ? 0600 : 0666);
  if (descriptor >= 0 && original != NULL)
    copy_permissions (descriptor, original);
  return descriptor;
}

static int
open_descriptor (UcAtomicFile *self)
{
  GStatBuf status;

  if (g_stat (self->path, &status) != 0)
    return errno == ENOENT ? create_temporary (self, NULL) : -1;
  /* Opening it by name would start again at its beginning, over what a log already holds. */
  if (is_own_descriptor (self->path))
    return fcntl ((int) strtol (strrchr (self->path, '/') + 1, NULL, 10), F_DUPFD_CLOEXEC, 0);
  if (!S_ISREG (status.st_mode))
    return g_open (self->path, O_WRONLY | O_CLOEXEC, 0);
  return eaccess (self->path, W_OK) == 0 ? create_temporary (self, &status) : -1;
}

UcAtomicFile *
uc_atomic_file_new (GFile *file, GCancellable *cancellable, GError **error)
{
  g_return_val_if_fail (G_IS_FILE (file), NULL);

  const char *path = g_file_peek_path (file);
  g_autoptr (UcAtomicFile) self = NULL;
  g_autoptr (GOutputStream) stream = NULL;

  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return NULL;
  if (path == NULL) {
    g_autofree char *name = g_file_get_parse_name (file);

    g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED, _ ("“%s” is not a local file"), name);
    return NULL;
  }

  self = g_new0 (UcAtomicFile, 1);
  self->path = follow_links (path);
  self->descriptor = open_descriptor (self);
  if (self->descriptor < 0) {
    uc_set_error_from_errno (error, path);
    return NULL;
  }
  stream = uc_output_new (self->descriptor, path);
  self->buffer = g_buffered_output_stream_new_sized (stream, BUFFER_SIZE);
  return g_steal_pointer (&self);
}

void
uc_atomic_file_free (UcAtomicFile *self)
{
  g_autoptr (GCancellable) cancelled = g_cancellable_new ();

  /* A plain close would flush, and could wait for ever on a pipe that nobody reads. */
  g_cancellable_cancel (cancelled);
  if (self->buffer != NULL)
    g_output_stream_close (self->buffer, cancelled, NULL);
  if (self->descriptor >= 0)
    close (self->descriptor);
  g_clear_pointer (&self->hidden, uc_hidden_folder_free);

  g_clear_object (&self->buffer);
  g_free (self->temporary);
  g_free (self->path);
  g_free (self);
}

GOutputStream *
uc_atomic_file_get_stream (const UcAtomicFile *self)
{
  return self->buffer;
}

const char *
uc_atomic_file_get_path (const UcAtomicFile *self)
{
  return self->path;
}

void
uc_atomic_file_restrict_mode (UcAtomicFile *self, const char *model)
{
  GStatBuf status;
  const mode_t allowed = S_IRWXU | (g_stat (model, &status) == 0 ? status.st_mode : 0);

  if (self->temporary != NULL && fstat (self->descriptor, &status) == 0)
    fchmod (self->descriptor, status.st_mode & allowed & ACCESSPERMS);
}

const char *
uc_atomic_file_get_temporary_path (const UcAtomicFile *self)
{
  return self->temporary;
}

gboolean
uc_atomic_file_commit (UcAtomicFile *self, GCancellable *cancellable, GError **error)
{
  if (g_cancellable_set_error_if_cancelled (cancellable, error) ||
      !g_output_stream_flush (self->buffer, cancellable, error))
    return FALSE;
  if (self->temporary == NULL)
    return TRUE;
  if (g_fsync (self->descriptor) != 0 || g_rename (self->temporary, self->path) != 0)
    return uc_set_error_from_errno (error, self->path);

  /* Not every file system can sync a folder, and the file is in place by now, so it may fail. */
  g_fsync (self->hidden->parent);
  return TRUE;
}

gboolean
uc_atomic_file_write (GFile *file, GBytes *content, GCancellable *cancellable, GError **error)
{
  g_autoptr (UcAtomicFile) self = uc_atomic_file_new (file, cancellable, error);

  return self != NULL &&
         g_output_stream_write_all (uc_atomic_file_get_stream (self),
                                    g_bytes_get_data (content, NULL), g_bytes_get_size (content),
                                    NULL, cancellable, error) &&
         uc_atomic_file_commit (self, cancellable, error);
}

static gboolean
check_name_is_free (const char *path, GError **error)
{
  if (!g_file_test (path, G_FILE_TEST_EXISTS))
    return TRUE;
  errno = EEXIST;
  return uc_set_error_from_errno (error, path);
}

gboolean
uc_atomic_file_copy (const char *from, const char *to, GCancellable *cancellable, GError **error)
{
  g_autoptr (GFile) source = uc_file_new_for_path (from);
  g_autoptr (GFile) target = uc_file_new_for_path (to);
  g_autoptr (GInputStream) input =
    check_name_is_free (to, error) ? uc_file_read (source, cancellable, error) : NULL;
  g_autoptr (UcAtomicFile) self =
    input != NULL ? uc_atomic_file_new (target, cancellable, error) : NULL;

  if (self == NULL)
    return FALSE;
  uc_atomic_file_restrict_mode (self, from);
  return g_output_stream_splice (self->buffer, input, G_OUTPUT_STREAM_SPLICE_NONE, cancellable,
                                 error) >= 0 &&
         check_name_is_free (to, error) && uc_atomic_file_commit (self, cancellable, error);
}
