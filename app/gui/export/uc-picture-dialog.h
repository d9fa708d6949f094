/* Exports a picture: asks for its kind and its destination, and then writes it. */

#pragma once

#include "uc-export-jobs.h"
#include "uc-workspace-window.h"

#define UC_TYPE_PICTURE_DIALOG (uc_picture_dialog_get_type ())
G_DECLARE_FINAL_TYPE (UcPictureDialog, uc_picture_dialog, UC, PICTURE_DIALOG, AdwMessageDialog)

/* @picture is copied, and supplies the dialog's initial choices. If @source has ids, it
 * exports a picture of each of those dungeons instead, as they were saved. */
void uc_picture_dialog_show (UcWorkspace *workspace, const UcPicture *picture,
                             const UcExportSource *source);
