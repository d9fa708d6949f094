/* Shows the jobs of a workspace: the progress of long ones, with a way to cancel them, a wait for
 * the archive, and failures, with a way to retry. It also holds the windows that jobs would have
 * shown while the user was busy with something else, behind one line about the latest. */

#pragma once

#include "uc-workspace-window.h"

#define UC_TYPE_JOB_BAR (uc_job_bar_get_type ())
G_DECLARE_FINAL_TYPE (UcJobBar, uc_job_bar, UC, JOB_BAR, GtkBox)

void uc_job_bar_start (UcJobBar *self, UcWorkspace *workspace);

guint uc_job_bar_count_results (UcJobBar *self);

/* Presents the latest of those windows, if there is one. */
void uc_job_bar_show_result (UcJobBar *self);

/* Whether the user has typed, clicked or turned to another of our windows since @job started. Its
 * end must then move no focus and open nothing. */
gboolean uc_user_has_gone_on (UcWorkspace *workspace, UcJob *job);

/* Presents @window, which tells how @job ended. If the user has gone on, the bar shows @summary
 * instead, and holds the window. So it does without a @job, for news that can come at any moment.
 */
void uc_result_present (UcWorkspace *workspace, UcJob *job, GtkWindow *window, const char *summary);
void uc_result_alert (UcWorkspace *workspace, UcJob *job, const char *heading, const char *body);
