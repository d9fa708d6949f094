/* The line under the grid: the judge's answer, the way out of a trap, and a cell's position. */

#pragma once

#include "uc-stage.h"

#define UC_TYPE_STATUS_BAR (uc_status_bar_get_type ())
G_DECLARE_FINAL_TYPE (UcStatusBar, uc_status_bar, UC, STATUS_BAR, GtkBox)

void uc_status_bar_set_stage (UcStatusBar *self, UcStage *stage);
void uc_status_bar_show_position (UcStatusBar *self, UcCell cell);
