#pragma once

#include <gtk/gtk.h>

/* Shows the keys and pointer gestures over the window of @widget. */
void uc_shortcuts_show (GtkWidget *widget);
