/* The widget that runs the user's jobs. Around its child it shows the progress of long jobs, with a
 * way to cancel them. It reports every failure, with a way to retry. A job that ends after the user
 * has gone on to something else moves no focus and opens nothing. */

#pragma once

#include "uc-job.h"
#include "uc-result-bar.h"
#include "uc-session.h"
#include "uc-undo-stack.h"

#include <adwaita.h>

#define UC_TYPE_JOB_OVERLAY (uc_job_overlay_get_type ())
G_DECLARE_FINAL_TYPE (UcJobOverlay, uc_job_overlay, UC, JOB_OVERLAY, AdwBin)

typedef struct {
  const char *activity; /* "Importing…", or NULL for a job that is short. */
  const char *failure;  /* The heading if it fails. */
  /* Called after each run, whether or not that failed. It may be NULL. */
  void (*finished) (UcJobOverlay *job_overlay, UcJob *job);
} UcJobInfo;

void uc_job_overlay_set_session (UcJobOverlay *self, UcSession *session);
UcSession *uc_job_overlay_get_session (UcJobOverlay *self);
UcArchiveQueue *uc_job_overlay_get_queue (UcJobOverlay *self);
UcUndoStack *uc_job_overlay_get_undo_stack (UcJobOverlay *self);
UcResultBar *uc_job_overlay_get_results (UcJobOverlay *self);

/* Starts @job, after writing the drafts that it may depend on. The strings in @info must be
 * static. */
void uc_job_overlay_run (UcJobOverlay *self, UcJob *job, UcJobInfo info);

/* Whether the user has typed, clicked or turned to another of our windows since @job started. */
gboolean uc_job_overlay_has_user_gone_on (UcJobOverlay *self, UcJob *job);

/* Presents @window, which tells how @job ended. If the user has gone on, the result bar shows
 * @summary instead, and holds the window until the user asks for it. */
void uc_job_overlay_present (UcJobOverlay *self, UcJob *job, GtkWindow *window,
                             const char *summary);
