#include "uc-output.h"

#include <stdlib.h>

struct UcOutput {
  GFile *file;
  gboolean is_placeholder; /* We made the file, and it is empty until it is replaced. */
  GFileInfo *permissions;
  GFileOutputStream *replacement;
  GOutputStream *buffer;
};

static GFile *
follow_links (GFile *file)
{
  g_autofree char *target =
    g_file_peek_path (file) != NULL ? realpath (g_file_peek_path (file), NULL) : NULL;

  return target != NULL ? g_file_new_for_path (target) : g_object_ref (file);
}

UcOutput *
uc_output_new (GFile *file, GCancellable *cancellable, GError **error)
{
  g_autoptr (UcOutput) self = g_new0 (UcOutput, 1);
  /* GIO writes aside and renames only if the file exists, so make sure that it does. */
  g_autoptr (GFileOutputStream) created = g_file_create (file, G_FILE_CREATE_NONE, NULL, NULL);

  self->file = follow_links (file);
  self->is_placeholder = created != NULL;
  self->permissions = g_file_query_info (self->file, G_FILE_ATTRIBUTE_UNIX_MODE, 0, NULL, NULL);
  /* Unless told to replace it, GIO empties a file at once if it has other names or another owner.
   */
  self->replacement =
    g_file_replace (self->file, NULL, FALSE,
                    G_FILE_CREATE_REPLACE_DESTINATION | G_FILE_CREATE_PRIVATE, cancellable, error);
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

gboolean
uc_output_commit (UcOutput *self, GCancellable *cancellable, GError **error)
{
  if (!g_output_stream_flush (self->buffer, cancellable, error) ||
      !g_output_stream_close (G_OUTPUT_STREAM (self->replacement), cancellable, error))
    return FALSE;

  self->is_placeholder = FALSE;
  /* Not every file system has them. */
  if (self->permissions != NULL)
    g_file_set_attributes_from_info (self->file, self->permissions, 0, NULL, NULL);
  return TRUE;
}
