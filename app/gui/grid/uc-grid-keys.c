#include "uc-grid-keys.h"

static const struct {
  const char *trigger;
  const char *action;
  const char *argument;
} keys[] = {
  { "Up", "editor.move", "north" },
  { "Down", "editor.move", "south" },
  { "Left", "editor.move", "west" },
  { "Right", "editor.move", "east" },
  { "<Shift>Up", "editor.extend", "north" },
  { "<Shift>Down", "editor.extend", "south" },
  { "<Shift>Left", "editor.extend", "west" },
  { "<Shift>Right", "editor.extend", "east" },
  { "<Control>Up", "editor.leap", "north" },
  { "<Control>Down", "editor.leap", "south" },
  { "<Control>Left", "editor.leap", "west" },
  { "<Control>Right", "editor.leap", "east" },
  { "<Alt>Up", "editor.nudge", "north" },
  { "<Alt>Down", "editor.nudge", "south" },
  { "<Alt>Left", "editor.nudge", "west" },
  { "<Alt>Right", "editor.nudge", "east" },
  { "<Alt>Page_Down", "editor.nudge", "up" },
  { "<Alt>Page_Up", "editor.nudge", "down" },
  /* The window has these too, but the scrolled window in between would take them. */
  { "Page_Down|<Control>Page_Down", "editor.turn-level", "up" },
  { "Page_Up|<Control>Page_Up", "editor.turn-level", "down" },
  { "Home", "editor.go-to-marker", "start" },
  { "End", "editor.go-to-marker", "exit" },

  { "numbersign", "editor.put", "rock" },
  { "period", "editor.put", "floor" },
  { "s|<Shift>s", "editor.put", "start" },
  { "e|<Shift>e", "editor.put", "exit" },
  { "Return", "editor.activate" },
  { "<Shift>Return", "editor.use-tool" },
  { "Escape", "editor.cancel" },
  { "u", "editor.dig", "up" },
  { "d", "editor.dig", "down" },

  { "1", "editor.paint", "rock" },
  { "2", "editor.paint", "floor" },
  { "3", "editor.paint", "start" },
  { "4", "editor.paint", "exit" },
  { "b", "editor.tool", "brush" },
  { "l", "editor.tool", "line" },
  { "p", "editor.tool", "rectangle" },
  { "o", "editor.tool", "outline" },
  { "f", "editor.tool", "fill" },
  { "r", "editor.tool", "select" },

  { "h", "editor.flip-selection", "columns" },
  { "v", "editor.flip-selection", "rows" },
  { "t", "editor.rotate-selection", "clockwise" },
  { "<Shift>t", "editor.rotate-selection", "counterclockwise" },
  { "i", "editor.invert-selection" },
  { "Delete|BackSpace", "editor.clear" },
  { "g", "editor.show-neighbors" },
  { "Menu|<Shift>F10", "pane.show-menu" },
};

void
uc_grid_keys_attach (GtkWidget *canvas)
{
  g_return_if_fail (GTK_IS_WIDGET (canvas));

  GtkEventController *controller = gtk_shortcut_controller_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++) {
    GtkShortcut *shortcut = gtk_shortcut_new (gtk_shortcut_trigger_parse_string (keys[i].trigger),
                                              gtk_named_action_new (keys[i].action));

    if (keys[i].argument != NULL)
      gtk_shortcut_set_arguments (shortcut, g_variant_new_string (keys[i].argument));
    gtk_shortcut_controller_add_shortcut (GTK_SHORTCUT_CONTROLLER (controller), shortcut);
  }
  gtk_widget_add_controller (canvas, controller);
}
