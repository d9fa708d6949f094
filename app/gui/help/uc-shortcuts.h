/* The list of every key and gesture, which can be searched. */

#pragma once

#include <gtk/gtk.h>

/* Shows it over the window of @widget. */
void uc_shortcuts_show (GtkWidget *widget);
