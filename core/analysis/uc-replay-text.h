/* What a replay says of its steps, in the user's language. Free each text. */

#pragma once

#include "uc-replay.h"

/* "(2, 3)" for row 2 and column 3, after the level if @size has several. */
char *uc_replay_name_cell (UcSize size, UcCell cell);

/* A sentence on what the step did. */
char *uc_replay_narrate (const UcReplay *replay, const UcMoment *moment);

/* "BFS · 14 cells", or for a method that repeats, "Backtracking · 230 entries". */
char *uc_replay_describe_work (const UcReplay *replay, const UcMoment *moment);
