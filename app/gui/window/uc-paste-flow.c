#include "uc-paste-flow.h"

#include "uc-editor-selection.h"
#include "uc-file-lists.h"
#include "uc-import-flow.h"
#include "uc-toaster.h"

#include <glib/gi18n.h>

/* How things stood when the user asked to paste. */
typedef struct {
  UcEditorPane *pane;
  UcWorkspace *workspace; /* The pane keeps it. */
  gconstpointer document; /* Only compared. */
  UcCell cursor;
  guint n_inputs;
} Paste;

static void
take_text (const Paste *paste, const char *text)
{
  UcEditor *editor = uc_workspace_get_editor (paste->workspace);

  if (uc_text_is_judge_input (text) || uc_editor_get_document (editor) == NULL ||
      !gtk_widget_get_mapped (GTK_WIDGET (paste->pane))) {
    uc_import_text (paste->workspace, text, &(UcImportOptions){ _ ("Pasted") });
    return;
  }
  uc_editor_paste (editor, text);

  if (uc_workspace_count_inputs (paste->workspace) == paste->n_inputs)
    uc_editor_pane_focus_grid (paste->pane);
}

/* Rows are meant for the cursor as it was, so they are not pasted after it has moved. */
static gboolean
is_too_late (const Paste *paste, const GValue *value)
{
  UcEditor *editor = uc_workspace_get_editor (paste->workspace);

  return G_VALUE_HOLDS_STRING (value) && !uc_text_is_judge_input (g_value_get_string (value)) &&
         (uc_editor_get_document (editor) != paste->document ||
          uc_workspace_is_playing (paste->workspace) ||
          !uc_cell_equal (uc_editor_get_cursor (editor), paste->cursor));
}

static void
on_clipboard_read (GObject *clipboard, GAsyncResult *result, gpointer user_data)
{
  g_autofree Paste *paste = user_data;
  g_autoptr (GtkWidget) pane = GTK_WIDGET (paste->pane);
  const GValue *value = gdk_clipboard_read_value_finish (GDK_CLIPBOARD (clipboard), result, NULL);

  /* The window may have closed while another program took its time. */
  if (gtk_widget_get_root (pane) == NULL ||
      !gtk_widget_get_visible (GTK_WIDGET (gtk_widget_get_root (pane))))
    return;

  if (value == NULL) {
    uc_toast (pane, "%s", _ ("The clipboard holds no text"));
  } else if (is_too_late (paste, value)) {
    uc_toast (pane, "%s", _ ("Not pasted: the clipboard answered too late"));
  } else if (G_VALUE_HOLDS_STRING (value)) {
    take_text (paste, g_value_get_string (value));
  } else {
    g_autoptr (GListModel) files = uc_list_dropped_files (value);

    uc_import_files (paste->workspace, files, NULL);
  }
}

void
uc_paste (UcEditorPane *editor_pane)
{
  GdkClipboard *clipboard = gtk_widget_get_clipboard (GTK_WIDGET (editor_pane));
  UcWorkspace *workspace =
    uc_view_state_get_workspace (uc_editor_pane_get_view_state (editor_pane));
  UcEditor *editor = uc_workspace_get_editor (workspace);
  const Paste paste = { g_object_ref (editor_pane), workspace, uc_editor_get_document (editor),
                        uc_editor_get_cursor (editor), uc_workspace_count_inputs (workspace) };
  const gboolean has_files =
    gdk_content_formats_contain_mime_type (gdk_clipboard_get_formats (clipboard), "text/uri-list");

  gdk_clipboard_read_value_async (clipboard, has_files ? GDK_TYPE_FILE_LIST : G_TYPE_STRING,
                                  G_PRIORITY_DEFAULT, NULL, on_clipboard_read,
                                  g_memdup2 (&paste, sizeof paste));
}
