#include "uc-window-actions.h"

#include "uc-action-table.h"
#include "uc-archive-flow.h"
#include "uc-book-window.h"
#include "uc-change-flow.h"
#include "uc-export-flow.h"
#include "uc-format-dialog.h"
#include "uc-generate-window.h"
#include "uc-grading-window.h"
#include "uc-help.h"
#include "uc-history-window.h"
#include "uc-import-flow.h"
#include "uc-paste-flow.h"
#include "uc-picture-dialog.h"
#include "uc-shortcuts.h"
#include "uc-size-dialog.h"

#include <glib/gi18n.h>

typedef enum {
  NEEDS_NOTHING,
  NEEDS_ARCHIVE,
  NEEDS_DOCUMENT,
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
on_new_accepted (UcSizeDialog *dialog, const char *response, const UcWindowContext *context)
{
  UcWorkspace *workspace = context->workspace;
  const UcTerrain terrain = uc_size_dialog_get_terrain (dialog);
  const UcQuery *query = uc_dungeon_list_get_query (uc_browser_get_dungeon_list (context->browser));
  g_autoptr (UcDungeon) dungeon = uc_dungeon_new (uc_size_dialog_get_size (dialog), terrain);
  g_autoptr (UcContent) content = uc_content_new (dungeon, _ ("Untitled"), "", "");

  g_object_set (uc_workspace_get_play_controller (workspace), "playing", FALSE, NULL);
  /* The paint that would show. */
  g_object_set (uc_workspace_get_editor (workspace), "paint",
                terrain == UC_ROCK ? UC_PAINT_FLOOR : UC_PAINT_ROCK, NULL);
  uc_workspace_clear_undo (workspace);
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
paste (const UcWindowContext *context)
{
  uc_paste (context->editor_pane);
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

/* An export takes several selected dungeons as they were saved, or else the open one as it is now.
 */
static UcExportSource
find_source (const UcWindowContext *context)
{
  UcExportSource source = uc_browser_get_selected (context->browser);

  if (source.ids->len <= 1 && uc_workspace_get_document (context->workspace) != NULL) {
    uc_export_source_clear (&source);
    source.content =
      uc_content_ref (uc_document_get_content (uc_workspace_settle_document (context->workspace)));
  }
  return source;
}

static const char *
name_source (const UcExportSource *source)
{
  return source->content != NULL ? source->content->name : _ ("dungeons");
}

static GArray *
copy_listed_ids (const UcWindowContext *context)
{
  return g_array_copy (
    (GArray *) uc_dungeon_list_get_ids (uc_browser_get_dungeon_list (context->browser)));
}

/* Nobody numbers a single pair, so that takes the whole list. */
static void
export_dungeons (const UcWindowContext *context, UcFormat format)
{
  g_auto (UcExportSource) source = find_source (context);
  g_autoptr (GArray) listed = copy_listed_ids (context);
  const gboolean lists_others =
    listed->len > 1 || (listed->len == 1 && g_array_index (listed, UcId, 0) !=
                                              uc_workspace_get_id (context->workspace));

  if (format == UC_FORMAT_PAIRS && source.ids == NULL && lists_others)
    uc_export_choose (context->workspace, &(UcExportSource){ source.generation, listed }, "",
                      format);
  else
    uc_export_choose (context->workspace, &source, name_source (&source), format);
}

static void
export_as (const UcWindowContext *context)
{
  g_auto (UcExportSource) source = find_source (context);

  uc_format_dialog_show (context->workspace, &source, name_source (&source));
}

/* It begins as what is on show, but for the zoom. */
static void
export_picture (const UcWindowContext *context)
{
  UcViewState *view_state = uc_editor_pane_get_view_state (context->editor_pane);
  g_auto (UcExportSource) source = find_source (context);
  const UcContent *content =
    uc_document_get_content (uc_workspace_settle_document (context->workspace));
  UcReplayController *controller = uc_view_state_get_replay_controller (view_state);
  const UcReplay *replay = uc_replay_controller_get_replay (controller);
  const UcCamera camera = uc_editor_pane_get_camera (context->editor_pane);
  UcPicture picture = { content->dungeon, content->name,
                        uc_view_state_get_view (view_state) == UC_VIEW_3D,
                        uc_camera_unzoom (camera) };

  picture.shows_answer = uc_view_state_shows_answers (view_state);
  if (replay != NULL) {
    uc_replay_controller_set_motion (controller, UC_MOTION_PAUSED);
    picture.numbers = UC_NUMBERS_STEP;
    picture.method = uc_replay_get_method (replay);
    picture.pace = uc_replay_get_pace (replay);
    picture.step = uc_replay_get_moment (replay, uc_replay_controller_get_step (controller)).step;
  }
  uc_picture_dialog_show (context->workspace, &picture, &source);
}

/* Without a selection of several, a book begins as the collection that is listed. */
static void
show_book (const UcWindowContext *context, gboolean to_print)
{
  const char *collection =
    uc_dungeon_list_get_collection_name (uc_browser_get_dungeon_list (context->browser));
  const char *title = *collection != '\0' ? collection : _ ("Dungeon Puzzles");
  g_auto (UcExportSource) source = find_source (context);
  g_autoptr (GArray) listed = copy_listed_ids (context);
  const UcBookSubject subjects[] = {
    [UC_BOOK_OF_SELECTION] = { source, source.content != NULL ? source.content->name : title },
    [UC_BOOK_OF_LIST] = { { source.generation, listed }, title },
  };
  const gboolean is_of_list =
    source.ids != NULL ? source.ids->len == 0 : *collection != '\0' && listed->len > 1;

  uc_book_window_show (context->workspace, subjects,
                       is_of_list ? UC_BOOK_OF_LIST : UC_BOOK_OF_SELECTION, to_print);
}

static void
export_book (const UcWindowContext *context)
{
  show_book (context, FALSE);
}

static void
print (const UcWindowContext *context)
{
  show_book (context, TRUE);
}

static const UcAction window_actions[] = {
  { "show-help", G_CALLBACK (uc_help_show) },
  { "show-about", G_CALLBACK (uc_about_show) },
  { "show-shortcuts", G_CALLBACK (uc_shortcuts_show) },
  { NULL },
};

static const UcAction workspace_actions[] = {
  { "open-archive", G_CALLBACK (uc_archive_flow_open), NEEDS_NOTHING },
  { "new-archive", G_CALLBACK (uc_archive_flow_create), NEEDS_NOTHING },
  { "back-up", G_CALLBACK (uc_archive_flow_back_up), NEEDS_ARCHIVE },
  { "recover", G_CALLBACK (uc_archive_flow_recover), NEEDS_NOTHING },
  { "import", G_CALLBACK (uc_import_choose), NEEDS_ARCHIVE },
  { "import-folder", G_CALLBACK (uc_import_choose_folder), NEEDS_ARCHIVE },
  { "show-report", G_CALLBACK (uc_import_show_last_report), NEEDS_ARCHIVE },
  { "add-samples", G_CALLBACK (uc_import_samples), NEEDS_ARCHIVE },
  { NULL },
};

static const UcAction context_actions[] = {
  { "new", G_CALLBACK (new_dungeon), NEEDS_ARCHIVE },
  { "generate", G_CALLBACK (generate), NEEDS_ARCHIVE },
  { "grade", G_CALLBACK (grade), NEEDS_ARCHIVE },
  { "paste", G_CALLBACK (paste), NEEDS_NO_GAME },
  { "undo", G_CALLBACK (undo), NEEDS_UNDO },
  { "save", G_CALLBACK (save), NEEDS_CHANGES },
  { "save-copy", G_CALLBACK (save_copy), NEEDS_NO_SAVE_PENDING },
  { "revert", G_CALLBACK (revert), NEEDS_SAVED_STATE },
  { "show-history", G_CALLBACK (show_history), NEEDS_STORED_DOCUMENT },
  { "go-to-level", G_CALLBACK (go_to_level), NEEDS_EDITOR },
  { "export", G_CALLBACK (export_dungeons), NEEDS_DOCUMENT, uc_format_get_type },
  { "export-as", G_CALLBACK (export_as), NEEDS_DOCUMENT },
  { "export-picture", G_CALLBACK (export_picture), NEEDS_DOCUMENT },
  { "export-book", G_CALLBACK (export_book), NEEDS_ARCHIVE },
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
    [NEEDS_DOCUMENT] = document != NULL,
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
