/* The job that follows a finished game: it finds the next dungeon, and records the time. */

#pragma once

#include "uc-game.h"
#include "uc-job.h"

/* @id is that of the dungeon that was played. A hinted game sets no time, and nor does one in a
 * read-only archive. */
UcJob *uc_game_job_new (UcArchiveQueue *queue, UcId id, const UcGame *game);

/* The dungeon that follows the one with @id in its collection. 0 if there is none, or if the job is
 * about another dungeon. */
UcId uc_game_job_get_next (UcJob *job, UcId id);
