/* Exporting a picture: it asks what kind, then where to, and then writes it. */

#pragma once

#include "uc-job-overlay.h"
#include "uc-picture.h"

#define UC_TYPE_PICTURE_DIALOG (uc_picture_dialog_get_type ())
G_DECLARE_FINAL_TYPE (UcPictureDialog, uc_picture_dialog, UC, PICTURE_DIALOG, AdwMessageDialog)

/* @picture is copied, and gives the choices to begin with. */
void uc_picture_dialog_show (UcJobOverlay *job_overlay, const UcPicture *picture);
