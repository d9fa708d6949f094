#include "uc-file-bar.h"

#include "uc-archive-jobs.h"
#include "uc-chooser.h"
#include "uc-export-flow.h"
#include "uc-feedback.h"
#include "uc-import-reports.h"
#include "uc-resources.h"
#include "uc-state.h"
#include "uc-toaster.h"

#include <glib/gi18n.h>

struct _UcFileBar {
  AdwBin parent_instance;
  GtkRevealer *revealer;
  GtkLabel *message;
  GtkWidget *follow_button;
  GtkWidget *put_back_button;
  GtkWidget *reopen_button;
  GtkWidget *locate_button;
  GtkWidget *export_button;

  UcWorkspace *workspace;
  UcArchiveQueue *queue;
};

G_DEFINE_FINAL_TYPE (UcFileBar, uc_file_bar, ADW_TYPE_BIN)

/* The folder is named only if it is another. */
static char *
name_new_place (const char *path, const char *moved)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *new_folder = g_path_get_dirname (moved);

  return g_str_equal (folder, new_folder) ? g_filename_display_basename (moved)
                                          : g_filename_display_name (moved);
}

static char *
describe (UcArchiveQueue *queue)
{
  const char *moved = uc_archive_queue_get_moved_path (queue);
  const UcPathState state = uc_archive_queue_get_path_state (queue);
  g_autofree char *name = g_filename_display_basename (uc_archive_queue_get_path (queue));
  g_autofree char *place =
    moved != NULL ? name_new_place (uc_archive_queue_get_path (queue), moved) : NULL;

  if (place != NULL && state == UC_PATH_EMPTY)
    return g_strdup_printf (_ ("The archive was moved to “%s”."), place);
  if (place != NULL)
    return g_strdup_printf (_ ("The archive was moved to “%s”, and another file has its old name."),
                            place);
  if (state == UC_PATH_EMPTY)
    return g_strdup_printf (_ ("“%s” was deleted, or moved to another disk."), name);
  if (state == UC_PATH_OTHER_ARCHIVE)
    return g_strdup_printf (_ ("“%s” was replaced by another archive."), name);
  return g_strdup_printf (_ ("“%s” was replaced by a file that is no archive."), name);
}

static void
update (UcFileBar *self)
{
  const UcPathState state = uc_archive_queue_get_path_state (self->queue);
  const gboolean is_moved = uc_archive_queue_get_moved_path (self->queue) != NULL;
  g_autofree char *event = NULL;
  g_autofree char *text = NULL;

  gtk_revealer_set_reveal_child (self->revealer, state != UC_PATH_SAME_ARCHIVE);
  if (state == UC_PATH_SAME_ARCHIVE)
    return;
  event = describe (self->queue);
  text = g_strdup_printf (_ ("%s Your changes wait in this window."), event);
  if (!g_str_equal (text, gtk_label_get_text (self->message)))
    gtk_label_set_text (self->message, text);
  gtk_widget_set_visible (self->follow_button, is_moved);
  gtk_widget_set_visible (self->put_back_button, !is_moved && state == UC_PATH_EMPTY);
  gtk_widget_set_visible (self->reopen_button, state == UC_PATH_OTHER_ARCHIVE);
  gtk_widget_set_visible (self->locate_button, !is_moved);
  gtk_widget_set_visible (self->export_button,
                          !is_moved && uc_workspace_find_unwritten (self->workspace) != NULL);
}

static void
on_export_clicked (UcFileBar *self)
{
  UcDocumentSync *failed = uc_workspace_find_failed (self->workspace);
  UcDocumentSync *document =
    failed != NULL ? failed : uc_workspace_find_unwritten (self->workspace);

  if (document != NULL)
    uc_export_unsaved (self->workspace, document);
}

static void
on_switched (GObject *queue, GAsyncResult *result, gpointer bar)
{
  g_autoptr (GError) error = NULL;

  if (!uc_archive_queue_open_finish (UC_ARCHIVE_QUEUE (queue), result, &error))
    uc_alert (bar, _ ("Cannot Open the Archive"), error->message);
}

/* The window does not close while the queue is busy, so the bar outlives this. Its buttons can
 * still be clicked while it slides away, when there is nothing left to do. */
static void
switch_to (UcFileBar *self, const char *path)
{
  if (path != NULL && uc_archive_queue_get_path_state (self->queue) != UC_PATH_SAME_ARCHIVE)
    uc_archive_queue_open_async (self->queue, path, on_switched, self);
}

static void
follow (UcFileBar *self)
{
  switch_to (self, uc_archive_queue_get_moved_path (self->queue));
}

static void
reopen (UcFileBar *self)
{
  switch_to (self, uc_workspace_get_path (self->workspace));
}

static void
on_located (GObject *bar, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GFile) file = uc_choose_one_finish (result);
  g_autofree char *uri = file != NULL ? g_file_get_uri (file) : NULL;

  if (file != NULL)
    switch_to (UC_FILE_BAR (bar), g_file_peek_path (file) != NULL ? g_file_peek_path (file) : uri);
}

static void
locate (UcFileBar *self)
{
  const UcChoice choice = { GTK_FILE_CHOOSER_ACTION_OPEN, _ ("Locate the Archive"), _ ("_Open"),
                            .only_archives = TRUE };

  uc_choose_async (GTK_WIDGET (self), &choice, on_located, NULL);
}

static void
put_back (UcFileBar *self)
{
  if (uc_archive_queue_get_path_state (self->queue) == UC_PATH_EMPTY)
    uc_workspace_run (self->workspace,
                      uc_put_back_job_new (uc_archive_queue_get_file (self->queue)),
                      (UcJobInfo){ _ ("Writing the archive…"), _ ("Could Not Put It Back") });
}

/* The toast also takes the place of any whose offer is about the file as it was. */
static void
on_reopened (UcFileBar *self, UcReopening reopening)
{
  g_autofree char *name = g_filename_display_basename (uc_workspace_get_path (self->workspace));

  if (reopening == UC_REOPENED_BACK) {
    uc_toast (GTK_WIDGET (self), "%s", _ ("The archive is back in its place"));
  } else if (reopening == UC_REOPENED_COPY) {
    uc_toast (GTK_WIDGET (self), "%s", _ ("Going on with a new copy of the archive"));
  } else {
    uc_state_add_recent (uc_workspace_get_path (self->workspace));
    uc_toast (GTK_WIDGET (self), _ ("Going on with “%s”"), name);
  }
  if (reopening != UC_REOPENED_BACK)
    uc_last_report_forget_text (self->workspace);
}

void
uc_file_bar_start (UcFileBar *self, UcWorkspace *workspace)
{
  g_return_if_fail (UC_IS_FILE_BAR (self));

  self->workspace = workspace;
  self->queue = uc_workspace_get_queue (workspace);
  g_signal_connect_object (self->queue, "reopened", G_CALLBACK (on_reopened), self,
                           G_CONNECT_SWAPPED);

  g_signal_connect_object (workspace, "status-changed", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->queue, "displaced", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
}

static void
uc_file_bar_class_init (UcFileBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, UC_RESOURCE ("ui/file-bar.ui"));
  gtk_widget_class_bind_template_child (widget_class, UcFileBar, revealer);
  gtk_widget_class_bind_template_child (widget_class, UcFileBar, message);
  gtk_widget_class_bind_template_child (widget_class, UcFileBar, follow_button);
  gtk_widget_class_bind_template_child (widget_class, UcFileBar, put_back_button);
  gtk_widget_class_bind_template_child (widget_class, UcFileBar, reopen_button);
  gtk_widget_class_bind_template_child (widget_class, UcFileBar, locate_button);
  gtk_widget_class_bind_template_child (widget_class, UcFileBar, export_button);
  gtk_widget_class_bind_template_callback (widget_class, follow);
  gtk_widget_class_bind_template_callback (widget_class, put_back);
  gtk_widget_class_bind_template_callback (widget_class, reopen);
  gtk_widget_class_bind_template_callback (widget_class, locate);
  gtk_widget_class_bind_template_callback (widget_class, on_export_clicked);
}

static void
uc_file_bar_init (UcFileBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
