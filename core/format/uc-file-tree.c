#include "uc-file-tree.h"

#include "uc-atomic-file.h"
#include "uc-file-guard.h"
#include "uc-new-files.h"
#include "uc-zip.h"

struct UcFileTree {
  UcAtomicFile *zip_file;
  UcZipWriter *zip;
  UcNewFiles *folder;
  GError *error;
};

static gboolean
open_target (UcFileTree *self, GFile *target, gboolean is_zip, GError **error)
{
  if (!is_zip) {
    self->folder = uc_new_files_new (target, error);
    return self->folder != NULL &&
           uc_new_files_check_no_tests (self->folder, "(?i)\\.(in|out|ans|cdf)$|^problem\\.yaml$",
                                        error);
  }
  if (uc_file_check_overwrite (target, error))
    self->zip_file = uc_atomic_file_new (target, NULL, error);
  if (self->zip_file != NULL)
    self->zip = uc_zip_writer_new (uc_atomic_file_get_stream (self->zip_file));
  return self->zip != NULL;
}

UcFileTree *
uc_file_tree_new (GFile *target, gboolean is_zip, GError **error)
{
  g_return_val_if_fail (G_IS_FILE (target), NULL);

  UcFileTree *self = g_new0 (UcFileTree, 1);

  if (!open_target (self, target, is_zip, error))
    g_clear_pointer (&self, uc_file_tree_free);
  return self;
}

void
uc_file_tree_free (UcFileTree *self)
{
  g_clear_pointer (&self->zip, uc_zip_writer_free);
  g_clear_pointer (&self->zip_file, uc_atomic_file_free);
  g_clear_pointer (&self->folder, uc_new_files_free);
  g_clear_error (&self->error);
  g_free (self);
}

void
uc_file_tree_add (UcFileTree *self, GBytes *content, const char *format, ...)
{
  g_autoptr (GBytes) owned = content;
  g_autofree char *path = NULL;
  va_list arguments;

  va_start (arguments, format);
  path = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  if (self->error == NULL && self->zip != NULL)
    uc_zip_writer_add (self->zip, path, owned, &self->error);
  else if (self->error == NULL)
    uc_new_files_add (self->folder, path, owned, &self->error);
}

gboolean
uc_file_tree_commit (UcFileTree *self, GCancellable *cancellable, GError **error)
{
  if (self->error != NULL) {
    g_propagate_error (error, g_steal_pointer (&self->error));
    return FALSE;
  }
  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return FALSE;
  if (self->zip == NULL)
    return uc_new_files_commit (self->folder, error);
  return uc_zip_writer_finish (self->zip, error) &&
         uc_atomic_file_commit (self->zip_file, NULL, error);
}
