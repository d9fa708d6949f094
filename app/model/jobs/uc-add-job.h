/* The job that stores a new dungeon. */

#pragma once

#include "uc-content.h"
#include "uc-job.h"

/* It goes to the end of @collection, which may be 0. */
UcJob *uc_add_job_new (UcArchiveQueue *queue, const UcContent *content, UcId collection);
UcId uc_add_job_get_id (UcJob *job);
