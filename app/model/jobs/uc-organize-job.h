/* Jobs that put the archive in order, or take that back. */

#pragma once

#include "uc-job.h"
#include "uc-organize.h"

/* Copies @change. */
UcJob *uc_change_job_new (UcArchiveQueue *queue, const UcChange *change);
const UcChange *uc_change_job_get_change (UcJob *job);

/* Reverses a change job that was started before it. If that failed, this does nothing. */
UcJob *uc_undo_job_new (UcArchiveQueue *queue, UcJob *change_job);
UcJob *uc_undo_job_get_change_job (UcJob *job);
