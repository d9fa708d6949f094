/* A piece of work that the user asked for, as an object: it can be cancelled while it runs, and run
 * again if it failed. UcWorkspace runs it.
 *
 * A job that holds ids is made with the generation in which they were read. In any other it fails
 * with UC_ERROR_STALE, inside its transaction and so without a change. A job without ids takes any
 * generation of the archive that it first ran on.
 *
 * Signals: "finished", after each run. */

#pragma once

#include "uc-archive-queue.h"

#define UC_TYPE_JOB (uc_job_get_type ())
G_DECLARE_FINAL_TYPE (UcJob, uc_job, UC, JOB, GObject)

typedef struct {
  UcWorkFunc run; /* Its data is the request. */
  GDestroyNotify free_request;
  GDestroyNotify free_result;
} UcJobKind;

/* Takes over @request. @generation is 0 if that holds no ids. */
UcJob *uc_job_new (const UcJobKind *kind, UcLane lane, UcGeneration generation, gpointer request);

/* For the typed getters of each kind. The result is NULL unless the last run has succeeded. Touch
 * them only while the job is not running. */
gpointer uc_job_get_request (UcJob *self, const UcJobKind *kind);
gpointer uc_job_get_result (UcJob *self, const UcJobKind *kind);

/* Starts it, or starts it again after a failure. It lives at least until it has finished. */
void uc_job_start (UcJob *self, UcArchiveQueue *queue);

/* Ends the present run, or else the next. */
void uc_job_cancel (UcJob *self);

gboolean uc_job_uses_archive (UcJob *self);

/* That of the ids in its request, or else the one that its last run found. */
UcGeneration uc_job_get_generation (UcJob *self);

/* Why the last run failed, or NULL. */
const GError *uc_job_get_error (UcJob *self);

/* Progress is from 0 to 1. Any thread may use it. */
void uc_job_set_progress (UcJob *self, double fraction);
double uc_job_get_progress (UcJob *self);
