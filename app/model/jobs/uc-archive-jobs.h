/* Jobs that read through the whole archive or a collection, or that deal with its file. A result is
 * NULL unless its job has succeeded. */

#pragma once

#include "uc-coverage.h"
#include "uc-duplicates.h"
#include "uc-job.h"
#include "uc-recover.h"

/* Those that take a @target replace it, so the user must have agreed to that. */
UcJob *uc_backup_job_new (GFile *target);

/* It works even if the archive could not be opened. */
UcJob *uc_recover_job_new (UcArchiveFile *file, GFile *target);
GFile *uc_recover_job_get_target (UcJob *job);
const UcRecovery *uc_recover_job_get_result (UcJob *job);

/* Writes a deleted archive to its path again. */
UcJob *uc_put_back_job_new (UcArchiveFile *file);

/* Drafts stand in for their dungeons, as in the list. */
UcJob *uc_duplicates_job_new (void);
const UcDuplicates *uc_duplicates_job_get_result (UcJob *job);

/* Finds the traits of a collection's tests. */
UcJob *uc_coverage_job_new (UcGeneration generation, UcId collection, const UcProblem *problem);
const UcSink *uc_coverage_job_get_result (UcJob *job);

/* Fills the cache of difficulties, and shares @grids. */
UcJob *uc_rating_job_new (UcGeneration generation, GArray *grids);
