#include "uc-size-dialog.h"

#include "uc-resources.h"
#include "uc-size-fields.h"
#include "uc-state.h"

#include <glib/gi18n.h>

struct _UcSizeDialog {
  AdwMessageDialog parent_instance;

  UcSizeFields size;
  GtkDropDown *level_anchor;
  GtkDropDown *row_anchor;
  GtkDropDown *column_anchor;
  GtkLabel *terrain_label;
  GtkToggleButton *rock;
  GtkButton *floor;
  GtkWidget *kinds;
  GtkToggleButton *maze;
};

G_DEFINE_FINAL_TYPE (UcSizeDialog, uc_size_dialog, ADW_TYPE_MESSAGE_DIALOG)

UcSize
uc_size_dialog_get_size (UcSizeDialog *self)
{
  g_return_val_if_fail (UC_IS_SIZE_DIALOG (self), (UcSize){ 0 });

  return uc_size_fields_get (&self->size);
}

gboolean
uc_size_dialog_is_for_maze (UcSizeDialog *self)
{
  g_return_val_if_fail (UC_IS_SIZE_DIALOG (self), FALSE);

  return self->size.is_for_maze;
}

UcTerrain
uc_size_dialog_get_terrain (UcSizeDialog *self)
{
  g_return_val_if_fail (UC_IS_SIZE_DIALOG (self), 0);

  return gtk_toggle_button_get_active (self->rock) ? UC_ROCK : UC_FLOOR;
}

UcAnchor
uc_size_dialog_get_anchor (UcSizeDialog *self)
{
  g_return_val_if_fail (UC_IS_SIZE_DIALOG (self), (UcAnchor){ 0 });

  return (UcAnchor){ gtk_drop_down_get_selected (self->level_anchor),
                     gtk_drop_down_get_selected (self->row_anchor),
                     gtk_drop_down_get_selected (self->column_anchor) };
}

static void
on_size_changed (UcSizeDialog *self)
{
  adw_message_dialog_set_response_enabled (ADW_MESSAGE_DIALOG (self), "accept",
                                           uc_size_fields_check (&self->size));
}

static void
show_size (UcSizeDialog *self, UcSize size, gboolean is_for_maze)
{
  uc_size_fields_set (&self->size, size, is_for_maze);
  gtk_button_set_label (self->floor, is_for_maze ? _ ("_No walls") : _ ("_Floor"));
  gtk_button_set_label (GTK_BUTTON (self->rock), is_for_maze ? _ ("_All walls") : _ ("Roc_k"));
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->floor),
                               is_for_maze ? _ ("To Draw the Walls") : _ ("All Floor"));
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->rock),
                               is_for_maze ? _ ("To Draw the Way, and Then Finish the Maze")
                                           : _ ("All Rock"));
  on_size_changed (self);
}

static void
on_kind_chosen (UcSizeDialog *self)
{
  const gboolean is_for_maze = gtk_toggle_button_get_active (self->maze);

  uc_state_set_number (UC_STATE_GLOBAL, "new-maze", is_for_maze);
  show_size (self, is_for_maze ? (UcSize){ 5, 21, 21 } : (UcSize){ 3, 13, 15 }, is_for_maze);
  gtk_widget_grab_focus (GTK_WIDGET (self->size.levels));
}

static UcSizeDialog *
create (GtkWidget *widget, const char *heading, const char *accept_label)
{
  UcSizeDialog *self = g_object_new (UC_TYPE_SIZE_DIALOG, "transient-for",
                                     gtk_widget_get_root (widget), "heading", heading, NULL);

  adw_message_dialog_set_response_label (ADW_MESSAGE_DIALOG (self), "accept", accept_label);
  uc_size_fields_prepare (&self->size, (UcSize){ 1, 1, 1 }, FALSE, G_CALLBACK (on_size_changed),
                          self);
  return self;
}

static UcSizeDialog *
present (UcSizeDialog *self)
{
  gtk_window_present (GTK_WINDOW (self));
  gtk_widget_grab_focus (GTK_WIDGET (self->size.levels));
  return self;
}

UcSizeDialog *
uc_size_dialog_show_new (GtkWidget *widget)
{
  g_return_val_if_fail (GTK_IS_WIDGET (widget), NULL);

  UcSizeDialog *self = create (widget, _ ("New Dungeon"), _ ("C_reate"));

  gtk_toggle_button_set_active (self->maze,
                                uc_state_get_number (UC_STATE_GLOBAL, "new-maze", FALSE) != 0);
  g_signal_connect_object (self->maze, "toggled", G_CALLBACK (on_kind_chosen), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  on_kind_chosen (self);
  return present (self);
}

UcSizeDialog *
uc_size_dialog_show_resize (GtkWidget *widget, UcSize size, UcLattice lattice)
{
  g_return_val_if_fail (GTK_IS_WIDGET (widget), NULL);

  UcSizeDialog *self = create (widget, _ ("Resize Dungeon"), _ ("_Resize"));

  show_size (self,
             lattice.has_floors ? uc_lattice_count_cells (uc_lattice_count_squares (lattice, size))
                                : size,
             lattice.has_floors);
  gtk_widget_set_visible (self->kinds, FALSE);
  gtk_widget_set_visible (GTK_WIDGET (self->level_anchor), TRUE);
  gtk_label_set_text (self->terrain_label,
                      lattice.has_floors ? _ ("New squares") : _ ("New cells"));
  gtk_toggle_button_set_active (self->rock, TRUE);
  return present (self);
}

static void
uc_size_dialog_class_init (UcSizeDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, UC_RESOURCE ("ui/size-dialog.ui"));
  uc_size_fields_bind (widget_class, offsetof (UcSizeDialog, size));
  gtk_widget_class_bind_template_child (widget_class, UcSizeDialog, level_anchor);
  gtk_widget_class_bind_template_child (widget_class, UcSizeDialog, row_anchor);
  gtk_widget_class_bind_template_child (widget_class, UcSizeDialog, column_anchor);
  gtk_widget_class_bind_template_child (widget_class, UcSizeDialog, terrain_label);
  gtk_widget_class_bind_template_child (widget_class, UcSizeDialog, rock);
  gtk_widget_class_bind_template_child (widget_class, UcSizeDialog, floor);
  gtk_widget_class_bind_template_child (widget_class, UcSizeDialog, kinds);
  gtk_widget_class_bind_template_child (widget_class, UcSizeDialog, maze);
}

static void
uc_size_dialog_init (UcSizeDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
