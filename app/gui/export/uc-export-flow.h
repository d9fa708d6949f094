#pragma once

#include "uc-export-job.h"
#include "uc-job-overlay.h"

/* Asks for a destination, exports, and reports the outcome. It takes ownership of what @source
 * holds. @name is used to suggest a file name. */
void uc_export_choose (UcJobOverlay *job_overlay, UcExportSource *source, const char *name,
                       UcFormat format);

/* Exports a document as it is now, saved or not. */
void uc_export_document (UcJobOverlay *job_overlay, UcDocument *document, UcFormat format);
