/* The job that finds the traits of a collection's tests. */

#pragma once

#include "uc-coverage.h"
#include "uc-job.h"

UcJob *uc_coverage_job_new (UcArchiveQueue *queue, UcId collection);

/* The finished coverage, or NULL if the job failed. */
const UcSink *uc_coverage_job_get_coverage (UcJob *job);
