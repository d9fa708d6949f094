/* Importing, from the request to the report. Each opens the first dungeon that it brings in,
 * unless the user has gone on to something else by then. */

#pragma once

#include "uc-generator.h"
#include "uc-workshop.h"

/* Asks for the files first. */
void uc_import_choose (UcWorkshop *workshop);

/* A list of GFile. */
void uc_import_files (UcWorkshop *workshop, GListModel *files);
void uc_import_text (UcWorkshop *workshop, const char *text);
void uc_import_samples (UcWorkshop *workshop);

/* The arguments are those of uc_generate_job_new(). If the collection @is_listed now, the list
 * stays on it. */
void uc_import_generated (UcWorkshop *workshop, const UcRecipe *recipe, int count,
                          const char *collection, gboolean is_listed);
