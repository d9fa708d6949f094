/* A beeline is a route that never moves away from E. Where there is one, the answer is the
 * distance without rock, and no search is needed. Most open dungeons have one. */

#pragma once

#include "uc-dungeon.h"

/* One sweep over the box between S and E, a word at a time. In a maze it ends within a few rows. */
gboolean uc_has_beeline (const UcDungeon *dungeon);
