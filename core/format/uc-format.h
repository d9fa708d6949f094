/* The file formats that dungeons are read from and written to. */

#pragma once

#include "uc-file-set.h"
#include "uc-sink.h"
#include "uc-source.h"

typedef enum {
  UC_FORMAT_INPUT,        /* One judge file. */
  UC_FORMAT_ANSWERS,      /* Only the judge's answers. */
  UC_FORMAT_WITH_ANSWERS, /* A judge file, and its answers beside it in a file that ends in .ans. */
  UC_FORMAT_PAIRS,        /* A folder with an input and an answer file for each dungeon. */
  UC_FORMAT_JSON,         /* An object a line. */
  UC_FORMAT_TILED,        /* One dungeon as a Tiled map, and the picture of its tiles beside it. */
  UC_FORMAT_VOX,          /* One dungeon as a MagicaVoxel model. */
} UcFormat;

#define UC_TYPE_FORMAT (uc_format_get_type ())
GType uc_format_get_type (void);

/* The usual ending of a file in @format, such as ".in". NULL for a folder. */
const char *uc_format_get_ending (UcFormat format);

/* A sink that writes to @stream. @format must be one that has a single file of dungeons. */
UcSink *uc_format_open_stream (UcFormat format, GOutputStream *stream);

/* A sink that will replace @target. It refuses to write over an archive. */
UcSink *uc_format_open_sink (UcFormat format, GFile *target, GError **error);

/* A source of the dungeons in @file, which is a judge file, a folder or a zip. */
UcSource *uc_format_open_source (GFile *file, const UcReadOptions *options,
                                 GCancellable *cancellable, GError **error);
