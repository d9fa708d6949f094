/* Judging a class's programs. It is not modal, so that work on the archive goes on beside it. */

#pragma once

#include "uc-dungeon-list.h"
#include "uc-job-overlay.h"

#define UC_TYPE_JUDGE_WINDOW (uc_judge_window_get_type ())
G_DECLARE_FINAL_TYPE (UcJudgeWindow, uc_judge_window, UC, JUDGE_WINDOW, AdwWindow)

/* Presents the one that belongs to @job_overlay, which is made if need be. */
void uc_judge_window_show (UcJobOverlay *job_overlay, UcDungeonList *dungeon_list);
