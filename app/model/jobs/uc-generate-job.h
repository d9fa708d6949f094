/* The job that stores generated dungeons. It is an import job, and has a report like one. */

#pragma once

#include "uc-batch.h"
#include "uc-import-job.h"
#include "uc-traits.h"

/* Makes dungeons that are named after their shape and seed.
 * They go to the end of @collection, which is made if need be, or into none if that is NULL. */
UcJob *uc_generate_job_new (UcArchiveQueue *queue, const UcBatch *batch, const char *collection);

/* Appends the tests of the standard set to @collection, or makes a new one if that is NULL. Unless
 * @missing is 0, it takes only the tests that supply those traits. */
UcJob *uc_standard_set_job_new (UcArchiveQueue *queue, guint64 seed, UcTraits missing,
                                const char *collection);

/* For people. */
const char *uc_shape_get_title (UcShape shape);
