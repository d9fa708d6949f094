/* The offer to take an import for another problem, which reads all of it. */

#pragma once

#include "uc-import-jobs.h"
#include "uc-workspace-window.h"

/* Takes over and runs an import job. */
typedef void (*UcImportFunc) (UcWorkspace *workspace, UcJob *job);

/* For the last run of @job. NULL if none of its reports suggests a problem. Otherwise it sets
 * @notes to those of the first that does. */
UcOffer *uc_problem_offer_new (UcWorkspace *workspace, UcJob *job, UcImportFunc import,
                               UcReadNotes *notes);
