/* GTK clicks a button 250 ms after a key has activated it. Keys that follow within that time would
 * change the fields of a dialog that the user has already accepted. */

#pragma once

#include <gtk/gtk.h>

/* From now on, the response buttons of every AdwMessageDialog click at once. */
void uc_dialog_buttons_init (void);

/* A handler of "activate" that does the same for another button. The click must close the button's
 * window, which is what calls off GTK's own click. */
void uc_button_click_now (GtkButton *button);
