/* The saved versions of the open dungeon, each compared with the present, to restore, copy or
 * delete. The window closes if another dungeon is opened, or the archive's file is replaced. */

#pragma once

#include "uc-workspace-window.h"

#define UC_TYPE_HISTORY_WINDOW (uc_history_window_get_type ())
G_DECLARE_FINAL_TYPE (UcHistoryWindow, uc_history_window, UC, HISTORY_WINDOW, AdwWindow)

/* The workspace of @workspace must show a dungeon. */
void uc_history_window_show (UcWorkspace *workspace);
