#include "uc-format.h"

#include "uc-encoding.h"
#include "uc-error.h"
#include "uc-file-sink.h"
#include "uc-json-exporter.h"
#include "uc-judge-exporter.h"
#include "uc-judge-source.h"
#include "uc-test-set.h"
#include "uc-tiled-exporter.h"
#include "uc-vox-exporter.h"

#include <glib/gi18n-lib.h>

G_DEFINE_ENUM_TYPE (UcFormat, uc_format, G_DEFINE_ENUM_VALUE (UC_FORMAT_INPUT, "input"),
                    G_DEFINE_ENUM_VALUE (UC_FORMAT_ANSWERS, "answers"),
                    G_DEFINE_ENUM_VALUE (UC_FORMAT_WITH_ANSWERS, "with-answers"),
                    G_DEFINE_ENUM_VALUE (UC_FORMAT_PAIRS, "pairs"),
                    G_DEFINE_ENUM_VALUE (UC_FORMAT_JSON, "json"),
                    G_DEFINE_ENUM_VALUE (UC_FORMAT_TILED, "tiled"),
                    G_DEFINE_ENUM_VALUE (UC_FORMAT_VOX, "vox"))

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
  UcStreamSinkFunc new_sink;
  UcCompanionFunc write_companion;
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
  return uc_file_sink_new (target, formats[format].new_sink, formats[format].write_companion,
                           error);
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
