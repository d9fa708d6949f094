/* The actions that export. Each takes several selected dungeons as they were saved, or else the
 * open one as it is now. */

#include "uc-book-window.h"
#include "uc-export-flow.h"
#include "uc-format-dialog.h"
#include "uc-picture-dialog.h"
#include "uc-window-private.h"

#include <glib/gi18n.h>

static const UcContent *
settle_content (UcWindow *self)
{
  return uc_document_get_content (uc_window_settle_document (self));
}

static UcExportSource
find_source (UcWindow *self)
{
  g_autoptr (GArray) selected = uc_selection_list_ids (uc_browser_get_selection (self->browser));

  if (selected->len > 1 || uc_session_get_document (self->session) == NULL)
    return (UcExportSource){ .ids = g_steal_pointer (&selected) };
  return (UcExportSource){ uc_content_ref (settle_content (self)) };
}

static const char *
name_source (const UcExportSource *source)
{
  return source->content != NULL ? source->content->name : _ ("dungeons");
}

static GArray *
copy_listed_ids (UcWindow *self)
{
  return g_array_copy (
    (GArray *) uc_dungeon_list_get_ids (uc_browser_get_dungeon_list (self->browser)));
}

/* Nobody numbers a single pair, so that takes the whole list. */
static void
export_dungeons (UcWindow *self, UcFormat format)
{
  g_auto (UcExportSource) source = find_source (self);
  g_autoptr (GArray) listed = copy_listed_ids (self);
  const gboolean lists_others =
    listed->len > 1 ||
    (listed->len == 1 && g_array_index (listed, UcId, 0) != uc_session_get_id (self->session));

  if (format == UC_FORMAT_PAIRS && source.ids == NULL && lists_others)
    uc_export_choose (self->job_overlay, &(UcExportSource){ .ids = g_steal_pointer (&listed) }, "",
                      format);
  else
    uc_export_choose (self->job_overlay, &source, name_source (&source), format);
}

static void
export_as (UcWindow *self)
{
  g_auto (UcExportSource) source = find_source (self);

  uc_format_dialog_show (self->job_overlay, &source, name_source (&source));
}

/* It begins as what is on show, but for the zoom. */
static void
export_picture (UcWindow *self)
{
  UcViewState *view_state = uc_editor_pane_get_view_state (self->editor_pane);
  g_auto (UcExportSource) source = find_source (self);
  const UcContent *content = settle_content (self);
  UcReplayController *controller = uc_view_state_get_replay_controller (view_state);
  const UcReplay *replay = uc_replay_controller_get_replay (controller);
  const UcCamera camera = uc_editor_pane_get_camera (self->editor_pane);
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
  uc_picture_dialog_show (self->job_overlay, &picture, source.ids);
}

/* Without a selection of several, a book begins as the collection that is listed. */
static void
show_book (UcWindow *self, gboolean to_print)
{
  const char *collection =
    uc_dungeon_list_get_collection_name (uc_browser_get_dungeon_list (self->browser));
  const char *title = *collection != '\0' ? collection : _ ("Dungeon Puzzles");
  g_auto (UcExportSource) source = find_source (self);
  g_autoptr (GArray) listed = copy_listed_ids (self);
  const UcBookSubject subjects[] = {
    [UC_BOOK_OF_SELECTION] = { source, source.content != NULL ? source.content->name : title },
    [UC_BOOK_OF_LIST] = { { .ids = listed }, title },
  };
  const gboolean is_of_list =
    source.ids != NULL ? source.ids->len == 0 : *collection != '\0' && listed->len > 1;

  uc_book_window_show (self->job_overlay, subjects,
                       is_of_list ? UC_BOOK_OF_LIST : UC_BOOK_OF_SELECTION, to_print);
}

static void
export_book (UcWindow *self)
{
  show_book (self, FALSE);
}

static void
print (UcWindow *self)
{
  show_book (self, TRUE);
}

const UcAction uc_window_export_actions[] = {
  { "export", G_CALLBACK (export_dungeons), NEEDS_DOCUMENT, uc_format_get_type },
  { "export-as", G_CALLBACK (export_as), NEEDS_DOCUMENT },
  { "export-picture", G_CALLBACK (export_picture), NEEDS_DOCUMENT },
  { "export-book", G_CALLBACK (export_book), NEEDS_ARCHIVE },
  { "print", G_CALLBACK (print), NEEDS_ARCHIVE },
  { NULL },
};
