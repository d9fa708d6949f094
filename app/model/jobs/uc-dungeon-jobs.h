/* Jobs that make dungeons, put them in order, and keep their versions and times. They run in order
 * with the saves. */

#pragma once

#include "uc-content.h"
#include "uc-game.h"
#include "uc-job.h"
#include "uc-organize.h"

/* Each stores a new dungeon: @content at the end of @collection, which may be 0, or a version next
 * to its original. */
UcJob *uc_add_job_new (UcGeneration generation, const UcContent *content, UcId collection);
UcJob *uc_add_job_new_for_version (UcGeneration generation, UcId dungeon, UcId version);
UcId uc_add_job_get_id (UcJob *job);

/* Shares @versions, which holds their ids. Restoring one is up to the document, since its unsaved
 * work must be kept too. */
UcJob *uc_delete_versions_job_new (UcGeneration generation, UcId dungeon, GArray *versions);

/* Copies @change. */
UcJob *uc_change_job_new (UcGeneration generation, const UcChange *change);

/* Reverses a change job that was started before it. If that failed, this does nothing. */
UcJob *uc_undo_job_new (UcJob *change_job);

/* What a change job does, and what an undo job reverses. */
const UcChange *uc_change_job_get_change (UcJob *job);
const UcChange *uc_undo_job_get_change (UcJob *job);

/* Follows a finished @game of the dungeon @id: it finds the next of its collection, and records the
 * time if that @counts. */
UcJob *uc_game_job_new (UcGeneration generation, UcId id, const UcGame *game, gboolean counts);

/* 0 if there is none, or if the job is not about @id. */
UcId uc_game_job_get_next (UcJob *job, UcId id);
