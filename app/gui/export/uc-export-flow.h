/* Exporting, from the choice of a file to the report. */

#pragma once

#include "uc-export-jobs.h"
#include "uc-workspace-window.h"

/* Takes over an export @job, and runs it once a file has been chosen over the window of @widget:
 * one like @name, or a folder if that is NULL. It asks about every file that would be replaced. A
 * modal window then closes, and the workspace's has the report. Any other window is left to follow
 * the job itself. */
void uc_export_ask (UcWorkspace *workspace, GtkWidget *widget, UcJob *job, const char *name);

/* Writes work that the archive cannot take to a judge file. */
void uc_export_unsaved (UcWorkspace *workspace, UcDocumentSync *sync);
