/* Jobs on the saved versions of a dungeon. Restoring is not here: the document does that, since its
 * unsaved work must be kept too. */

#pragma once

#include "uc-job.h"

/* Stores a version as a new dungeon, next to the original. */
UcJob *uc_copy_version_job_new (UcArchiveQueue *queue, UcId dungeon, UcId version);
UcId uc_copy_version_job_get_id (UcJob *job);

/* Copies @versions, which holds their ids. */
UcJob *uc_delete_versions_job_new (UcArchiveQueue *queue, UcId dungeon, const GArray *versions);
