/* The row of level tabs, with Go to Level and the menu of level commands.
 *
 * Signals: "finished", when the focus should go back to the grid. */

#pragma once

#include "uc-view-state.h"

#include <adwaita.h>

#define UC_TYPE_LEVEL_STRIP (uc_level_strip_get_type ())
G_DECLARE_FINAL_TYPE (UcLevelStrip, uc_level_strip, UC, LEVEL_STRIP, AdwBin)

void uc_level_strip_set_view_state (UcLevelStrip *self, UcViewState *view_state);

/* Opens Go to Level. */
void uc_level_strip_ask_level (UcLevelStrip *self);
