/* A piece of work on the archive that the user asked for, as an object: it can be cancelled while
 * it runs, and run again if it failed. */

#pragma once

#include "uc-archive-queue.h"

#define UC_TYPE_JOB (uc_job_get_type ())
G_DECLARE_FINAL_TYPE (UcJob, uc_job, UC, JOB, GObject)

typedef struct {
  UcLane lane;
  /* Runs on the lane's worker. It leaves its results in @data. */
  void (*run) (UcArchive *archive, gpointer data, UcJob *job, GError **error);
  GDestroyNotify free_data;
} UcJobKind;

/* Takes over @data. */
UcJob *uc_job_new (UcArchiveQueue *queue, const UcJobKind *kind, gpointer data);

/* Starts it, or starts it again. It lives at least until it has emitted "finished". */
void uc_job_start (UcJob *self);

/* Ends the present run, or else the next. */
void uc_job_cancel (UcJob *self);

gboolean uc_job_uses_archive (UcJob *self);

/* Why the last run failed, or NULL. */
const GError *uc_job_get_error (UcJob *self);

/* Touch it only while the job is not running. */
gpointer uc_job_get_data (UcJob *self);

/* These three are safe on any thread. Progress is from 0 to 1. */
GCancellable *uc_job_get_cancellable (UcJob *self);
void uc_job_set_progress (UcJob *self, double fraction);
double uc_job_get_progress (UcJob *self);
