#include "uc-dungeon-row.h"
#include "uc-monkey.h"
#include "uc-stack-view.h"

/* Each is one or more keys for xdotool. A new shortcut belongs here. */
static const char *const keys[] = {
  /* clang-format off */
  "Up", "Down", "Left", "Right", "Home", "End", "Page_Up", "Page_Down", "Tab", "shift+Tab",
  "Return", "Return", "Return", "shift+Return", "ctrl+Return", "Escape", "Escape", "Escape",
  "space", "space", "numbersign", "period", "Delete", "BackSpace", "Insert", "comma",
  "shift+Down", "shift+Right", "ctrl+Right", "alt+Up", "alt+Down", "alt+Right", "alt+Page_Down",
  "1", "2", "3", "4", "s", "e", "u", "d", "b", "l", "p", "o", "f", "r", "h", "v", "t", "i",
  "k", "j", "bracketleft", "bracketright", "plus", "minus",
  "ctrl+z", "ctrl+z", "ctrl+y", "ctrl+a", "ctrl+c", "ctrl+x", "ctrl+v", "ctrl+v",
  "ctrl+s", "ctrl+shift+s", "ctrl+n", "ctrl+n Return", "ctrl+shift+n", "ctrl+r", "ctrl+g",
  "ctrl+o", "ctrl+e", "ctrl+shift+e", "ctrl+f", "ctrl+d", "ctrl+t", "ctrl+m", "ctrl+h",
  "ctrl+0", "ctrl+1", "ctrl+1", "ctrl+2", "ctrl+3", "ctrl+plus", "ctrl+minus",
  "ctrl+shift+Page_Up", "ctrl+shift+Page_Down", "alt+c", "alt+r", "alt+d",
  "ctrl+l", "ctrl+l", "ctrl+shift+h", "alt+k", "alt+Left",
  "ctrl+k", "ctrl+shift+k", "shift+F2", "F10 x", "alt+a",
  "ctrl+j", "ctrl+j ctrl+o", "shift+F5", "alt+o", "alt+t", "alt+l", "alt+n",
  "ctrl+j ctrl+shift+o", "ctrl+j Tab Return", "alt+x", "alt+z", "alt+j",
  "F4", "F4", "F4 Right Right Down", "h Right", "g", "KP_2", "KP_Home", "alt+m",
  "ctrl+3 c", "ctrl+p", "alt+p", "alt+e", "alt+n", "alt+w",
  "alt+1", "alt+2", "alt+3", "alt+4", "alt+5", "ctrl+e Down", "alt+d Down Return", "alt+v",
  "ctrl+e alt+b Down Return", "ctrl+j alt+p Down Down Return", "ctrl+e Up",
  "F5 m", "m", "x", "w", "q", "n", "n Down Return", "shift+F11", "ctrl+Page_Down",
  "ctrl+4", "ctrl+4", "5", "F7", "shift+F7", "ctrl+n alt+m Return", "ctrl+shift+n Return", "alt+y", "alt+g",
  "ctrl+p alt+i Down Return",
  "F2", "F5", "F6", "F6", "F8", "shift+F8", "F9", "shift+F9", "F10", "shift+F10",
  /* clang-format on */
};

GtkWindow *
find_front_window (void)
{
  GListModel *toplevels = gtk_window_get_toplevels ();

  for (guint i = g_list_model_get_n_items (toplevels); i-- > 0;) {
    g_autoptr (GtkWindow) window = g_list_model_get_item (toplevels, i);

    if (gtk_widget_get_visible (GTK_WIDGET (window)))
      return window;
  }
  return NULL;
}

static gboolean
is_target (GtkWidget *widget)
{
  return GTK_IS_BUTTON (widget) || GTK_IS_CHECK_BUTTON (widget) || GTK_IS_TEXT (widget) ||
         GTK_IS_TEXT_VIEW (widget) || GTK_IS_SCALE (widget) || UC_IS_DUNGEON_ROW (widget) ||
         UC_IS_CANVAS (widget) || UC_IS_STACK_VIEW (widget) ||
         (GTK_IS_LABEL (widget) &&
          gtk_widget_get_ancestor (widget, GTK_TYPE_WINDOW_HANDLE) == NULL);
}

/* An open menu takes the place of all else, and then this gives TRUE. */
static gboolean
list_targets (GtkWidget *widget, GPtrArray *targets)
{
  if (!gtk_widget_get_mapped (widget) || GTK_IS_WINDOW_CONTROLS (widget))
    return FALSE;
  if (GTK_IS_POPOVER (widget))
    g_ptr_array_set_size (targets, 0);
  if (is_target (widget) && gtk_widget_get_width (widget) > 0)
    g_ptr_array_add (targets, widget);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (list_targets (child, targets))
      return TRUE;
  return GTK_IS_POPOVER (widget);
}

/* FALSE where the widget is scrolled out of its window, since the desktop must not be clicked. */
static gboolean
pick_point (GRand *random, GtkWidget *widget, UcPoint *point)
{
  GtkWidget *native = GTK_WIDGET (gtk_widget_get_native (widget));
  const UcPoint inside = { g_rand_double (random) * gtk_widget_get_width (widget),
                           g_rand_double (random) * gtk_widget_get_height (widget) };
  UcPoint outer;

  *point = to_screen (widget, inside);
  return gtk_widget_translate_coordinates (widget, native, inside.x, inside.y, &outer.x,
                                           &outer.y) &&
         gtk_widget_pick (native, outer.x, outer.y, GTK_PICK_DEFAULT) != NULL;
}

static void
use_pointer (GRand *random, GtkWidget *widget)
{
  static const int buttons[] = { 1, 1, 1, 1, 2, 3, 4, 5 };
  const gboolean is_view = UC_IS_CANVAS (widget) || UC_IS_STACK_VIEW (widget);
  const int button = is_view || UC_IS_DUNGEON_ROW (widget) ? PICK (random, buttons) : 1;
  UcPoint from;
  UcPoint to;

  if (!pick_point (random, widget, &from) || !pick_point (random, widget, &to))
    return;
  g_test_message ("Button %d on %s “%s” in %s", button, G_OBJECT_TYPE_NAME (widget),
                  GTK_IS_LABEL (widget) ? gtk_label_get_text (GTK_LABEL (widget)) : "",
                  G_OBJECT_TYPE_NAME (gtk_widget_get_native (widget)));
  xdo ("mousemove %d %d mousedown %d", (int) from.x, (int) from.y, button);
  if (is_view) {
    point_at (to);
    if (g_rand_int_range (random, 0, 8) == 0) {
      const char *key = PICK (random, keys);

      g_test_message ("Keys %s, with the button held", key);
      press (key);
    }
  }
  xdo ("mouseup %d", button);
}

static void
press_some_keys (GRand *random)
{
  g_autoptr (GString) burst = g_string_new (PICK (random, keys));

  while (g_rand_boolean (random))
    g_string_append_printf (burst, " %s", PICK (random, keys));
  g_test_message ("Keys %s", burst->str);
  press (burst->str);
}

void
give_random_input (GRand *random)
{
  g_autoptr (GPtrArray) targets = g_ptr_array_new ();
  GtkWidget *canvas = find_id ("canvas");
  GtkWidget *front = GTK_WIDGET (find_front_window ());
  const int choice = g_rand_int_range (random, 0, 10);

  list_targets (front, targets);
  if (choice < 5 || targets->len == 0)
    press_some_keys (random);
  else if (choice < 7 && g_ptr_array_find (targets, canvas, NULL))
    use_pointer (random, canvas);
  else
    use_pointer (random, targets->pdata[g_rand_int_range (random, 0, (int) targets->len)]);
}
