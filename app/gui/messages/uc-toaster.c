#include "uc-toaster.h"

#include "uc-resources.h"
#include "uc-text.h"

enum { NOTICE_MS = 4000, OFFER_MS = 8000, N_OFFERS = 2 };

#define TOASTER_KEY "uc-toaster"

struct _UcToaster {
  AdwBin parent_instance;
  GtkStack *stack;
  AdwBin *content;
  GtkWidget *toast;
  GtkLabel *message;
  GtkButton *first_button;
  GtkButton *second_button;

  UcOffer *offers[N_OFFERS];
  guint timer;
};

enum { PROP_CONTENT = 1 };

G_DEFINE_FINAL_TYPE (UcToaster, uc_toaster, ADW_TYPE_BIN)

static void
clear (UcToaster *self)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  for (int i = 0; i < N_OFFERS; i++) {
    if (self->offers[i] != NULL)
      g_signal_handlers_disconnect_by_data (self->offers[i], self);
    g_clear_object (&self->offers[i]);
  }
}

static void
dismiss (UcToaster *self)
{
  clear (self);
  gtk_stack_set_visible_child (self->stack, GTK_WIDGET (self->content));
}

static void
on_time_up (gpointer data)
{
  UcToaster *self = data;

  self->timer = 0;
  dismiss (self);
}

static void
on_button_clicked (UcToaster *self, GtkButton *button)
{
  UcOffer *offer = self->offers[button == self->second_button];

  if (offer != NULL)
    uc_offer_take (offer);
}

static void
set_offer (UcToaster *self, int index, GtkButton *button, UcOffer *offer)
{
  gtk_widget_set_visible (GTK_WIDGET (button), offer != NULL);
  if (offer == NULL)
    return;
  self->offers[index] = g_object_ref (offer);
  gtk_button_set_label (button, uc_offer_get_label (offer));
  g_signal_connect_swapped (offer, "notify::enabled", G_CALLBACK (dismiss), self);
}

void
uc_toast_with_offers (GtkWidget *widget, const char *text, UcOffer *first, UcOffer *second)
{
  g_return_if_fail (GTK_IS_WIDGET (widget));

  UcToaster *self = g_object_get_data (G_OBJECT (gtk_widget_get_root (widget)), TOASTER_KEY);
  g_autofree char *shown = uc_text_ellipsize (text);

  clear (self);
  set_offer (self, 0, self->first_button, first);
  set_offer (self, 1, self->second_button, second);
  gtk_label_set_text (self->message, shown);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->message), shown);
  gtk_stack_set_visible_child (self->stack, self->toast);
  self->timer =
    g_timeout_add_once (first != NULL || second != NULL ? OFFER_MS : NOTICE_MS, on_time_up, self);
}

void
uc_toast (GtkWidget *widget, const char *format, ...)
{
  g_return_if_fail (GTK_IS_WIDGET (widget));

  g_autofree char *text = NULL;
  va_list arguments;

  va_start (arguments, format);
  text = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  uc_toast_with_offers (widget, text, NULL, NULL);
}

static void
uc_toaster_root (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (uc_toaster_parent_class)->root (widget);
  g_object_set_data (G_OBJECT (gtk_widget_get_root (widget)), TOASTER_KEY, widget);
}

static void
uc_toaster_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  adw_bin_set_child (UC_TOASTER (object)->content, g_value_get_object (value));
}

static void
uc_toaster_dispose (GObject *object)
{
  clear (UC_TOASTER (object));
  G_OBJECT_CLASS (uc_toaster_parent_class)->dispose (object);
}

static void
uc_toaster_class_init (UcToasterClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = uc_toaster_set_property;
  object_class->dispose = uc_toaster_dispose;
  widget_class->root = uc_toaster_root;
  g_object_class_install_property (object_class, PROP_CONTENT,
                                   g_param_spec_object ("content", NULL, NULL, GTK_TYPE_WIDGET,
                                                        G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
  gtk_widget_class_set_template_from_resource (widget_class, UC_RESOURCE ("ui/toaster.ui"));
  gtk_widget_class_bind_template_child (widget_class, UcToaster, stack);
  gtk_widget_class_bind_template_child (widget_class, UcToaster, content);
  gtk_widget_class_bind_template_child (widget_class, UcToaster, toast);
  gtk_widget_class_bind_template_child (widget_class, UcToaster, message);
  gtk_widget_class_bind_template_child (widget_class, UcToaster, first_button);
  gtk_widget_class_bind_template_child (widget_class, UcToaster, second_button);
  gtk_widget_class_bind_template_callback (widget_class, on_button_clicked);
}

static void
uc_toaster_init (UcToaster *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
