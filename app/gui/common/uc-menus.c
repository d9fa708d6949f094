#include "uc-menus.h"

/* A menu loses the focus when its focused item is removed. GTK 4.8 does not expect a key then. */
static gboolean
take_focus_back (GtkWidget *popover)
{
  if (gtk_root_get_focus (gtk_widget_get_root (popover)) != NULL)
    return GDK_EVENT_PROPAGATE;
  if (!gtk_widget_child_focus (popover, GTK_DIR_TAB_FORWARD))
    gtk_popover_popdown (GTK_POPOVER (popover));
  return GDK_EVENT_STOP;
}

static void
watch_focus (GtkWidget *popover)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (take_focus_back), popover);
  gtk_widget_add_controller (popover, keys);
}

void
uc_widget_prepare_menus (GtkWidget *widget)
{
  g_return_if_fail (GTK_IS_WIDGET (widget));

  GtkWidget *owner = gtk_widget_get_parent (widget);

  if (GTK_IS_POPOVER (widget))
    watch_focus (widget);
  if (GTK_IS_POPOVER (widget) && gtk_widget_get_has_tooltip (owner))
    g_object_bind_property (widget, "visible", owner, "has-tooltip", G_BINDING_INVERT_BOOLEAN);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    uc_widget_prepare_menus (child);
}

static gboolean
opens_menu_in_drag (GtkEventControllerKey *keys, guint key, guint code, GdkModifierType state)
{
  return (key == GDK_KEY_F10 || key == GDK_KEY_Menu) &&
         (state & (GDK_BUTTON1_MASK | GDK_BUTTON2_MASK | GDK_BUTTON3_MASK)) != 0;
}

void
uc_window_guard_menu_keys (GtkWindow *window)
{
  g_return_if_fail (GTK_IS_WINDOW (window));

  GtkEventController *keys = gtk_event_controller_key_new ();

  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect (keys, "key-pressed", G_CALLBACK (opens_menu_in_drag), NULL);
  gtk_widget_add_controller (GTK_WIDGET (window), keys);
}

typedef struct {
  GtkWidget *button;
  UcWidgetFunc func;
  GtkWidget *widget;
} Call;

static gboolean
is_focus_left_over (GtkWidget *button)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (button));

  return focus == NULL || !gtk_widget_get_mapped (focus) || gtk_widget_is_ancestor (focus, button);
}

static gboolean
make_call (gpointer data)
{
  g_autofree Call *call = data;
  g_autoptr (GtkWidget) widget = call->widget;

  if (gtk_widget_get_mapped (widget) && is_focus_left_over (call->button))
    call->func (widget);
  return G_SOURCE_REMOVE;
}

/* After GTK has handed the focus back to the button, but ahead of any input, so that the next key
 * already goes to the new focus. */
static void
call_soon (GtkPopover *popover, gpointer data)
{
  const Call *call = data;

  g_object_ref (call->widget);
  g_idle_add_full (G_PRIORITY_HIGH, make_call, g_memdup2 (call, sizeof *call), NULL);
}

void
uc_menu_button_after_closing (GtkMenuButton *button, UcWidgetFunc func, gpointer widget)
{
  GtkPopover *popover = gtk_menu_button_get_popover (button);
  Call *call = g_memdup2 (&(Call){ GTK_WIDGET (button), func, widget }, sizeof (Call));

  g_object_set_data_full (G_OBJECT (popover), "uc-call", call, g_free);
  g_signal_connect (popover, "closed", G_CALLBACK (call_soon), call);
}

void
uc_menu_button_load_menu (GtkMenuButton *button, const char *resource, const char *id)
{
  g_return_if_fail (GTK_IS_MENU_BUTTON (button));

  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (resource);

  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (gtk_builder_get_object (builder, id)));
}
