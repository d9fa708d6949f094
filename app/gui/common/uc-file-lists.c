#include "uc-file-lists.h"

void
uc_widget_accept_files (GtkWidget *widget, GCallback on_drop, gpointer owner)
{
  GtkDropTarget *target = gtk_drop_target_new (GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);

  g_signal_connect_swapped (target, "drop", on_drop, owner);
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (target));
}

GListModel *
uc_list_dropped_files (const GValue *value)
{
  GListStore *list = g_list_store_new (G_TYPE_FILE);

  for (const GSList *link = g_value_get_boxed (value); link != NULL; link = link->next)
    g_list_store_append (list, link->data);
  return G_LIST_MODEL (list);
}
