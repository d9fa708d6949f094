#include "uc-job-bar.h"

#include "uc-feedback.h"
#include "uc-resources.h"
#include "uc-result-bar.h"

#include <glib/gi18n.h>

/* A job that ends before the first tick never shows the bar. */
enum { TICK_MS = 150 };

struct _UcJobBar {
  AdwBin parent_instance;

  GtkRevealer *revealer;
  GtkLabel *activity;
  GtkProgressBar *bar;

  UcWorkspace *workspace;
  guint tick_source;
};

G_DEFINE_FINAL_TYPE (UcJobBar, uc_job_bar, ADW_TYPE_BIN)

static gboolean
on_tick (gpointer data)
{
  UcJobBar *self = data;
  UcJob *job = uc_workspace_get_long_job (self->workspace);

  gtk_label_set_text (self->activity, uc_workspace_describe_job (job)->activity);
  if (uc_job_get_progress (job) > 0)
    gtk_progress_bar_set_fraction (self->bar, uc_job_get_progress (job));
  else
    gtk_progress_bar_pulse (self->bar);
  gtk_revealer_set_reveal_child (self->revealer, TRUE);
  return G_SOURCE_CONTINUE;
}

static void
update (UcJobBar *self)
{
  if (uc_workspace_get_long_job (self->workspace) == NULL) {
    g_clear_handle_id (&self->tick_source, g_source_remove);
    gtk_revealer_set_reveal_child (self->revealer, FALSE);
  } else if (self->tick_source == 0) {
    self->tick_source = g_timeout_add (TICK_MS, on_tick, self);
  }
}

static void
on_cancel_clicked (UcJobBar *self)
{
  if (uc_workspace_get_long_job (self->workspace) != NULL)
    uc_job_cancel (uc_workspace_get_long_job (self->workspace));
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

  update (self);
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
  g_signal_connect_object (workspace, "job-started", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "job-finished", G_CALLBACK (on_job_finished), self,
                           G_CONNECT_SWAPPED);
}

static void
uc_job_bar_dispose (GObject *object)
{
  g_clear_handle_id (&UC_JOB_BAR (object)->tick_source, g_source_remove);

  G_OBJECT_CLASS (uc_job_bar_parent_class)->dispose (object);
}

static void
uc_job_bar_class_init (UcJobBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = uc_job_bar_dispose;

  gtk_widget_class_set_template_from_resource (widget_class, UC_RESOURCE ("ui/job-bar.ui"));
  gtk_widget_class_bind_template_child (widget_class, UcJobBar, revealer);
  gtk_widget_class_bind_template_child (widget_class, UcJobBar, activity);
  gtk_widget_class_bind_template_child (widget_class, UcJobBar, bar);
  gtk_widget_class_bind_template_callback (widget_class, on_cancel_clicked);
}

static void
uc_job_bar_init (UcJobBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
