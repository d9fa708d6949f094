#include "uc-stream-source.h"

#include "uc-encoding.h"
#include "uc-error.h"
#include "uc-file-guard.h"
#include "uc-fps.h"
#include "uc-json-source.h"
#include "uc-judge-source.h"
#include "uc-vox.h"

#include <glib/gi18n-lib.h>

UcSource *
uc_stream_source_new (GInputStream *stream, const UcReadOptions *options, goffset size,
                      GCancellable *cancellable, GError **error)
{
  g_autoptr (GInputStream) bytes = g_buffered_input_stream_new (stream);
  g_autoptr (GInputStream) decoded = uc_encoding_decode (options->encoding, bytes);
  g_autoptr (GInputStream) text =
    options->encoding != NULL ? g_buffered_input_stream_new (decoded) : g_object_ref (bytes);

  if (uc_stream_begins_with (G_BUFFERED_INPUT_STREAM (bytes), UC_VOX_START, cancellable))
    return uc_vox_source_new (bytes, cancellable);
  if (uc_stream_begins_with (G_BUFFERED_INPUT_STREAM (text), UC_JSON_START, cancellable))
    return uc_json_source_new (text, cancellable);
  /* Read as text, its sample would become a test, and its answers would go unchecked. */
  if (uc_stream_begins_with (G_BUFFERED_INPUT_STREAM (text), UC_FPS_START, cancellable)) {
    g_set_error_literal (error, UC_ERROR, UC_ERROR_INVALID,
                         _ ("it is a problem in FPS, which is imported only from a file"));
    return NULL;
  }
  return uc_judge_source_new_buffered (text, uc_read_options_get_problem (options, NULL), size,
                                       UC_JUDGE_SOURCE_SUGGESTS |
                                         (options->keeps_text ? UC_JUDGE_SOURCE_KEEPS_TEXT : 0),
                                       cancellable, error);
}
