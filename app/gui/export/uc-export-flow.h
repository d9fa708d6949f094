#pragma once

#include "uc-export-job.h"
#include "uc-job-overlay.h"

/* Asks where to, exports, and tells how it went. It takes over what @source holds. @name suggests a
 * file name. */
void uc_export_choose (UcJobOverlay *job_overlay, UcExportSource *source, const char *name,
                       UcFormat format);

/* Exports a document as it is now, saved or not. */
void uc_export_document (UcJobOverlay *job_overlay, UcDocument *document, UcFormat format);
