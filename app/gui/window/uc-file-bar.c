#include "uc-file-bar.h"

#include "uc-export-flow.h"
#include "uc-resources.h"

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

  UcJobOverlay *job_overlay; /* It holds the bar. */
  UcSession *session;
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
  UcArchiveQueue *queue = uc_session_get_queue (self->session);
  const UcPathState state = uc_archive_queue_get_path_state (queue);
  const gboolean is_moved = uc_archive_queue_get_moved_path (queue) != NULL;
  g_autofree char *event = NULL;
  g_autofree char *text = NULL;

  gtk_revealer_set_reveal_child (self->revealer, state != UC_PATH_SAME_ARCHIVE);
  if (state == UC_PATH_SAME_ARCHIVE)
    return;
  event = describe (queue);
  text = g_strdup_printf (_ ("%s Your changes wait in this window."), event);
  if (!g_str_equal (text, gtk_label_get_text (self->message)))
    gtk_label_set_text (self->message, text);
  gtk_widget_set_visible (self->follow_button, is_moved);
  gtk_widget_set_visible (self->put_back_button, !is_moved && state == UC_PATH_EMPTY);
  gtk_widget_set_visible (self->reopen_button, state == UC_PATH_OTHER_ARCHIVE);
  gtk_widget_set_visible (self->locate_button, !is_moved);
  gtk_widget_set_visible (self->export_button,
                          !is_moved && uc_session_find_unwritten (self->session) != NULL);
}

static void
on_export_clicked (UcFileBar *self)
{
  UcDocument *failed = uc_session_find_failed (self->session);
  UcDocument *document = failed != NULL ? failed : uc_session_find_unwritten (self->session);

  if (document != NULL)
    uc_export_document (self->job_overlay, document, UC_FORMAT_INPUT);
}

void
uc_file_bar_start (UcFileBar *self, UcJobOverlay *job_overlay)
{
  g_return_if_fail (UC_IS_FILE_BAR (self));

  UcSession *session = uc_job_overlay_get_session (job_overlay);

  self->job_overlay = job_overlay;
  self->session = g_object_ref (session);
  g_signal_connect_object (session, "status-changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (uc_session_get_queue (session), "displaced", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
}

static void
uc_file_bar_finalize (GObject *object)
{
  g_clear_object (&UC_FILE_BAR (object)->session);
  G_OBJECT_CLASS (uc_file_bar_parent_class)->finalize (object);
}

static void
uc_file_bar_class_init (UcFileBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = uc_file_bar_finalize;
  gtk_widget_class_set_template_from_resource (widget_class, UC_RESOURCE ("ui/file-bar.ui"));
  gtk_widget_class_bind_template_child (widget_class, UcFileBar, revealer);
  gtk_widget_class_bind_template_child (widget_class, UcFileBar, message);
  gtk_widget_class_bind_template_child (widget_class, UcFileBar, follow_button);
  gtk_widget_class_bind_template_child (widget_class, UcFileBar, put_back_button);
  gtk_widget_class_bind_template_child (widget_class, UcFileBar, reopen_button);
  gtk_widget_class_bind_template_child (widget_class, UcFileBar, locate_button);
  gtk_widget_class_bind_template_child (widget_class, UcFileBar, export_button);
  gtk_widget_class_bind_template_callback (widget_class, on_export_clicked);
}

static void
uc_file_bar_init (UcFileBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
