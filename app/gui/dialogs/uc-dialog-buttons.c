#include "uc-dialog-buttons.h"

#include <adwaita.h>

void
uc_button_click_now (GtkButton *button)
{
  g_signal_emit_by_name (button, "clicked");
}

static gboolean
is_response_button (GtkWidget *button)
{
  GtkRoot *root = gtk_widget_get_root (button);
  GtkWidget *fields;

  if (!ADW_IS_MESSAGE_DIALOG (root))
    return FALSE;
  fields = adw_message_dialog_get_extra_child (ADW_MESSAGE_DIALOG (root));
  return fields == NULL || !gtk_widget_is_ancestor (button, fields);
}

static gboolean
on_any_button_activated (GSignalInvocationHint *hint, guint n_values, const GValue *values,
                         gpointer data)
{
  GtkWidget *button = g_value_get_object (&values[0]);

  if (gtk_widget_is_sensitive (button) && is_response_button (button))
    uc_button_click_now (GTK_BUTTON (button));
  return TRUE;
}

/* The dialog makes its buttons itself, and gives no access to them. */
void
uc_dialog_buttons_init (void)
{
  const GObjectClass *button_class = g_type_class_ref (GTK_TYPE_BUTTON);

  g_signal_add_emission_hook (g_signal_lookup ("activate", G_OBJECT_CLASS_TYPE (button_class)), 0,
                              on_any_button_activated, NULL, NULL);
}
