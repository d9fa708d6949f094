/* The jobs around a gradebook. The grading itself is a UcGradingRun's. */

#pragma once

#include "uc-assignment.h"
#include "uc-job.h"

/* What to read before judging. */
typedef struct {
  const UcRules *rules;
  const char *const *paths; /* Of a class to add, or NULL. */
  const char *const
    *origins; /* Of classes to read again as far as they are still there, or NULL. */
  gboolean needs_tests;
  UcId collection; /* The one that has those, unless the rules have the standard set. */
  UcGeneration generation;
  const GPtrArray *summaries; /* As in UcClassOptions. */
} UcGradingOrder;

typedef struct {
  UcClass *added;        /* Or NULL. */
  GPtrArray *read_again; /* UcClass */
  GPtrArray *tests;      /* UcTestFile. NULL unless they were needed. */
  GError *sandbox_error;
} UcGradingMaterial;

/* Copies @order. */
UcJob *uc_grading_job_new (const UcGradingOrder *order);

/* NULL unless it has succeeded. */
const UcGradingMaterial *uc_grading_job_get_material (UcJob *job);

UcJob *uc_rename_assignment_job_new (const char *uuid, const char *name);
UcJob *uc_delete_assignment_job_new (const char *uuid);

/* Brings back what @delete_job has deleted. */
UcJob *uc_restore_assignment_job_new (UcJob *delete_job);

/* Finds the dungeon of @example in which it fails among those of @collection. If it is not there,
 * all of the example is appended as a test called @name. */
UcJob *uc_example_job_new (const UcAttempt *example, const char *name, const char *collection);
UcId uc_example_job_get_id (UcJob *job);
