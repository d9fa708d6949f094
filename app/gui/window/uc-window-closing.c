/* Closing loses nothing: it waits for pending writes, and asks only if work would be lost. */

#include "uc-export-flow.h"
#include "uc-feedback.h"
#include "uc-mend-window.h"
#include "uc-report-window.h"
#include "uc-window-private.h"

#include <glib/gi18n.h>

static void
on_answered (UcWindow *self, const char *response)
{
  UcDocument *unwritten = uc_session_find_unwritten (self->session);

  if (g_str_equal (response, "export") && unwritten != NULL) {
    uc_export_document (self->job_overlay, unwritten, UC_FORMAT_INPUT);
  } else if (g_str_equal (response, "discard")) {
    self->closing = UC_CLOSING_CONFIRMED;
    gtk_window_close (GTK_WINDOW (self));
  }
}

static void
ask (UcWindow *self, UcDocument *unwritten)
{
  g_autofree char *body = uc_describe_unsaved (unwritten);
  AdwMessageDialog *dialog = uc_alert_of_loss (GTK_WIDGET (self), body);

  adw_message_dialog_add_response (dialog, "export", _ ("_Export…"));
  g_signal_connect_object (dialog, "response", G_CALLBACK (on_answered), self, G_CONNECT_SWAPPED);
}

/* They may hold edited text, and then they ask. FALSE if one stays open. */
static gboolean
close_reports (GtkWindow *parent)
{
  g_autolist (GtkWindow) toplevels = gtk_window_list_toplevels ();
  gboolean all_closed = TRUE;

  for (const GList *link = toplevels; link != NULL; link = link->next)
    g_object_ref (link->data);
  for (const GList *link = toplevels; link != NULL; link = link->next) {
    if (gtk_window_get_transient_for (link->data) == parent &&
        (UC_IS_REPORT_WINDOW (link->data) || UC_IS_MEND_WINDOW (link->data))) {
      close_reports (link->data);
      gtk_window_close (link->data);
      all_closed &= !gtk_widget_get_visible (link->data);
    }
  }
  return all_closed;
}

gboolean
uc_window_on_close_request (GtkWindow *window)
{
  UcWindow *self = UC_WINDOW (window);
  UcEditor *editor = uc_editor_pane_get_editor (self->editor_pane);
  UcDocument *unwritten;

  if (!close_reports (window))
    return GDK_EVENT_STOP;

  if (self->closing == UC_CLOSING_NOT)
    self->n_results_seen = uc_result_bar_count (uc_job_overlay_get_results (self->job_overlay));
  uc_editor_end (editor);
  if (self->browser != NULL)
    uc_browser_stop_rating (self->browser);
  unwritten = uc_session_find_unwritten (self->session);
  /* Work may have gone on during the wait. What failed is tried once more, but only once. */
  if (self->closing == UC_CLOSING_NOT ||
      (unwritten != NULL && uc_document_get_failure (unwritten) == NULL))
    uc_session_flush (self->session);

  if (uc_archive_queue_is_busy (self->queue)) {
    self->closing = MAX (self->closing, UC_CLOSING_WAITING);
    return GDK_EVENT_STOP;
  }
  if (unwritten != NULL && self->closing != UC_CLOSING_CONFIRMED) {
    self->closing = UC_CLOSING_NOT;
    ask (self, unwritten);
    return GDK_EVENT_STOP;
  }

  uc_window_remember_layout (self);
  uc_window_inhibit_logout (self, FALSE);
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
uc_window_on_queue_idle (UcWindow *self)
{
  UcResultBar *results = uc_job_overlay_get_results (self->job_overlay);

  if (self->closing == UC_CLOSING_NOT || uc_archive_queue_is_busy (self->queue))
    return;

  /* The work that was waited for has something to report, and that must be seen. */
  if (uc_result_bar_count (results) > self->n_results_seen)
    uc_result_bar_show_latest (results);
  if (has_dialog (self))
    self->closing = UC_CLOSING_NOT;
  else
    gtk_window_close (GTK_WINDOW (self));
}

void
uc_window_inhibit_logout (UcWindow *self, gboolean inhibits)
{
  GtkApplication *application = gtk_window_get_application (GTK_WINDOW (self));

  if (inhibits == self->inhibits_logout || application == NULL)
    return;
  self->inhibits_logout = inhibits;
  if (inhibits)
    self->inhibit_cookie =
      gtk_application_inhibit (application, GTK_WINDOW (self), GTK_APPLICATION_INHIBIT_LOGOUT,
                               _ ("Some changes are not in the archive yet"));
  else if (self->inhibit_cookie != 0)
    gtk_application_uninhibit (application, self->inhibit_cookie);
}
