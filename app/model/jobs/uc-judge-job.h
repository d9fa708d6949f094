/* The job that finds what judging needs. The judging itself is a UcGradebook's. */

#pragma once

#include "uc-job.h"

typedef struct {
  GPtrArray *programs; /* UcProgram */
  GPtrArray *skipped;  /* A line for each file that was passed over. */
  GPtrArray *tests;    /* UcTestFile */
  GError *sandbox_error;
} UcJudgeMaterial;

/* Looks for programs in @files, a list of GFile. The tests are those of @collection, or the
 * standard set if that is 0. */
UcJob *uc_judge_job_new (UcArchiveQueue *queue, GListModel *files, UcId collection);

/* NULL unless it has succeeded. */
const UcJudgeMaterial *uc_judge_job_get_material (UcJob *job);
