#include "uc-window-actions.h"

#include "uc-action-table.h"
#include "uc-archive-jobs.h"
#include "uc-change-flow.h"
#include "uc-chooser.h"
#include "uc-editor.h"
#include "uc-export-window.h"
#include "uc-feedback.h"
#include "uc-file-guard.h"
#include "uc-file-lists.h"
#include "uc-generate-window.h"
#include "uc-grading-window.h"
#include "uc-help.h"
#include "uc-history-window.h"
#include "uc-import-flow.h"
#include "uc-job-bar.h"
#include "uc-problem-chooser.h"
#include "uc-resources.h"
#include "uc-shortcuts.h"
#include "uc-size-dialog.h"
#include "uc-storeys.h"
#include "uc-text.h"
#include "uc-toaster.h"
#include "uc-workspace-window.h"

#include <glib/gi18n.h>

/* How things stood when the user asked to paste. */
typedef struct {
  UcEditorPane *pane;
  UcWorkspace *workspace; /* The pane keeps it. */
  gconstpointer document; /* Only compared. */
  UcCell cursor;
  guint n_inputs;
} Paste;

typedef enum {
  NEEDS_NOTHING,
  NEEDS_ARCHIVE,
  NEEDS_EDITOR,
  NEEDS_NO_GAME,
  NEEDS_STORED_DOCUMENT,
  NEEDS_UNDO,
  NEEDS_CHANGES,
  NEEDS_NO_SAVE_PENDING,
  NEEDS_SAVED_STATE,
  N_NEEDS,
} Need;

static void
on_archive_chosen (GObject *window, GAsyncResult *result, gpointer action)
{
  g_autoptr (GFile) file = uc_choose_one_finish (result);
  g_autofree char *uri = file != NULL ? g_file_get_uri (file) : NULL;

  if (uri != NULL)
    gtk_widget_activate_action (GTK_WIDGET (window), action, "s", uri);
}

static void
open_archive (UcWorkspace *workspace)
{
  const UcChoice choice = { GTK_FILE_CHOOSER_ACTION_OPEN, _ ("Open Archive"), _ ("_Open"),
                            .only_archives = TRUE };

  uc_choose_async (uc_workspace_get_window (workspace), &choice, on_archive_chosen,
                   (gpointer) "app.open-archive");
}

static void
new_archive (UcWorkspace *workspace)
{
  g_autofree char *suggested = g_strconcat (_ ("Dungeons"), UC_ARCHIVE_SUFFIX, NULL);
  const UcChoice choice = { GTK_FILE_CHOOSER_ACTION_SAVE, _ ("New Archive"), _ ("C_reate"),
                            suggested, .only_archives = TRUE };

  uc_choose_async (uc_workspace_get_window (workspace), &choice, on_archive_chosen,
                   (gpointer) "app.create-archive");
}

static void
on_backed_up (UcWorkspace *workspace, UcJob *job)
{
  uc_toast (uc_workspace_get_window (workspace), "%s", _ ("The archive is backed up"));
}

/* The file that was chosen for a copy of the archive. NULL if none was, or if it cannot serve. */
static GFile *
finish_choosing_target (GtkWindow *window, GAsyncResult *result, const char *failure)
{
  g_autoptr (GFile) file = uc_choose_one_finish (result);
  const char *path = file != NULL ? g_file_peek_path (file) : NULL;

  if (path != NULL && uc_find_archive_window (gtk_window_get_application (window), path) == NULL)
    return g_steal_pointer (&file);
  if (file != NULL)
    uc_alert (GTK_WIDGET (window), failure,
              _ ("The copy needs a local file that is not an open archive."));
  return NULL;
}

static void
on_backup_chosen (GObject *window, GAsyncResult *result, gpointer user_data)
{
  const UcJobInfo info = { _ ("Backing up…"), _ ("Could Not Back Up"), on_backed_up };
  UcWorkspace *workspace = uc_window_get_workspace (GTK_WINDOW (window));
  g_autoptr (GFile) file = finish_choosing_target (GTK_WINDOW (window), result, info.failure);

  if (file != NULL)
    uc_workspace_run (workspace, uc_backup_job_new (file), info);
}

static void
back_up (UcWorkspace *workspace)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *date = g_date_time_format (now, "%F");
  g_autofree char *suggested = g_strdup_printf ("%s %s%s", _ ("Backup"), date, UC_ARCHIVE_SUFFIX);
  const UcChoice choice = { GTK_FILE_CHOOSER_ACTION_SAVE, _ ("Back Up"), _ ("_Back Up"), suggested,
                            .only_archives = TRUE };

  uc_choose_async (uc_workspace_get_window (workspace), &choice, on_backup_chosen, NULL);
}

static GtkWidget *
list_losses (const GPtrArray *losses)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (UC_RESOURCE ("ui/losses.ui"));
  GtkTextBuffer *buffer = GTK_TEXT_BUFFER (gtk_builder_get_object (builder, "buffer"));
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < losses->len; i++) {
    g_autofree char *sentence = uc_text_capitalize (losses->pdata[i]);

    g_string_append_printf (text, "%s%s", i > 0 ? "\n" : "", sentence);
  }
  gtk_text_buffer_set_text (buffer, text->str, -1);
  return g_object_ref (GTK_WIDGET (gtk_builder_get_object (builder, "losses")));
}

static void
on_open_recovered (GtkWidget *window, const char *response, GObject *dialog)
{
  gtk_widget_activate_action (window, "app.open-archive", "s", g_object_get_data (dialog, "uri"));
}

static void
on_recovered (UcWorkspace *workspace, UcJob *job)
{
  const UcRecovery *recovery = uc_recover_job_get_result (job);
  g_autofree char *heading = NULL;
  g_autoptr (GtkWidget) losses = NULL;
  AdwMessageDialog *dialog;

  heading = g_strdup_printf (
    ngettext ("Recovered %lld Dungeon", "Recovered %lld Dungeons", recovery->n_dungeons),
    (long long) recovery->n_dungeons);
  losses = recovery->losses->len > 0 ? list_losses (recovery->losses) : NULL;
  dialog =
    uc_alert_new (uc_workspace_get_window (workspace), heading,
                  losses != NULL ? _ ("Not everything could be read.") : _ ("Nothing is missing."));
  adw_message_dialog_set_extra_child (dialog, losses);
  adw_message_dialog_add_response (dialog, "open", _ ("_Open"));
  adw_message_dialog_set_response_appearance (dialog, "open", ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_default_response (dialog, "open");
  g_object_set_data_full (G_OBJECT (dialog), "uri",
                          g_file_get_uri (uc_recover_job_get_target (job)), g_free);
  g_signal_connect_object (dialog, "response::open", G_CALLBACK (on_open_recovered),
                           uc_workspace_get_window (workspace), G_CONNECT_SWAPPED);
  gtk_window_set_focus (GTK_WINDOW (dialog), gtk_window_get_default_widget (GTK_WINDOW (dialog)));
  uc_result_present (workspace, job, GTK_WINDOW (dialog), heading);
}

static void
on_recovery_chosen (GObject *window, GAsyncResult *result, gpointer user_data)
{
  const UcJobInfo info = { _ ("Recovering…"), _ ("Could Not Recover"), on_recovered };
  UcWorkspace *workspace = uc_window_get_workspace (GTK_WINDOW (window));
  g_autoptr (GFile) file = finish_choosing_target (GTK_WINDOW (window), result, info.failure);

  if (file != NULL)
    uc_workspace_run (
      workspace,
      uc_recover_job_new (uc_archive_queue_get_file (uc_workspace_get_queue (workspace)), file),
      info);
}

static void
recover (UcWorkspace *workspace)
{
  g_autofree char *suggested = g_strconcat (_ ("Recovered"), UC_ARCHIVE_SUFFIX, NULL);
  const UcChoice choice = { GTK_FILE_CHOOSER_ACTION_SAVE, _ ("Recover into a New Archive"),
                            _ ("_Recover"), suggested, .only_archives = TRUE };

  uc_choose_async (uc_workspace_get_window (workspace), &choice, on_recovery_chosen, NULL);
}

static void
take_text (const Paste *paste, const char *text)
{
  UcEditor *editor = uc_workspace_get_editor (paste->workspace);

  if (uc_text_is_judge_input (text) || uc_editor_get_document (editor) == NULL ||
      !gtk_widget_get_mapped (GTK_WIDGET (paste->pane))) {
    uc_import_pasted (paste->workspace, text);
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

    uc_import_files (paste->workspace, files);
  }
}

/* Imports the clipboard's files or judge input. Other text goes to the editor's cursor, if that is
 * on show. */
static void
read_clipboard (const UcWindowContext *context)
{
  GdkClipboard *clipboard = gtk_widget_get_clipboard (GTK_WIDGET (context->editor_pane));
  UcWorkspace *workspace = context->workspace;
  UcEditor *editor = uc_workspace_get_editor (workspace);
  const Paste paste = { g_object_ref (context->editor_pane), workspace,
                        uc_editor_get_document (editor), uc_editor_get_cursor (editor),
                        uc_workspace_count_inputs (workspace) };
  const gboolean has_files =
    gdk_content_formats_contain_mime_type (gdk_clipboard_get_formats (clipboard), "text/uri-list");

  gdk_clipboard_read_value_async (clipboard, has_files ? GDK_TYPE_FILE_LIST : G_TYPE_STRING,
                                  G_PRIORITY_DEFAULT, NULL, on_clipboard_read,
                                  g_memdup2 (&paste, sizeof paste));
}

static void
on_new_accepted (UcSizeDialog *dialog, const char *response, const UcWindowContext *context)
{
  UcWorkspace *workspace = context->workspace;
  const UcTerrain terrain = uc_size_dialog_get_terrain (dialog);
  const UcQuery *query = uc_dungeon_list_get_query (uc_browser_get_dungeon_list (context->browser));
  g_autoptr (UcDungeon) dungeon = (uc_size_dialog_is_for_maze (dialog)
                                     ? uc_maze_new
                                     : uc_dungeon_new) (uc_size_dialog_get_size (dialog), terrain);
  g_autoptr (UcContent) content = uc_content_new (dungeon, _ ("Untitled"), "", "");

  g_object_set (uc_workspace_get_play_controller (workspace), "playing", FALSE, NULL);
  /* The paint that would show. */
  g_object_set (uc_workspace_get_editor (workspace), "paint",
                terrain == UC_ROCK ? UC_PAINT_FLOOR : UC_PAINT_ROCK, NULL);
  uc_workspace_hold_keys (workspace);
  uc_add_dungeon (workspace, uc_add_job_new (uc_workspace_get_generation (workspace), content,
                                             query->collection));
}

static void
new_dungeon (UcWindowContext *context)
{
  g_signal_connect (uc_size_dialog_show_new (uc_workspace_get_window (context->workspace)),
                    "response::accept", G_CALLBACK (on_new_accepted), context);
}

static void
generate (const UcWindowContext *context)
{
  uc_generate_window_show (context->workspace, uc_browser_get_dungeon_list (context->browser));
}

static void
grade (const UcWindowContext *context)
{
  uc_grading_window_show (context->workspace, uc_browser_get_dungeon_list (context->browser));
}

static void
undo (const UcWindowContext *context)
{
  UcOffer *offer = uc_workspace_peek_undo (context->workspace);

  if (offer != NULL)
    uc_offer_take (offer);
  else
    gtk_widget_activate_action (uc_workspace_get_window (context->workspace), "editor.undo", NULL);
}

static void
save (const UcWindowContext *context)
{
  uc_document_sync_save (uc_document_get_sync (uc_workspace_settle_document (context->workspace)));
}

static void
save_copy (const UcWindowContext *context)
{
  uc_document_sync_save_copy (
    uc_document_get_sync (uc_workspace_settle_document (context->workspace)));
}

static void
revert (const UcWindowContext *context)
{
  uc_document_sync_revert (
    uc_document_get_sync (uc_workspace_settle_document (context->workspace)));
}

static void
show_history (const UcWindowContext *context)
{
  uc_workspace_settle_document (context->workspace);
  uc_history_window_show (context->workspace);
}

static void
go_to_level (const UcWindowContext *context)
{
  uc_editor_pane_ask_level (context->editor_pane);
}

/* A picture begins as what is on show, but for the zoom. */
static UcPicture
describe_view (const UcWindowContext *context)
{
  UcViewState *view_state = uc_editor_pane_get_view_state (context->editor_pane);
  UcReplayController *controller = uc_view_state_get_replay_controller (view_state);
  const UcReplay *replay = uc_replay_controller_get_replay (controller);
  UcEditor *editor = uc_view_state_get_editor (view_state);
  const gboolean has_walls = uc_editor_get_own_lattice (editor).has_walls;
  UcPicture picture = { .is_3d = uc_view_state_get_view (view_state) == UC_VIEW_3D,
                        .camera =
                          uc_camera_unzoom (uc_editor_pane_get_camera (context->editor_pane)),
                        .shows_answer = uc_view_state_shows_answers (view_state) };

  if (uc_editor_get_document (editor) != NULL &&
      has_walls != uc_lattice_choose (uc_editor_get_dungeon (editor), UC_WALLS_AS_SUITS).has_walls)
    picture.walls = has_walls ? UC_WALLS_THIN : UC_WALLS_BLOCKS;
  if (replay != NULL) {
    uc_replay_controller_set_motion (controller, UC_MOTION_PAUSED);
    picture.numbers = UC_NUMBERS_STEP;
    picture.plan = uc_replay_get_plan (replay);
    picture.step = uc_replay_get_moment (replay, uc_replay_controller_get_step (controller)).step;
  }
  return picture;
}

/* The open dungeon is exported as it is now, and all others as they were saved. */
static void
show_export (const UcWindowContext *context, UcPurpose purpose, gboolean to_print)
{
  UcDocument *document = uc_workspace_settle_document (context->workspace);
  const UcContent *content = document != NULL ? uc_document_get_content (document) : NULL;
  UcDungeonList *list = uc_browser_get_dungeon_list (context->browser);
  const UcQuery *query = uc_dungeon_list_get_query (list);
  const GArray *listed = uc_dungeon_list_get_ids (list);
  const UcCollection *collection = uc_browser_find_collection (context->browser);
  const char *title =
    query->collection != 0 && collection != NULL ? collection->name : _ ("Dungeon Puzzles");
  g_auto (UcExportSource) selected = uc_browser_get_selected (context->browser);
  UcExportOffer offer = { .lists_collection = query->collection != 0,
                          .view = describe_view (context) };

  if (content != NULL)
    offer.subjects[UC_SCOPE_OPEN] =
      (UcExportSubject){ { .content = uc_content_ref (content) }, g_strdup (content->name), 1 };
  if (selected.ids->len > (content != NULL ? 1 : 0))
    offer.subjects[UC_SCOPE_SELECTED] =
      (UcExportSubject){ uc_export_source_copy (&selected), g_strdup (title), selected.ids->len };
  if (collection != NULL)
    offer.subjects[UC_SCOPE_COLLECTION] =
      (UcExportSubject){ { selected.generation, .collection = collection->id },
                         g_strdup (collection->name),
                         collection->n_dungeons };
  /* A whole collection in its own order is offered once. */
  if (collection == NULL || !uc_query_is_in_own_order (query) ||
      (int) listed->len != collection->n_dungeons)
    offer.subjects[UC_SCOPE_LIST] = (UcExportSubject){
      { selected.generation, g_array_copy ((GArray *) listed) }, g_strdup (title), listed->len
    };
  for (UcExportScope scope = UC_SCOPE_OPEN; scope <= UC_SCOPE_LIST; scope++)
    offer.subjects[scope].problem =
      collection != NULL && (scope != UC_SCOPE_LIST || offer.lists_collection)
        ? collection->problem
        : uc_problem_get_default ();
  uc_export_window_show (context->workspace, &offer, purpose, to_print);
}

static void export(const UcWindowContext *context, UcPurpose purpose)
{
  show_export (context, purpose, FALSE);
}

static void
print (const UcWindowContext *context)
{
  show_export (context, UC_FOR_PRINT, TRUE);
}

static void
on_problem_chosen (UcWorkspace *workspace, const char *response, AdwMessageDialog *dialog)
{
  uc_import_standard_set (workspace, uc_problem_ask_get_answer (dialog), 1, 0, NULL);
}

static void
add_standard_set (UcWorkspace *workspace)
{
  g_signal_connect_object (
    uc_problem_ask (uc_workspace_get_window (workspace), _ ("Standard Test Set"),
                    _ ("Each problem has its own 20 tests."), _ ("_Add"), NULL),
    "response::accept", G_CALLBACK (on_problem_chosen), workspace, G_CONNECT_SWAPPED);
}

static const UcAction window_actions[] = {
  { "show-help", G_CALLBACK (uc_help_show) },
  { "show-about", G_CALLBACK (uc_about_show) },
  { "show-shortcuts", G_CALLBACK (uc_shortcuts_show) },
  { NULL },
};

static const UcAction workspace_actions[] = {
  { "open-archive", G_CALLBACK (open_archive), NEEDS_NOTHING },
  { "new-archive", G_CALLBACK (new_archive), NEEDS_NOTHING },
  { "back-up", G_CALLBACK (back_up), NEEDS_ARCHIVE },
  { "recover", G_CALLBACK (recover), NEEDS_NOTHING },
  { "import", G_CALLBACK (uc_import_choose), NEEDS_ARCHIVE },
  { "import-folder", G_CALLBACK (uc_import_choose_folder), NEEDS_ARCHIVE },
  { "show-report", G_CALLBACK (uc_import_show_last_report), NEEDS_ARCHIVE },
  { "add-samples", G_CALLBACK (uc_import_samples), NEEDS_ARCHIVE },
  { "start-lesson", G_CALLBACK (uc_import_lessons), NEEDS_ARCHIVE },
  { "add-standard-set", G_CALLBACK (add_standard_set), NEEDS_ARCHIVE },
  { NULL },
};

static const UcAction context_actions[] = {
  { "new", G_CALLBACK (new_dungeon), NEEDS_ARCHIVE },
  { "generate", G_CALLBACK (generate), NEEDS_ARCHIVE },
  { "grade", G_CALLBACK (grade), NEEDS_ARCHIVE },
  { "paste", G_CALLBACK (read_clipboard), NEEDS_NO_GAME },
  { "undo", G_CALLBACK (undo), NEEDS_UNDO },
  { "save", G_CALLBACK (save), NEEDS_CHANGES },
  { "save-copy", G_CALLBACK (save_copy), NEEDS_NO_SAVE_PENDING },
  { "revert", G_CALLBACK (revert), NEEDS_SAVED_STATE },
  { "show-history", G_CALLBACK (show_history), NEEDS_STORED_DOCUMENT },
  { "go-to-level", G_CALLBACK (go_to_level), NEEDS_EDITOR },
  { "export", G_CALLBACK (export), NEEDS_ARCHIVE, .choices = uc_purpose_get_type },
  { "print", G_CALLBACK (print), NEEDS_ARCHIVE },
  { NULL },
};

void
uc_window_actions_add (GActionMap *map, UcWindowContext *context)
{
  uc_actions_add (window_actions, map, uc_workspace_get_window (context->workspace));
  uc_actions_add (workspace_actions, map, context->workspace);
  uc_actions_add (context_actions, map, context);
}

void
uc_window_actions_update (GActionMap *map, const UcWindowContext *context, gboolean in_gallery)
{
  UcDocument *document = uc_workspace_get_document (context->workspace);
  const gboolean edits = !uc_workspace_is_playing (context->workspace);
  gboolean met[N_NEEDS] = {
    [NEEDS_NOTHING] = TRUE,
    [NEEDS_ARCHIVE] = context->browser != NULL,

    [NEEDS_NO_GAME] = context->browser != NULL && edits,
    [NEEDS_UNDO] = edits && uc_workspace_peek_undo (context->workspace) != NULL,
  };

  if (document != NULL) {
    UcDocumentSync *sync = uc_document_get_sync (document);

    met[NEEDS_EDITOR] = !in_gallery;
    met[NEEDS_STORED_DOCUMENT] = edits && uc_workspace_shows_stored (context->workspace);
    met[NEEDS_UNDO] |= edits && !in_gallery && uc_document_can_undo (document);
    met[NEEDS_CHANGES] = uc_document_sync_is_modified (sync);
    met[NEEDS_NO_SAVE_PENDING] = !uc_document_sync_is_saving (sync);
    met[NEEDS_SAVED_STATE] =
      edits && met[NEEDS_NO_SAVE_PENDING] && uc_document_sync_can_revert (sync);
  }
  uc_actions_update (workspace_actions, map, met);
  uc_actions_update (context_actions, map, met);
}
