/* A game in words. */

#pragma once

#include "uc-game.h"

/* The minutes so far, with a hint or the stairs at hand, or else the result. Free it. */
char *uc_describe_game (const UcGame *game);
