#pragma once

#include "uc-export-job.h"
#include "uc-job-overlay.h"

/* Asks where to, exports, and tells how it went. It takes over what @source holds. @name suggests a
 * file name, and @form is "input", "answers" or "pairs", as the actions have it. */
void uc_export_choose (UcJobOverlay *job_overlay, UcExportSource *source, const char *name,
                       const char *form);

/* Exports a document as it is now, saved or not. */
void uc_export_document (UcJobOverlay *job_overlay, UcDocument *document, const char *form);
