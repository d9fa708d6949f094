#include "uc-add-job.h"
#include "uc-generate-window.h"
#include "uc-help.h"
#include "uc-history-window.h"
#include "uc-import-flow.h"
#include "uc-judge-window.h"
#include "uc-last-report.h"
#include "uc-shortcuts.h"
#include "uc-size-dialog.h"
#include "uc-toaster.h"
#include "uc-window-private.h"

#include <glib/gi18n.h>

UcDocument *
uc_window_settle_document (UcWindow *self)
{
  uc_editor_end (uc_editor_pane_get_editor (self->editor_pane));
  return uc_session_get_document (self->session);
}

static void
show_added (GtkWidget *job_overlay, gpointer job)
{
  uc_session_open (uc_job_overlay_get_session (UC_JOB_OVERLAY (job_overlay)),
                   uc_add_job_get_id (job), UC_INTENT_NEW);
}

static void
on_added (UcJobOverlay *job_overlay, UcJob *job)
{
  GtkWidget *widget = GTK_WIDGET (job_overlay);
  g_autoptr (UcOffer) offer =
    uc_offer_new (_ ("Show"), show_added, widget, g_object_ref (job), g_object_unref);

  if (uc_job_get_error (job) != NULL)
    return;
  uc_undo_stack_clear (uc_job_overlay_get_undo_stack (job_overlay));
  if (uc_job_overlay_has_user_gone_on (job_overlay, job))
    uc_toast_with_offers (widget, _ ("Created the dungeon"), offer, NULL);
  else
    uc_offer_take (offer);
}

static void
on_new_accepted (UcWindow *self, const char *response, UcSizeDialog *dialog)
{
  g_autoptr (UcDungeon) dungeon =
    uc_dungeon_new (uc_size_dialog_get_size (dialog), uc_size_dialog_get_terrain (dialog));
  g_autoptr (UcContent) content = uc_content_new (dungeon, _ ("Untitled"), "", "");
  g_autoptr (UcJob) job = uc_add_job_new (
    self->queue, content,
    uc_dungeon_list_get_query (uc_browser_get_dungeon_list (self->browser))->collection);

  uc_window_leave_game (self);
  /* The paint that would show. */
  g_object_set (uc_editor_pane_get_editor (self->editor_pane), "paint",
                uc_size_dialog_get_terrain (dialog) == UC_ROCK ? UC_PAINT_FLOOR : UC_PAINT_ROCK,
                NULL);
  uc_window_ignore_keys (self, TRUE);
  uc_job_overlay_run (self->job_overlay, job,
                      (UcJobInfo){ NULL, _ ("Could Not Create the Dungeon"), on_added });
}

static void
new_dungeon (UcWindow *self)
{
  g_signal_connect_object (uc_size_dialog_show_new (GTK_WIDGET (self)), "response::accept",
                           G_CALLBACK (on_new_accepted), self, G_CONNECT_SWAPPED);
}

static void
generate (UcWindow *self)
{
  UcDungeonList *dungeon_list = uc_browser_get_dungeon_list (self->browser);

  uc_generate_window_show (self->job_overlay, dungeon_list);
}

static void
judge_programs (UcWindow *self)
{
  uc_judge_window_show (self->job_overlay, uc_browser_get_dungeon_list (self->browser));
}

static void
import (UcWindow *self)
{
  uc_import_choose (self->job_overlay);
}

static void
import_folder (UcWindow *self)
{
  uc_import_choose_folder (self->job_overlay);
}

static void
show_report (UcWindow *self)
{
  uc_last_report_show (self->job_overlay);
}

static void
add_samples (UcWindow *self)
{
  uc_import_samples (self->job_overlay);
}

static void
paste (UcWindow *self)
{
  uc_window_paste (self);
}

static void
undo (UcWindow *self)
{
  UcOffer *offer = uc_undo_stack_peek (uc_job_overlay_get_undo_stack (self->job_overlay));

  if (offer != NULL)
    uc_offer_take (offer);
  else
    gtk_widget_activate_action (GTK_WIDGET (self), "editor.undo", NULL);
}

static void
save (UcWindow *self)
{
  uc_document_save (uc_window_settle_document (self));
}

static void
save_copy (UcWindow *self)
{
  uc_document_save_copy (uc_window_settle_document (self));
}

static void
revert (UcWindow *self)
{
  uc_document_revert (uc_window_settle_document (self));
}

static void
rename_dungeon (UcWindow *self)
{
  uc_window_show_gallery (self, FALSE);
  adw_flap_set_reveal_flap (self->details_flap, TRUE);
  uc_details_edit_name (self->details);
}

static void
search (UcWindow *self)
{
  if (self->gallery != NULL) {
    uc_gallery_focus_search (self->gallery);
    return;
  }
  adw_flap_set_reveal_flap (self->browser_flap, TRUE);
  uc_browser_pane_focus_search (self->browser_pane);
}

static void
show_history (UcWindow *self)
{
  uc_window_settle_document (self);
  uc_history_window_show (self->job_overlay);
}

static void
go_to_level (UcWindow *self)
{
  uc_editor_pane_ask_level (self->editor_pane);
}

static void
show_shortcuts (UcWindow *self)
{
  uc_shortcuts_show (GTK_WIDGET (self));
}

static void
show_help (UcWindow *self)
{
  uc_help_show (GTK_WIDGET (self));
}

static void
show_about (UcWindow *self)
{
  uc_about_show (GTK_WIDGET (self));
}

static void
toggle_fullscreen (UcWindow *self)
{
  g_object_set (self, "fullscreened", !gtk_window_is_fullscreen (GTK_WINDOW (self)), NULL);
}

static void
toggle_browser (UcWindow *self)
{
  AdwFlap *flap = uc_window_get_sidebar_flap (self);

  adw_flap_set_reveal_flap (flap, !adw_flap_get_reveal_flap (flap));
}

static void
toggle_details (UcWindow *self)
{
  adw_flap_set_reveal_flap (self->details_flap, !adw_flap_get_reveal_flap (self->details_flap));
}

/* List, grid, details, and round again, passing over what is folded away. */
static void
next_pane (UcWindow *self)
{
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (self));
  const gboolean in_editor =
    focus != NULL && gtk_widget_is_ancestor (focus, GTK_WIDGET (self->editor_pane));
  const gboolean in_details =
    focus != NULL && gtk_widget_is_ancestor (focus, GTK_WIDGET (self->details));
  const gboolean has_document = uc_session_get_document (self->session) != NULL;

  if (self->gallery != NULL) {
    uc_gallery_focus_next_pane (self->gallery);
    return;
  }
  if (in_details && adw_flap_get_folded (self->details_flap))
    adw_flap_set_reveal_flap (self->details_flap, FALSE);
  if (!in_editor && !in_details && has_document && adw_flap_get_folded (self->browser_flap))
    adw_flap_set_reveal_flap (self->browser_flap, FALSE);

  if (in_editor && adw_flap_get_reveal_flap (self->details_flap) && !uc_window_is_playing (self))
    uc_details_edit_name (self->details);
  else if ((in_editor || in_details || !has_document) &&
           adw_flap_get_reveal_flap (self->browser_flap))
    uc_browser_pane_focus_list (self->browser_pane);
  else if (has_document)
    uc_editor_pane_focus_grid (self->editor_pane);
}

const UcAction uc_window_actions[] = {
  { "show-help", G_CALLBACK (show_help), NEEDS_NOTHING },
  { "show-about", G_CALLBACK (show_about), NEEDS_NOTHING },
  { "show-shortcuts", G_CALLBACK (show_shortcuts), NEEDS_NOTHING },
  { "toggle-fullscreen", G_CALLBACK (toggle_fullscreen), NEEDS_NOTHING },
  { "new", G_CALLBACK (new_dungeon), NEEDS_ARCHIVE },
  { "generate", G_CALLBACK (generate), NEEDS_ARCHIVE },
  { "judge", G_CALLBACK (judge_programs), NEEDS_ARCHIVE },
  { "import", G_CALLBACK (import), NEEDS_ARCHIVE },
  { "import-folder", G_CALLBACK (import_folder), NEEDS_ARCHIVE },
  { "show-report", G_CALLBACK (show_report), NEEDS_ARCHIVE },
  { "add-samples", G_CALLBACK (add_samples), NEEDS_ARCHIVE },
  { "paste", G_CALLBACK (paste), NEEDS_NO_GAME },
  { "search", G_CALLBACK (search), NEEDS_ARCHIVE },
  { "next-pane", G_CALLBACK (next_pane), NEEDS_ARCHIVE },
  { "toggle-browser", G_CALLBACK (toggle_browser), NEEDS_ARCHIVE },
  { "toggle-details", G_CALLBACK (toggle_details), NEEDS_DETAILS },
  { "undo", G_CALLBACK (undo), NEEDS_UNDO },
  { "save", G_CALLBACK (save), NEEDS_CHANGES },
  { "save-copy", G_CALLBACK (save_copy), NEEDS_NO_SAVE_PENDING },
  { "revert", G_CALLBACK (revert), NEEDS_SAVED_STATE },
  { "rename", G_CALLBACK (rename_dungeon), NEEDS_DOCUMENT_TO_EDIT },
  { "go-to-level", G_CALLBACK (go_to_level), NEEDS_EDITOR },
  { "play-next", G_CALLBACK (uc_window_play_next), NEEDS_NEXT_GAME },
  { "show-history", G_CALLBACK (show_history), NEEDS_STORED_DOCUMENT },
  { NULL },
};

void
uc_window_update_actions (UcWindow *self)
{
  UcDocument *document = uc_session_get_document (self->session);
  const gboolean edits = !uc_window_is_playing (self);
  gboolean met[N_NEEDS] = {
    [NEEDS_NOTHING] = TRUE,
    [NEEDS_ARCHIVE] = self->is_open,
    [NEEDS_DOCUMENT] = document != NULL,
    [NEEDS_NO_GAME] = self->is_open && edits,
    [NEEDS_NEXT_GAME] = uc_window_can_play_next (self),
  };

  met[NEEDS_UNDO] =
    edits && uc_undo_stack_peek (uc_job_overlay_get_undo_stack (self->job_overlay)) != NULL;
  if (document != NULL) {
    met[NEEDS_EDITOR] = self->gallery == NULL;
    met[NEEDS_DOCUMENT_TO_EDIT] = edits;
    met[NEEDS_DETAILS] = edits && met[NEEDS_EDITOR];
    met[NEEDS_STORED_DOCUMENT] = edits && uc_session_shows_stored (self->session);
    met[NEEDS_UNDO] |= edits && met[NEEDS_EDITOR] && uc_document_can_undo (document);
    met[NEEDS_CHANGES] = uc_document_is_modified (document);
    met[NEEDS_NO_SAVE_PENDING] = !uc_document_is_saving (document);
    met[NEEDS_SAVED_STATE] =
      edits && met[NEEDS_NO_SAVE_PENDING] && uc_document_can_revert (document);
  }
  g_simple_action_set_enabled (
    G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self), "gallery")), self->is_open);
  uc_actions_update (uc_window_actions, G_ACTION_MAP (self), met);
  uc_actions_update (uc_window_archive_actions, G_ACTION_MAP (self), met);
  uc_actions_update (uc_window_export_actions, G_ACTION_MAP (self), met);
  uc_actions_update (uc_window_file_actions, G_ACTION_MAP (self), met);
}
