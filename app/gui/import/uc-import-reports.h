/* The reports of an import: their sum, and the latest, which is kept. */

#pragma once

#include "uc-import.h"
#include "uc-workspace-window.h"
#include "uc-workspace.h"

/* One report that combines the ids and counts of @reports. It has no name, and lists no faults. */
UcImportReport *uc_import_reports_sum (const GPtrArray *reports);

/* "Imported 6 dungeons, flagged 2 duplicates". Free it. */
char *uc_import_report_summarize (const UcImportReport *report);

/* Moves the dungeons of @reports to the trash. */
void uc_import_undo (UcWorkspace *workspace, const GPtrArray *reports);

/* Shares @reports, an array of UcImportReport. After a restart they still list their faults, but no
 * longer have the text to mend. */
void uc_last_report_set (UcWorkspace *workspace, GPtrArray *reports);

/* It is empty if there has been no import. Unref it. */
GPtrArray *uc_last_report_get (UcWorkspace *workspace);

/* Keeps only what a restart would, for when the archive's file was replaced. */
void uc_last_report_forget_text (UcWorkspace *workspace);
