/* A cell, or a game, in words. */

#pragma once

#include "uc-game.h"
#include "uc-view-state.h"

/* "Level 2, row 3, column 4", or "2, 3, 4" if it @is_short. Between thin walls it counts squares,
 * and a wall is in "column 4½". Free it. */
char *uc_describe_position (UcLattice lattice, UcCell cell, gboolean is_short);

/* The cursor's position, followed by what is shown there: "floor, open above, on the route". A
 * player also hears the ways on, and how the game stands. Free it. */
char *uc_describe_cursor (UcViewState *view_state);

/* The minutes so far, with a hint or the stairs at hand, or else the result. Free it. */
char *uc_describe_game (const UcGame *game);
