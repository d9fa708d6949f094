/* A folder with a picture of each dungeon, numbered in order. */

#pragma once

#include "uc-picture-file.h"
#include "uc-sink.h"

/* The pictures are like @model, but for its dungeon and title. They replace no file. */
UcSink *uc_picture_folder_new (GFile *folder, const UcPicture *model, UcPictureFormat format,
                               GError **error);
