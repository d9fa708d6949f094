/* Exporting, from the choice of a file to the report. */

#pragma once

#include "uc-export-jobs.h"
#include "uc-workspace-window.h"

/* Takes over an export @job, and runs it once a file has been chosen over @window: one like @name,
 * or a folder if that is NULL. Any window but the workspace's then closes. @failure is the static
 * heading if the job fails, or NULL for the usual one. */
void uc_export_ask (GtkWidget *window, UcJob *job, const char *title, const char *name,
                    const char *failure);

/* The same for one of the formats. The suggested file is named after @name. */
void uc_export_choose (UcWorkspace *workspace, const UcExportSource *source, const char *name,
                       UcFormat format);

/* Writes work that the archive cannot take to a judge file. */
void uc_export_unsaved (UcWorkspace *workspace, UcDocumentSync *sync);
