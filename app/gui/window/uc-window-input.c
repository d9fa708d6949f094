/* Telling the session of each key and click, so that background work knows the user has gone on. */

#include "uc-key-layouts.h"
#include "uc-window-private.h"

enum { MAX_IGNORE_MS = 1000 };

static gboolean
on_event (UcWindow *self, GdkEvent *event)
{
  const GdkEventType type = gdk_event_get_event_type (event);
  const gboolean is_key = type == GDK_KEY_PRESS && !gdk_key_event_is_modifier (event);

  if (is_key && g_get_monotonic_time () < self->keys_ignored_until)
    return GDK_EVENT_STOP;
  if (is_key || type == GDK_BUTTON_PRESS || type == GDK_TOUCH_BEGIN) {
    self->pointer_was_last = !is_key;
    uc_session_note_input (self->session);
  }
  return is_key && uc_key_activate_translated (GTK_WINDOW (self), event);
}

void
uc_window_watch_input (UcWindow *self)
{
  GtkEventController *controller = gtk_event_controller_legacy_new ();

  gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (controller, "event", G_CALLBACK (on_event), self);
  gtk_widget_add_controller (GTK_WIDGET (self), controller);
}

void
uc_window_ignore_keys (UcWindow *self, gboolean ignores)
{
  self->keys_ignored_until =
    ignores ? g_get_monotonic_time () + MAX_IGNORE_MS * G_TIME_SPAN_MILLISECOND : 0;
}
