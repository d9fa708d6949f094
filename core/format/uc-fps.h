/* Reads the tests of FPS, the XML in which HUSTOJ, QDUOJ and Hydro exchange problems. */

#pragma once

#include <gio/gio.h>

/* For uc_bytes_begin_with(). */
#define UC_FPS_START "(\\xef\\xbb\\xbf)?(\\s|<[?!][^>]*>)*<fps\\b"

/* An element of our own, which judges pass over. It has the problem's name, and its key file. */
#define UC_FPS_KEY_FILE "undercroft_problem"

/* Takes a key file, or a test's input or answers. @name is like "1.in" or "1.out". Those of a
 * second problem begin with "2/", and so on. */
typedef void (*UcFpsFunc) (const char *name, GBytes *content, gpointer data);

/* Samples are no tests, and are left out. */
gboolean uc_fps_read (GInputStream *stream, UcFpsFunc func, gpointer data,
                      GCancellable *cancellable, GError **error);
