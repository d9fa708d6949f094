/* A source of one stream, whose first bytes tell its format: judge input, JSON or a voxel model. */

#pragma once

#include "uc-file-set.h"
#include "uc-source.h"

/*  @size is the length of @stream for progress, or 0. */
UcSource *uc_stream_source_new (GInputStream *stream, const UcReadOptions *options, goffset size,
                                GCancellable *cancellable, GError **error);
