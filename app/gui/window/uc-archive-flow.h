/* What is done with whole archives. Each asks for a file first. */

#pragma once

#include "uc-workspace-window.h"

/* These two give the other archive a window of its own. */
void uc_archive_flow_open (UcWorkspace *workspace);
void uc_archive_flow_create (UcWorkspace *workspace);

void uc_archive_flow_back_up (UcWorkspace *workspace);
void uc_archive_flow_recover (UcWorkspace *workspace);
