#include "uc-feedback.h"

#include "uc-problems.h"
#include "uc-text.h"

#include <glib/gi18n.h>

enum { WIDTH_STEP = 12 };

/* A response may destroy the parent, and GTK would still use it when the dialog is freed. */
static void
leave_parent (GtkWindow *dialog)
{
  gtk_window_set_transient_for (dialog, NULL);
}

AdwMessageDialog *
uc_alert_new (GtkWidget *widget, const char *heading, const char *body)
{
  g_return_val_if_fail (GTK_IS_WIDGET (widget), NULL);

  g_autofree char *sentence = uc_text_capitalize (body);
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (
    adw_message_dialog_new (GTK_WINDOW (gtk_widget_get_root (widget)), heading, sentence));

  adw_message_dialog_add_response (dialog, "close", _ ("_Close"));
  adw_message_dialog_set_default_response (dialog, "close");
  g_signal_connect (dialog, "response", G_CALLBACK (leave_parent), NULL);
  return dialog;
}

AdwMessageDialog *
uc_alert (GtkWidget *widget, const char *heading, const char *body)
{
  g_return_val_if_fail (GTK_IS_WIDGET (widget), NULL);

  AdwMessageDialog *dialog = uc_alert_new (widget, heading, body);

  gtk_window_present (GTK_WINDOW (dialog));
  return dialog;
}

AdwMessageDialog *
uc_alert_to_confirm (GtkWidget *widget, const char *heading, const char *body, const char *label)
{
  AdwMessageDialog *dialog = uc_alert (widget, heading, body);

  adw_message_dialog_set_response_label (dialog, "close", _ ("_Cancel"));
  adw_message_dialog_add_response (dialog, "accept", label);
  adw_message_dialog_set_response_appearance (dialog, "accept", ADW_RESPONSE_DESTRUCTIVE);
  return dialog;
}

AdwMessageDialog *
uc_alert_of_loss (GtkWidget *widget, const char *body)
{
  return uc_alert_to_confirm (widget, _ ("Close and Lose the Changes?"), body, _ ("_Discard"));
}

void
uc_widget_set_class (GtkWidget *widget, const char *name, gboolean present)
{
  g_return_if_fail (GTK_IS_WIDGET (widget));

  if (present)
    gtk_widget_add_css_class (widget, name);
  else
    gtk_widget_remove_css_class (widget, name);
}

void
uc_label_show_or_hide (GtkLabel *label, const char *text)
{
  if (!g_str_equal (gtk_label_get_text (label), text))
    gtk_label_set_text (label, text);
  gtk_widget_set_visible (GTK_WIDGET (label), *text != '\0');
}

void
uc_inscription_show_whole (GtkInscription *inscription, const char *text)
{
  g_autoptr (PangoLayout) layout = NULL;
  int width;

  if (g_strcmp0 (text, gtk_inscription_get_text (inscription)) == 0)
    return;
  layout = gtk_widget_create_pango_layout (GTK_WIDGET (inscription), text);
  pango_layout_get_pixel_size (layout, &width, NULL);
  gtk_widget_set_size_request (GTK_WIDGET (inscription), (width / WIDTH_STEP + 1) * WIDTH_STEP, -1);
  gtk_inscription_set_text (inscription, text);
}

void
uc_widget_name_parent (GtkWidget *widget, const char *name)
{
  g_return_if_fail (GTK_IS_WIDGET (widget));

  if (gtk_widget_get_parent (widget) != NULL)
    gtk_accessible_update_property (GTK_ACCESSIBLE (gtk_widget_get_parent (widget)),
                                    GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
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

char *
uc_describe_minutes (int minutes)
{
  return minutes == UC_TRAPPED ? g_strdup (_ ("Trapped")) : g_strdup_printf (_ ("%d min"), minutes);
}

void
uc_status_page_explain (AdwStatusPage *page, const char *text)
{
  g_autofree char *sentence = uc_text_capitalize (text);
  g_autofree char *markup = g_markup_escape_text (sentence, -1);

  adw_status_page_set_description (page, markup);
}
