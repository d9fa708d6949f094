/* Which level a view of one level shows as a replay moves. */

#pragma once

#include "uc-replay.h"

/* The level to show after a move from step @earlier to @step, during which @level was shown. By
 * cell, that of the cell at hand. By layer, the level of the meeting when that comes, and the
 * search's own once nothing happens on @level. A user who looks at another level is left there. */
int uc_replay_choose_level (const UcReplay *replay, int earlier, int step, int level);
