/* A cell in words. */

#pragma once

#include "uc-view-state.h"

/* "Level 2, row 3, column 4". Free it. */
char *uc_describe_position (UcCell cell);

/* The cursor's position, followed by what is shown there: "floor, open above, on the route". A
 * player also hears the ways on, and how the game stands. Free it. */
char *uc_describe_cursor (UcViewState *view_state);
