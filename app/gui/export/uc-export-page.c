#include "uc-export-page.h"

#include "uc-export-flow.h"
#include "uc-feedback.h"
#include "uc-resources.h"

#include <glib/gi18n.h>

typedef struct {
  AdwBin *options;
  GtkStack *stack;
  AdwBin *preview;
  AdwStatusPage *failure;

  const UcExportSubject *subject;
  gboolean is_ready;
} UcExportPagePrivate;

enum { PROP_OPTIONS = 1, PROP_PREVIEW, PROP_READY, N_PROPERTIES };

static GParamSpec *properties[N_PROPERTIES];
static guint wish_changed;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (UcExportPage, uc_export_page, GTK_TYPE_BOX)

static void
show (UcExportPage *self, const char *name, gboolean is_ready)
{
  UcExportPagePrivate *priv = uc_export_page_get_instance_private (self);

  gtk_stack_set_visible_child_name (priv->stack, name);
  priv->is_ready = is_ready;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_READY]);
}

void
uc_export_page_show_loading (UcExportPage *self, gboolean is_ready)
{
  const UcExportPagePrivate *priv = uc_export_page_get_instance_private (self);
  const gboolean has_preview =
    g_str_equal (gtk_stack_get_visible_child_name (priv->stack), "preview");

  /* The last preview stays for the moment that the next one takes. */
  show (self, is_ready && has_preview ? "preview" : "loading", is_ready);
}

void
uc_export_page_show_preview (UcExportPage *self)
{
  show (self, "preview", TRUE);
}

void
uc_export_page_show_failure (UcExportPage *self, const char *message)
{
  const UcExportPagePrivate *priv = uc_export_page_get_instance_private (self);

  uc_status_page_explain (priv->failure, message);
  show (self, "failure", FALSE);
}

const UcExportSubject *
uc_export_page_get_subject (UcExportPage *self)
{
  return ((const UcExportPagePrivate *) uc_export_page_get_instance_private (self))->subject;
}

UcWorkspace *
uc_export_page_get_workspace (UcExportPage *self)
{
  return uc_window_get_workspace (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))));
}

void
uc_export_page_ask (UcExportPage *self, UcJob *job, const char *name)
{
  uc_export_ask (uc_export_page_get_workspace (self), GTK_WIDGET (self), job, name);
}

void
uc_export_page_update (UcExportPage *self)
{
  const UcExportSubject *subject = uc_export_page_get_subject (self);

  if (subject != NULL && subject->count == 0)
    uc_export_page_show_failure (self, _ ("There are no dungeons here yet."));
  else if (subject != NULL && subject->obstacle != NULL)
    uc_export_page_show_failure (self, subject->obstacle);
  else if (subject != NULL)
    UC_EXPORT_PAGE_GET_CLASS (self)->update (self);
}

void
uc_export_page_choose (UcExportPage *self, GObject *button)
{
  gboolean is_active;

  /* The window answers by setting the subject again. */
  g_object_get (button, "active", &is_active, NULL);
  if (is_active && uc_export_page_get_subject (self) != NULL)
    g_signal_emit (self, wish_changed, 0);
}

void
uc_export_page_set_subject (UcExportPage *self, const UcExportSubject *subject)
{
  g_return_if_fail (UC_IS_EXPORT_PAGE (self));

  ((UcExportPagePrivate *) uc_export_page_get_instance_private (self))->subject = subject;
  uc_export_page_update (self);
}

/* On a choice, Enter would only choose it again. */
static gboolean
on_key (GtkWidget *widget, guint key)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (widget));

  if ((key != GDK_KEY_Return && key != GDK_KEY_KP_Enter) ||
      !(GTK_IS_CHECK_BUTTON (focus) || GTK_IS_TOGGLE_BUTTON (focus)) ||
      gtk_widget_get_ancestor (focus, GTK_TYPE_DROP_DOWN) != NULL)
    return GDK_EVENT_PROPAGATE;
  gtk_widget_activate (gtk_window_get_default_widget (GTK_WINDOW (gtk_widget_get_root (widget))));
  return GDK_EVENT_STOP;
}

static void
uc_export_page_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  const UcExportPagePrivate *priv = uc_export_page_get_instance_private (UC_EXPORT_PAGE (object));

  g_value_set_boolean (value, priv->is_ready);
}

static void
uc_export_page_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  const UcExportPagePrivate *priv = uc_export_page_get_instance_private (UC_EXPORT_PAGE (object));

  adw_bin_set_child (id == PROP_OPTIONS ? priv->options : priv->preview,
                     g_value_get_object (value));
}

static void
uc_export_page_class_init (UcExportPageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = uc_export_page_get_property;
  object_class->set_property = uc_export_page_set_property;
  properties[PROP_OPTIONS] = g_param_spec_object ("options", NULL, NULL, GTK_TYPE_WIDGET,
                                                  G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS);
  properties[PROP_PREVIEW] = g_param_spec_object ("preview", NULL, NULL, GTK_TYPE_WIDGET,
                                                  G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS);
  properties[PROP_READY] =
    g_param_spec_boolean ("ready", NULL, NULL, FALSE, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPERTIES, properties);
  wish_changed = g_signal_new ("wish-changed", UC_TYPE_EXPORT_PAGE, G_SIGNAL_RUN_LAST, 0, NULL,
                               NULL, NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class, UC_RESOURCE ("ui/export-page.ui"));
  gtk_widget_class_bind_template_child_private (widget_class, UcExportPage, options);
  gtk_widget_class_bind_template_child_private (widget_class, UcExportPage, stack);
  gtk_widget_class_bind_template_child_private (widget_class, UcExportPage, preview);
  gtk_widget_class_bind_template_child_private (widget_class, UcExportPage, failure);
}

static void
uc_export_page_init (UcExportPage *self)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key), self);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
}
