#include "uc-format.h"

#include "uc-encoding.h"
#include "uc-error.h"
#include "uc-judge-exporter.h"
#include "uc-judge-source.h"
#include "uc-test-set.h"

#include <glib/gi18n-lib.h>

G_DEFINE_ENUM_TYPE (UcFormat, uc_format, G_DEFINE_ENUM_VALUE (UC_FORMAT_INPUT, "input"),
                    G_DEFINE_ENUM_VALUE (UC_FORMAT_ANSWERS, "answers"),
                    G_DEFINE_ENUM_VALUE (UC_FORMAT_WITH_ANSWERS, "with-answers"),
                    G_DEFINE_ENUM_VALUE (UC_FORMAT_PAIRS, "pairs"))

static UcSink *
open_input (GFile *target, GError **error)
{
  return uc_judge_exporter_new_for_files (target, NULL, error);
}

static UcSink *
open_answers (GFile *target, GError **error)
{
  return uc_judge_exporter_new_for_files (NULL, target, error);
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

static const struct {
  UcSink *(*open_sink) (GFile *target, GError **error);
  gboolean is_folder;
} formats[] = {
  [UC_FORMAT_INPUT] = { open_input },
  [UC_FORMAT_ANSWERS] = { open_answers },
  [UC_FORMAT_WITH_ANSWERS] = { open_with_answers },
  [UC_FORMAT_PAIRS] = { uc_judge_exporter_new_for_pairs, .is_folder = TRUE },
};

gboolean
uc_format_is_folder (UcFormat format)
{
  g_return_val_if_fail (format < G_N_ELEMENTS (formats), FALSE);

  return formats[format].is_folder;
}

UcSink *
uc_format_open_sink (UcFormat format, GFile *target, GError **error)
{
  g_return_val_if_fail (format < G_N_ELEMENTS (formats), NULL);
  g_return_val_if_fail (G_IS_FILE (target), NULL);

  return formats[format].open_sink (target, error);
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
