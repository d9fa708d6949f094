/* Holds the windows that jobs would have shown while the user was busy with something else. The bar
 * is one line about the latest window, with buttons to show or dismiss that window. */

#pragma once

#include "uc-workspace-window.h"

#define UC_TYPE_RESULT_BAR (uc_result_bar_get_type ())
G_DECLARE_FINAL_TYPE (UcResultBar, uc_result_bar, UC, RESULT_BAR, AdwBin)

/* From now on the bar holds the results of @workspace. */
void uc_result_bar_start (UcResultBar *self, UcWorkspace *workspace);

guint uc_result_bar_count (UcResultBar *self);

/* Does nothing if the bar holds no window. */
void uc_result_bar_show_latest (UcResultBar *self);

/* Whether the user has typed, clicked or turned to another of our windows since @job started. Its
 * end must then move no focus and open nothing. */
gboolean uc_user_has_gone_on (UcWorkspace *workspace, UcJob *job);

/* Presents @window, which tells how @job ended. If the user has gone on, the bar shows @summary
 * instead, and holds the window. So it does without a @job, for news that can come at any moment.
 */
void uc_result_present (UcWorkspace *workspace, UcJob *job, GtkWindow *window, const char *summary);
void uc_result_alert (UcWorkspace *workspace, UcJob *job, const char *heading, const char *body);
