/* The job that finds what grading needs. The grading itself is a UcGradebook's. */

#pragma once

#include "uc-job.h"
#include "uc-rules.h"

typedef struct {
  GPtrArray *programs; /* UcProgram */
  GPtrArray *skipped;  /* A line for each file that was passed over. */
  GPtrArray *tests;    /* UcTestFile */
  gboolean is_standard_set;
  GError *sandbox_error;
} UcGradingMaterial;

/* Looks for programs in @files, a list of GFile, whose names may be in the encoding of @rules. The
 * tests are those of @collection, or the standard set if that is 0, for the problem of @rules. */
UcJob *uc_grading_job_new (GListModel *files, const UcRules *rules, UcGeneration generation,
                           UcId collection);

/* NULL unless it has succeeded. */
const UcGradingMaterial *uc_grading_job_get_material (UcJob *job);
