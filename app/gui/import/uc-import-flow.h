/* Importing, from the request to the report. Each function opens the first dungeon that it brings
 * in, unless the user has gone on to something else by then. */

#pragma once

#include "uc-batch.h"
#include "uc-import.h"
#include "uc-traits.h"
#include "uc-verdict.h"
#include "uc-workspace-window.h"

/* These ask first what to import. */
void uc_import_choose (UcWorkspace *workspace);
void uc_import_choose_folder (UcWorkspace *workspace);

/* These two follow the problem of the listed collection. @files is a list of GFile. Of one map, it
 * asks whether that is a new version of the open dungeon. */
void uc_import_files (UcWorkspace *workspace, GListModel *files);
void uc_import_pasted (UcWorkspace *workspace, const char *text);

/* Opens the dungeon in which @example fails, which it stores among the counterexamples as @name
 * unless it is there. */
void uc_import_example (UcWorkspace *workspace, const UcAttempt *example, const char *name,
                        gboolean replays);

void uc_import_samples (UcWorkspace *workspace);

/* The same samples, but it opens the first lesson and replays its search. */
void uc_import_lessons (UcWorkspace *workspace);

/* The arguments are those of uc_generate_job_new(). Set @is_listed if the dungeon list is showing
 * @collection; the list then goes on showing it. */
void uc_import_generated (UcWorkspace *workspace, const UcBatch *batch, const char *collection,
                          gboolean is_listed);

/* The arguments are those of uc_standard_set_job_new(). The job lives until it has finished. */
UcJob *uc_import_standard_set (UcWorkspace *workspace, const UcProblem *problem, guint64 seed,
                               UcTraits missing, const char *collection);

void uc_import_show_last_report (UcWorkspace *workspace);
