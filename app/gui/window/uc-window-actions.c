#include "uc-action-table.h"
#include "uc-add-job.h"
#include "uc-export-flow.h"
#include "uc-generate-window.h"
#include "uc-help.h"
#include "uc-import-flow.h"
#include "uc-picture-dialog.h"
#include "uc-shortcuts.h"
#include "uc-size-dialog.h"
#include "uc-toaster.h"
#include "uc-window-private.h"

#include <glib/gi18n.h>

/* The open document, with any gesture in it ended. */
static UcDocument *
settle_document (UcWindow *self)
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

  /* The paint that would show. */
  g_object_set (uc_editor_pane_get_editor (self->editor_pane), "paint",
                uc_size_dialog_get_terrain (dialog) == UC_ROCK ? UC_PAINT_FLOOR : UC_PAINT_ROCK,
                NULL);
  uc_window_ignore_keys (self, TRUE);
  uc_job_overlay_run (self->job_overlay, job,
                      (UcJobInfo){ NULL, _ ("Could Not Create the Dungeon"), on_added });
}

static void
new_dungeon (GtkWidget *widget, const char *name, GVariant *parameter)
{
  g_signal_connect_object (uc_size_dialog_show_new (widget), "response::accept",
                           G_CALLBACK (on_new_accepted), widget, G_CONNECT_SWAPPED);
}

static void
generate (GtkWidget *widget, const char *name, GVariant *parameter)
{
  UcDungeonList *dungeon_list = uc_browser_get_dungeon_list (UC_WINDOW (widget)->browser);

  uc_generate_window_show (UC_WINDOW (widget)->job_overlay, dungeon_list);
}

static void
import (GtkWidget *widget, const char *name, GVariant *parameter)
{
  uc_import_choose (UC_WINDOW (widget)->job_overlay);
}

static void
add_samples (GtkWidget *widget, const char *name, GVariant *parameter)
{
  uc_import_samples (UC_WINDOW (widget)->job_overlay);
}

static void
paste (GtkWidget *widget, const char *name, GVariant *parameter)
{
  uc_window_paste (UC_WINDOW (widget));
}

static void
undo (GtkWidget *widget, const char *name, GVariant *parameter)
{
  UcOffer *offer =
    uc_undo_stack_peek (uc_job_overlay_get_undo_stack (UC_WINDOW (widget)->job_overlay));

  if (offer != NULL)
    uc_offer_take (offer);
  else
    gtk_widget_activate_action (widget, "editor.undo", NULL);
}

static void
save (GtkWidget *widget, const char *name, GVariant *parameter)
{
  uc_document_sync_save (uc_document_get_sync (settle_document (UC_WINDOW (widget))));
}

static void
save_copy (GtkWidget *widget, const char *name, GVariant *parameter)
{
  uc_document_sync_save_copy (uc_document_get_sync (settle_document (UC_WINDOW (widget))));
}

static void
revert (GtkWidget *widget, const char *name, GVariant *parameter)
{
  uc_document_sync_revert (uc_document_get_sync (settle_document (UC_WINDOW (widget))));
}

/* Several selected dungeons, or else the open one. Nobody numbers a single pair, so that takes the
 * whole list. */
static void
export_dungeons (GtkWidget *widget, const char *name, GVariant *form)
{
  UcWindow *self = UC_WINDOW (widget);
  g_autoptr (GArray) selected = uc_browser_list_selected (self->browser);
  const GArray *listed = uc_dungeon_list_get_ids (uc_browser_get_dungeon_list (self->browser));
  const gboolean lists_others =
    listed->len > 1 ||
    (listed->len == 1 && g_array_index (listed, UcId, 0) != uc_session_get_id (self->session));

  if (selected->len > 1)
    gtk_widget_activate_action_variant (GTK_WIDGET (self->browser), "browser.export", form);
  else if (g_str_equal (g_variant_get_string (form, NULL), "pairs") && lists_others)
    uc_export_choose (self->job_overlay,
                      &(UcExportSource){ .ids = g_array_copy ((GArray *) listed) }, "", "pairs");
  else
    uc_export_document (self->job_overlay, settle_document (self),
                        g_variant_get_string (form, NULL));
}

/* It begins as what is on show, but for the zoom. */
static void
export_picture (GtkWidget *widget, const char *name, GVariant *parameter)
{
  UcWindow *self = UC_WINDOW (widget);
  UcViewState *view_state = uc_editor_pane_get_view_state (self->editor_pane);
  const UcContent *content = uc_document_get_content (settle_document (self));
  const UcCamera camera = uc_editor_pane_get_camera (self->editor_pane);
  UcPicture picture = { content->dungeon, content->name,
                        uc_view_state_get_view (view_state) == UC_VIEW_3D,
                        uc_camera_unzoom (camera) };

  g_object_get (view_state, "show-route", &picture.shows_answer, NULL);
  uc_picture_dialog_show (self->job_overlay, &picture);
}

static void
rename_dungeon (GtkWidget *widget, const char *name, GVariant *parameter)
{
  UcWindow *self = UC_WINDOW (widget);

  adw_flap_set_reveal_flap (self->details_flap, TRUE);
  uc_details_edit_name (self->details);
}

static void
search (GtkWidget *widget, const char *name, GVariant *parameter)
{
  UcWindow *self = UC_WINDOW (widget);

  adw_flap_set_reveal_flap (self->browser_flap, TRUE);
  uc_browser_focus_search (self->browser);
}

static void
go_to_level (GtkWidget *widget, const char *name, GVariant *parameter)
{
  uc_editor_pane_ask_level (UC_WINDOW (widget)->editor_pane);
}

static void
show_shortcuts (GtkWidget *widget, const char *name, GVariant *parameter)
{
  uc_shortcuts_show (widget);
}

static void
show_help (GtkWidget *widget, const char *name, GVariant *parameter)
{
  uc_help_show (widget);
}

static void
show_about (GtkWidget *widget, const char *name, GVariant *parameter)
{
  uc_about_show (widget);
}

static void
toggle_fullscreen (GtkWidget *widget, const char *name, GVariant *parameter)
{
  g_object_set (widget, "fullscreened", !gtk_window_is_fullscreen (GTK_WINDOW (widget)), NULL);
}

static void
toggle_pane (GtkWidget *widget, const char *name, GVariant *parameter)
{
  UcWindow *self = UC_WINDOW (widget);
  AdwFlap *flap =
    g_str_equal (name, "win.toggle-browser") ? self->browser_flap : self->details_flap;

  adw_flap_set_reveal_flap (flap, !adw_flap_get_reveal_flap (flap));
}

/* List, grid, details, and round again, passing over what is folded away. */
static void
next_pane (GtkWidget *widget, const char *name, GVariant *parameter)
{
  UcWindow *self = UC_WINDOW (widget);
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (self));
  const gboolean in_editor =
    focus != NULL && gtk_widget_is_ancestor (focus, GTK_WIDGET (self->editor_pane));
  const gboolean in_details =
    focus != NULL && gtk_widget_is_ancestor (focus, GTK_WIDGET (self->details));
  const gboolean has_document = uc_session_get_document (self->session) != NULL;

  if (in_details && adw_flap_get_folded (self->details_flap))
    adw_flap_set_reveal_flap (self->details_flap, FALSE);
  if (!in_editor && !in_details && has_document && adw_flap_get_folded (self->browser_flap))
    adw_flap_set_reveal_flap (self->browser_flap, FALSE);

  if (in_editor && adw_flap_get_reveal_flap (self->details_flap))
    uc_details_edit_name (self->details);
  else if ((in_editor || in_details || !has_document) &&
           adw_flap_get_reveal_flap (self->browser_flap))
    uc_browser_focus_list (self->browser);
  else if (has_document)
    uc_editor_pane_focus_grid (self->editor_pane);
}

typedef enum {
  NEEDS_NOTHING,
  NEEDS_ARCHIVE,
  NEEDS_DOCUMENT,
  NEEDS_UNDO,
  NEEDS_CHANGES,
  NEEDS_NO_SAVE_PENDING,
  NEEDS_SAVED_STATE,
  N_NEEDS,
} Need;

static const UcAction actions[] = {
  { "win.show-help", show_help, NEEDS_NOTHING },
  { "win.show-about", show_about, NEEDS_NOTHING },
  { "win.show-shortcuts", show_shortcuts, NEEDS_NOTHING },
  { "win.toggle-fullscreen", toggle_fullscreen, NEEDS_NOTHING },
  { "win.new", new_dungeon, NEEDS_ARCHIVE },
  { "win.generate", generate, NEEDS_ARCHIVE },
  { "win.import", import, NEEDS_ARCHIVE },
  { "win.add-samples", add_samples, NEEDS_ARCHIVE },
  { "win.paste", paste, NEEDS_ARCHIVE },
  { "win.search", search, NEEDS_ARCHIVE },
  { "win.next-pane", next_pane, NEEDS_ARCHIVE },
  { "win.toggle-browser", toggle_pane, NEEDS_ARCHIVE },
  { "win.toggle-details", toggle_pane, NEEDS_DOCUMENT },
  { "win.undo", undo, NEEDS_UNDO },
  { "win.save", save, NEEDS_CHANGES },
  { "win.save-copy", save_copy, NEEDS_NO_SAVE_PENDING },
  { "win.revert", revert, NEEDS_SAVED_STATE },
  { "win.export", export_dungeons, NEEDS_DOCUMENT, "s" },
  { "win.export-picture", export_picture, NEEDS_DOCUMENT },
  { "win.rename", rename_dungeon, NEEDS_DOCUMENT },
  { "win.go-to-level", go_to_level, NEEDS_DOCUMENT },
  { NULL },
};

void
uc_window_install_actions (GtkWidgetClass *widget_class)
{
  uc_actions_install (actions, widget_class);
}

void
uc_window_update_actions (UcWindow *self)
{
  UcDocument *document = uc_session_get_document (self->session);
  gboolean met[N_NEEDS] = {
    [NEEDS_NOTHING] = TRUE, [NEEDS_ARCHIVE] = self->is_open, [NEEDS_DOCUMENT] = document != NULL
  };

  met[NEEDS_UNDO] = uc_undo_stack_peek (uc_job_overlay_get_undo_stack (self->job_overlay)) != NULL;
  if (document != NULL) {
    met[NEEDS_UNDO] |= uc_document_can_undo (document);
    met[NEEDS_CHANGES] = uc_document_sync_is_modified (uc_document_get_sync (document));
    met[NEEDS_NO_SAVE_PENDING] = !uc_document_sync_is_saving (uc_document_get_sync (document));
    met[NEEDS_SAVED_STATE] =
      met[NEEDS_NO_SAVE_PENDING] && uc_document_sync_can_revert (uc_document_get_sync (document));
  }
  uc_actions_update (actions, GTK_WIDGET (self), met);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "win.back-up", self->is_open);
}
