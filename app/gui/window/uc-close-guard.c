#include "uc-close-guard.h"

#include "uc-export-flow.h"
#include "uc-feedback.h"
#include "uc-grading-window.h"
#include "uc-info-bar.h"
#include "uc-mend-window.h"
#include "uc-report-window.h"

#include <glib/gi18n.h>

typedef enum {
  CLOSING_NOT,
  CLOSING_WAITING,   /* For pending writes. */
  CLOSING_CONFIRMED, /* The user has given up the work that cannot be written. */
} Closing;

struct _UcCloseGuard {
  GObject parent_instance;

  UcWorkspace *workspace;
  GtkWindow *window;
  UcJobBar *job_bar;
  Closing closing;
  guint n_results_seen; /* When closing began. */
  gboolean inhibits_logout;
  guint inhibit_cookie;
};

G_DEFINE_FINAL_TYPE (UcCloseGuard, uc_close_guard, G_TYPE_OBJECT)

static void
inhibit_logout (UcCloseGuard *self, gboolean inhibits)
{
  GtkApplication *application = gtk_window_get_application (self->window);

  if (inhibits == self->inhibits_logout || application == NULL)
    return;
  self->inhibits_logout = inhibits;
  if (inhibits)
    self->inhibit_cookie =
      gtk_application_inhibit (application, self->window, GTK_APPLICATION_INHIBIT_LOGOUT,
                               _ ("Some changes are not in the archive yet"));
  else if (self->inhibit_cookie != 0)
    gtk_application_uninhibit (application, self->inhibit_cookie);
}

static void
on_status_changed (UcCloseGuard *self)
{
  inhibit_logout (self, uc_workspace_find_unwritten (self->workspace) != NULL);
}

static void
on_answered (UcCloseGuard *self, const char *response)
{
  UcDocumentSync *unwritten = uc_workspace_find_unwritten (self->workspace);

  if (g_str_equal (response, "export") && unwritten != NULL) {
    uc_export_unsaved (self->workspace, unwritten);
  } else if (g_str_equal (response, "accept")) {
    self->closing = CLOSING_CONFIRMED;
    gtk_window_close (self->window);
  }
}

static void
ask (UcCloseGuard *self, UcDocumentSync *unwritten)
{
  g_autofree char *body = uc_describe_unsaved (unwritten);
  AdwMessageDialog *dialog = uc_alert_of_loss (GTK_WIDGET (self->window), body);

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

UcClose
uc_close_guard_check (UcCloseGuard *self)
{
  g_return_val_if_fail (UC_IS_CLOSE_GUARD (self), UC_CLOSE_ASKED);

  UcDocumentSync *unwritten;

  if (!close_reports (self->window))
    return UC_CLOSE_ASKED;

  if (self->closing == CLOSING_NOT)
    self->n_results_seen = uc_job_bar_count_results (self->job_bar);
  uc_workspace_settle_document (self->workspace);
  unwritten = uc_workspace_find_unwritten (self->workspace);
  /* Work may have gone on during the wait. What failed is tried once more, but only once. */
  if (self->closing == CLOSING_NOT ||
      (unwritten != NULL && uc_document_sync_get_failure (unwritten) == NULL))
    uc_workspace_flush (self->workspace);

  if (uc_archive_queue_is_busy (uc_workspace_get_queue (self->workspace))) {
    self->closing = MAX (self->closing, CLOSING_WAITING);
    return UC_CLOSE_LATER;
  }
  if (unwritten != NULL && self->closing != CLOSING_CONFIRMED) {
    self->closing = CLOSING_NOT;
    ask (self, unwritten);
    return UC_CLOSE_ASKED;
  }
  if (!uc_grading_window_close (self->workspace)) {
    const gboolean waits = uc_archive_queue_is_busy (uc_workspace_get_queue (self->workspace));

    self->closing = waits ? MAX (self->closing, CLOSING_WAITING) : CLOSING_NOT;
    return waits ? UC_CLOSE_LATER : UC_CLOSE_ASKED;
  }

  inhibit_logout (self, FALSE);
  return UC_CLOSE_NOW;
}

static gboolean
has_dialog (UcCloseGuard *self)
{
  g_autoptr (GList) toplevels = gtk_window_list_toplevels ();

  for (const GList *link = toplevels; link != NULL; link = link->next)
    if (gtk_window_get_transient_for (link->data) == self->window &&
        gtk_window_get_modal (link->data) && gtk_widget_get_visible (link->data))
      return TRUE;
  return FALSE;
}

static void
on_queue_idle (UcCloseGuard *self)
{
  if (self->closing == CLOSING_NOT ||
      uc_archive_queue_is_busy (uc_workspace_get_queue (self->workspace)))
    return;

  /* The work that was waited for has something to report, and that must be seen. */
  if (uc_job_bar_count_results (self->job_bar) > self->n_results_seen)
    uc_job_bar_show_result (self->job_bar);
  if (has_dialog (self))
    self->closing = CLOSING_NOT;
  else
    gtk_window_close (self->window);
}

static void
uc_close_guard_class_init (UcCloseGuardClass *klass)
{
}

static void
uc_close_guard_init (UcCloseGuard *self)
{
}

UcCloseGuard *
uc_close_guard_new (UcWorkspace *workspace, UcJobBar *job_bar)
{
  UcCloseGuard *self = g_object_new (UC_TYPE_CLOSE_GUARD, NULL);

  self->workspace = workspace;
  self->window = GTK_WINDOW (uc_workspace_get_window (workspace));
  self->job_bar = job_bar;
  g_signal_connect_object (workspace, "status-changed", G_CALLBACK (on_status_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (uc_workspace_get_queue (workspace), "notify::busy",
                           G_CALLBACK (on_queue_idle), self, G_CONNECT_SWAPPED);
  return self;
}
