/* The widget that the user's jobs run in. Around its child it shows the progress of long ones, with
 * a way to cancel, and it puts every failure in front of the user, with a way to retry. */

#pragma once

#include "uc-desk.h"
#include "uc-job.h"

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

/* Starts @job, after writing the drafts that it may depend on. The strings must be static. */
void uc_workshop_run (UcWorkshop *self, UcJob *job, UcJobWording wording);
