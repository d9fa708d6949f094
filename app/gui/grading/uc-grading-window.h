/* Judging a class's programs. It is not modal, so that work on the archive goes on beside it. */

#pragma once

#include "uc-dungeon-list.h"
#include "uc-workspace-window.h"

#define UC_TYPE_GRADING_WINDOW (uc_grading_window_get_type ())
G_DECLARE_FINAL_TYPE (UcGradingWindow, uc_grading_window, UC, GRADING_WINDOW, AdwWindow)

/* Presents the one that belongs to @workspace, which is made if need be. */
void uc_grading_window_show (UcWorkspace *workspace, UcDungeonList *dungeon_list);

/* Closes it, if there is one. FALSE if it stays, to wait for a write or to ask about one. */
gboolean uc_grading_window_close (UcWorkspace *workspace);
