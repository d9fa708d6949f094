/* GTK clicks a button 250 ms after a key has activated it. Keys that follow within that time would
 * change the fields of a dialog that the user has already accepted. */

#pragma once

#include <gtk/gtk.h>

/* From now on, the response buttons of every AdwMessageDialog click at once. */
void uc_dialog_buttons_init (void);

/* A handler of "activate" that makes any other button click at once. The click must close the
 * button's window, since that is what cancels GTK's own delayed click. */
void uc_button_click_now (GtkButton *button);
