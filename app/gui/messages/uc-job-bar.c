#include "uc-job-bar.h"

#include "uc-feedback.h"
#include "uc-resources.h"
#include "uc-text.h"

#include <glib/gi18n.h>

#define BAR_KEY "uc-job-bar"
#define IN_FRONT_KEY "uc-in-front"
#define SUMMARY_KEY "uc-summary"

/* A job that ends before the first tick never shows the bar. */
enum { TICK_MS = 150 };

struct _UcJobBar {
  GtkBox parent_instance;

  GtkRevealer *results_revealer;
  GtkLabel *message;
  GtkRevealer *revealer;
  GtkLabel *activity;
  GtkProgressBar *bar;

  UcWorkspace *workspace;
  GQueue windows; /* The results that it holds, the latest first. */
  guint tick_source;
};

G_DEFINE_FINAL_TYPE (UcJobBar, uc_job_bar, GTK_TYPE_BOX)

static void
update_results (UcJobBar *self)
{
  GObject *latest = g_queue_peek_head (&self->windows);

  gtk_revealer_set_reveal_child (self->results_revealer, latest != NULL);
  if (latest != NULL)
    gtk_label_set_text (self->message, g_object_get_data (latest, SUMMARY_KEY));
}

/* A window of ours, other than the workspace's, that has the keyboard or is modal. NULL if none is.
 */
static GtkWindow *
find_window_in_front (UcWorkspace *workspace)
{
  g_autoptr (GList) toplevels = gtk_window_list_toplevels ();
  GtkWindow *found = NULL;

  for (const GList *link = toplevels; link != NULL; link = link->next)
    if (link->data != uc_workspace_get_window (workspace) && gtk_widget_get_visible (link->data) &&
        (gtk_window_get_modal (link->data) || gtk_window_is_active (link->data)) &&
        (found == NULL || gtk_window_get_transient_for (link->data) == found))
      found = link->data;
  return found;
}

gboolean
uc_user_has_gone_on (UcWorkspace *workspace, UcJob *job)
{
  const GtkWindow *in_front = find_window_in_front (workspace);

  return uc_workspace_has_input_since (workspace, job) ||
         (in_front != NULL && in_front != g_object_get_data (G_OBJECT (job), IN_FRONT_KEY));
}

void
uc_result_present (UcWorkspace *workspace, UcJob *job, GtkWindow *window, const char *summary)
{
  UcJobBar *self = g_object_get_data (G_OBJECT (workspace), BAR_KEY);

  if (job != NULL && !uc_user_has_gone_on (workspace, job)) {
    gtk_window_present (window);
    return;
  }
  g_object_set_data_full (G_OBJECT (window), SUMMARY_KEY, uc_text_ellipsize (summary), g_free);
  g_queue_push_head (&self->windows, g_object_ref (window));
  update_results (self);
}

void
uc_result_alert (UcWorkspace *workspace, UcJob *job, const char *heading, const char *body)
{
  uc_result_present (workspace, job,
                     GTK_WINDOW (uc_alert_new (uc_workspace_get_window (workspace), heading, body)),
                     heading);
}

guint
uc_job_bar_count_results (UcJobBar *self)
{
  g_return_val_if_fail (UC_IS_JOB_BAR (self), 0);

  return self->windows.length;
}

void
uc_job_bar_show_result (UcJobBar *self)
{
  g_return_if_fail (UC_IS_JOB_BAR (self));

  g_autoptr (GtkWindow) window = g_queue_pop_head (&self->windows);

  update_results (self);
  if (window != NULL)
    gtk_window_present (window);
}

static void
discard (gpointer data)
{
  g_autoptr (GtkWindow) window = data;

  if (window != NULL)
    gtk_window_destroy (window);
}

static void
on_dismiss_clicked (UcJobBar *self)
{
  discard (g_queue_pop_head (&self->windows));
  update_results (self);
}

static gboolean
is_waiting (UcJobBar *self)
{
  return uc_archive_queue_is_waiting (uc_workspace_get_queue (self->workspace));
}

static gboolean
on_tick (gpointer data)
{
  UcJobBar *self = data;
  UcJob *job = uc_workspace_get_long_job (self->workspace);
  const char *wait = is_waiting (self) ? _ ("Waiting until the archive is free…") : NULL;
  g_autofree char *text = job != NULL
                            ? g_strjoin (" ", uc_workspace_describe_job (job)->activity, wait, NULL)
                            : g_strdup (wait != NULL ? wait : "");

  gtk_label_set_text (self->activity, text);
  if (job != NULL && uc_job_get_progress (job) > 0)
    gtk_progress_bar_set_fraction (self->bar, uc_job_get_progress (job));
  else
    gtk_progress_bar_pulse (self->bar);
  gtk_revealer_set_reveal_child (self->revealer, TRUE);
  return G_SOURCE_CONTINUE;
}

static void
update_progress (UcJobBar *self)
{
  if (uc_workspace_get_long_job (self->workspace) == NULL && !is_waiting (self)) {
    g_clear_handle_id (&self->tick_source, g_source_remove);
    gtk_revealer_set_reveal_child (self->revealer, FALSE);
  } else if (self->tick_source == 0) {
    self->tick_source = g_timeout_add (TICK_MS, on_tick, self);
  }
}

/* The window in front is only compared later. */
static void
on_job_started (UcJobBar *self, UcJob *job)
{
  g_object_set_data (G_OBJECT (job), IN_FRONT_KEY, find_window_in_front (self->workspace));
  update_progress (self);
}

static void
on_cancel_clicked (UcJobBar *self)
{
  if (uc_workspace_get_long_job (self->workspace) != NULL)
    uc_job_cancel (uc_workspace_get_long_job (self->workspace));
  else if (is_waiting (self))
    uc_archive_queue_stop_waiting (uc_workspace_get_queue (self->workspace));
}

static void
on_retry (UcWorkspace *workspace, const char *response, GObject *dialog)
{
  uc_workspace_retry (workspace, g_object_get_data (dialog, "job"));
}

static void
on_job_finished (UcJobBar *self, UcJob *job)
{
  const char *heading = uc_workspace_describe_job (job)->failure;
  const GError *error = uc_job_get_error (job);
  g_autofree char *summary = NULL;
  AdwMessageDialog *dialog;

  update_progress (self);
  if (heading == NULL || error == NULL || g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  summary = g_strdup_printf (_ ("%s: %s"), heading, error->message);
  dialog = uc_alert_new (GTK_WIDGET (self), heading, error->message);
  if (uc_workspace_can_retry (job)) {
    adw_message_dialog_add_response (dialog, "retry", _ ("_Retry"));
    g_object_set_data_full (G_OBJECT (dialog), "job", g_object_ref (job), g_object_unref);
    g_signal_connect_object (dialog, "response::retry", G_CALLBACK (on_retry), self->workspace,
                             G_CONNECT_SWAPPED);
  }
  uc_result_present (self->workspace, job, GTK_WINDOW (dialog), summary);
}

void
uc_job_bar_start (UcJobBar *self, UcWorkspace *workspace)
{
  g_return_if_fail (UC_IS_JOB_BAR (self));

  self->workspace = workspace;
  g_object_set_data (G_OBJECT (workspace), BAR_KEY, self);
  g_signal_connect_object (workspace, "job-started", G_CALLBACK (on_job_started), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "job-finished", G_CALLBACK (on_job_finished), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (uc_workspace_get_queue (workspace), "notify::waiting",
                           G_CALLBACK (update_progress), self, G_CONNECT_SWAPPED);
}

static void
uc_job_bar_dispose (GObject *object)
{
  g_clear_handle_id (&UC_JOB_BAR (object)->tick_source, g_source_remove);
  g_queue_clear_full (&UC_JOB_BAR (object)->windows, discard);

  G_OBJECT_CLASS (uc_job_bar_parent_class)->dispose (object);
}

static void
uc_job_bar_class_init (UcJobBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = uc_job_bar_dispose;

  gtk_widget_class_set_template_from_resource (widget_class, UC_RESOURCE ("ui/job-bar.ui"));
  gtk_widget_class_bind_template_child (widget_class, UcJobBar, results_revealer);
  gtk_widget_class_bind_template_child (widget_class, UcJobBar, message);
  gtk_widget_class_bind_template_child (widget_class, UcJobBar, revealer);
  gtk_widget_class_bind_template_child (widget_class, UcJobBar, activity);
  gtk_widget_class_bind_template_child (widget_class, UcJobBar, bar);
  gtk_widget_class_bind_template_callback (widget_class, uc_job_bar_show_result);
  gtk_widget_class_bind_template_callback (widget_class, on_dismiss_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_cancel_clicked);
}

static void
uc_job_bar_init (UcJobBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
