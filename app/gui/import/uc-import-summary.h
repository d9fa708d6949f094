/* What the toast and the report after an import have in common. */

#pragma once

#include "uc-import.h"
#include "uc-workspace-window.h"

/* One report that combines the ids and counts of @reports. It has no name, and lists no faults. */
UcImportReport *uc_import_reports_sum (const GPtrArray *reports);

/* "Imported 6 dungeons, flagged 2 duplicates". Free it. */
char *uc_import_report_summarize (const UcImportReport *report);

/* Moves the dungeons that an import @job has brought to the trash. */
void uc_import_undo (UcWorkspace *workspace, UcJob *job);
