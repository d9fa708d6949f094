/* The formats that dungeons are exported in, as one table for the window and the command line, and
 * the files that they are imported from. */

#pragma once

#include "uc-file-set.h"
#include "uc-pack.h"

typedef enum {
  UC_FORMAT_INPUT,
  UC_FORMAT_ANSWERS,
  UC_FORMAT_WITH_ANSWERS,
  UC_FORMAT_ZIP,
  UC_FORMAT_FOLDER,
  UC_FORMAT_PAIRS,
  UC_FORMAT_TILED,
  UC_FORMAT_VOX,
  UC_FORMAT_JSON,
} UcFormat;

enum { UC_N_FORMATS = UC_FORMAT_JSON + 1 };

typedef enum {
  UC_FORMAT_FOR_JUDGE =
    1 << 0, /* Otherwise it is for another program, and --format has its nick. */
  UC_FORMAT_TAKES_ONE = 1 << 1,   /* Exactly one dungeon. */
  UC_FORMAT_TAKES_TESTS = 1 << 2, /* It has a layout and a prefix. */
  UC_FORMAT_MAY_OMIT_ROUTE = 1 << 3,
  UC_FORMAT_IS_BINARY = 1 << 4,
} UcFormatFlags;

typedef struct {
  const char *title; /* Untranslated, as is the next. */
  const char *description;
  const char *ending;        /* Such as "in". NULL for a folder. */
  const char *second_ending; /* Another that suits it, or NULL. */
  UcFormatFlags flags;
} UcFormatInfo;

typedef struct {
  UcFormat format;
  UcLayout layout;
  const char *prefix; /* It may be NULL. */
  gboolean omits_route;
  const UcProblem *problem; /* For a judge. NULL is the default. */
} UcFormatOptions;

#define UC_TYPE_FORMAT (uc_format_get_type ())
GType uc_format_get_type (void);

const UcFormatInfo *uc_format_get_info (UcFormat format);

/* The format whose ending @name has. FALSE if there is none. */
gboolean uc_format_find (const char *name, UcFormat *format);

/* Fails if @target has an ending that promises other content. Endings such as .txt promise none. */
gboolean uc_format_check_name (const UcFormatInfo *info, GFile *target, GError **error);

/* The second file that an export to @target replaces, or NULL. Unref it. */
GFile *uc_format_find_second_file (UcFormat format, GFile *target);

/* What the file of inputs, or of answers, would be called for a first dungeon of this @name. NULL
 * if the format has no such file. Free it. */
char *uc_format_name_example (const UcFormatOptions *options, const char *name,
                              gboolean of_answers);

/* A sink that writes to @stream, for a format that is a single file of dungeons. */
UcSink *uc_format_open_stream (const UcFormatOptions *options, GOutputStream *stream);

/* A sink that will replace @target. It refuses to write over an archive. */
UcSink *uc_format_open_sink (const UcFormatOptions *options, GFile *target, GError **error);

/* A source of the dungeons in @file, which is of any format or a set of tests. */
UcSource *uc_format_open_source (GFile *file, const UcReadOptions *options,
                                 GCancellable *cancellable, GError **error);
