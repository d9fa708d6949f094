/* A sink that sends the output of another into a file, which gets all of it or stays as it was. */

#pragma once

#include "uc-sink.h"

typedef UcSink *(*UcStreamSinkFunc) (GOutputStream *stream);

/* Writes whatever @file needs beside it. */
typedef gboolean (*UcCompanionFunc) (GFile *file, GCancellable *cancellable, GError **error);

/* It refuses to write over an archive. @write_companion may be NULL, and is not called for a pipe
 * or a device. */
UcSink *uc_file_sink_new (GFile *file, UcStreamSinkFunc new_sink, UcCompanionFunc write_companion,
                          GError **error);
