#include "uc-result-bar.h"

#include "uc-feedback.h"
#include "uc-resources.h"
#include "uc-text.h"

#define BAR_KEY "uc-result-bar"
#define IN_FRONT_KEY "uc-in-front"
#define SUMMARY_KEY "uc-summary"

struct _UcResultBar {
  AdwBin parent_instance;
  GtkRevealer *revealer;
  GtkLabel *message;

  GQueue windows; /* The latest first. */
};

G_DEFINE_FINAL_TYPE (UcResultBar, uc_result_bar, ADW_TYPE_BIN)

static void
update (UcResultBar *self)
{
  GObject *latest = g_queue_peek_head (&self->windows);

  gtk_revealer_set_reveal_child (self->revealer, latest != NULL);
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

/* The window is only compared later. */
static void
on_job_started (UcWorkspace *workspace, UcJob *job)
{
  g_object_set_data (G_OBJECT (job), IN_FRONT_KEY, find_window_in_front (workspace));
}

void
uc_result_bar_start (UcResultBar *self, UcWorkspace *workspace)
{
  g_return_if_fail (UC_IS_RESULT_BAR (self));

  g_object_set_data (G_OBJECT (workspace), BAR_KEY, self);
  g_signal_connect (workspace, "job-started", G_CALLBACK (on_job_started), NULL);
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
  UcResultBar *self = g_object_get_data (G_OBJECT (workspace), BAR_KEY);

  if (job != NULL && !uc_user_has_gone_on (workspace, job)) {
    gtk_window_present (window);
    return;
  }
  g_object_set_data_full (G_OBJECT (window), SUMMARY_KEY, uc_text_ellipsize (summary), g_free);
  g_queue_push_head (&self->windows, g_object_ref (window));
  update (self);
}

void
uc_result_alert (UcWorkspace *workspace, UcJob *job, const char *heading, const char *body)
{
  uc_result_present (workspace, job,
                     GTK_WINDOW (uc_alert_new (uc_workspace_get_window (workspace), heading, body)),
                     heading);
}

guint
uc_result_bar_count (UcResultBar *self)
{
  g_return_val_if_fail (UC_IS_RESULT_BAR (self), 0);

  return self->windows.length;
}

void
uc_result_bar_show_latest (UcResultBar *self)
{
  g_return_if_fail (UC_IS_RESULT_BAR (self));

  g_autoptr (GtkWindow) window = g_queue_pop_head (&self->windows);

  update (self);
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
on_dismiss_clicked (UcResultBar *self)
{
  discard (g_queue_pop_head (&self->windows));
  update (self);
}

static void
uc_result_bar_dispose (GObject *object)
{
  g_queue_clear_full (&UC_RESULT_BAR (object)->windows, discard);
  G_OBJECT_CLASS (uc_result_bar_parent_class)->dispose (object);
}

static void
uc_result_bar_class_init (UcResultBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = uc_result_bar_dispose;
  gtk_widget_class_set_template_from_resource (widget_class, UC_RESOURCE ("ui/result-bar.ui"));
  gtk_widget_class_bind_template_child (widget_class, UcResultBar, revealer);
  gtk_widget_class_bind_template_child (widget_class, UcResultBar, message);
  gtk_widget_class_bind_template_callback (widget_class, uc_result_bar_show_latest);
  gtk_widget_class_bind_template_callback (widget_class, on_dismiss_clicked);
}

static void
uc_result_bar_init (UcResultBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
