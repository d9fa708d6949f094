/* libadwaita 1.2 crashes if a toast is dismissed while it slides in. So a toast that is showing is
 * given new text instead, and only a timer of ours dismisses it. */

#include "uc-toaster.h"

#include <glib/gi18n.h>

enum {
  NOTICE_MS = 4000,
  UNDO_MS = 8000,
  FAREWELL_MS = 700,
};

typedef struct {
  UcUndoFunc func;
  GtkWidget *widget;
  gpointer data;
  GDestroyNotify free_data;
} Undo;

struct _UcToaster {
  AdwBin parent_instance;

  AdwToastOverlay *overlay;
  AdwToast *toast;
  guint timer;
  Undo undo;
};

enum { PROP_CONTENT = 1 };

G_DEFINE_FINAL_TYPE (UcToaster, uc_toaster, ADW_TYPE_BIN)

static UcToaster *
toaster_of (GtkWidget *widget)
{
  return UC_TOASTER (gtk_widget_get_ancestor (widget, UC_TYPE_TOASTER));
}

static void
set_undo (UcToaster *self, Undo undo)
{
  if (self->undo.func != NULL)
    self->undo.free_data (self->undo.data);
  self->undo = undo;
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "toaster.undo", undo.func != NULL);
}

static void
on_time_up (gpointer data)
{
  UcToaster *self = data;

  self->timer = 0;
  set_undo (self, (Undo){ 0 });
  if (self->toast != NULL)
    adw_toast_dismiss (self->toast);
}

static void
linger (UcToaster *self, guint milliseconds)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  self->timer = g_timeout_add_once (milliseconds, on_time_up, self);
}

static void
on_dismissed (UcToaster *self)
{
  g_clear_object (&self->toast);
}

static void
undo (UcToaster *self)
{
  const Undo offered = self->undo;

  self->undo.func = NULL;
  set_undo (self, (Undo){ 0 });
  linger (self, FAREWELL_MS);
  if (offered.func != NULL) {
    offered.func (offered.widget, offered.data);
    offered.free_data (offered.data);
  }
}

static void
activate_undo (GtkWidget *widget, const char *name, GVariant *parameter)
{
  undo (UC_TOASTER (widget));
}

static void
show (UcToaster *self, const char *text, Undo offered)
{
  g_autofree char *markup = g_markup_escape_text (text, -1);
  const gboolean is_new = self->toast == NULL;

  if (is_new) {
    self->toast = g_object_new (ADW_TYPE_TOAST, "timeout", 0, NULL);
    g_signal_connect_object (self->toast, "dismissed", G_CALLBACK (on_dismissed), self,
                             G_CONNECT_SWAPPED);
    g_signal_connect_object (self->toast, "button-clicked", G_CALLBACK (undo), self,
                             G_CONNECT_SWAPPED);
  }
  adw_toast_set_title (self->toast, markup);
  adw_toast_set_button_label (self->toast, offered.func != NULL ? _ ("Undo") : NULL);
  set_undo (self, offered);
  linger (self, offered.func != NULL ? UNDO_MS : NOTICE_MS);
  if (is_new)
    adw_toast_overlay_add_toast (self->overlay, g_object_ref (self->toast));
}

void
uc_toast (GtkWidget *widget, const char *format, ...)
{
  g_autofree char *text = NULL;
  va_list arguments;

  va_start (arguments, format);
  text = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  show (toaster_of (widget), text, (Undo){ 0 });
}

void
uc_toast_with_undo (GtkWidget *widget, const char *text, UcUndoFunc func, gpointer data,
                    GDestroyNotify free_data)
{
  show (toaster_of (widget), text, (Undo){ func, widget, data, free_data });
}

void
uc_toast_withdraw (GtkWidget *widget, UcUndoFunc func)
{
  UcToaster *self = toaster_of (widget);

  if (self->undo.func == func) {
    set_undo (self, (Undo){ 0 });
    linger (self, FAREWELL_MS);
  }
}

static void
uc_toaster_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  adw_toast_overlay_set_child (UC_TOASTER (object)->overlay, g_value_get_object (value));
}

static void
uc_toaster_dispose (GObject *object)
{
  UcToaster *self = UC_TOASTER (object);

  g_clear_handle_id (&self->timer, g_source_remove);
  g_clear_object (&self->toast);
  set_undo (self, (Undo){ 0 });

  G_OBJECT_CLASS (uc_toaster_parent_class)->dispose (object);
}

static void
uc_toaster_class_init (UcToasterClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->set_property = uc_toaster_set_property;
  object_class->dispose = uc_toaster_dispose;
  g_object_class_install_property (object_class, PROP_CONTENT,
                                   g_param_spec_object ("content", NULL, NULL, GTK_TYPE_WIDGET,
                                                        G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (klass), "toaster.undo", NULL, activate_undo);
}

static void
uc_toaster_init (UcToaster *self)
{
  self->overlay = ADW_TOAST_OVERLAY (adw_toast_overlay_new ());
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->overlay));
  set_undo (self, (Undo){ 0 });
}
