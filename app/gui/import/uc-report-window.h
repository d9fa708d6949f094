/* The report of an import: its faults, what a merge did not take, and the files that it skipped. */

#pragma once

#include "uc-problem.h"
#include "uc-workspace-window.h"

#define UC_TYPE_REPORT_WINDOW (uc_report_window_get_type ())
G_DECLARE_FINAL_TYPE (UcReportWindow, uc_report_window, UC, REPORT_WINDOW, AdwWindow)

/* @reports is an array of UcImportReport, which the window shares. It is not presented yet. */
GtkWindow *uc_report_window_new (UcWorkspace *workspace, GPtrArray *reports, gboolean can_undo);

/* Says above the faults that @problem reads all of it, with a button that takes @offer. */
void uc_report_window_offer_problem (UcReportWindow *self, const UcProblem *problem,
                                     UcOffer *offer);
