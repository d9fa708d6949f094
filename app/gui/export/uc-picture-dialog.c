#include "uc-picture-dialog.h"

#include "uc-chooser.h"
#include "uc-file-guard.h"
#include "uc-resources.h"
#include "uc-state.h"
#include "uc-text.h"
#include "uc-toaster.h"

#include <glib/gi18n.h>

typedef struct {
  UcPicture picture;
  UcPictureFormat format; /* For a name that has no ending of its own. */
  GFile *file;
} Export;

struct _UcPictureDialog {
  AdwMessageDialog parent_instance;

  GtkToggleButton *stack_button;
  GtkToggleButton *worksheet_button;
  GtkToggleButton *dark_button;
  GtkDropDown *format;
  GtkLabel *remark;

  UcJobOverlay *job_overlay; /* Outlives us, since we are destroyed with its window. */
  Export *pending;
};

G_DEFINE_FINAL_TYPE (UcPictureDialog, uc_picture_dialog, ADW_TYPE_MESSAGE_DIALOG)

static void
export_free (gpointer data)
{
  g_autofree Export *pending = data;

  uc_dungeon_unref (pending->picture.dungeon);
  g_free (pending->picture.title);
  g_clear_object (&pending->file);
}

/* The chooser has asked about replacing only the name that was typed. */
static gboolean
complete_name (Export *pending, GError **error)
{
  g_autofree char *uri = g_file_get_uri (pending->file);
  g_autofree char *completed =
    g_strconcat (uri, uc_picture_format_get_ending (pending->format), NULL);
  g_autofree char *name = NULL;
  UcPictureFormat format;

  if (uc_picture_find_format (pending->file, &format, NULL))
    return TRUE;
  g_object_unref (pending->file);
  pending->file = g_file_new_for_uri (completed);
  if (!g_file_query_exists (pending->file, NULL))
    return TRUE;
  name = g_file_get_parse_name (pending->file);
  g_set_error (error, G_IO_ERROR, G_IO_ERROR_EXISTS,
               _ ("%s exists already; to replace it, give its whole name"), name);
  return FALSE;
}

static void
save_picture (UcArchive *archive, gpointer data, UcJob *job, GError **error)
{
  Export *pending = data;

  if (complete_name (pending, error) && uc_file_check_overwrite (pending->file, error))
    uc_picture_save (&pending->picture, pending->file, uc_job_get_cancellable (job), error);
}

static void
on_saved (UcJobOverlay *job_overlay, UcJob *job)
{
  const Export *pending = uc_job_get_data (job);
  g_autofree char *path = g_file_get_parse_name (pending->file);
  g_autofree char *name = g_path_get_basename (path);

  if (uc_job_get_error (job) == NULL)
    uc_toast (GTK_WIDGET (job_overlay), _ ("Exported “%s”"), name);
}

static void
on_chosen (GObject *source, GAsyncResult *result, gpointer user_data)
{
  static const UcJobKind kind = { UC_LANE_FILES, save_picture, export_free };
  UcJobOverlay *job_overlay = UC_JOB_OVERLAY (source);
  Export *pending = user_data;
  g_autoptr (UcJob) job = uc_job_new (uc_job_overlay_get_queue (job_overlay), &kind, pending);

  pending->file = uc_choose_one_finish (result);
  if (pending->file != NULL)
    uc_job_overlay_run (
      job_overlay, job,
      (UcJobInfo){ _ ("Drawing…"), _ ("Could Not Export the Picture"), on_saved });
}

static void
on_accepted (UcPictureDialog *self)
{
  Export *pending = g_steal_pointer (&self->pending);
  const UcPictureFormat format = gtk_drop_down_get_selected (self->format);
  g_autofree char *name =
    g_strconcat (pending->picture.title, uc_picture_format_get_ending (format), NULL);

  pending->format = format;
  pending->picture.is_3d = gtk_toggle_button_get_active (self->stack_button);
  pending->picture.shows_answer = !gtk_toggle_button_get_active (self->worksheet_button);
  pending->picture.is_dark = gtk_toggle_button_get_active (self->dark_button);
  uc_state_set_number (UC_STATE_GLOBAL, "picture-format", format);
  uc_choose_async (
    GTK_WIDGET (self->job_overlay),
    &(UcChoice){ GTK_FILE_CHOOSER_ACTION_SAVE, _ ("Save Picture"), _ ("_Export"), name }, on_chosen,
    pending);
}

static void
check_size (UcPictureDialog *self)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *remark = NULL;

  if (!gtk_toggle_button_get_active (self->stack_button))
    uc_picture_check_levels (uc_dungeon_get_size (self->pending->picture.dungeon), &error);
  remark = uc_text_capitalize (error != NULL ? error->message : "");
  gtk_label_set_text (self->remark, remark);
  gtk_widget_set_visible (GTK_WIDGET (self->remark), error != NULL);
  adw_message_dialog_set_response_enabled (ADW_MESSAGE_DIALOG (self), "accept", error == NULL);
}

void
uc_picture_dialog_show (UcJobOverlay *job_overlay, const UcPicture *picture)
{
  UcPictureDialog *self = g_object_new (UC_TYPE_PICTURE_DIALOG, "transient-for",
                                        gtk_widget_get_root (GTK_WIDGET (job_overlay)), NULL);
  const gint64 format = uc_state_get_number (UC_STATE_GLOBAL, "picture-format", UC_PICTURE_PNG);

  self->job_overlay = job_overlay;
  self->pending = g_new0 (Export, 1);
  self->pending->picture = *picture;
  self->pending->picture.dungeon = uc_dungeon_ref (picture->dungeon);
  self->pending->picture.title = g_strdup (picture->title);

  if (picture->is_3d)
    gtk_toggle_button_set_active (self->stack_button, TRUE);
  if (!picture->shows_answer)
    gtk_toggle_button_set_active (self->worksheet_button, TRUE);
  gtk_drop_down_set_selected (self->format, CLAMP (format, UC_PICTURE_PNG, UC_PICTURE_PDF));
  check_size (self);
  gtk_window_present (GTK_WINDOW (self));
  /* On the first choice, Enter would change it. */
  gtk_widget_grab_focus (gtk_window_get_default_widget (GTK_WINDOW (self)));
}

static void
uc_picture_dialog_finalize (GObject *object)
{
  g_clear_pointer (&UC_PICTURE_DIALOG (object)->pending, export_free);

  G_OBJECT_CLASS (uc_picture_dialog_parent_class)->finalize (object);
}

static void
uc_picture_dialog_class_init (UcPictureDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = uc_picture_dialog_finalize;

  gtk_widget_class_set_template_from_resource (widget_class, UC_RESOURCE ("ui/picture-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, UcPictureDialog, stack_button);
  gtk_widget_class_bind_template_child (widget_class, UcPictureDialog, worksheet_button);
  gtk_widget_class_bind_template_child (widget_class, UcPictureDialog, dark_button);
  gtk_widget_class_bind_template_child (widget_class, UcPictureDialog, format);
  gtk_widget_class_bind_template_child (widget_class, UcPictureDialog, remark);
  gtk_widget_class_bind_template_callback (widget_class, on_accepted);
  gtk_widget_class_bind_template_callback (widget_class, check_size);
}

static void
uc_picture_dialog_init (UcPictureDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
