/* Looks for dungeons that are equal but for rotation and mirroring, and shows one group at a time,
 * side by side. Keep One moves the rest of a group to the trash. */

#pragma once

#include "uc-workspace-window.h"

#define UC_TYPE_DUPLICATES_WINDOW (uc_duplicates_window_get_type ())
G_DECLARE_FINAL_TYPE (UcDuplicatesWindow, uc_duplicates_window, UC, DUPLICATES_WINDOW, AdwWindow)

/* Starts the search. The window opens if there is anything to show. */
void uc_duplicates_find (UcWorkspace *workspace);
