/* The report of an archive's latest import, which can be opened again. After a restart it still
 * lists its faults, but no longer has their text to mend. */

#pragma once

#include "uc-workspace.h"

/* Shares @reports, an array of UcImportReport. */
void uc_last_report_set (UcWorkspace *workspace, GPtrArray *reports);

/* It is empty if there has been no import. Unref it. */
GPtrArray *uc_last_report_get (UcWorkspace *workspace);

/* Keeps only what a restart would, for when the archive's file was replaced. */
void uc_last_report_forget_text (UcWorkspace *workspace);
