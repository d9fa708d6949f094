/* Whether a judge would take some input as it is: canonical byte for byte, with sides up to 30. */

#pragma once

#include <gio/gio.h>

/* The number of dungeons, or -1. What a judge would not take is a UC_ERROR_INVALID that gives the
 * first such place, as a fault in the input called @name. */
gint64 uc_validate (GInputStream *stream, const char *name, GError **error);
