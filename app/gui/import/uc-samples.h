#pragma once

#include "uc-import-jobs.h"

/* Imports, in the user's language: the samples, puzzles from easy to hard, and small dungeons on
 * which the methods of search plainly differ. */
UcJob *uc_samples_job_new (gboolean lessons_first);
