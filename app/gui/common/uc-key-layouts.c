#include "uc-key-layouts.h"

typedef struct {
  guint keyval;
  GdkModifierType modifiers;
} Key;

/* The first key codes of the rows, which are the same on X11 and Wayland. */
static const struct {
  guint code;
  const char *keys;
} rows[] = { { 10, "1234567890" }, { 24, "qwertyuiop[]" }, { 38, "asdfghjkl" }, { 52, "zxcvbnm" } };

static const guint aliases[][2] = {
  { GDK_KEY_KP_Add, GDK_KEY_plus },       { GDK_KEY_KP_Subtract, GDK_KEY_minus },
  { GDK_KEY_KP_Decimal, GDK_KEY_period }, { GDK_KEY_KP_Separator, GDK_KEY_period },
  { GDK_KEY_KP_Enter, GDK_KEY_Return },   { GDK_KEY_KP_Insert, GDK_KEY_Insert },
  { GDK_KEY_KP_Delete, GDK_KEY_Delete },  { GDK_KEY_numerosign, GDK_KEY_numbersign },
};

static guint
find_in_rows (guint code)
{
  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++)
    if (code >= rows[i].code && code < rows[i].code + strlen (rows[i].keys))
      return (guchar) rows[i].keys[code - rows[i].code];
  return 0;
}

guint
uc_key_translate (GdkEvent *event)
{
  const guint keyval = gdk_key_event_get_keyval (event);
  const guint by_place = find_in_rows (gdk_key_event_get_keycode (event));
  const gunichar character = gdk_keyval_to_unicode (keyval);

  for (gsize i = 0; i < G_N_ELEMENTS (aliases); i++)
    if (keyval == aliases[i][0])
      return aliases[i][1];
  if (keyval >= GDK_KEY_KP_0 && keyval <= GDK_KEY_KP_9)
    return keyval - GDK_KEY_KP_0 + GDK_KEY_0;
  if (keyval >= GDK_KEY_KP_Home && keyval <= GDK_KEY_KP_End)
    return keyval - GDK_KEY_KP_Home + GDK_KEY_Home;
  /* AZERTY has its digits on Shift. Where plus or minus is under one, it keeps its own meaning. */
  if (g_ascii_isdigit (by_place) && gdk_key_event_get_level (event) == 0 &&
      keyval != GDK_KEY_plus && keyval != GDK_KEY_minus)
    return by_place;
  return by_place != 0 && g_unichar_isalpha (character) &&
             g_unichar_get_script (character) != G_UNICODE_SCRIPT_LATIN
           ? by_place
           : keyval;
}

static gboolean
has_key (GtkShortcutTrigger *trigger, Key key)
{
  if (GTK_IS_ALTERNATIVE_TRIGGER (trigger))
    return has_key (gtk_alternative_trigger_get_first (GTK_ALTERNATIVE_TRIGGER (trigger)), key) ||
           has_key (gtk_alternative_trigger_get_second (GTK_ALTERNATIVE_TRIGGER (trigger)), key);
  return GTK_IS_KEYVAL_TRIGGER (trigger) &&
         gtk_keyval_trigger_get_keyval (GTK_KEYVAL_TRIGGER (trigger)) == key.keyval &&
         gtk_keyval_trigger_get_modifiers (GTK_KEYVAL_TRIGGER (trigger)) == key.modifiers;
}

static gboolean
activate_in_controller (GListModel *shortcuts, GtkWidget *widget, Key key)
{
  for (guint i = 0; i < g_list_model_get_n_items (shortcuts); i++) {
    g_autoptr (GtkShortcut) shortcut = g_list_model_get_item (shortcuts, i);

    if (has_key (gtk_shortcut_get_trigger (shortcut), key) &&
        gtk_shortcut_action_activate (gtk_shortcut_get_action (shortcut),
                                      GTK_SHORTCUT_ACTION_EXCLUSIVE, widget,
                                      gtk_shortcut_get_arguments (shortcut)))
      return TRUE;
  }
  return FALSE;
}

static gboolean
activate_in_phase (GtkWidget *widget, GtkPropagationPhase phase, Key key)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (widget);

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++) {
    g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);

    if (GTK_IS_SHORTCUT_CONTROLLER (controller) &&
        gtk_event_controller_get_propagation_phase (GTK_EVENT_CONTROLLER (controller)) == phase &&
        activate_in_controller (G_LIST_MODEL (controller), widget, key))
      return TRUE;
  }
  return FALSE;
}

/* Down to the focus and up again, as an event goes. GTK has no way to send one. */
static gboolean
activate (GtkWidget *widget, Key key)
{
  return widget != NULL && (activate_in_phase (widget, GTK_PHASE_CAPTURE, key) ||
                            activate (gtk_widget_get_focus_child (widget), key) ||
                            activate_in_phase (widget, GTK_PHASE_BUBBLE, key));
}

gboolean
uc_key_activate_translated (GtkWindow *window, GdkEvent *event)
{
  GtkWidget *focus = gtk_window_get_focus (window);
  Key key = { uc_key_translate (event),
              gdk_event_get_modifier_state (event) & gtk_accelerator_get_default_mod_mask () };
  const gboolean is_typing =
    (GTK_IS_TEXT (focus) || GTK_IS_TEXT_VIEW (focus)) && !(key.modifiers & GDK_CONTROL_MASK);

  if (key.keyval == gdk_key_event_get_keyval (event) || is_typing ||
      (focus != NULL && gtk_widget_get_native (focus) != GTK_NATIVE (window)))
    return FALSE;
  /* The sign is the shifted key. */
  if (key.keyval == GDK_KEY_numbersign)
    key.modifiers &= ~GDK_SHIFT_MASK;
  return activate (GTK_WIDGET (window), key);
}
