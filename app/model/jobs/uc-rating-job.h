/* The job that fills the cache of difficulties. */

#pragma once

#include "uc-job.h"

/* Shares @grids. */
UcJob *uc_rating_job_new (UcArchiveQueue *queue, GArray *grids);
