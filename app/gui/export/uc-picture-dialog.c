#include "uc-picture-dialog.h"

#include "uc-chooser.h"
#include "uc-export-flow.h"
#include "uc-picture-job.h"
#include "uc-resources.h"
#include "uc-state.h"
#include "uc-text.h"

#include <glib/gi18n.h>

/* What was chosen, while the file chooser is open. */
typedef struct {
  UcPicture *picture;
  UcPictureFormat format;
} Request;

struct _UcPictureDialog {
  AdwMessageDialog parent_instance;

  GtkToggleButton *stack_button;
  GtkToggleButton *distances_button;
  GtkToggleButton *step_button;
  GtkToggleButton *worksheet_button;
  GtkToggleButton *dark_button;
  GtkDropDown *format;
  GtkLabel *remark;

  UcJobOverlay *job_overlay; /* Outlives us, since we are destroyed with its window. */
  UcPicture *picture;
  GArray *ids; /* NULL for one picture. */
};

G_DEFINE_FINAL_TYPE (UcPictureDialog, uc_picture_dialog, ADW_TYPE_MESSAGE_DIALOG)

static void
on_saved (UcJobOverlay *job_overlay, UcJob *job)
{
  if (uc_job_get_error (job) == NULL)
    uc_export_toast_file (job_overlay, uc_picture_job_get_file (job));
}

static void
on_chosen (GObject *source, GAsyncResult *result, gpointer user_data)
{
  UcJobOverlay *job_overlay = UC_JOB_OVERLAY (source);
  g_autofree Request *request = user_data;
  g_autoptr (GFile) file = uc_choose_one_finish (result);

  if (file != NULL) {
    g_autoptr (UcJob) job = uc_picture_job_new (uc_job_overlay_get_queue (job_overlay),
                                                request->picture, file, request->format);

    uc_job_overlay_run (
      job_overlay, job,
      (UcJobInfo){ _ ("Drawing…"), _ ("Could Not Export the Picture"), on_saved });
  }
  uc_picture_free (request->picture);
}

static void
on_accepted (UcPictureDialog *self)
{
  UcPicture *picture = self->picture;
  const UcPictureFormat format = gtk_drop_down_get_selected (self->format);
  g_autofree char *name = NULL;

  picture->is_3d = gtk_toggle_button_get_active (self->stack_button);
  picture->shows_answer = !gtk_toggle_button_get_active (self->worksheet_button);
  picture->numbers =
    gtk_toggle_button_get_active (self->step_button) ? UC_NUMBERS_STEP : UC_NUMBERS_NONE;
  if (gtk_toggle_button_get_active (self->distances_button))
    picture->numbers = picture->shows_answer ? UC_NUMBERS_DISTANCES : UC_NUMBERS_BLANK;
  picture->is_dark = gtk_toggle_button_get_active (self->dark_button);
  uc_state_set_number (UC_STATE_GLOBAL, "picture-format", format);
  if (self->ids != NULL) {
    uc_export_choose_pictures (self->job_overlay, self->ids, picture, format);
    return;
  }
  name = uc_picture_propose_name (picture, format);
  uc_choose_async (
    GTK_WIDGET (self->job_overlay),
    &(UcChoice){ GTK_FILE_CHOOSER_ACTION_SAVE, _ ("Save Picture"), _ ("_Export"), name }, on_chosen,
    g_memdup2 (&(Request){ uc_picture_copy (picture), format }, sizeof (Request)));
}

static void
check_size (UcPictureDialog *self)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *remark = NULL;

  if (self->ids == NULL && !gtk_toggle_button_get_active (self->stack_button))
    uc_picture_check_levels (uc_dungeon_get_size (self->picture->dungeon), &error);
  remark = uc_text_capitalize (error != NULL ? error->message : "");
  gtk_label_set_text (self->remark, remark);
  gtk_widget_set_visible (GTK_WIDGET (self->remark), error != NULL);
  adw_message_dialog_set_response_enabled (ADW_MESSAGE_DIALOG (self), "accept", error == NULL);
}

void
uc_picture_dialog_show (UcJobOverlay *job_overlay, const UcPicture *picture, GArray *ids)
{
  g_return_if_fail (UC_IS_JOB_OVERLAY (job_overlay));

  UcPictureDialog *self = g_object_new (UC_TYPE_PICTURE_DIALOG, "transient-for",
                                        gtk_widget_get_root (GTK_WIDGET (job_overlay)), NULL);
  const gint64 format = uc_state_get_number (UC_STATE_GLOBAL, "picture-format", UC_PICTURE_PNG);

  self->job_overlay = job_overlay;
  self->picture = uc_picture_copy (picture);
  if (ids != NULL) {
    self->ids = g_array_ref (ids);
    adw_message_dialog_format_heading (
      ADW_MESSAGE_DIALOG (self), ngettext ("Export %u Picture", "Export %u Pictures", ids->len),
      ids->len);
  }

  if (picture->is_3d)
    gtk_toggle_button_set_active (self->stack_button, TRUE);
  if (picture->numbers == UC_NUMBERS_STEP && ids == NULL)
    g_object_set (self->step_button, "visible", TRUE, "active", TRUE, NULL);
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
  UcPictureDialog *self = UC_PICTURE_DIALOG (object);

  g_clear_pointer (&self->picture, uc_picture_free);
  g_clear_pointer (&self->ids, g_array_unref);

  G_OBJECT_CLASS (uc_picture_dialog_parent_class)->finalize (object);
}

static void
uc_picture_dialog_class_init (UcPictureDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = uc_picture_dialog_finalize;

  gtk_widget_class_set_template_from_resource (widget_class, UC_RESOURCE ("ui/picture-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, UcPictureDialog, stack_button);
  gtk_widget_class_bind_template_child (widget_class, UcPictureDialog, distances_button);
  gtk_widget_class_bind_template_child (widget_class, UcPictureDialog, step_button);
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
