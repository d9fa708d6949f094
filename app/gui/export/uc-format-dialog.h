/* Export As: asks for the format of another program, and then for a file. */

#pragma once

#include "uc-export-jobs.h"
#include "uc-workspace-window.h"

#define UC_TYPE_FORMAT_DIALOG (uc_format_dialog_get_type ())
G_DECLARE_FINAL_TYPE (UcFormatDialog, uc_format_dialog, UC, FORMAT_DIALOG, AdwMessageDialog)

/* Copies @source, and suggests a file after @name. */
void uc_format_dialog_show (UcWorkspace *workspace, const UcExportSource *source, const char *name);
