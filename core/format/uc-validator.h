/* Whether a judge would take some input as it is: canonical byte for byte, and within its problem's
 * limits. */

#pragma once

#include "uc-source.h"

/* The number of dungeons, or -1 on failure. Input that a judge would not take fails with
 * UC_ERROR_INVALID. The message gives the first fault, and calls the input @name. */
gint64 uc_validate (GInputStream *stream, const UcProblem *problem, const char *name,
                    GError **error);

/* The same for the problem of @source, which also gets the fault. It fails only if @stream does. */
gboolean uc_validate_into (GInputStream *stream, const char *name, UcSource *source,
                           GError **error);
