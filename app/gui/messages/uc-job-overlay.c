#include "uc-job-overlay.h"

#include "uc-error.h"
#include "uc-feedback.h"
#include "uc-resources.h"

#include <glib/gi18n.h>

/* A job that ends before the first tick never shows the bar. */
enum { TICK_MS = 150 };

#define RUN_KEY "uc-run"

/* What is kept with each job. */
typedef struct {
  UcJobInfo info;
  guint n_inputs;         /* When it started. */
  gconstpointer in_front; /* The window in front then. It is only compared. */
} Run;

struct _UcJobOverlay {
  AdwBin parent_instance;

  AdwBin *content;
  UcResultBar *results;
  GtkRevealer *revealer;
  GtkLabel *activity;
  GtkProgressBar *bar;

  UcSession *session;
  UcUndoStack *undo_stack;
  GQueue long_jobs; /* Unowned: a running job keeps itself. */
  guint tick_source;
};

enum { PROP_CONTENT = 1 };

G_DEFINE_FINAL_TYPE (UcJobOverlay, uc_job_overlay, ADW_TYPE_BIN)

static Run *
get_run (UcJob *job)
{
  return g_object_get_data (G_OBJECT (job), RUN_KEY);
}

static const UcJobInfo *
get_info (UcJob *job)
{
  return &get_run (job)->info;
}

/* A window of ours, other than this one, that has the keyboard or is modal. NULL if none is. */
static GtkWindow *
find_window_in_front (UcJobOverlay *self)
{
  g_autoptr (GList) toplevels = gtk_window_list_toplevels ();
  GtkWindow *found = NULL;

  for (const GList *link = toplevels; link != NULL; link = link->next)
    if (link->data != gtk_widget_get_root (GTK_WIDGET (self)) &&
        gtk_widget_get_visible (link->data) &&
        (gtk_window_get_modal (link->data) || gtk_window_is_active (link->data)) &&
        (found == NULL || gtk_window_get_transient_for (link->data) == found))
      found = link->data;
  return found;
}

gboolean
uc_job_overlay_has_user_gone_on (UcJobOverlay *self, UcJob *job)
{
  g_return_val_if_fail (UC_IS_JOB_OVERLAY (self), FALSE);

  const GtkWindow *in_front = find_window_in_front (self);

  return uc_session_count_inputs (self->session) != get_run (job)->n_inputs ||
         (in_front != NULL && in_front != get_run (job)->in_front);
}

void
uc_job_overlay_present (UcJobOverlay *self, UcJob *job, GtkWindow *window, const char *summary)
{
  g_return_if_fail (UC_IS_JOB_OVERLAY (self));

  if (uc_job_overlay_has_user_gone_on (self, job))
    uc_result_bar_add (self->results, window, summary);
  else
    gtk_window_present (window);
}

static gboolean
on_tick (gpointer data)
{
  UcJobOverlay *self = data;
  UcJob *job = g_queue_peek_head (&self->long_jobs);

  gtk_label_set_text (self->activity, get_info (job)->activity);
  if (uc_job_get_progress (job) > 0)
    gtk_progress_bar_set_fraction (self->bar, uc_job_get_progress (job));
  else
    gtk_progress_bar_pulse (self->bar);
  gtk_revealer_set_reveal_child (self->revealer, TRUE);
  return G_SOURCE_CONTINUE;
}

static void
on_cancel_clicked (UcJobOverlay *self)
{
  if (!g_queue_is_empty (&self->long_jobs))
    uc_job_cancel (g_queue_peek_head (&self->long_jobs));
}

static void
start (UcJobOverlay *self, UcJob *job)
{
  if (get_info (job)->activity != NULL) {
    g_queue_push_tail (&self->long_jobs, job);
    if (self->tick_source == 0)
      self->tick_source = g_timeout_add (TICK_MS, on_tick, self);
  }
  get_run (job)->n_inputs = uc_session_count_inputs (self->session);
  get_run (job)->in_front = find_window_in_front (self);
  uc_session_start_job (self->session, job);
}

static void
on_retry (UcJobOverlay *self, const char *response, GObject *dialog)
{
  start (self, g_object_get_data (dialog, "job"));
}

static void
show_failure (UcJobOverlay *self, UcJob *job)
{
  const GError *error = uc_job_get_error (job);
  AdwMessageDialog *dialog =
    uc_alert_new (GTK_WIDGET (self), get_info (job)->failure, error->message);
  g_autofree char *summary =
    g_strdup_printf (_ ("%s: %s"), get_info (job)->failure, error->message);

  if (!g_error_matches (error, UC_ERROR, UC_ERROR_INVALID)) {
    adw_message_dialog_add_response (dialog, "retry", _ ("_Retry"));
    g_object_set_data_full (G_OBJECT (dialog), "job", g_object_ref (job), g_object_unref);
    g_signal_connect_object (dialog, "response::retry", G_CALLBACK (on_retry), self,
                             G_CONNECT_SWAPPED);
  }
  uc_job_overlay_present (self, job, GTK_WINDOW (dialog), summary);
}

static void
on_finished (UcJobOverlay *self, UcJob *job)
{
  const GError *error = uc_job_get_error (job);

  g_queue_remove (&self->long_jobs, job);
  if (g_queue_is_empty (&self->long_jobs)) {
    g_clear_handle_id (&self->tick_source, g_source_remove);
    gtk_revealer_set_reveal_child (self->revealer, FALSE);
  }

  if (get_info (job)->finished != NULL)
    get_info (job)->finished (self, job);
  if (error != NULL && !g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    show_failure (self, job);
}

void
uc_job_overlay_run (UcJobOverlay *self, UcJob *job, UcJobInfo info)
{
  g_return_if_fail (UC_IS_JOB_OVERLAY (self));

  g_object_set_data_full (G_OBJECT (job), RUN_KEY, g_memdup2 (&(Run){ info }, sizeof (Run)),
                          g_free);
  g_signal_connect_object (job, "finished", G_CALLBACK (on_finished), self, G_CONNECT_SWAPPED);
  start (self, job);
}

void
uc_job_overlay_set_session (UcJobOverlay *self, UcSession *session)
{
  g_return_if_fail (UC_IS_JOB_OVERLAY (self));

  self->session = g_object_ref (session);
  g_signal_connect_object (session, "edited", G_CALLBACK (uc_undo_stack_clear), self->undo_stack,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (uc_session_get_queue (session), "reopened",
                           G_CALLBACK (uc_undo_stack_clear), self->undo_stack, G_CONNECT_SWAPPED);
}

UcSession *
uc_job_overlay_get_session (UcJobOverlay *self)
{
  g_return_val_if_fail (UC_IS_JOB_OVERLAY (self), NULL);

  return self->session;
}

UcArchiveQueue *
uc_job_overlay_get_queue (UcJobOverlay *self)
{
  g_return_val_if_fail (UC_IS_JOB_OVERLAY (self), NULL);

  return uc_session_get_queue (self->session);
}

UcUndoStack *
uc_job_overlay_get_undo_stack (UcJobOverlay *self)
{
  g_return_val_if_fail (UC_IS_JOB_OVERLAY (self), NULL);

  return self->undo_stack;
}

UcResultBar *
uc_job_overlay_get_results (UcJobOverlay *self)
{
  g_return_val_if_fail (UC_IS_JOB_OVERLAY (self), NULL);

  return self->results;
}

static void
uc_job_overlay_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  adw_bin_set_child (UC_JOB_OVERLAY (object)->content, g_value_get_object (value));
}

static void
uc_job_overlay_dispose (GObject *object)
{
  UcJobOverlay *self = UC_JOB_OVERLAY (object);

  g_clear_handle_id (&self->tick_source, g_source_remove);
  g_queue_clear (&self->long_jobs);
  g_clear_object (&self->undo_stack);
  g_clear_object (&self->session);

  G_OBJECT_CLASS (uc_job_overlay_parent_class)->dispose (object);
}

static void
uc_job_overlay_class_init (UcJobOverlayClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = uc_job_overlay_set_property;
  object_class->dispose = uc_job_overlay_dispose;
  g_object_class_install_property (object_class, PROP_CONTENT,
                                   g_param_spec_object ("content", NULL, NULL, GTK_TYPE_WIDGET,
                                                        G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));

  g_type_ensure (UC_TYPE_RESULT_BAR);
  gtk_widget_class_set_template_from_resource (widget_class, UC_RESOURCE ("ui/job-overlay.ui"));
  gtk_widget_class_bind_template_child (widget_class, UcJobOverlay, content);
  gtk_widget_class_bind_template_child (widget_class, UcJobOverlay, results);
  gtk_widget_class_bind_template_child (widget_class, UcJobOverlay, revealer);
  gtk_widget_class_bind_template_child (widget_class, UcJobOverlay, activity);
  gtk_widget_class_bind_template_child (widget_class, UcJobOverlay, bar);
  gtk_widget_class_bind_template_callback (widget_class, on_cancel_clicked);
}

static void
uc_job_overlay_init (UcJobOverlay *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->undo_stack = uc_undo_stack_new ();
}
