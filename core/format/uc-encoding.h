/* Reading text in an encoding that the user has named. Nothing is ever detected. Wherever an
 * encoding is passed, NULL leaves the bytes as they are. */

#pragma once

#include <gio/gio.h>

/* Fails for a name that the system does not know. */
gboolean uc_encoding_check (const char *encoding, GError **error);

/* @stream as UTF-8, for a known @encoding. Bytes that are invalid in it become escapes, so that the
 * reader can say where they are. Unref it. */
GInputStream *uc_encoding_decode (const char *encoding, GInputStream *stream);
