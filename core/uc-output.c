#include "uc-output.h"

#include <stdlib.h>

struct UcOutput {
  GFile *file;
  gboolean is_placeholder; /* We made the file, and it is empty until it is replaced. */
  GFileInfo *permissions;
  GFileOutputStream *replacement;
  GOutputStream *buffer;
};

UcOutput *
uc_output_new (GFile *file, GCancellable *cancellable, GError **error)
{
  g_autoptr (UcOutput) self = g_new0 (UcOutput, 1);
  /* GIO writes aside and renames only if the file exists, so make sure that it does. */
  g_autoptr (GFileOutputStream) created = g_file_create (file, G_FILE_CREATE_NONE, NULL, NULL);
  g_autofree char *target =
    g_file_peek_path (file) != NULL ? realpath (g_file_peek_path (file), NULL) : NULL;
  GFileCreateFlags flags = G_FILE_CREATE_NONE;

  self->file = target != NULL ? g_file_new_for_path (target) : g_object_ref (file);
  self->is_placeholder = created != NULL;
  /* Without this flag, GIO empties a file at once if it has other names or another owner. With it,
   * GIO would replace a link that leads to no file, such as /dev/stdout in a pipeline. */
  if (target != NULL) {
    flags = G_FILE_CREATE_REPLACE_DESTINATION | G_FILE_CREATE_PRIVATE;
    self->permissions = g_file_query_info (self->file, "unix::*", 0, NULL, NULL);
  }
  self->replacement = g_file_replace (self->file, NULL, FALSE, flags, cancellable, error);
  if (self->replacement == NULL)
    return NULL;

  self->buffer = g_buffered_output_stream_new_sized (G_OUTPUT_STREAM (self->replacement), 1 << 16);
  g_filter_output_stream_set_close_base_stream (G_FILTER_OUTPUT_STREAM (self->buffer), FALSE);
  return g_steal_pointer (&self);
}

void
uc_output_free (UcOutput *self)
{
  g_autoptr (GCancellable) cancelled = g_cancellable_new ();

  /* A cancelled close is GIO's way to abandon a replacement. */
  g_cancellable_cancel (cancelled);
  if (self->replacement != NULL)
    g_output_stream_close (G_OUTPUT_STREAM (self->replacement), cancelled, NULL);
  if (self->is_placeholder)
    g_file_delete (self->file, NULL, NULL);

  g_clear_object (&self->buffer);
  g_clear_object (&self->replacement);
  g_clear_object (&self->permissions);
  g_clear_object (&self->file);
  g_free (self);
}

GOutputStream *
uc_output_get_stream (const UcOutput *self)
{
  return self->buffer;
}

/* One by one, as far as we may: only root gives a file away, and some file systems keep none. */
static void
restore_permissions (const UcOutput *self)
{
  const char *const keys[] = { G_FILE_ATTRIBUTE_UNIX_GID, G_FILE_ATTRIBUTE_UNIX_MODE,
                               G_FILE_ATTRIBUTE_UNIX_UID };

  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++) {
    if (g_file_info_has_attribute (self->permissions, keys[i]))
      g_file_set_attribute_uint32 (self->file, keys[i],
                                   g_file_info_get_attribute_uint32 (self->permissions, keys[i]),
                                   G_FILE_QUERY_INFO_NONE, NULL, NULL);
  }
}

gboolean
uc_output_commit (UcOutput *self, GCancellable *cancellable, GError **error)
{
  if (!g_output_stream_flush (self->buffer, cancellable, error) ||
      !g_output_stream_close (G_OUTPUT_STREAM (self->replacement), cancellable, error))
    return FALSE;

  self->is_placeholder = FALSE;
  if (self->permissions != NULL)
    restore_permissions (self);
  return TRUE;
}
