#include "uc-single-exporter.h"

#include "uc-error.h"

#include <glib/gi18n-lib.h>

typedef struct {
  UcSink sink;
  const UcSingleFormat *format;
  GOutputStream *stream;
  GBytes *encoded;
} Exporter;

static gboolean
refuse_count (const Exporter *self, GError **error)
{
  g_set_error_literal (error, UC_ERROR, UC_ERROR_INVALID, _ (self->format->wrong_count));
  return FALSE;
}

static gboolean
add (UcSink *sink, const UcContent *content, const UcSolution *solution, GCancellable *cancellable,
     GError **error)
{
  Exporter *self = (Exporter *) sink;

  if (self->encoded != NULL)
    return refuse_count (self, error);
  if (!self->format->check_size (uc_dungeon_get_size (content->dungeon), error))
    return FALSE;
  self->encoded = self->format->encode (content, sink->needs_solutions ? solution : NULL);
  return TRUE;
}

static gboolean
finish (UcSink *sink, GCancellable *cancellable, GError **error)
{
  const Exporter *self = (Exporter *) sink;

  if (self->encoded == NULL)
    return refuse_count (self, error);
  return g_output_stream_write_all (self->stream, g_bytes_get_data (self->encoded, NULL),
                                    g_bytes_get_size (self->encoded), NULL, cancellable, error);
}

static void
exporter_free (UcSink *sink)
{
  g_autofree Exporter *self = (Exporter *) sink;

  g_object_unref (self->stream);
  g_bytes_unref (self->encoded);
}

UcSink *
uc_single_exporter_new (const UcSingleFormat *format, GOutputStream *stream,
                        gboolean needs_solution)
{
  g_return_val_if_fail (G_IS_OUTPUT_STREAM (stream), NULL);

  static const UcSinkKind kind = { add, finish, exporter_free };

  return g_memdup2 (&(Exporter){ { &kind, needs_solution }, format, g_object_ref (stream) },
                    sizeof (Exporter));
}
