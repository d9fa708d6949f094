#include "uc-chooser.h"

#include <glib/gi18n.h>

static void
on_response (GtkFileChooserNative *native, int response, gpointer user_data)
{
  /* GTK holds no reference to a native chooser, so this is the one from its making. */
  g_autoptr (GtkFileChooserNative) chooser = native;
  g_autoptr (GTask) task = user_data;
  g_autoptr (GListModel) files = gtk_file_chooser_get_files (GTK_FILE_CHOOSER (chooser));

  if (response == GTK_RESPONSE_ACCEPT && g_list_model_get_n_items (files) > 0)
    g_task_return_pointer (task, g_steal_pointer (&files), g_object_unref);
  else
    g_task_return_pointer (task, NULL, NULL);
}

static void
add_filter (GtkFileChooser *chooser, const char *name, const char *pattern)
{
  g_autoptr (GtkFileFilter) filter = gtk_file_filter_new ();

  gtk_file_filter_set_name (filter, name);
  gtk_file_filter_add_pattern (filter, pattern);
  gtk_file_chooser_add_filter (chooser, filter);
}

void
uc_choose_async (GtkWidget *widget, const UcChoice *choice, GAsyncReadyCallback callback,
                 gpointer user_data)
{
  g_return_if_fail (GTK_IS_WIDGET (widget));

  GtkFileChooserNative *native =
    gtk_file_chooser_native_new (choice->title, GTK_WINDOW (gtk_widget_get_root (widget)),
                                 choice->action, choice->accept_label, NULL);
  GtkFileChooser *chooser = GTK_FILE_CHOOSER (native);

  gtk_file_chooser_set_select_multiple (chooser, choice->multiple);
  if (choice->suggested_name != NULL) {
    /* A dungeon's name is text, and must not lead out of the chosen folder. */
    g_autofree char *name = g_strdelimit (g_strdup (choice->suggested_name), "/\n\r\t\033", '_');

    gtk_file_chooser_set_current_name (chooser, name + strspn (name, ".~"));
  }
  if (choice->only_archives) {
    add_filter (chooser, _ ("Undercroft archives"), "*.undercroft");
    add_filter (chooser, _ ("All files"), "*");
  }

  g_signal_connect (native, "response", G_CALLBACK (on_response),
                    g_task_new (widget, NULL, callback, user_data));
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (native), TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (native));
}

GListModel *
uc_choose_finish (GAsyncResult *result)
{
  return g_task_propagate_pointer (G_TASK (result), NULL);
}

GFile *
uc_choose_one_finish (GAsyncResult *result)
{
  g_autoptr (GListModel) files = uc_choose_finish (result);

  return files != NULL ? g_list_model_get_item (files, 0) : NULL;
}
