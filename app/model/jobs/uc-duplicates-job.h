/* The job that looks for duplicates. Drafts stand in for their dungeons, as in the list. */

#pragma once

#include "uc-duplicates.h"
#include "uc-job.h"

UcJob *uc_duplicates_job_new (UcArchiveQueue *queue);

/* NULL unless it has succeeded. */
const UcDuplicates *uc_duplicates_job_get_result (UcJob *job);
