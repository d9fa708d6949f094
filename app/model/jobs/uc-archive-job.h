/* Jobs on the archive's file as a whole. Those that take a @target replace it, so the user must
 * have agreed to that. */

#pragma once

#include "uc-job.h"
#include "uc-recover.h"

UcJob *uc_backup_job_new (UcArchiveQueue *queue, GFile *target);

/* It works even if the archive could not be opened. */
UcJob *uc_recover_job_new (UcArchiveQueue *queue, GFile *target);
GFile *uc_recover_job_get_target (UcJob *job);

/* NULL unless it has succeeded. */
const UcRecovery *uc_recover_job_get_result (UcJob *job);

/* Writes a deleted archive to its path again. */
UcJob *uc_put_back_job_new (UcArchiveQueue *queue);
