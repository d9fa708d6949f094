/* The window comes back as it was left. */

#include "uc-state.h"
#include "uc-window-private.h"

enum { DEFAULT_WIDTH = 1240, DEFAULT_HEIGHT = 780, MAX_SIDE = 16384 };

static int
recall (const char *key, int fallback)
{
  const gint64 value = uc_state_get_number (UC_STATE_GLOBAL, key, fallback);

  return value <= MAX_SIDE ? (int) value : fallback;
}

void
uc_window_restore_layout (UcWindow *self)
{
  gtk_window_set_default_size (GTK_WINDOW (self), recall ("width", DEFAULT_WIDTH),
                               recall ("height", DEFAULT_HEIGHT));
  if (recall ("maximized", FALSE))
    gtk_window_maximize (GTK_WINDOW (self));
  adw_flap_set_reveal_flap (self->browser_flap, recall ("browser", TRUE));
  adw_flap_set_reveal_flap (self->details_flap, recall ("details", TRUE));
  uc_editor_pane_restore_view (self->editor_pane, uc_archive_queue_get_path (self->queue));
}

void
uc_window_remember_layout (UcWindow *self)
{
  int width;
  int height;

  gtk_window_get_default_size (GTK_WINDOW (self), &width, &height);
  uc_state_set_number (UC_STATE_GLOBAL, "width", width);
  uc_state_set_number (UC_STATE_GLOBAL, "height", height);
  uc_state_set_number (UC_STATE_GLOBAL, "maximized", gtk_window_is_maximized (GTK_WINDOW (self)));
  uc_editor_pane_remember_view (self->editor_pane, uc_archive_queue_get_path (self->queue));
  /* A pane that folded for lack of room was not closed by the user. */
  uc_state_set_number (UC_STATE_GLOBAL, "browser",
                       adw_flap_get_reveal_flap (self->browser_flap) ||
                         adw_flap_get_folded (self->browser_flap));
  uc_state_set_number (UC_STATE_GLOBAL, "details",
                       adw_flap_get_reveal_flap (self->details_flap) ||
                         adw_flap_get_folded (self->details_flap));
}
