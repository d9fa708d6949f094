/* The job that writes bytes to a file, whole or not at all. It never replaces an archive. */

#pragma once

#include "uc-job.h"

/* Shares @content. */
UcJob *uc_write_job_new (UcArchiveQueue *queue, GFile *file, GBytes *content);
