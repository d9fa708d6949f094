/* The job that draws a dungeon into a picture file. */

#pragma once

#include "uc-job.h"
#include "uc-picture.h"

/* Copies @picture. If the name of @file has no picture's ending, it gets that of @format, and must
 * then be new. */
UcJob *uc_picture_job_new (UcArchiveQueue *queue, const UcPicture *picture, GFile *file,
                           UcPictureFormat format);

/* The file under its completed name. The job keeps it. */
GFile *uc_picture_job_get_file (UcJob *job);
