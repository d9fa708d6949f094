/* Reading text in an encoding that the user has named. The encoding is never guessed, and NULL
 * stands for UTF-8. */

#pragma once

#include "uc-text.h"

#include <gio/gio.h>

/* Fails for a name that the system does not know. */
gboolean uc_encoding_check (const char *encoding, GError **error);

/* @stream as UTF-8, for a known @encoding. Bytes that are invalid in it become escapes, so that the
 * reader can say where they are. Unref it. */
GInputStream *uc_encoding_decode (const char *encoding, GInputStream *stream);

/* A name, a source or an output as valid UTF-8, with invalid bytes as escapes such as \A3. One
 * class hands in GBK and UTF-8 side by side, so what is plainly UTF-8 stays. Free it. */
char *uc_encoding_to_text (const char *encoding, const char *bytes, gsize length);
