#include "uc-result-bar.h"

#include "uc-resources.h"
#include "uc-text.h"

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

void
uc_result_bar_add (UcResultBar *self, GtkWindow *window, const char *summary)
{
  g_return_if_fail (UC_IS_RESULT_BAR (self));

  g_object_set_data_full (G_OBJECT (window), SUMMARY_KEY, uc_text_ellipsize (summary), g_free);
  g_queue_push_head (&self->windows, g_object_ref (window));
  update (self);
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
