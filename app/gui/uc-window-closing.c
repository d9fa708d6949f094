/* Closing loses nothing: it waits for pending writes, asks only if one has failed, and remembers
 * the layout for next time. */

#include "uc-export-flow.h"
#include "uc-feedback.h"
#include "uc-state.h"
#include "uc-window-private.h"

#include <glib/gi18n.h>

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
  uc_editor_pane_restore_view (self->editor_pane, uc_store_get_path (self->store));
}

static void
remember_layout (UcWindow *self)
{
  int width;
  int height;

  gtk_window_get_default_size (GTK_WINDOW (self), &width, &height);
  uc_state_set_number (UC_STATE_GLOBAL, "width", width);
  uc_state_set_number (UC_STATE_GLOBAL, "height", height);
  uc_state_set_number (UC_STATE_GLOBAL, "maximized", gtk_window_is_maximized (GTK_WINDOW (self)));
  uc_editor_pane_remember_view (self->editor_pane, uc_store_get_path (self->store));
  /* A pane that folded for lack of room was not closed by the user. */
  uc_state_set_number (UC_STATE_GLOBAL, "browser",
                       adw_flap_get_reveal_flap (self->browser_flap) ||
                         adw_flap_get_folded (self->browser_flap));
  uc_state_set_number (UC_STATE_GLOBAL, "details",
                       adw_flap_get_reveal_flap (self->details_flap) ||
                         adw_flap_get_folded (self->details_flap));
}

static void
on_answered (UcWindow *self, const char *response)
{
  UcDocument *unwritten = uc_desk_find_unwritten (self->desk);

  if (g_str_equal (response, "export") && unwritten != NULL) {
    uc_export_document (self->workshop, unwritten, "input");
  } else if (g_str_equal (response, "discard")) {
    self->closing = UC_CLOSING_CONFIRMED;
    gtk_window_close (GTK_WINDOW (self));
  }
}

static void
ask (UcWindow *self, UcDocument *unwritten)
{
  const GError *failure = uc_keeper_get_failure (uc_document_get_keeper (unwritten));
  g_autofree char *body = g_strdup_printf (
    _ ("“%s” is not saved: %s"), uc_document_get_content (unwritten)->name, failure->message);
  AdwMessageDialog *dialog = uc_alert_of_loss (GTK_WIDGET (self), body);

  adw_message_dialog_add_response (dialog, "export", _ ("_Export…"));
  g_signal_connect_object (dialog, "response", G_CALLBACK (on_answered), self, G_CONNECT_SWAPPED);
}

gboolean
uc_window_on_close_request (GtkWindow *window)
{
  UcWindow *self = UC_WINDOW (window);
  UcEditor *editor = uc_editor_pane_get_editor (self->editor_pane);
  UcDocument *unwritten;

  uc_editor_end (editor);
  unwritten = uc_desk_find_unwritten (self->desk);
  /* Work may have gone on during the wait. What failed is tried once more, but only once. */
  if (self->closing == UC_CLOSING_NOT ||
      (unwritten != NULL && uc_keeper_get_failure (uc_document_get_keeper (unwritten)) == NULL))
    uc_desk_flush (self->desk);

  if (uc_store_is_busy (self->store)) {
    self->closing = MAX (self->closing, UC_CLOSING_WAITING);
    return GDK_EVENT_STOP;
  }
  if (unwritten != NULL && self->closing != UC_CLOSING_CONFIRMED) {
    self->closing = UC_CLOSING_NOT;
    ask (self, unwritten);
    return GDK_EVENT_STOP;
  }

  remember_layout (self);
  uc_editor_set_document (editor, NULL);
  return GDK_EVENT_PROPAGATE;
}

static gboolean
has_dialog (UcWindow *self)
{
  g_autoptr (GList) toplevels = gtk_window_list_toplevels ();

  for (const GList *link = toplevels; link != NULL; link = link->next)
    if (gtk_window_get_transient_for (link->data) == GTK_WINDOW (self) &&
        gtk_window_get_modal (link->data) && gtk_widget_get_visible (link->data))
      return TRUE;
  return FALSE;
}

void
uc_window_on_store_idle (UcWindow *self)
{
  if (self->closing == UC_CLOSING_NOT || uc_store_is_busy (self->store))
    return;

  /* The work that was waited for has something to report, and that must be seen. */
  if (has_dialog (self))
    self->closing = UC_CLOSING_NOT;
  else
    gtk_window_close (GTK_WINDOW (self));
}
