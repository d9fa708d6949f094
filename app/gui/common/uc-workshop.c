#include "uc-workshop.h"

#include "uc-error.h"
#include "uc-feedback.h"
#include "uc-resources.h"

#include <glib/gi18n.h>

/* A job that ends before the first tick never shows the bar. */
enum { TICK_MS = 150 };

#define WORDING "uc-wording"

struct _UcWorkshop {
  AdwBin parent_instance;

  AdwBin *content;
  GtkRevealer *revealer;
  GtkLabel *activity;
  GtkProgressBar *bar;

  UcDesk *desk;
  GQueue long_jobs; /* Unowned: a running job keeps itself. */
  guint tick_source;
};

enum { PROP_CONTENT = 1 };

G_DEFINE_FINAL_TYPE (UcWorkshop, uc_workshop, ADW_TYPE_BIN)

static const UcJobWording *
get_wording (UcJob *job)
{
  return g_object_get_data (G_OBJECT (job), WORDING);
}

static gboolean
on_tick (gpointer data)
{
  UcWorkshop *self = data;
  UcJob *job = g_queue_peek_head (&self->long_jobs);

  gtk_label_set_text (self->activity, get_wording (job)->activity);
  if (uc_job_get_progress (job) > 0)
    gtk_progress_bar_set_fraction (self->bar, uc_job_get_progress (job));
  else
    gtk_progress_bar_pulse (self->bar);
  gtk_revealer_set_reveal_child (self->revealer, TRUE);
  return G_SOURCE_CONTINUE;
}

static void
on_cancel_clicked (UcWorkshop *self)
{
  if (!g_queue_is_empty (&self->long_jobs))
    uc_job_cancel (g_queue_peek_head (&self->long_jobs));
}

static void
start (UcWorkshop *self, UcJob *job)
{
  if (get_wording (job)->activity != NULL) {
    g_queue_push_tail (&self->long_jobs, job);
    if (self->tick_source == 0)
      self->tick_source = g_timeout_add (TICK_MS, on_tick, self);
  }
  uc_desk_flush (self->desk);
  uc_job_start (job);
}

static void
on_retry (UcWorkshop *self, const char *response, GObject *dialog)
{
  start (self, g_object_get_data (dialog, "job"));
}

static void
show_failure (UcWorkshop *self, UcJob *job)
{
  const GError *error = uc_job_get_error (job);
  AdwMessageDialog *dialog =
    uc_alert (GTK_WIDGET (self), get_wording (job)->failure, error->message);

  if (g_error_matches (error, UC_ERROR, UC_ERROR_INVALID))
    return;
  adw_message_dialog_add_response (dialog, "retry", _ ("_Retry"));
  g_object_set_data_full (G_OBJECT (dialog), "job", g_object_ref (job), g_object_unref);
  g_signal_connect_object (dialog, "response::retry", G_CALLBACK (on_retry), self,
                           G_CONNECT_SWAPPED);
}

static void
on_finished (UcWorkshop *self, UcJob *job)
{
  const GError *error = uc_job_get_error (job);

  g_queue_remove (&self->long_jobs, job);
  if (g_queue_is_empty (&self->long_jobs)) {
    g_clear_handle_id (&self->tick_source, g_source_remove);
    gtk_revealer_set_reveal_child (self->revealer, FALSE);
  }

  if (get_wording (job)->finished != NULL)
    get_wording (job)->finished (self, job);
  if (error != NULL && !g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    show_failure (self, job);
}

void
uc_workshop_run (UcWorkshop *self, UcJob *job, UcJobWording wording)
{
  g_object_set_data_full (G_OBJECT (job), WORDING, g_memdup2 (&wording, sizeof wording), g_free);
  g_signal_connect_object (job, "finished", G_CALLBACK (on_finished), self, G_CONNECT_SWAPPED);
  start (self, job);
}

UcWorkshop *
uc_workshop_of (GtkWidget *widget)
{
  return UC_WORKSHOP (gtk_widget_get_ancestor (widget, UC_TYPE_WORKSHOP));
}

void
uc_workshop_set_desk (UcWorkshop *self, UcDesk *desk)
{
  g_set_object (&self->desk, desk);
}

UcDesk *
uc_workshop_get_desk (UcWorkshop *self)
{
  return self->desk;
}

UcStore *
uc_workshop_get_store (UcWorkshop *self)
{
  return uc_desk_get_store (self->desk);
}

static void
uc_workshop_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  adw_bin_set_child (UC_WORKSHOP (object)->content, g_value_get_object (value));
}

static void
uc_workshop_dispose (GObject *object)
{
  UcWorkshop *self = UC_WORKSHOP (object);

  g_clear_handle_id (&self->tick_source, g_source_remove);
  g_queue_clear (&self->long_jobs);
  g_clear_object (&self->desk);

  G_OBJECT_CLASS (uc_workshop_parent_class)->dispose (object);
}

static void
uc_workshop_class_init (UcWorkshopClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = uc_workshop_set_property;
  object_class->dispose = uc_workshop_dispose;
  g_object_class_install_property (object_class, PROP_CONTENT,
                                   g_param_spec_object ("content", NULL, NULL, GTK_TYPE_WIDGET,
                                                        G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));

  gtk_widget_class_set_template_from_resource (widget_class, UC_RESOURCE ("ui/workshop.ui"));
  gtk_widget_class_bind_template_child (widget_class, UcWorkshop, content);
  gtk_widget_class_bind_template_child (widget_class, UcWorkshop, revealer);
  gtk_widget_class_bind_template_child (widget_class, UcWorkshop, activity);
  gtk_widget_class_bind_template_child (widget_class, UcWorkshop, bar);
  gtk_widget_class_bind_template_callback (widget_class, on_cancel_clicked);
}

static void
uc_workshop_init (UcWorkshop *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
