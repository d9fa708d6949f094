#include "uc-output.h"

struct UcOutput {
  GFile *placeholder; /* The empty file that we made, until it is replaced. */
  GFileOutputStream *replacement;
  GOutputStream *buffer;
};

UcOutput *
uc_output_new (GFile *file, GCancellable *cancellable, GError **error)
{
  g_autoptr (UcOutput) self = g_new0 (UcOutput, 1);
  /* GIO writes aside and renames only if the file exists, so make sure that it does. */
  g_autoptr (GFileOutputStream) created = g_file_create (file, G_FILE_CREATE_NONE, NULL, NULL);

  if (created != NULL)
    self->placeholder = g_object_ref (file);
  self->replacement = g_file_replace (file, NULL, FALSE, G_FILE_CREATE_NONE, cancellable, error);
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
  if (self->placeholder != NULL)
    g_file_delete (self->placeholder, NULL, NULL);

  g_clear_object (&self->buffer);
  g_clear_object (&self->replacement);
  g_clear_object (&self->placeholder);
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

  g_clear_object (&self->placeholder);
  return TRUE;
}
