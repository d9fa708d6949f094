#pragma once

#include "uc-export-job.h"
#include "uc-job-overlay.h"

/* Asks for a destination, exports, and reports the outcome. It takes ownership of what @source
 * holds. @name is used to suggest a file name. */
void uc_export_choose (UcJobOverlay *job_overlay, UcExportSource *source, const char *name,
                       UcFormat format);

/* The same for a test set. It asks for a folder if @zip_name is NULL. */
void uc_export_choose_pack (UcJobOverlay *job_overlay, UcExportSource *source, const char *zip_name,
                            UcLayout layout, const char *prefix);

/* The same for a folder with a picture like @picture of each of the dungeons @ids. */
void uc_export_choose_pictures (UcJobOverlay *job_overlay, GArray *ids, const UcPicture *picture,
                                UcPictureFormat format);

/* Tells the user that @file was written. */
void uc_export_toast_file (UcJobOverlay *job_overlay, GFile *file);

/* Exports a document as it is now, saved or not. */
void uc_export_document (UcJobOverlay *job_overlay, UcDocument *document, UcFormat format);
