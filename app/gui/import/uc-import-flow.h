/* Importing, from the request to the report. Each function opens the first dungeon that it brings
 * in, unless the user has gone on to something else by then. */

#pragma once

#include "uc-batch.h"
#include "uc-import.h"
#include "uc-job-overlay.h"
#include "uc-traits.h"

/* These ask first what to import. */
void uc_import_choose (UcJobOverlay *job_overlay);
void uc_import_choose_folder (UcJobOverlay *job_overlay);

/* @files is a list of GFile. @encoding may be NULL. */
void uc_import_files (UcJobOverlay *job_overlay, GListModel *files, const char *encoding);
void uc_import_text (UcJobOverlay *job_overlay, const char *text, const UcImportOptions *options);
void uc_import_samples (UcJobOverlay *job_overlay);

/* The arguments are those of uc_generate_job_new(). Set @is_listed if the dungeon list is showing
 * @collection; the list then goes on showing it. */
void uc_import_generated (UcJobOverlay *job_overlay, const UcBatch *batch, const char *collection,
                          gboolean is_listed);

/* The arguments are those of uc_standard_set_job_new(). The job lives until it has finished. */
UcJob *uc_import_standard_set (UcJobOverlay *job_overlay, guint64 seed, UcTraits missing,
                               const char *collection);
