#include "uc-new-files.h"

#include "uc-error.h"
#include "uc-hidden-folder.h"
#include "uc-output.h"
#include "uc-path.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>
#include <unistd.h>

struct UcNewFiles {
  char *folder;
  UcHiddenFolder *hidden;
  gboolean folder_exists;
  GPtrArray *names; /* Of the files and folders at the top. */
};

/* The hidden folder must be on the same disk as the files will be. */
static char *
find_existing (const char *path)
{
  char *existing = g_strdup (path);

  while (!g_file_test (existing, G_FILE_TEST_EXISTS) && !g_str_equal (existing, "/")) {
    g_autofree char *child = existing;

    existing = g_path_get_dirname (child);
  }
  return existing;
}

UcNewFiles *
uc_new_files_new (GFile *folder, GError **error)
{
  const char *path = g_file_peek_path (folder);
  g_autofree char *name = g_file_get_parse_name (folder);
  g_autofree char *existing = path != NULL ? find_existing (path) : NULL;
  UcHiddenFolder *hidden = path != NULL ? uc_hidden_folder_new (existing) : NULL;
  UcNewFiles *self;

  if (path == NULL) {
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED, _ ("“%s” is not a local file"), name);
    return NULL;
  }
  if (hidden == NULL) {
    uc_set_error_from_errno (error, path);
    return NULL;
  }
  self = g_new (UcNewFiles, 1);
  *self = (UcNewFiles){ g_strdup (path), hidden, g_str_equal (existing, path),
                        g_ptr_array_new_with_free_func (g_free) };
  return self;
}

static void
take_back (const UcNewFiles *self, guint count)
{
  for (guint i = 0; i < count; i++) {
    g_autofree char *from = g_build_filename (self->folder, self->names->pdata[i], NULL);
    g_autofree char *to = g_build_filename (self->hidden->path, self->names->pdata[i], NULL);

    g_rename (from, to);
  }
}

void
uc_new_files_free (UcNewFiles *self)
{
  uc_hidden_folder_free (self->hidden);
  g_ptr_array_unref (self->names);
  g_free (self->folder);
  g_free (self);
}

gboolean
uc_new_files_add (UcNewFiles *self, const char *name, GBytes *content, GError **error)
{
  g_autofree char *path = g_build_filename (self->hidden->path, name, NULL);
  g_autofree char *parent = g_path_get_dirname (path);
  g_autofree char *target = g_build_filename (self->folder, name, NULL);
  g_autofree char *top = g_strndup (name, strcspn (name, "/"));
  const int descriptor = g_mkdir_with_parents (parent, 0777) == 0
                           ? g_open (path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666)
                           : -1;
  g_autoptr (GOutputStream) stream = NULL;
  gboolean written;

  if (descriptor < 0)
    return uc_set_error_from_errno (error, target);
  if (g_str_equal (top, name) ||
      !g_ptr_array_find_with_equal_func (self->names, top, g_str_equal, NULL))
    g_ptr_array_add (self->names, g_steal_pointer (&top));
  stream = uc_output_new (descriptor, target);
  written = g_output_stream_write_all (stream, g_bytes_get_data (content, NULL),
                                       g_bytes_get_size (content), NULL, NULL, error) &&
            (g_fsync (descriptor) == 0 || uc_set_error_from_errno (error, target));
  close (descriptor);
  return written;
}

gboolean
uc_new_files_commit (UcNewFiles *self, GError **error)
{
  g_autofree char *parent = g_path_get_dirname (self->folder);

  if (!self->folder_exists)
    return (g_mkdir_with_parents (parent, 0777) == 0 &&
            g_rename (self->hidden->path, self->folder) == 0) ||
           uc_set_error_from_errno (error, self->folder);

  for (guint i = 0; i < self->names->len; i++) {
    g_autofree char *from = g_build_filename (self->hidden->path, self->names->pdata[i], NULL);
    g_autofree char *to = g_build_filename (self->folder, self->names->pdata[i], NULL);
    const gboolean is_taken = uc_path_is_taken (to);

    errno = EEXIST;
    if (is_taken || g_rename (from, to) != 0) {
      uc_set_error_from_errno (error, to);
      take_back (self, i);
      return FALSE;
    }
  }
  return TRUE;
}

gboolean
uc_new_files_check_no_tests (const UcNewFiles *self, const char *pattern, GError **error)
{
  g_autoptr (GDir) children = g_dir_open (self->folder, 0, NULL);

  for (const char *child; children != NULL && (child = g_dir_read_name (children)) != NULL;)
    if (g_regex_match_simple (pattern, child, G_REGEX_RAW, 0)) {
      g_autofree char *name = g_filename_display_name (self->folder);
      g_autofree char *example = g_filename_display_name (child);

      g_set_error (error, UC_ERROR, UC_ERROR_INVALID,
                   _ ("%s already holds tests (it has %s); choose another folder"), name, example);
      return FALSE;
    }
  return TRUE;
}
