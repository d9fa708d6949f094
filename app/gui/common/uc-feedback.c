#include "uc-feedback.h"

#include "uc-text.h"

#include <glib/gi18n.h>

AdwMessageDialog *
uc_alert (GtkWidget *widget, const char *heading, const char *body)
{
  g_autofree char *sentence = uc_text_capitalize (body);
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (
    adw_message_dialog_new (GTK_WINDOW (gtk_widget_get_root (widget)), heading, sentence));

  adw_message_dialog_add_response (dialog, "close", _ ("_Close"));
  adw_message_dialog_set_default_response (dialog, "close");
  gtk_window_present (GTK_WINDOW (dialog));
  return dialog;
}

void
uc_widget_set_class (GtkWidget *widget, const char *name, gboolean present)
{
  if (present)
    gtk_widget_add_css_class (widget, name);
  else
    gtk_widget_remove_css_class (widget, name);
}

void
uc_widget_name_parent (GtkWidget *widget, const char *name)
{
  if (gtk_widget_get_parent (widget) != NULL)
    gtk_accessible_update_property (GTK_ACCESSIBLE (gtk_widget_get_parent (widget)),
                                    GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

void
uc_widget_hush_open_menus (GtkWidget *widget)
{
  GtkWidget *owner = gtk_widget_get_parent (widget);

  if (GTK_IS_POPOVER (widget) && gtk_widget_get_has_tooltip (owner))
    g_object_bind_property (widget, "visible", owner, "has-tooltip", G_BINDING_INVERT_BOOLEAN);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    uc_widget_hush_open_menus (child);
}

void
uc_label_show_answer (GtkLabel *label, const UcSolution *solution, const GError *error,
                      const char *waiting)
{
  GtkWidget *widget = GTK_WIDGET (label);
  const int minutes = solution != NULL ? uc_solution_get_minutes (solution) : 0;
  g_autofree char *text = NULL;

  if (solution != NULL)
    text = uc_judge_line (minutes);
  else
    text = error != NULL ? uc_text_capitalize (error->message) : g_strdup (waiting);
  if (!g_str_equal (text, gtk_label_get_text (label)))
    gtk_label_set_text (label, text);
  uc_widget_set_class (widget, "success", minutes > 0);
  uc_widget_set_class (widget, "error", minutes == UC_TRAPPED || error != NULL);
  uc_widget_set_class (widget, "dim-label", solution == NULL && error == NULL);
}
