/* Jobs that put the archive in order, take that back, or copy the archive. */

#pragma once

#include "uc-job.h"
#include "uc-organize.h"

/* Copies @change. */
UcJob *uc_change_job_new (UcStore *store, const UcChange *change);
const UcChange *uc_change_job_get_change (UcJob *job);

/* Reverses a change job that has succeeded. */
UcJob *uc_undo_job_new (UcStore *store, UcJob *change_job);

/* Replaces @file, which the user has agreed to. */
UcJob *uc_backup_job_new (UcStore *store, GFile *file);
