/* What follows a game: a verdict, the key to its two ways, and how to go on. The bar is visible
 * once the player is out. */

#pragma once

#include "uc-workspace.h"
#include <adwaita.h>

#define UC_TYPE_FINISH_BAR (uc_finish_bar_get_type ())
G_DECLARE_FINAL_TYPE (UcFinishBar, uc_finish_bar, UC, FINISH_BAR, AdwBin)

/* From now on it records the times of @workspace. It adds the action "next" to @map. */
void uc_finish_bar_start (UcFinishBar *self, UcWorkspace *workspace, GActionMap *map);
