#include "uc-editor-selection.h"
#include "uc-import-flow.h"
#include "uc-toaster.h"
#include "uc-window-private.h"

#include <glib/gi18n.h>

static void
take_files (UcWindow *self, const GSList *files)
{
  g_autoptr (GListStore) list = g_list_store_new (G_TYPE_FILE);

  for (; files != NULL; files = files->next)
    g_list_store_append (list, files->data);
  uc_import_files (self->workshop, G_LIST_MODEL (list));
}

static void
take_text (UcWindow *self, const char *text)
{
  UcEditor *editor = uc_editor_pane_get_editor (self->editor_pane);

  if (uc_text_is_judge_input (text) || uc_editor_get_document (editor) == NULL) {
    uc_import_text (self->workshop, text);
  } else {
    uc_editor_paste (editor, text);
    uc_editor_pane_focus_grid (self->editor_pane);
  }
}

static gboolean
take (UcWindow *self, const GValue *value)
{
  if (self->is_open && G_VALUE_HOLDS (value, GDK_TYPE_FILE_LIST))
    take_files (self, g_value_get_boxed (value));
  else if (self->is_open)
    take_text (self, g_value_get_string (value));
  return self->is_open;
}

void
uc_window_accept_drops (UcWindow *self)
{
  GtkDropTarget *target = gtk_drop_target_new (GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);

  g_signal_connect_swapped (target, "drop", G_CALLBACK (take), self);
  gtk_widget_add_controller (GTK_WIDGET (self->workshop), GTK_EVENT_CONTROLLER (target));
}

static void
on_clipboard_read (GObject *clipboard, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (UcWindow) self = user_data;
  const GValue *value = gdk_clipboard_read_value_finish (GDK_CLIPBOARD (clipboard), result, NULL);

  /* The window may have closed while another program took its time. */
  if (!gtk_widget_get_visible (GTK_WIDGET (self)))
    return;
  if (value != NULL)
    take (self, value);
  else
    uc_toast (GTK_WIDGET (self->workshop), "%s", _ ("The clipboard holds no text"));
}

void
uc_window_paste (UcWindow *self)
{
  GdkClipboard *clipboard = gtk_widget_get_clipboard (GTK_WIDGET (self));
  const gboolean has_files =
    gdk_content_formats_contain_mime_type (gdk_clipboard_get_formats (clipboard), "text/uri-list");

  gdk_clipboard_read_value_async (clipboard, has_files ? GDK_TYPE_FILE_LIST : G_TYPE_STRING,
                                  G_PRIORITY_DEFAULT, NULL, on_clipboard_read, g_object_ref (self));
}
