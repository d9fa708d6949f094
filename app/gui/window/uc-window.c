#include "uc-error.h"
#include "uc-feedback.h"
#include "uc-import-flow.h"
#include "uc-menus.h"
#include "uc-resources.h"
#include "uc-state.h"
#include "uc-text.h"
#include "uc-toaster.h"
#include "uc-window-private.h"

#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE (UcWindow, uc_window, ADW_TYPE_APPLICATION_WINDOW)

static void
describe_page (AdwStatusPage *page, const char *text)
{
  g_autofree char *markup = g_markup_escape_text (text, -1);

  adw_status_page_set_description (page, markup);
}

static void
update_title (UcWindow *self)
{
  UcDocument *document = self->gallery == NULL ? uc_session_get_document (self->session) : NULL;
  const char *other = self->gallery == NULL ? _ ("Undercroft") : _ ("Gallery");
  const gboolean is_modified = document != NULL && uc_document_is_modified (document);
  g_autofree char *name =
    uc_text_ellipsize (document != NULL ? uc_document_get_content (document)->name : other);
  g_autofree char *title = g_strconcat (is_modified ? "• " : "", name, NULL);
  g_autofree char *archive = g_filename_display_basename (uc_archive_queue_get_path (self->queue));
  g_autofree char *size =
    document != NULL ? uc_size_to_string (uc_dungeon_get_size (uc_document_get_dungeon (document)))
                     : g_strdup ("");
  g_autofree char *subtitle =
    g_strconcat (size, *size != '\0' ? " · " : "", archive,
                 uc_archive_queue_is_read_only (self->queue) ? " · " : NULL, _ ("read-only"), NULL);

  if (g_strcmp0 (title, gtk_window_get_title (GTK_WINDOW (self))) != 0)
    gtk_window_set_title (GTK_WINDOW (self), title);
  adw_window_title_set_subtitle (
    self->title, document != NULL && uc_document_is_saving (document) ? _ ("Saving…") : subtitle);
  uc_widget_set_class (self->save_button, "suggested-action", is_modified);
}

static void
update_pages (UcWindow *self)
{
  const UcCatalog *catalog =
    uc_dungeon_list_get_catalog (uc_browser_get_dungeon_list (self->browser));
  const GError *error = uc_session_get_error (self->session);
  const gboolean has_document = uc_session_get_document (self->session) != NULL;
  const gboolean is_empty = catalog != NULL && catalog->n_dungeons + catalog->n_trashed == 0 &&
                            catalog->collections->len == 0;
  const char *page = self->gallery != NULL ? "gallery" : "open";

  gtk_stack_set_visible_child_name (self->archive_stack,
                                    is_empty && !has_document ? "welcome" : page);
  if (has_document || (error == NULL && uc_session_get_id (self->session) != 0)) {
    gtk_stack_set_visible_child_name (self->document_stack, has_document ? "editor" : "loading");
    return;
  }
  adw_status_page_set_title (self->idle_page, error != NULL ? _ ("Cannot Open This Dungeon")
                                                            : _ ("No Dungeon Is Open"));
  describe_page (self->idle_page,
                 error != NULL ? error->message : _ ("Choose one from the list, or press New."));
  gtk_widget_set_visible (self->recover_dungeon_button,
                          g_error_matches (error, UC_ERROR, UC_ERROR_DAMAGED));
  gtk_stack_set_visible_child_name (self->document_stack, "idle");
}

static void
on_session_changed (UcWindow *self)
{
  update_title (self);
  uc_window_update_actions (self);
  uc_window_inhibit_logout (self, uc_session_find_unwritten (self->session) != NULL);
  uc_state_set_number (
    uc_archive_queue_get_path (self->queue), "dungeon",
    uc_session_get_error (self->session) == NULL ? uc_session_get_id (self->session) : 0);
}

void
uc_window_update (UcWindow *self)
{
  update_pages (self);
  on_session_changed (self);
}

static void
undo_revert (GtkWidget *job_overlay, gpointer content)
{
  uc_document_set_content (
    uc_session_get_document (uc_job_overlay_get_session (UC_JOB_OVERLAY (job_overlay))), content);
}

void
uc_window_withdraw_revert_undo (UcWindow *self)
{
  if (self->revert_undo != NULL)
    uc_offer_withdraw (self->revert_undo);
  g_clear_object (&self->revert_undo);
}

static void
on_opened (UcWindow *self, UcIntent intent)
{
  UcDocument *document = uc_session_get_document (self->session);

  /* It is for the dungeon that was open. */
  uc_window_withdraw_revert_undo (self);
  uc_window_ignore_keys (self, FALSE);
  uc_editor_set_document (uc_editor_pane_get_editor (self->editor_pane), document);
  update_pages (self);
  /* An import is best seen in the gallery, if that is where it was started. */
  if (intent == UC_INTENT_RESUME || intent == UC_INTENT_NEW)
    uc_window_show_gallery (self, FALSE);
  /* A player who clicks a dungeon goes on with the arrows, which would leave it again. */
  if (document != NULL && self->gallery == NULL &&
      (intent != UC_INTENT_BROWSE || (uc_window_is_playing (self) && self->pointer_was_last)))
    uc_editor_pane_focus_grid (self->editor_pane);
}

/* For what can end at any moment, when a dialog could take keys that are meant for something else.
 */
static void
report_later (UcWindow *self, const char *heading, const char *body)
{
  uc_result_bar_add (uc_job_overlay_get_results (self->job_overlay),
                     GTK_WINDOW (uc_alert_new (GTK_WIDGET (self), heading, body)), heading);
}

static void
on_damaged (UcWindow *self, const GError *error)
{
  g_autofree char *body = g_strdup_printf (
    _ ("%s. The other of its two states, saved and unsaved, is shown."), error->message);

  report_later (self, _ ("Part of This Dungeon Is Damaged"), body);
}

static void
on_reverted (UcWindow *self, const UcContent *discarded)
{
  GtkWidget *job_overlay = GTK_WIDGET (self->job_overlay);

  uc_undo_stack_clear (uc_job_overlay_get_undo_stack (self->job_overlay));
  g_clear_object (&self->revert_undo);
  if (!uc_window_is_playing (self))
    self->revert_undo =
      uc_offer_new (_ ("Undo"), undo_revert, job_overlay, uc_content_ref (discarded),
                    (GDestroyNotify) uc_content_unref);
  uc_toast_with_offers (job_overlay, _ ("Reverted. The changes are in the trash as a copy"),
                        self->revert_undo, NULL);
}

static void
on_restored (UcWindow *self, const GError *error)
{
  if (error != NULL) {
    report_later (self, _ ("Could Not Restore the Version"), error->message);
    return;
  }
  uc_undo_stack_clear (uc_job_overlay_get_undo_stack (self->job_overlay));
  uc_toast (GTK_WIDGET (self), "%s", _ ("Restored. What it replaced is in the history"));
}

static void
on_copied (UcWindow *self, UcDocument *document)
{
  uc_toast (GTK_WIDGET (self), _ ("Saved as “%s”"), uc_document_get_content (document)->name);
}

static void
import_waiting_files (UcWindow *self)
{
  if (self->is_open && g_list_model_get_n_items (G_LIST_MODEL (self->waiting_files)) > 0) {
    uc_import_files (self->job_overlay, G_LIST_MODEL (self->waiting_files), NULL);
    g_list_store_remove_all (self->waiting_files);
  }
}

static void
on_archive_opened (GObject *queue, GAsyncResult *result, gpointer user_data)
{
  UcWindow *self = user_data;
  const char *path = uc_archive_queue_get_path (self->queue);
  const gboolean in_gallery = uc_state_get_number (path, "gallery", FALSE) != 0;
  g_autoptr (GError) error = NULL;

  self->is_open = uc_archive_queue_open_finish (self->queue, result, &error);
  if (!self->is_open) {
    describe_page (self->broken_page, error->message);
    gtk_widget_set_visible (self->recover_archive_button,
                            g_error_matches (error, UC_ERROR, UC_ERROR_DAMAGED));
    gtk_stack_set_visible_child_name (self->archive_stack, "broken");
    return;
  }

  uc_state_add_recent (path);
  self->browser = uc_browser_new (self->job_overlay);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "browser",
                                  uc_browser_get_actions (self->browser));
  uc_browser_pane_start (self->browser_pane, self->browser);
  g_signal_connect_object (uc_browser_get_dungeon_list (self->browser), "refreshed",
                           G_CALLBACK (update_pages), self, G_CONNECT_SWAPPED);
  if (g_list_model_get_n_items (G_LIST_MODEL (self->waiting_files)) == 0 &&
      uc_state_get_number (path, "dungeon", 0) != 0)
    uc_session_open (self->session, uc_state_get_number (path, "dungeon", 0),
                     in_gallery ? UC_INTENT_BROWSE : UC_INTENT_RESUME);
  uc_window_show_gallery (self, in_gallery);
  import_waiting_files (self);
  on_session_changed (self);
}

/* The window does not close while the queue is busy, so it outlives this. */
static void
open_archive (UcWindow *self)
{
  gtk_stack_set_visible_child_name (self->archive_stack, "loading");
  uc_archive_queue_open_async (self->queue, on_archive_opened, self);
}

static void
on_details_finished (UcWindow *self)
{
  if (adw_flap_get_folded (self->details_flap))
    adw_flap_set_reveal_flap (self->details_flap, FALSE);
  uc_editor_pane_focus_grid (self->editor_pane);
}

static void
reclaim_focus (UcWindow *self)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (self->editor_pane)))
    uc_editor_pane_focus_grid (self->editor_pane);
  else if (self->gallery != NULL)
    uc_gallery_focus_cards (self->gallery);
  else
    gtk_window_set_focus (GTK_WINDOW (self), NULL);
}

/* A menu item that opens a dialog can leave the focus in the closed menu, where keys go nowhere. */
static void
on_active_changed (UcWindow *self)
{
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (self));

  if (!gtk_window_is_active (GTK_WINDOW (self)))
    return;
  if (focus != NULL && !gtk_widget_get_mapped (focus))
    reclaim_focus (self);
  uc_window_list_recent (self);
}

UcWindow *
uc_window_new (GtkApplication *application, const char *path, UcOpenMode mode)
{
  UcWindow *self = g_object_new (UC_TYPE_WINDOW, "application", application, NULL);
  UcEditor *editor = uc_editor_pane_get_editor (self->editor_pane);

  self->queue = uc_archive_queue_new (path, mode);
  self->session = uc_session_new (self->queue);
  uc_job_overlay_set_session (self->job_overlay, self->session);
  uc_file_bar_start (self->file_bar, self->job_overlay);
  uc_info_bar_start (self->info_bar, self->job_overlay);
  g_signal_connect_object (self->session, "opened", G_CALLBACK (on_opened), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->session, "status-changed", G_CALLBACK (on_session_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->session, "damaged", G_CALLBACK (on_damaged), self,
                           G_CONNECT_SWAPPED);
  uc_editor_connect_document (editor, "reverted", G_CALLBACK (on_reverted), self);
  uc_editor_connect_document (editor, "restored", G_CALLBACK (on_restored), self);
  uc_editor_connect_document (editor, "copied", G_CALLBACK (on_copied), self);
  g_signal_connect_object (self->queue, "notify::busy", G_CALLBACK (uc_window_on_queue_idle), self,
                           G_CONNECT_SWAPPED);

  g_signal_connect_object (self->queue, "notify::path", G_CALLBACK (on_session_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->queue, "reopened", G_CALLBACK (uc_window_on_reopened), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (uc_job_overlay_get_undo_stack (self->job_overlay), "changed",
                           G_CALLBACK (uc_window_update_actions), self, G_CONNECT_SWAPPED);
  uc_window_init_play (self);
  uc_window_watch_input (self);
  uc_window_restore_layout (self);
  update_title (self);
  uc_window_update_actions (self);
  open_archive (self);
  return self;
}

void
uc_window_import (UcWindow *self, GListModel *files)
{
  g_return_if_fail (UC_IS_WINDOW (self));

  for (guint i = 0; i < g_list_model_get_n_items (files); i++) {
    g_autoptr (GFile) file = g_list_model_get_item (files, i);

    g_list_store_append (self->waiting_files, file);
  }
  import_waiting_files (self);
}

static void
uc_window_dispose (GObject *object)
{
  UcWindow *self = UC_WINDOW (object);

  gtk_widget_insert_action_group (GTK_WIDGET (self), "editor", NULL);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "replay", NULL);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "play", NULL);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "browser", NULL);
  self->gallery = NULL;
  g_clear_object (&self->browser);
  g_clear_object (&self->revert_undo);
  g_clear_object (&self->game_job);
  g_clear_object (&self->session);
  g_clear_object (&self->queue);
  g_clear_object (&self->waiting_files);

  G_OBJECT_CLASS (uc_window_parent_class)->dispose (object);
}

static void
uc_window_class_init (UcWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = uc_window_dispose;
  GTK_WINDOW_CLASS (klass)->close_request = uc_window_on_close_request;

  g_type_ensure (UC_TYPE_BROWSER_PANE);
  g_type_ensure (UC_TYPE_DETAILS);
  g_type_ensure (UC_TYPE_EDITOR_PANE);
  g_type_ensure (UC_TYPE_FILE_BAR);
  g_type_ensure (UC_TYPE_TOASTER);
  g_type_ensure (UC_TYPE_INFO_BAR);
  g_type_ensure (UC_TYPE_JOB_OVERLAY);
  gtk_widget_class_set_template_from_resource (widget_class, UC_RESOURCE ("ui/window.ui"));
  gtk_widget_class_bind_template_child (widget_class, UcWindow, title);
  gtk_widget_class_bind_template_child (widget_class, UcWindow, save_button);
  gtk_widget_class_bind_template_child (widget_class, UcWindow, menu_button);
  gtk_widget_class_bind_template_child (widget_class, UcWindow, recent_menu);
  gtk_widget_class_bind_template_child (widget_class, UcWindow, job_overlay);
  gtk_widget_class_bind_template_child (widget_class, UcWindow, file_bar);
  gtk_widget_class_bind_template_child (widget_class, UcWindow, info_bar);
  gtk_widget_class_bind_template_child (widget_class, UcWindow, archive_stack);
  gtk_widget_class_bind_template_child (widget_class, UcWindow, broken_page);
  gtk_widget_class_bind_template_child (widget_class, UcWindow, recover_archive_button);
  gtk_widget_class_bind_template_child (widget_class, UcWindow, browser_flap);
  gtk_widget_class_bind_template_child (widget_class, UcWindow, browser_pane);
  gtk_widget_class_bind_template_child (widget_class, UcWindow, gallery_bin);
  gtk_widget_class_bind_template_child (widget_class, UcWindow, sidebar_button);
  gtk_widget_class_bind_template_child (widget_class, UcWindow, redo_button);
  gtk_widget_class_bind_template_child (widget_class, UcWindow, details_button);
  gtk_widget_class_bind_template_child (widget_class, UcWindow, document_stack);
  gtk_widget_class_bind_template_child (widget_class, UcWindow, idle_page);
  gtk_widget_class_bind_template_child (widget_class, UcWindow, recover_dungeon_button);
  gtk_widget_class_bind_template_child (widget_class, UcWindow, details_flap);
  gtk_widget_class_bind_template_child (widget_class, UcWindow, editor_pane);
  gtk_widget_class_bind_template_child (widget_class, UcWindow, details);
  gtk_widget_class_bind_template_callback (widget_class, open_archive);
  gtk_widget_class_bind_template_callback (widget_class, on_details_finished);
  gtk_widget_class_bind_template_callback (widget_class, on_active_changed);
}

static void
uc_window_init (UcWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  self->waiting_files = g_list_store_new (G_TYPE_FILE);
  uc_details_set_view_state (self->details, uc_editor_pane_get_view_state (self->editor_pane));
  uc_window_init_gallery (self);
  uc_actions_add (uc_window_actions, G_ACTION_MAP (self), self);
  uc_actions_add (uc_window_archive_actions, G_ACTION_MAP (self), self);
  uc_actions_add (uc_window_export_actions, G_ACTION_MAP (self), self);
  uc_actions_add (uc_window_file_actions, G_ACTION_MAP (self), self);
  uc_window_accept_drops (self);
  uc_widget_prepare_menus (GTK_WIDGET (self));
  uc_menu_button_after_closing (self->menu_button, (UcWidgetFunc) reclaim_focus, self);
}
