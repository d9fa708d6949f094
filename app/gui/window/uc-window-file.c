/* Going on after the archive's file was moved, replaced or deleted. */

#include "uc-archive-job.h"
#include "uc-chooser.h"
#include "uc-feedback.h"
#include "uc-last-report.h"
#include "uc-state.h"
#include "uc-toaster.h"
#include "uc-window-private.h"

#include <glib/gi18n.h>

static void
on_switched (GObject *queue, GAsyncResult *result, gpointer window)
{
  g_autoptr (GError) error = NULL;

  if (!uc_archive_queue_switch_finish (UC_ARCHIVE_QUEUE (queue), result, &error))
    uc_alert (window, _ ("Cannot Open the Archive"), error->message);
}

/* The window does not close while the queue is busy, so it outlives this. The bar's buttons can
 * still be clicked while it slides away, when there is nothing left to do. */
static void
switch_to (UcWindow *self, const char *path)
{
  if (path != NULL && uc_archive_queue_get_path_state (self->queue) != UC_PATH_SAME_ARCHIVE)
    uc_archive_queue_switch_async (self->queue, path, on_switched, self);
}

static void
follow (UcWindow *self)
{
  switch_to (self, uc_archive_queue_get_moved_path (self->queue));
}

static void
reopen (UcWindow *self)
{
  switch_to (self, uc_archive_queue_get_path (self->queue));
}

static void
on_located (GObject *window, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GFile) file = uc_choose_one_finish (result);
  g_autofree char *uri = file != NULL ? g_file_get_uri (file) : NULL;

  if (file != NULL)
    switch_to (UC_WINDOW (window), g_file_peek_path (file) != NULL ? g_file_peek_path (file) : uri);
}

static void
locate (UcWindow *self)
{
  const UcChoice choice = { GTK_FILE_CHOOSER_ACTION_OPEN, _ ("Locate the Archive"), _ ("_Open"),
                            .only_archives = TRUE };

  uc_choose_async (GTK_WIDGET (self), &choice, on_located, NULL);
}

static void
put_back (UcWindow *self)
{
  g_autoptr (UcJob) job = uc_put_back_job_new (self->queue);

  if (uc_archive_queue_get_path_state (self->queue) == UC_PATH_EMPTY)
    uc_job_overlay_run (self->job_overlay, job,
                        (UcJobInfo){ _ ("Writing the archive…"), _ ("Could Not Put It Back") });
}

/* The toast also takes the place of any whose offer is about the file as it was. */
void
uc_window_on_reopened (UcWindow *self, UcReopening reopening)
{
  g_autofree char *name = g_filename_display_basename (uc_archive_queue_get_path (self->queue));

  if (reopening == UC_REOPENED_BACK) {
    uc_toast (GTK_WIDGET (self), "%s", _ ("The archive is back in its place"));
  } else if (reopening == UC_REOPENED_COPY) {
    uc_toast (GTK_WIDGET (self), "%s", _ ("Going on with a new copy of the archive"));
  } else {
    uc_state_add_recent (uc_archive_queue_get_path (self->queue));
    uc_toast (GTK_WIDGET (self), _ ("Going on with “%s”"), name);
  }
  if (reopening != UC_REOPENED_BACK)
    uc_last_report_forget_text (self->job_overlay);
}

const UcAction uc_window_file_actions[] = {
  { "follow-archive", G_CALLBACK (follow), NEEDS_ARCHIVE },
  { "reopen-archive", G_CALLBACK (reopen), NEEDS_ARCHIVE },
  { "locate-archive", G_CALLBACK (locate), NEEDS_ARCHIVE },
  { "put-archive-back", G_CALLBACK (put_back), NEEDS_ARCHIVE },
  { NULL },
};
