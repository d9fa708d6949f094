/* The report of an import: its faults, and the files that it skipped. */

#pragma once

#include "uc-job-overlay.h"

#define UC_TYPE_REPORT_WINDOW (uc_report_window_get_type ())
G_DECLARE_FINAL_TYPE (UcReportWindow, uc_report_window, UC, REPORT_WINDOW, AdwWindow)

/* @reports is an array of UcImportReport, which the window shares. The window is not presented
 * yet. */
GtkWindow *uc_report_window_new (UcJobOverlay *job_overlay, GPtrArray *reports, gboolean can_undo);
