/* Asks how a test set is to be packed for a judge, and then exports it. */

#pragma once

#include "uc-export-flow.h"

#define UC_TYPE_PACK_DIALOG (uc_pack_dialog_get_type ())
G_DECLARE_FINAL_TYPE (UcPackDialog, uc_pack_dialog, UC, PACK_DIALOG, AdwMessageDialog)

/* Copies @source. @name is that of its collection, or NULL if it has ids. */
void uc_pack_dialog_show (UcWorkspace *workspace, const UcExportSource *source, const char *name);
