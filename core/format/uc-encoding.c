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

/* Some names in GBK are valid UTF-8 by chance, but only as characters of two bytes. */
static gboolean
is_plainly_utf8 (const char *bytes, gsize length)
{
  guchar highest = 0;

  for (gsize i = 0; i < length; i++)
    highest = MAX (highest, (guchar) bytes[i]);
  return (highest < 0x80 || highest >= 0xe0) && g_utf8_validate_len (bytes, length, NULL);
}

char *
uc_encoding_to_text (const char *encoding, const char *bytes, gsize length)
{
  if (is_plainly_utf8 (bytes, length))
    return length > 0 ? g_strndup (bytes, length) : g_strdup ("");

  g_autoptr (GInputStream) raw = g_memory_input_stream_new_from_data (bytes, (gssize) length, NULL);
  g_autoptr (GInputStream) decoded =
    uc_encoding_decode (encoding != NULL ? encoding : "UTF-8", raw);
  g_autoptr (GOutputStream) stream = g_memory_output_stream_new_resizable ();
  GMemoryOutputStream *text = G_MEMORY_OUTPUT_STREAM (stream);

  /* It fails only on a character that the end cuts off, which is then left out. */
  g_output_stream_splice (stream, decoded, G_OUTPUT_STREAM_SPLICE_NONE, NULL, NULL);
  return g_memory_output_stream_get_data_size (text) > 0
           ? g_utf8_make_valid (g_memory_output_stream_get_data (text),
                                (gssize) g_memory_output_stream_get_data_size (text))
           : g_strdup ("\uFFFD");
}
