/* Shows the jobs of a workspace: the progress of long ones, with a way to cancel them, and their
 * failures, with a way to retry. */

#pragma once

#include "uc-workspace-window.h"

#define UC_TYPE_JOB_BAR (uc_job_bar_get_type ())
G_DECLARE_FINAL_TYPE (UcJobBar, uc_job_bar, UC, JOB_BAR, AdwBin)

void uc_job_bar_start (UcJobBar *self, UcWorkspace *workspace);
