#include "uc-picture-dialog.h"

#include "uc-export-flow.h"
#include "uc-resources.h"
#include "uc-state.h"
#include "uc-text.h"

#include <glib/gi18n.h>

struct _UcPictureDialog {
  AdwMessageDialog parent_instance;

  GtkToggleButton *stack_button;
  GtkToggleButton *distances_button;
  GtkToggleButton *step_button;
  GtkToggleButton *worksheet_button;
  GtkToggleButton *dark_button;
  GtkDropDown *format;
  GtkLabel *remark;

  UcWorkspace *workspace; /* Outlives us, since we are destroyed with its window. */
  UcPicture *picture;
  UcExportSource source; /* It has no ids for one picture. */
};

G_DEFINE_FINAL_TYPE (UcPictureDialog, uc_picture_dialog, ADW_TYPE_MESSAGE_DIALOG)

static void
on_accepted (UcPictureDialog *self)
{
  GtkWidget *window = uc_workspace_get_window (self->workspace);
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
  if (self->source.ids != NULL) {
    uc_export_ask (window, uc_export_job_new_for_pictures (&self->source, picture, format),
                   _ ("Save Pictures"), NULL, NULL);
    return;
  }
  name = uc_picture_propose_name (picture, format);
  uc_export_ask (window, uc_export_job_new_for_pictures (NULL, picture, format), _ ("Save Picture"),
                 name, _ ("Could Not Export the Picture"));
}

static void
check_size (UcPictureDialog *self)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *remark = NULL;

  if (self->source.ids == NULL && !gtk_toggle_button_get_active (self->stack_button))
    uc_picture_check_levels (uc_dungeon_get_size (self->picture->dungeon), &error);
  remark = uc_text_capitalize (error != NULL ? error->message : "");
  gtk_label_set_text (self->remark, remark);
  gtk_widget_set_visible (GTK_WIDGET (self->remark), error != NULL);
  adw_message_dialog_set_response_enabled (ADW_MESSAGE_DIALOG (self), "accept", error == NULL);
}

void
uc_picture_dialog_show (UcWorkspace *workspace, const UcPicture *picture,
                        const UcExportSource *source)
{
  g_return_if_fail (UC_IS_WORKSPACE (workspace));

  UcPictureDialog *self = g_object_new (UC_TYPE_PICTURE_DIALOG, "transient-for",
                                        uc_workspace_get_window (workspace), NULL);
  const gint64 format = uc_state_get_number (UC_STATE_GLOBAL, "picture-format", UC_PICTURE_PNG);
  const GArray *ids = source->ids;

  self->workspace = workspace;
  self->picture = uc_picture_copy (picture);
  self->source = uc_export_source_copy (source);
  if (ids != NULL) {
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
  uc_export_source_clear (&self->source);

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
