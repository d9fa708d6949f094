/* A cell, or a game, in words. */

#pragma once

#include "uc-game.h"
#include "uc-view-state.h"

/* "Level 2, row 3, column 4". Free it. */
char *uc_describe_position (UcCell cell);

/* The cursor's position, followed by what is shown there: "floor, open above, on the route". A
 * player also hears the ways on, and how the game stands. Free it. */
char *uc_describe_cursor (UcViewState *view_state);

/* The minutes so far, with a hint or the stairs at hand, or else the result. Free it. */
char *uc_describe_game (const UcGame *game);
