/* A dungeon as a picture file, with a heading and a key: an answer key, or a worksheet. */

#pragma once

#include "uc-projection.h"

typedef enum {
  UC_PICTURE_PNG,
  UC_PICTURE_SVG,
  UC_PICTURE_PDF, /* On A4 pages, or on larger ones for a level that would not be legible there. */
} UcPictureFormat;

typedef struct {
  UcDungeon *dungeon;
  char *title;
  gboolean is_3d;
  UcCamera camera;
  gboolean shows_answer; /* Shows the judge's line, and the route or why there is none. */
  gboolean is_dark;
} UcPicture;

UcPicture *uc_picture_copy (const UcPicture *picture);
void uc_picture_free (UcPicture *picture);

/* The ending of a file name in @format, such as ".png". */
const char *uc_picture_format_get_ending (UcPictureFormat format);

/* Finds the format from the ending of the file's name. */
gboolean uc_picture_find_format (GFile *file, UcPictureFormat *format, GError **error);

/* Whether a dungeon of @size is small enough for a picture of its levels. The error names the
 * limit. */
gboolean uc_picture_check_levels (UcSize size, GError **error);

/* Writes the whole file or leaves it as it was. Any thread may call it. */
gboolean uc_picture_save (const UcPicture *picture, GFile *file, GCancellable *cancellable,
                          GError **error);
