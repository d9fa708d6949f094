/* The report of an import: its faults, what a merge did not take, and the files that it skipped. */

#pragma once

#include "uc-judge-reader.h"
#include "uc-workspace-window.h"

#define UC_TYPE_REPORT_WINDOW (uc_report_window_get_type ())
G_DECLARE_FINAL_TYPE (UcReportWindow, uc_report_window, UC, REPORT_WINDOW, AdwWindow)

/* @reports is an array of UcImportReport, which the window shares. It is not presented yet. */
GtkWindow *uc_report_window_new (UcWorkspace *workspace, GPtrArray *reports, gboolean can_undo);

/* Names the problem that @notes suggest above the faults, with a button that takes @offer. */
void uc_report_window_offer_problem (UcReportWindow *self, UcReadNotes notes, UcOffer *offer);
