/* A source of one stream, whose first bytes tell its format: judge input, JSON or a voxel model. */

#pragma once

#include "uc-source.h"

/* @encoding is that of text, or NULL. @size is the length of @stream for progress, or 0. */
UcSource *uc_stream_source_new (GInputStream *stream, const char *encoding, goffset size,
                                GCancellable *cancellable, GError **error);
