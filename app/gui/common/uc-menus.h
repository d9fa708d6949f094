/* Keeping menus from getting in the way. */

#pragma once

#include <gtk/gtk.h>

typedef void (*UcWidgetFunc) (gpointer widget);

/* For each menu and drop-down in @widget: keeps its button's tooltip from covering it while it is
 * open, and keeps the focus in it. */
void uc_widget_prepare_menus (GtkWidget *widget);

/* Calls @func with @widget, which holds @button, each time that the button's popover has closed,
 * unless what was chosen in it has taken the focus elsewhere. */
void uc_menu_button_after_closing (GtkMenuButton *button, UcWidgetFunc func, gpointer widget);
