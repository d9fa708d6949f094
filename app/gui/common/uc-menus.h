/* Keeping menus from getting in the way. */

#pragma once

#include <gtk/gtk.h>

typedef void (*UcWidgetFunc) (gpointer widget);

/* For each menu and drop-down in @widget: while the menu is open, hides its button's tooltip, which
 * would cover it, and keeps the focus in the menu. */
void uc_widget_prepare_menus (GtkWidget *widget);

/* Ignores the keys that open a menu while a mouse button is down. GTK 4.8 would take the release
 * for that of a press in the menu. */
void uc_window_guard_menu_keys (GtkWindow *window);

/* Gives @button the menu @id of the UI file at @resource. */
void uc_menu_button_load_menu (GtkMenuButton *button, const char *resource, const char *id);

/* Calls @func with @widget each time that the popover of @button has closed, unless the chosen item
 * has moved the focus elsewhere. @widget must contain @button. */
void uc_menu_button_after_closing (GtkMenuButton *button, UcWidgetFunc func, gpointer widget);
