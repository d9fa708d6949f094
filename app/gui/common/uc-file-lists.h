/* Lists of GFile, as they are chosen, dropped or pasted. */

#pragma once

#include <gtk/gtk.h>

/* Calls @on_drop with @owner and a GValue when files are dropped on @widget. */
void uc_widget_accept_files (GtkWidget *widget, GCallback on_drop, gpointer owner);

/* The files of a GDK_TYPE_FILE_LIST. Unref it. */
GListModel *uc_list_dropped_files (const GValue *value);
