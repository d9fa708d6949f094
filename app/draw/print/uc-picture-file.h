/* A dungeon as a picture file, with a heading and a key: an answer key, or a worksheet. */

#pragma once

#include "uc-picture.h"
#include "uc-sink.h"

UcPicture *uc_picture_copy (const UcPicture *picture);
void uc_picture_free (UcPicture *picture);

/* The ending of a file name in @format, such as ".png". */
const char *uc_picture_format_get_ending (UcPictureFormat format);

/* A file name that tells a worksheet from its answer key. Free it. */
char *uc_picture_propose_name (const UcPicture *picture, UcPictureFormat format);

/* Finds the format from the ending of the file's name. */
gboolean uc_picture_find_format (GFile *file, UcPictureFormat *format, GError **error);

/* Whether a dungeon of @size is small enough for a picture of its levels. The error names the
 * limit. */
gboolean uc_picture_check_levels (UcSize size, GError **error);

/* A PDF has A4 pages, or larger ones for a level that would not be legible there. Unless it is
 * dark, it is in the paper style. Any thread may call it. */
gboolean uc_picture_write (const UcPicture *picture, UcPictureFormat format, GOutputStream *stream,
                           GCancellable *cancellable, GError **error);

/* The same for the whole of a file, or else it stays as it was. It refuses to replace an archive.
 */
gboolean uc_picture_save (const UcPicture *picture, GFile *file, GCancellable *cancellable,
                          GError **error);

/* A folder with a numbered picture of each dungeon, like @model but for its dungeon and title. They
 * replace no file. */
UcSink *uc_picture_folder_new (GFile *folder, const UcPicture *model, UcPictureFormat format,
                               GError **error);
