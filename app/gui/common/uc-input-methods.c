#include "uc-input-methods.h"

#include <gtk/gtk.h>

static gboolean
on_key_pressed (GtkEventController *keys, guint keyval, guint keycode, GdkModifierType modifiers)
{
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (gtk_event_controller_get_widget (keys)));

  if (keyval < GDK_KEY_a || keyval > GDK_KEY_z ||
      (modifiers & gtk_accelerator_get_default_mod_mask ()) != 0)
    return GDK_EVENT_PROPAGATE;
  if (GTK_IS_TEXT (focus) && gtk_editable_get_editable (GTK_EDITABLE (focus)))
    gtk_editable_delete_selection (GTK_EDITABLE (focus));
  else if (GTK_IS_TEXT_VIEW (focus))
    gtk_text_buffer_delete_selection (gtk_text_view_get_buffer (GTK_TEXT_VIEW (focus)), TRUE,
                                      gtk_text_view_get_editable (GTK_TEXT_VIEW (focus)));
  return GDK_EVENT_PROPAGATE;
}

static void
on_toplevels_changed (GListModel *toplevels, guint position, guint n_removed, guint n_added)
{
  for (guint i = position; i < position + n_added; i++) {
    g_autoptr (GtkWidget) window = g_list_model_get_item (toplevels, i);
    GtkEventController *keys = gtk_event_controller_key_new ();

    gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
    g_signal_connect (keys, "key-pressed", G_CALLBACK (on_key_pressed), NULL);
    gtk_widget_add_controller (window, keys);
  }
}

void
uc_input_methods_init (void)
{
  g_signal_connect (gtk_window_get_toplevels (), "items-changed", G_CALLBACK (on_toplevels_changed),
                    NULL);
}
