/* Keeping menus from getting in the way. */

#pragma once

#include <gtk/gtk.h>

typedef void (*UcWidgetFunc) (gpointer widget);

/* Keeps the tooltip of each menu button and drop-down in @widget from covering its open menu. */
void uc_widget_hush_open_menus (GtkWidget *widget);

/* Calls @func with @widget, which holds @button, each time that the button's popover has closed,
 * unless what was chosen in it has taken the focus elsewhere. */
void uc_menu_button_after_closing (GtkMenuButton *button, UcWidgetFunc func, gpointer widget);
