/* Importing, from the request to the report. Each function opens the first dungeon that it brings
 * in, unless the user has gone on to something else by then. */

#pragma once

#include "uc-generator.h"
#include "uc-job-overlay.h"

/* Asks for the files first. */
void uc_import_choose (UcJobOverlay *job_overlay);

/* @files is a list of GFile. */
void uc_import_files (UcJobOverlay *job_overlay, GListModel *files);
void uc_import_text (UcJobOverlay *job_overlay, const char *text);
void uc_import_samples (UcJobOverlay *job_overlay);

/* The arguments are those of uc_generate_job_new(). Set @is_listed if the dungeon list is showing
 * @collection; the list then goes on showing it. */
void uc_import_generated (UcJobOverlay *job_overlay, const UcRecipe *recipe, int count,
                          const char *collection, gboolean is_listed);
