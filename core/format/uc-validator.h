/* Whether a judge would take some input as it is: canonical byte for byte, with sides up to 30. */

#pragma once

#include "uc-source.h"

/* The number of dungeons, or -1 on failure. Input that a judge would not take fails with
 * UC_ERROR_INVALID. The message gives the first fault, and calls the input @name. */
gint64 uc_validate (GInputStream *stream, const char *name, GError **error);

/* The same, but the fault is added to those of @source. It fails only if @stream does. */
gboolean uc_validate_into (GInputStream *stream, const char *name, UcSource *source,
                           GError **error);
