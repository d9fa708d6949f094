/* From a source straight to a sink, with no archive between. */

#pragma once

#include "uc-sink.h"

/* Solves every dungeon of @source, and adds it to @sink, which may be NULL. It does not finish the
 * sink. @whole is the test for a source that has none. Otherwise only its index counts: it is added
 * to the index of each test. Returns the number of tests, or -1 on failure. */
int uc_transfer (UcSource *source, UcSink *sink, UcTest whole, GCancellable *cancellable,
                 GError **error);
