#include "uc-size-dialog.h"

#include "uc-feedback.h"
#include "uc-resources.h"
#include "uc-text.h"

#include <glib/gi18n.h>

struct _UcSizeDialog {
  AdwMessageDialog parent_instance;

  GtkSpinButton *levels;
  GtkSpinButton *rows;
  GtkSpinButton *columns;
  GtkDropDown *level_anchor;
  GtkDropDown *row_anchor;
  GtkDropDown *column_anchor;
  GtkLabel *terrain_label;
  GtkToggleButton *rock;
  GtkLabel *remark;
};

G_DEFINE_FINAL_TYPE (UcSizeDialog, uc_size_dialog, ADW_TYPE_MESSAGE_DIALOG)

/* From the text, since the value follows it only when the focus leaves. */
static int
read_side (GtkSpinButton *spin)
{
  gint64 side = 0;

  g_ascii_string_to_signed (gtk_editable_get_text (GTK_EDITABLE (spin)), 10, 0, G_MAXINT, &side,
                            NULL);
  return (int) side;
}

UcSize
uc_size_dialog_get_size (UcSizeDialog *self)
{
  return (UcSize){ read_side (self->levels), read_side (self->rows), read_side (self->columns) };
}

UcTerrain
uc_size_dialog_get_terrain (UcSizeDialog *self)
{
  return gtk_toggle_button_get_active (self->rock) ? UC_ROCK : UC_FLOOR;
}

UcAnchor
uc_size_dialog_get_anchor (UcSizeDialog *self)
{
  return (UcAnchor){ gtk_drop_down_get_selected (self->level_anchor),
                     gtk_drop_down_get_selected (self->row_anchor),
                     gtk_drop_down_get_selected (self->column_anchor) };
}

static void
on_size_changed (UcSizeDialog *self)
{
  const UcSize size = uc_size_dialog_get_size (self);
  g_autoptr (GError) error = NULL;
  const gboolean is_legal = uc_size_check (size, &error);
  g_autofree char *remark = NULL;

  if (!is_legal)
    remark = uc_text_capitalize (error->message);
  else
    remark = g_strdup (uc_size_suits_judge (size) ? _ ("Within the judge’s limit of 30 a side")
                                                  : _ ("Past the judge’s limit of 30 a side"));
  gtk_label_set_text (self->remark, remark);
  uc_widget_set_class (GTK_WIDGET (self->remark), "error", !is_legal);
  uc_widget_set_class (GTK_WIDGET (self->remark), "dim-label", is_legal);
  adw_message_dialog_set_response_enabled (ADW_MESSAGE_DIALOG (self), "accept", is_legal);
}

static void
prepare_side (UcSizeDialog *self, GtkSpinButton *spin, int side)
{
  gtk_spin_button_set_range (spin, 1, UC_MAX_SIDE);
  gtk_spin_button_set_increments (spin, 1, 10);
  gtk_spin_button_set_value (spin, side);
  gtk_text_set_activates_default (GTK_TEXT (gtk_editable_get_delegate (GTK_EDITABLE (spin))), TRUE);
  g_signal_connect_object (spin, "changed", G_CALLBACK (on_size_changed), self, G_CONNECT_SWAPPED);
}

static UcSizeDialog *
create (GtkWidget *widget, const char *heading, const char *accept_label, UcSize size)
{
  UcSizeDialog *self = g_object_new (UC_TYPE_SIZE_DIALOG, "transient-for",
                                     gtk_widget_get_root (widget), "heading", heading, NULL);

  adw_message_dialog_set_response_label (ADW_MESSAGE_DIALOG (self), "accept", accept_label);
  prepare_side (self, self->levels, size.levels);
  prepare_side (self, self->rows, size.rows);
  prepare_side (self, self->columns, size.columns);
  on_size_changed (self);
  return self;
}

static UcSizeDialog *
present (UcSizeDialog *self)
{
  gtk_window_present (GTK_WINDOW (self));
  gtk_widget_grab_focus (GTK_WIDGET (self->levels));
  return self;
}

UcSizeDialog *
uc_size_dialog_show_new (GtkWidget *widget)
{
  return present (create (widget, _ ("New Dungeon"), _ ("C_reate"), (UcSize){ 3, 13, 15 }));
}

UcSizeDialog *
uc_size_dialog_show_resize (GtkWidget *widget, UcSize size)
{
  UcSizeDialog *self = create (widget, _ ("Resize Dungeon"), _ ("_Resize"), size);

  gtk_widget_set_visible (GTK_WIDGET (self->level_anchor), TRUE);
  gtk_label_set_text (self->terrain_label, _ ("New cells"));
  gtk_toggle_button_set_active (self->rock, TRUE);
  return present (self);
}

static void
uc_size_dialog_class_init (UcSizeDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, UC_RESOURCE ("ui/size-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, UcSizeDialog, levels);
  gtk_widget_class_bind_template_child (widget_class, UcSizeDialog, rows);
  gtk_widget_class_bind_template_child (widget_class, UcSizeDialog, columns);
  gtk_widget_class_bind_template_child (widget_class, UcSizeDialog, level_anchor);
  gtk_widget_class_bind_template_child (widget_class, UcSizeDialog, row_anchor);
  gtk_widget_class_bind_template_child (widget_class, UcSizeDialog, column_anchor);
  gtk_widget_class_bind_template_child (widget_class, UcSizeDialog, terrain_label);
  gtk_widget_class_bind_template_child (widget_class, UcSizeDialog, rock);
  gtk_widget_class_bind_template_child (widget_class, UcSizeDialog, remark);
}

static void
uc_size_dialog_init (UcSizeDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
