#include "uc-editor-selection.h"
#include "uc-file-lists.h"
#include "uc-import-flow.h"
#include "uc-toaster.h"
#include "uc-window-private.h"

#include <glib/gi18n.h>

/* How things stood when the user asked to paste. */
typedef struct {
  UcWindow *window;
  gconstpointer document; /* Only compared. */
  UcCell cursor;
  guint n_inputs;
} Paste;

static gboolean
take_files (UcWindow *self, const GValue *value)
{
  g_autoptr (GListModel) files = uc_list_dropped_files (value);

  if (self->is_open)
    uc_import_files (self->job_overlay, files, NULL);
  return self->is_open;
}

static void
take_text (const Paste *paste, const char *text)
{
  UcWindow *self = paste->window;
  UcEditor *editor = uc_editor_pane_get_editor (self->editor_pane);

  if (uc_text_is_judge_input (text) || uc_editor_get_document (editor) == NULL ||
      self->gallery != NULL) {
    uc_import_text (self->job_overlay, text, &(UcImportOptions){ _ ("Pasted") });
    return;
  }
  uc_editor_paste (editor, text);

  if (uc_session_count_inputs (self->session) == paste->n_inputs)
    uc_editor_pane_focus_grid (self->editor_pane);
}

void
uc_window_accept_drops (UcWindow *self)
{
  uc_widget_accept_files (GTK_WIDGET (self->job_overlay), G_CALLBACK (take_files), self);
}

/* Rows are meant for the cursor as it was, so they are not pasted after it has moved. */
static gboolean
is_too_late (const Paste *paste, const GValue *value)
{
  UcEditor *editor = uc_editor_pane_get_editor (paste->window->editor_pane);

  return G_VALUE_HOLDS_STRING (value) && !uc_text_is_judge_input (g_value_get_string (value)) &&
         (uc_editor_get_document (editor) != paste->document ||
          uc_window_is_playing (paste->window) ||
          !uc_cell_equal (uc_editor_get_cursor (editor), paste->cursor));
}

static void
on_clipboard_read (GObject *clipboard, GAsyncResult *result, gpointer user_data)
{
  g_autofree Paste *paste = user_data;
  g_autoptr (UcWindow) self = paste->window;
  const GValue *value = gdk_clipboard_read_value_finish (GDK_CLIPBOARD (clipboard), result, NULL);

  /* The window may have closed while another program took its time. */
  if (!gtk_widget_get_visible (GTK_WIDGET (self)))
    return;
  if (value == NULL)
    uc_toast (GTK_WIDGET (self), "%s", _ ("The clipboard holds no text"));
  else if (is_too_late (paste, value))
    uc_toast (GTK_WIDGET (self), "%s", _ ("Not pasted: the clipboard answered too late"));
  else if (G_VALUE_HOLDS_STRING (value))
    take_text (paste, g_value_get_string (value));
  else
    take_files (self, value);
}

void
uc_window_paste (UcWindow *self)
{
  GdkClipboard *clipboard = gtk_widget_get_clipboard (GTK_WIDGET (self));
  UcEditor *editor = uc_editor_pane_get_editor (self->editor_pane);
  const Paste paste = { g_object_ref (self), uc_editor_get_document (editor),
                        uc_editor_get_cursor (editor), uc_session_count_inputs (self->session) };
  const gboolean has_files =
    gdk_content_formats_contain_mime_type (gdk_clipboard_get_formats (clipboard), "text/uri-list");

  gdk_clipboard_read_value_async (clipboard, has_files ? GDK_TYPE_FILE_LIST : G_TYPE_STRING,
                                  G_PRIORITY_DEFAULT, NULL, on_clipboard_read,
                                  g_memdup2 (&paste, sizeof paste));
}
