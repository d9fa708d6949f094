#include "uc-format-dialog.h"

#include "uc-export-flow.h"
#include "uc-resources.h"

#include <glib/gi18n.h>

struct _UcFormatDialog {
  AdwMessageDialog parent_instance;

  GtkWidget *tiled_row;
  GtkWidget *vox_row;
  GtkCheckButton *tiled;
  GtkCheckButton *vox;

  UcWorkspace *workspace; /* Outlives us, since we are destroyed with its window. */
  UcExportSource source;
  char *name;
};

G_DEFINE_FINAL_TYPE (UcFormatDialog, uc_format_dialog, ADW_TYPE_MESSAGE_DIALOG)

static void
on_accepted (UcFormatDialog *self)
{
  UcFormat format = UC_FORMAT_JSON;

  if (gtk_check_button_get_active (self->tiled))
    format = UC_FORMAT_TILED;
  else if (gtk_check_button_get_active (self->vox))
    format = UC_FORMAT_VOX;
  uc_export_choose (self->workspace, &self->source, self->name, format);
}

void
uc_format_dialog_show (UcWorkspace *workspace, const UcExportSource *source, const char *name)
{
  g_return_if_fail (UC_IS_WORKSPACE (workspace));

  UcFormatDialog *self = g_object_new (UC_TYPE_FORMAT_DIALOG, "transient-for",
                                       uc_workspace_get_window (workspace), NULL);

  self->workspace = workspace;
  self->source = uc_export_source_copy (source);
  self->name = g_strdup (name);
  if (source->content == NULL) {
    adw_message_dialog_set_body (
      ADW_MESSAGE_DIALOG (self),
      _ ("Several dungeons are selected, and a map or a model holds only one."));
    gtk_widget_set_sensitive (self->tiled_row, FALSE);
    gtk_widget_set_sensitive (self->vox_row, FALSE);
  }
  gtk_window_present (GTK_WINDOW (self));
  gtk_widget_grab_focus (gtk_window_get_default_widget (GTK_WINDOW (self)));
}

static void
uc_format_dialog_finalize (GObject *object)
{
  UcFormatDialog *self = UC_FORMAT_DIALOG (object);

  uc_export_source_clear (&self->source);
  g_free (self->name);

  G_OBJECT_CLASS (uc_format_dialog_parent_class)->finalize (object);
}

static void
uc_format_dialog_class_init (UcFormatDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = uc_format_dialog_finalize;

  gtk_widget_class_set_template_from_resource (widget_class, UC_RESOURCE ("ui/format-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, UcFormatDialog, tiled_row);
  gtk_widget_class_bind_template_child (widget_class, UcFormatDialog, vox_row);
  gtk_widget_class_bind_template_child (widget_class, UcFormatDialog, tiled);
  gtk_widget_class_bind_template_child (widget_class, UcFormatDialog, vox);
  gtk_widget_class_bind_template_callback (widget_class, on_accepted);
}

static void
uc_format_dialog_init (UcFormatDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
