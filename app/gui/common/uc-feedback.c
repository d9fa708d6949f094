#include "uc-feedback.h"

#include "uc-text.h"

#include <glib/gi18n.h>

#define LAST_TOAST "uc-last-toast"

enum { TOAST_SECONDS = 4 };

static void
on_toast_dismissed (GObject *overlay, AdwToast *toast)
{
  if (g_object_get_data (overlay, LAST_TOAST) == toast)
    g_object_set_data (overlay, LAST_TOAST, NULL);
}

AdwToast *
uc_toast_for (GtkWidget *widget, guint seconds, const char *text)
{
  GtkWidget *overlay = gtk_widget_get_ancestor (widget, ADW_TYPE_TOAST_OVERLAY);
  AdwToast *last = g_object_get_data (G_OBJECT (overlay), LAST_TOAST);
  g_autofree char *markup = g_markup_escape_text (text, -1);
  AdwToast *toast;

  /* Toasts queue by default, and a late Undo would be about something long past. */
  if (last != NULL)
    adw_toast_dismiss (last);
  toast = adw_toast_new (markup);
  adw_toast_set_timeout (toast, seconds);
  g_object_set_data (G_OBJECT (overlay), LAST_TOAST, toast);
  g_signal_connect_object (toast, "dismissed", G_CALLBACK (on_toast_dismissed), overlay,
                           G_CONNECT_SWAPPED);
  adw_toast_overlay_add_toast (ADW_TOAST_OVERLAY (overlay), toast);
  return toast;
}

void
uc_toast (GtkWidget *widget, const char *format, ...)
{
  g_autofree char *text = NULL;
  va_list arguments;

  va_start (arguments, format);
  text = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  uc_toast_for (widget, TOAST_SECONDS, text);
}

AdwMessageDialog *
uc_alert (GtkWidget *widget, const char *heading, const char *body)
{
  g_autofree char *sentence = uc_text_capitalize (body);
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (
    adw_message_dialog_new (GTK_WINDOW (gtk_widget_get_root (widget)), heading, sentence));

  adw_message_dialog_add_response (dialog, "close", _("_Close"));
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
