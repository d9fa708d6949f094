/* The line under the grid: the judge's answer, the way out of a trap, and a cell's position. */

#pragma once

#include "uc-view-state.h"

#define UC_TYPE_STATUS_BAR (uc_status_bar_get_type ())
G_DECLARE_FINAL_TYPE (UcStatusBar, uc_status_bar, UC, STATUS_BAR, GtkBox)

void uc_status_bar_start (UcStatusBar *self, UcWorkspace *workspace, UcViewState *view_state);
void uc_status_bar_show_position (UcStatusBar *self, UcCell cell);
