/* The report of an archive's latest import, which can be opened again. After a restart it still
 * lists its faults, but no longer has their text to mend. */

#pragma once

#include "uc-job-overlay.h"

/* Shares @reports, an array of UcImportReport. */
void uc_last_report_set (UcJobOverlay *job_overlay, GPtrArray *reports);

void uc_last_report_show (UcJobOverlay *job_overlay);

/* Keeps only what a restart would, for when the archive's file was replaced. */
void uc_last_report_forget_text (UcJobOverlay *job_overlay);
