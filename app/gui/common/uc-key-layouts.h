/* Shortcuts that work on the keypad and under any keyboard layout. They are written once, for a US
 * keyboard, and other keys are translated to those. */

#pragma once

#include <gtk/gtk.h>

/* The key of a US keyboard that stands for the one in the key @event. */
guint uc_key_translate (GdkEvent *event);

/* If the key in @event needs translating, activates the shortcut that the translated key would.
 * FALSE if there is none. */
gboolean uc_key_activate_translated (GtkWindow *window, GdkEvent *event);
