#include "uc-new-files.h"

#include "uc-path.h"

#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>

struct UcNewFiles {
  char *folder;
  char *hidden;
  gboolean folder_exists;
  GPtrArray *names;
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
  g_autofree char *hidden =
    path != NULL ? g_build_filename (existing, ".undercroft-XXXXXX", NULL) : NULL;
  UcNewFiles *self;

  if (path == NULL) {
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED, _ ("“%s” is not a local file"), name);
    return NULL;
  }
  if (g_mkdtemp_full (hidden, 0777) == NULL) {
    uc_set_error_from_errno (error, path);
    return NULL;
  }
  self = g_new (UcNewFiles, 1);
  *self = (UcNewFiles){ g_strdup (path), g_steal_pointer (&hidden), g_str_equal (existing, path),
                        g_ptr_array_new_with_free_func (g_free) };
  return self;
}

static void
delete_files (const char *folder, const GPtrArray *names, guint count)
{
  for (guint i = 0; i < count; i++) {
    g_autofree char *path = g_build_filename (folder, names->pdata[i], NULL);

    g_unlink (path);
  }
}

void
uc_new_files_free (UcNewFiles *self)
{
  delete_files (self->hidden, self->names, self->names->len);
  g_rmdir (self->hidden);
  g_ptr_array_unref (self->names);
  g_free (self->hidden);
  g_free (self->folder);
  g_free (self);
}

gboolean
uc_new_files_add (UcNewFiles *self, const char *name, GBytes *content, GError **error)
{
  g_autofree char *path = g_build_filename (self->hidden, name, NULL);

  g_ptr_array_add (self->names, g_strdup (name));
  return g_file_set_contents_full (path, g_bytes_get_data (content, NULL),
                                   (gssize) g_bytes_get_size (content), G_FILE_SET_CONTENTS_DURABLE,
                                   0666, error);
}

gboolean
uc_new_files_commit (UcNewFiles *self, GError **error)
{
  g_autofree char *parent = g_path_get_dirname (self->folder);

  if (!self->folder_exists)
    return (g_mkdir_with_parents (parent, 0777) == 0 &&
            g_rename (self->hidden, self->folder) == 0) ||
           uc_set_error_from_errno (error, self->folder);

  for (guint i = 0; i < self->names->len; i++) {
    g_autoptr (GFile) from = g_file_new_build_filename (self->hidden, self->names->pdata[i], NULL);
    g_autoptr (GFile) to = g_file_new_build_filename (self->folder, self->names->pdata[i], NULL);

    if (!g_file_move (from, to, G_FILE_COPY_NONE, NULL, NULL, NULL, error)) {
      delete_files (self->folder, self->names, i);
      return FALSE;
    }
  }
  return TRUE;
}
