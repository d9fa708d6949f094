#include "uc-encoding.h"

#include "uc-error.h"

#include <glib/gi18n-lib.h>

gboolean
uc_encoding_check (const char *encoding, GError **error)
{
  /* With GNU libiconv, GLib crashes in freeing a GCharsetConverter that it could not make. */
  g_autofree char *converted =
    encoding != NULL ? g_convert ("", 0, "UTF-8", encoding, NULL, NULL, NULL) : NULL;

  if (encoding == NULL || (converted != NULL && *encoding != '\0'))
    return TRUE;
  g_set_error (error, UC_ERROR, UC_ERROR_INVALID,
               _ ("unknown encoding “%s”; “iconv -l” lists them"), encoding);
  return FALSE;
}

GInputStream *
uc_encoding_decode (const char *encoding, GInputStream *stream)
{
  g_autoptr (GCharsetConverter) converter =
    encoding != NULL ? g_charset_converter_new ("UTF-8", encoding, NULL) : NULL;

  if (converter == NULL)
    return g_object_ref (stream);
  g_charset_converter_set_use_fallback (converter, TRUE);
  return g_converter_input_stream_new (stream, G_CONVERTER (converter));
}
