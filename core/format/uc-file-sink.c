#include "uc-file-sink.h"

#include "uc-atomic-file.h"
#include "uc-file-guard.h"

typedef struct {
  UcSink sink;
  UcSink *inner;
  GFile *file;
  UcAtomicFile *output;
  UcCompanionFunc write_companion;
} FileSink;

static void
describe (UcSink *sink, const UcMetadata *metadata)
{
  uc_sink_describe (((FileSink *) sink)->inner, metadata);
}

static gboolean
add (UcSink *sink, const UcContent *content, const UcSolution *solution, GCancellable *cancellable,
     GError **error)
{
  return uc_sink_add (((FileSink *) sink)->inner, content, solution, cancellable, error);
}

static gboolean
finish (UcSink *sink, GCancellable *cancellable, GError **error)
{
  const FileSink *self = (FileSink *) sink;
  const gboolean has_companion =
    self->write_companion != NULL && uc_atomic_file_get_temporary_path (self->output) != NULL;

  if (!uc_sink_finish (self->inner, cancellable, error))
    return FALSE;
  sink->warning = g_strdup (self->inner->warning);
  return (!has_companion || self->write_companion (self->file, cancellable, error)) &&
         uc_atomic_file_commit (self->output, cancellable, error);
}

static void
file_sink_free (UcSink *sink)
{
  g_autofree FileSink *self = (FileSink *) sink;

  uc_sink_free (self->inner);
  uc_atomic_file_free (self->output);
  g_object_unref (self->file);
}

UcSink *
uc_file_sink_new (GFile *file, UcStreamSinkFunc new_sink, UcCompanionFunc write_companion,
                  GError **error)
{
  g_return_val_if_fail (G_IS_FILE (file), NULL);

  static const UcSinkKind kind = { add, finish, file_sink_free, .describe = describe };
  UcAtomicFile *output =
    uc_file_check_overwrite (file, error) ? uc_atomic_file_new (file, NULL, error) : NULL;
  UcSink *inner;

  if (output == NULL)
    return NULL;
  inner = new_sink (uc_atomic_file_get_stream (output));
  return g_memdup2 (
    &(FileSink){
      { &kind, inner->needs_solutions }, inner, g_object_ref (file), output, write_companion },
    sizeof (FileSink));
}
