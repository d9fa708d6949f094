#include "uc-format.h"

#include "uc-atomic-file.h"
#include "uc-encoding.h"
#include "uc-error.h"
#include "uc-file-guard.h"
#include "uc-json-exporter.h"
#include "uc-judge-exporter.h"
#include "uc-judge-source.h"
#include "uc-test-set.h"
#include "uc-tiled-exporter.h"
#include "uc-vox-exporter.h"

#include <glib/gi18n-lib.h>

typedef UcSink *(*StreamSinkFunc) (GOutputStream *stream);

/* Writes whatever @file needs beside it. */
typedef gboolean (*CompanionFunc) (GFile *file, GCancellable *cancellable, GError **error);

typedef struct {
  UcSink sink;
  UcSink *inner;
  GFile *file;
  UcAtomicFile *output;
  CompanionFunc write_companion;
} FileSink;

G_DEFINE_ENUM_TYPE (UcFormat, uc_format, G_DEFINE_ENUM_VALUE (UC_FORMAT_INPUT, "input"),
                    G_DEFINE_ENUM_VALUE (UC_FORMAT_ANSWERS, "answers"),
                    G_DEFINE_ENUM_VALUE (UC_FORMAT_WITH_ANSWERS, "with-answers"),
                    G_DEFINE_ENUM_VALUE (UC_FORMAT_PAIRS, "pairs"),
                    G_DEFINE_ENUM_VALUE (UC_FORMAT_JSON, "json"),
                    G_DEFINE_ENUM_VALUE (UC_FORMAT_TILED, "tiled"),
                    G_DEFINE_ENUM_VALUE (UC_FORMAT_VOX, "vox"))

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

/* Sends the output of another sink into a file, which gets all of it or stays as it was. It refuses
 * to write over an archive. @write_companion may be NULL, and is not called for a pipe or a device.
 */
static UcSink *
file_sink_new (GFile *file, StreamSinkFunc new_sink, CompanionFunc write_companion, GError **error)
{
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

static UcSink *
new_input_sink (GOutputStream *stream)
{
  return uc_judge_exporter_new_for_streams (stream, NULL);
}

static UcSink *
new_answers_sink (GOutputStream *stream)
{
  return uc_judge_exporter_new_for_streams (NULL, stream);
}

static GFile *
find_answers_file (GFile *input)
{
  g_autoptr (GFile) folder = g_file_get_parent (input);
  g_autofree char *stem = g_file_get_basename (input);
  g_autofree char *name = NULL;

  if (g_str_has_suffix (stem, ".in"))
    *strrchr (stem, '.') = '\0';
  name = g_strconcat (stem, ".ans", NULL);
  return g_file_get_child (folder, name);
}

/* The user has agreed to replace @target, and its answers go with it. But an answer file with no
 * such input belongs to something else. */
static UcSink *
open_with_answers (GFile *target, GError **error)
{
  g_autoptr (GFile) answers = find_answers_file (target);
  g_autofree char *name = g_file_get_parse_name (answers);

  if (g_file_query_exists (target, NULL) || !g_file_query_exists (answers, NULL))
    return uc_judge_exporter_new_for_files (target, answers, error);
  g_set_error (error, UC_ERROR, UC_ERROR_INVALID, _ ("%s exists already; choose another name"),
               name);
  return NULL;
}

/* A format is either one stream, or has its own way to open its files. */
static const struct {
  const char *ending;
  StreamSinkFunc new_sink;
  CompanionFunc write_companion;
  UcSink *(*open_files) (GFile *target, GError **error);
} formats[] = {
  [UC_FORMAT_INPUT] = { ".in", new_input_sink },
  [UC_FORMAT_ANSWERS] = { ".ans", new_answers_sink },
  [UC_FORMAT_WITH_ANSWERS] = { ".in", .open_files = open_with_answers },
  [UC_FORMAT_PAIRS] = { NULL, .open_files = uc_judge_exporter_new_for_pairs },
  [UC_FORMAT_JSON] = { ".json", uc_json_exporter_new },
  [UC_FORMAT_TILED] = { ".tmj", uc_tiled_exporter_new, uc_tiled_write_picture },
  [UC_FORMAT_VOX] = { ".vox", uc_vox_exporter_new },
};

const char *
uc_format_get_ending (UcFormat format)
{
  g_return_val_if_fail (format < G_N_ELEMENTS (formats), NULL);

  return formats[format].ending;
}

UcSink *
uc_format_open_stream (UcFormat format, GOutputStream *stream)
{
  g_return_val_if_fail (format < G_N_ELEMENTS (formats) && formats[format].new_sink != NULL, NULL);

  return formats[format].new_sink (stream);
}

UcSink *
uc_format_open_sink (UcFormat format, GFile *target, GError **error)
{
  g_return_val_if_fail (format < G_N_ELEMENTS (formats), NULL);
  g_return_val_if_fail (G_IS_FILE (target), NULL);

  if (formats[format].open_files != NULL)
    return formats[format].open_files (target, error);
  return file_sink_new (target, formats[format].new_sink, formats[format].write_companion, error);
}

UcSource *
uc_format_open_source (GFile *file, const UcReadOptions *options, GCancellable *cancellable,
                       GError **error)
{
  g_autoptr (GFileInputStream) stream = NULL;
  g_autoptr (GInputStream) decoded = NULL;
  g_autoptr (GFileInfo) info = NULL;

  if (uc_file_is_set (file))
    return uc_test_set_open (file, options, UC_TEST_SET_LENIENT, cancellable, error);

  stream = g_file_read (file, cancellable, error);
  if (stream == NULL)
    return NULL;
  info = g_file_input_stream_query_info (stream, G_FILE_ATTRIBUTE_STANDARD_SIZE, NULL, NULL);
  decoded = uc_encoding_decode (options->encoding, G_INPUT_STREAM (stream));
  return uc_judge_source_new_buffered (decoded, info != NULL ? g_file_info_get_size (info) : 0,
                                       cancellable, error);
}
