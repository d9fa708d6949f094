#include "uc-format.h"

#include "uc-atomic-file.h"
#include "uc-error.h"
#include "uc-file-guard.h"
#include "uc-json-exporter.h"
#include "uc-judge-exporter.h"
#include "uc-path.h"
#include "uc-stream-source.h"
#include "uc-test-set.h"
#include "uc-tiled.h"
#include "uc-unpacker.h"
#include "uc-vox.h"

#include <glib/gi18n-lib.h>

/* Endings that no format of the table has, and that other programs would rely on. */
#define FOREIGN_ENDINGS \
  "tmx|tsx|gox|pdf|html|htm|png|svg|jpg|jpeg|csv|xml|doc|docx|xls|xlsx|" UC_PACKED_ENDINGS

typedef UcSink *(*StreamSinkFunc) (GOutputStream *stream, const UcFormatOptions *options);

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
                    G_DEFINE_ENUM_VALUE (UC_FORMAT_ZIP, "zip"),
                    G_DEFINE_ENUM_VALUE (UC_FORMAT_FOLDER, "folder"),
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
file_sink_new (GFile *file, const UcFormatOptions *options, StreamSinkFunc new_sink,
               CompanionFunc write_companion, GError **error)
{
  static const UcSinkKind kind = { add, finish, file_sink_free, .describe = describe };
  UcAtomicFile *output =
    uc_file_check_overwrite (file, error) ? uc_atomic_file_new (file, NULL, error) : NULL;
  UcSink *inner;

  if (output == NULL)
    return NULL;
  inner = new_sink (uc_atomic_file_get_stream (output), options);
  return g_memdup2 (
    &(FileSink){
      { &kind, inner->needs_solutions }, inner, g_object_ref (file), output, write_companion },
    sizeof (FileSink));
}

static UcSink *
new_input_sink (GOutputStream *stream, const UcFormatOptions *options)
{
  return uc_judge_exporter_new_for_streams (uc_problem_or_default (options->problem), stream, NULL);
}

static UcSink *
new_answers_sink (GOutputStream *stream, const UcFormatOptions *options)
{
  return uc_judge_exporter_new_for_streams (uc_problem_or_default (options->problem), NULL, stream);
}

static UcSink *
new_tiled_sink (GOutputStream *stream, const UcFormatOptions *options)
{
  return uc_tiled_exporter_new (stream);
}

static UcSink *
new_vox_sink (GOutputStream *stream, const UcFormatOptions *options)
{
  return uc_vox_exporter_new (stream, !options->omits_route);
}

static UcSink *
new_json_sink (GOutputStream *stream, const UcFormatOptions *options)
{
  return uc_json_exporter_new (stream);
}

GFile *
uc_format_find_second_file (UcFormat format, GFile *target)
{
  g_autofree char *stem = g_file_get_basename (target);
  g_autofree char *path = NULL;

  if (format != UC_FORMAT_WITH_ANSWERS)
    return NULL;
  if (uc_name_has_ending (stem, "in"))
    *strrchr (stem, '.') = '\0';
  path = g_strconcat ("../", stem, ".ans", NULL);
  return g_file_resolve_relative_path (target, path);
}

static UcSink *
open_with_answers (GFile *target, const UcFormatOptions *options, GError **error)
{
  g_autoptr (GFile) answers = uc_format_find_second_file (options->format, target);

  return uc_judge_exporter_new_for_files (uc_problem_or_default (options->problem), target, answers,
                                          error);
}

static UcSink *
open_pack (GFile *target, const UcFormatOptions *options, GError **error)
{
  return uc_pack_new (uc_problem_or_default (options->problem), target,
                      options->format == UC_FORMAT_ZIP, options->layout,
                      options->prefix != NULL ? options->prefix : "", error);
}

static UcSink *
open_pairs (GFile *target, const UcFormatOptions *options, GError **error)
{
  return uc_judge_exporter_new_for_pairs (uc_problem_or_default (options->problem), target, error);
}

/* A format is either one stream, or has its own way to open its files. */
static const struct {
  UcFormatInfo info;
  StreamSinkFunc new_sink;
  CompanionFunc write_companion;
  UcSink *(*open_files) (GFile *target, const UcFormatOptions *options, GError **error);
} formats[UC_N_FORMATS] = {
  [UC_FORMAT_INPUT] = { { N_ ("Input File"), N_ ("All dungeons in one .in file"), "in", NULL,
                          UC_FORMAT_FOR_JUDGE },
                        new_input_sink },
  [UC_FORMAT_ANSWERS] = { { N_ ("Answer File"), N_ ("Only the answers, a line for each dungeon"),
                            "ans", NULL, UC_FORMAT_FOR_JUDGE },
                          new_answers_sink },
  [UC_FORMAT_WITH_ANSWERS] = { { N_ ("Input and Answers"),
                                 N_ ("A .in file, and a .ans file beside it"), "in", NULL,
                                 UC_FORMAT_FOR_JUDGE },
                               .open_files = open_with_answers },
  [UC_FORMAT_ZIP] = { { N_ ("Test Set in a Zip"), N_ ("Two files for each test, ready to upload"),
                        "zip", NULL,
                        UC_FORMAT_FOR_JUDGE | UC_FORMAT_TAKES_TESTS | UC_FORMAT_IS_BINARY },
                      .open_files = open_pack },
  [UC_FORMAT_FOLDER] = { { N_ ("Test Set in a Folder"), N_ ("Two files for each test"), NULL, NULL,
                           UC_FORMAT_FOR_JUDGE | UC_FORMAT_TAKES_TESTS },
                         .open_files = open_pack },
  [UC_FORMAT_PAIRS] = { { N_ ("Numbered Pairs"), N_ ("Two files for each dungeon, in a folder"),
                          NULL, NULL, UC_FORMAT_FOR_JUDGE },
                        .open_files = open_pairs },
  [UC_FORMAT_TILED] = { { N_ ("Tiled Map"), N_ ("A tile layer for each level"), "tmj", "json",
                          UC_FORMAT_TAKES_ONE },
                        new_tiled_sink,
                        uc_tiled_write_picture },
  [UC_FORMAT_VOX] = { { N_ ("MagicaVoxel Model"), N_ ("Also for Goxel and other voxel editors"),
                        "vox", NULL,
                        UC_FORMAT_TAKES_ONE | UC_FORMAT_MAY_OMIT_ROUTE | UC_FORMAT_IS_BINARY },
                      new_vox_sink },
  [UC_FORMAT_JSON] = { { N_ ("JSON"), N_ ("Cells, name, tags, notes and route"), "json" },
                       new_json_sink },
};

const UcFormatInfo *
uc_format_get_info (UcFormat format)
{
  g_return_val_if_fail ((int) format < UC_N_FORMATS, NULL);

  return &formats[format].info;
}

static gboolean
has_ending (const char *name, const char *ending)
{
  return ending != NULL && uc_name_has_ending (name, ending);
}

gboolean
uc_format_find (const char *name, UcFormat *format)
{
  for (int i = 0; i < UC_N_FORMATS; i++)
    if (has_ending (name, formats[i].info.ending)) {
      *format = (UcFormat) i;
      return TRUE;
    }
  return FALSE;
}

/* An archive that exists is refused as that, and a folder that exists keeps its name. */
static gboolean
promises_other (const UcFormatInfo *info, const char *name, gboolean is_new)
{
  if (info->ending == NULL)
    return is_new && uc_name_has_ending (name, UC_PACKED_ENDINGS);
  if (has_ending (name, info->ending) || has_ending (name, info->second_ending))
    return FALSE;
  return uc_format_find (name, &(UcFormat){ 0 }) || uc_name_has_ending (name, FOREIGN_ENDINGS) ||
         (is_new && g_str_has_suffix (name, UC_ARCHIVE_SUFFIX));
}

gboolean
uc_format_check_name (const UcFormatInfo *info, GFile *target, GError **error)
{
  g_autofree char *path = g_file_get_parse_name (target);
  g_autofree char *name = g_path_get_basename (path);

  if (!promises_other (info, name, !g_file_query_exists (target, NULL)))
    return TRUE;
  if (info->ending == NULL)
    g_set_error (error, UC_ERROR, UC_ERROR_INVALID,
                 _ ("“%s” would be a folder; tests are packed only as a test set in a .zip"), name);
  else if (uc_name_has_ending (name, "tmx"))
    g_set_error (
      error, UC_ERROR, UC_ERROR_INVALID,
      _ ("Tiled would refuse “%s”, since our maps are JSON; end its name in .tmj or .json"), name);
  else
    g_set_error (error, UC_ERROR, UC_ERROR_INVALID,
                 _ ("“%s” would not hold what its ending promises; this export ends in .%s"), name,
                 info->ending);
  return FALSE;
}

char *
uc_format_name_example (const UcFormatOptions *options, const char *name, gboolean of_answers)
{
  const UcFormat format = options->format;
  g_autofree char *ending =
    g_strconcat (".", of_answers ? "ans" : formats[format].info.ending, NULL);

  if (formats[format].info.flags & UC_FORMAT_TAKES_TESTS)
    return uc_pack_name_file (options->prefix, options->layout, (UcTest){ .count = 1 }, of_answers);
  if (format == UC_FORMAT_PAIRS)
    return g_strdup (of_answers ? "001.ans" : "001.in");
  if (format != UC_FORMAT_WITH_ANSWERS && of_answers != (format == UC_FORMAT_ANSWERS))
    return NULL;
  return uc_make_file_name (name, ending);
}

UcSink *
uc_format_open_stream (const UcFormatOptions *options, GOutputStream *stream)
{
  g_return_val_if_fail (formats[options->format].new_sink != NULL, NULL);

  return formats[options->format].new_sink (stream, options);
}

UcSink *
uc_format_open_sink (const UcFormatOptions *options, GFile *target, GError **error)
{
  g_return_val_if_fail (G_IS_FILE (target), NULL);

  const UcFormat format = options->format;

  if (formats[format].open_files != NULL)
    return formats[format].open_files (target, options, error);
  return file_sink_new (target, options, formats[format].new_sink, formats[format].write_companion,
                        error);
}

UcSource *
uc_format_open_source (GFile *file, const UcReadOptions *options, GCancellable *cancellable,
                       GError **error)
{
  g_autoptr (GInputStream) stream = NULL;
  g_autoptr (GFileInfo) info = NULL;

  if (uc_file_is_set (file))
    return uc_test_set_open (file, options, UC_TEST_SET_LENIENT, cancellable, error);

  stream = uc_file_read_unpacked (file, cancellable, error);
  if (stream == NULL)
    return NULL;
  if (G_IS_FILE_INPUT_STREAM (stream))
    info = g_file_input_stream_query_info (G_FILE_INPUT_STREAM (stream),
                                           G_FILE_ATTRIBUTE_STANDARD_SIZE, NULL, NULL);
  return uc_stream_source_new (stream, options, info != NULL ? g_file_info_get_size (info) : 0,
                               cancellable, error);
}
