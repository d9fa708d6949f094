/* The widget that the user's jobs run in. Around its child it shows the progress of long ones, with
 * a way to cancel, and it tells of every failure, with a way to retry. A job that ends after the
 * user has gone on to something else moves no focus and opens nothing. */

#pragma once

#include "uc-desk.h"
#include "uc-job.h"
#include "uc-result-bar.h"
#include "uc-undo-stack.h"

#include <adwaita.h>

#define UC_TYPE_WORKSHOP (uc_workshop_get_type ())
G_DECLARE_FINAL_TYPE (UcWorkshop, uc_workshop, UC, WORKSHOP, AdwBin)

typedef struct {
  const char *activity; /* "Importing…", or NULL for a job that is short. */
  const char *failure;  /* The heading if it fails. */
  /* Called after each run, whether or not that failed. It may be NULL. */
  void (*finished) (UcWorkshop *workshop, UcJob *job);
} UcJobWording;

/* The workshop that @widget is in. */
UcWorkshop *uc_workshop_of (GtkWidget *widget);

void uc_workshop_set_desk (UcWorkshop *self, UcDesk *desk);
UcDesk *uc_workshop_get_desk (UcWorkshop *self);
UcStore *uc_workshop_get_store (UcWorkshop *self);
UcUndoStack *uc_workshop_get_undo_stack (UcWorkshop *self);
UcResultBar *uc_workshop_get_results (UcWorkshop *self);

/* Starts @job, after writing the drafts that it may depend on. The strings must be static. */
void uc_workshop_run (UcWorkshop *self, UcJob *job, UcJobWording wording);

/* Whether the user has typed, clicked or turned to another of our windows since @job started. */
gboolean uc_workshop_has_user_gone_on (UcWorkshop *self, UcJob *job);

/* Presents @window, which tells how @job ended. If the user has gone on, it waits in the result bar
 * behind @summary. */
void uc_workshop_present (UcWorkshop *self, UcJob *job, GtkWindow *window, const char *summary);
