#include "uc-window.h"

#include "uc-action-table.h"
#include "uc-browser-pane.h"
#include "uc-close-guard.h"
#include "uc-details.h"
#include "uc-error.h"
#include "uc-feedback.h"
#include "uc-file-bar.h"
#include "uc-file-lists.h"
#include "uc-gallery.h"
#include "uc-import-flow.h"
#include "uc-info-bar.h"
#include "uc-job-bar.h"
#include "uc-key-layouts.h"
#include "uc-menus.h"
#include "uc-resources.h"
#include "uc-state.h"
#include "uc-text.h"
#include "uc-toaster.h"
#include "uc-window-actions.h"

#include <glib/gi18n.h>

enum { DEFAULT_WIDTH = 1240, DEFAULT_HEIGHT = 780, MAX_SIDE = 16384 };

struct _UcWindow {
  AdwApplicationWindow parent_instance;

  AdwWindowTitle *title;
  GtkWidget *sidebar_button;
  GtkWidget *redo_button;
  GtkWidget *details_button;
  GtkWidget *save_button;
  GtkMenuButton *menu_button;
  GMenu *recent_menu;
  GtkWidget *content_box;
  UcJobBar *job_bar;
  UcFileBar *file_bar;
  UcInfoBar *info_bar;
  GtkStack *archive_stack;
  AdwStatusPage *broken_page;
  GtkWidget *recover_archive_button;
  AdwFlap *browser_flap;
  UcBrowserPane *browser_pane;
  AdwBin *gallery_bin;
  GtkStack *document_stack;
  AdwStatusPage *idle_page;
  GtkWidget *recover_dungeon_button;
  AdwFlap *details_flap;
  UcEditorPane *editor_pane;
  UcDetails *details;

  UcWorkspace *workspace;
  UcWindowContext context;
  UcCloseGuard *close_guard;
  UcGallery *gallery; /* NULL unless it is shown. */
  GBinding *sidebar_binding;
  GListStore *waiting_files;
};

G_DEFINE_FINAL_TYPE (UcWindow, uc_window, ADW_TYPE_APPLICATION_WINDOW)

static void update_actions (UcWindow *self);

static void
update_title (UcWindow *self)
{
  UcDocument *document = self->gallery == NULL ? uc_workspace_get_document (self->workspace) : NULL;
  const char *other = self->gallery == NULL ? _ ("Undercroft") : _ ("Gallery");
  const gboolean is_modified =
    document != NULL && uc_document_sync_is_modified (uc_document_get_sync (document));
  g_autofree char *name =
    uc_text_ellipsize (document != NULL ? uc_document_get_content (document)->name : other);
  g_autofree char *title = g_strconcat (is_modified ? "• " : "", name, NULL);
  g_autofree char *archive = g_filename_display_basename (uc_workspace_get_path (self->workspace));
  g_autofree char *size =
    document != NULL ? uc_size_to_string (uc_dungeon_get_size (uc_document_get_dungeon (document)))
                     : g_strdup ("");
  g_autofree char *subtitle = g_strconcat (
    size, *size != '\0' ? " · " : "", archive,
    uc_archive_queue_is_read_only (uc_workspace_get_queue (self->workspace)) ? " · " : NULL,
    _ ("read-only"), NULL);

  if (g_strcmp0 (title, gtk_window_get_title (GTK_WINDOW (self))) != 0)
    gtk_window_set_title (GTK_WINDOW (self), title);
  adw_window_title_set_subtitle (
    self->title, document != NULL && uc_document_sync_is_saving (uc_document_get_sync (document))
                   ? _ ("Saving…")
                   : subtitle);
  uc_widget_set_class (self->save_button, "suggested-action", is_modified);
}

static void
update_pages (UcWindow *self)
{
  const UcCatalog *catalog =
    uc_dungeon_list_get_catalog (uc_browser_get_dungeon_list (self->context.browser));
  const GError *error = uc_workspace_get_error (self->workspace);
  const gboolean has_document = uc_workspace_get_document (self->workspace) != NULL;
  const gboolean is_empty = catalog != NULL && catalog->n_dungeons + catalog->n_trashed == 0 &&
                            catalog->collections->len == 0;
  const char *page = self->gallery != NULL ? "gallery" : "open";

  gtk_stack_set_visible_child_name (self->archive_stack,
                                    is_empty && !has_document ? "welcome" : page);
  if (has_document || (error == NULL && uc_workspace_get_id (self->workspace) != 0)) {
    gtk_stack_set_visible_child_name (self->document_stack, has_document ? "editor" : "loading");
    return;
  }
  adw_status_page_set_title (self->idle_page, error != NULL ? _ ("Cannot Open This Dungeon")
                                                            : _ ("No Dungeon Is Open"));
  uc_status_page_explain (self->idle_page, error != NULL
                                             ? error->message
                                             : _ ("Choose one from the list, or press New."));
  gtk_widget_set_visible (self->recover_dungeon_button,
                          g_error_matches (error, UC_ERROR, UC_ERROR_DAMAGED));
  gtk_stack_set_visible_child_name (self->document_stack, "idle");
}

static void
update_status (UcWindow *self)
{
  update_title (self);
  update_actions (self);

  uc_state_set_number (
    uc_workspace_get_path (self->workspace), "dungeon",
    uc_workspace_get_error (self->workspace) == NULL ? uc_workspace_get_id (self->workspace) : 0);
}

static AdwFlap *
get_sidebar_flap (UcWindow *self)
{
  return self->gallery != NULL ? uc_gallery_get_flap (self->gallery) : self->browser_flap;
}

/* Without their actions, the editor's keys cannot change a dungeon that is out of sight. */
static void
update_controls (UcWindow *self)
{
  const gboolean edits = self->gallery == NULL;

  g_clear_pointer (&self->sidebar_binding, g_binding_unbind);
  self->sidebar_binding =
    g_object_bind_property (get_sidebar_flap (self), "reveal-flap", self->sidebar_button, "active",
                            G_BINDING_BIDIRECTIONAL | G_BINDING_SYNC_CREATE);
  gtk_widget_set_visible (self->redo_button, edits);
  gtk_widget_set_visible (self->save_button, edits);
  gtk_widget_set_visible (self->details_button,
                          edits && !uc_workspace_is_playing (self->workspace));
  gtk_widget_set_visible (GTK_WIDGET (self->details), !uc_workspace_is_playing (self->workspace));
  uc_editor_pane_offer_actions (self->editor_pane, GTK_WIDGET (self), edits);
  update_actions (self);
}

/* It is made when it is first wanted, since it binds hundreds of cards. */
static UcGallery *
ensure_gallery (UcWindow *self)
{
  if (adw_bin_get_child (self->gallery_bin) == NULL)
    adw_bin_set_child (self->gallery_bin, uc_gallery_new (self->context.browser));
  return UC_GALLERY (adw_bin_get_child (self->gallery_bin));
}

static void
show_gallery (UcWindow *self, gboolean shows)
{
  if (shows == (self->gallery != NULL))
    return;

  uc_workspace_settle_document (self->workspace);
  self->gallery = shows ? ensure_gallery (self) : NULL;
  g_simple_action_set_state (
    G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self), "gallery")),
    g_variant_new_boolean (shows));
  uc_state_set_number (uc_workspace_get_path (self->workspace), "gallery", shows);
  update_controls (self);
  update_pages (self);
  update_status (self);

  if (shows) {
    uc_gallery_enter (self->gallery);
    return;
  }
  uc_browser_pane_reveal_open (self->browser_pane);
  if (uc_workspace_get_document (self->workspace) != NULL)
    uc_editor_pane_focus_grid (self->editor_pane);
  else
    uc_browser_pane_focus_list (self->browser_pane);
}

static void
on_change_state (UcWindow *self, GVariant *state)
{
  show_gallery (self, g_variant_get_boolean (state));
}

static void
rename_dungeon (UcWindow *self)
{
  show_gallery (self, FALSE);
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
toggle_fullscreen (UcWindow *self)
{
  g_object_set (self, "fullscreened", !gtk_window_is_fullscreen (GTK_WINDOW (self)), NULL);
}

static void
toggle_browser (UcWindow *self)
{
  AdwFlap *flap = get_sidebar_flap (self);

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
  const gboolean has_document = uc_workspace_get_document (self->workspace) != NULL;

  if (self->gallery != NULL) {
    uc_gallery_focus_next_pane (self->gallery);
    return;
  }
  if (in_details && adw_flap_get_folded (self->details_flap))
    adw_flap_set_reveal_flap (self->details_flap, FALSE);
  if (!in_editor && !in_details && has_document && adw_flap_get_folded (self->browser_flap))
    adw_flap_set_reveal_flap (self->browser_flap, FALSE);

  if (in_editor && adw_flap_get_reveal_flap (self->details_flap) &&
      !uc_workspace_is_playing (self->workspace))
    uc_details_edit_name (self->details);
  else if ((in_editor || in_details || !has_document) &&
           adw_flap_get_reveal_flap (self->browser_flap))
    uc_browser_pane_focus_list (self->browser_pane);
  else if (has_document)
    uc_editor_pane_focus_grid (self->editor_pane);
}

typedef enum { NEEDS_NOTHING, NEEDS_ARCHIVE, NEEDS_DOCUMENT_TO_EDIT, NEEDS_DETAILS, N_NEEDS } Need;

static const UcAction pane_actions[] = {
  { "toggle-fullscreen", G_CALLBACK (toggle_fullscreen), NEEDS_NOTHING },
  { "search", G_CALLBACK (search), NEEDS_ARCHIVE },
  { "next-pane", G_CALLBACK (next_pane), NEEDS_ARCHIVE },
  { "toggle-browser", G_CALLBACK (toggle_browser), NEEDS_ARCHIVE },
  { "toggle-details", G_CALLBACK (toggle_details), NEEDS_DETAILS },
  { "rename", G_CALLBACK (rename_dungeon), NEEDS_DOCUMENT_TO_EDIT },
  { NULL },
};

static void
update_actions (UcWindow *self)
{
  const gboolean edits = uc_workspace_get_document (self->workspace) != NULL &&
                         !uc_workspace_is_playing (self->workspace);
  const gboolean met[N_NEEDS] = {
    [NEEDS_NOTHING] = TRUE,
    [NEEDS_ARCHIVE] = self->context.browser != NULL,
    [NEEDS_DOCUMENT_TO_EDIT] = edits,
    [NEEDS_DETAILS] = edits && self->gallery == NULL,
  };

  g_simple_action_set_enabled (
    G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self), "gallery")),
    met[NEEDS_ARCHIVE]);
  uc_actions_update (pane_actions, G_ACTION_MAP (self), met);
  uc_window_actions_update (G_ACTION_MAP (self), &self->context, self->gallery != NULL);
}

static void
undo_revert (gpointer workspace, gpointer content)
{
  uc_document_set_content (uc_workspace_get_document (workspace), content);
}

static void
on_opened (UcWindow *self, UcIntent intent)
{
  UcDocument *document = uc_workspace_get_document (self->workspace);

  update_pages (self);
  /* An import is best seen in the gallery, if that is where it was started. */
  if (intent == UC_INTENT_RESUME || intent == UC_INTENT_NEW)
    show_gallery (self, FALSE);
  /* A player who clicks a dungeon goes on with the arrows, which would leave it again. */
  if (document != NULL && self->gallery == NULL &&
      (intent != UC_INTENT_BROWSE ||
       (uc_workspace_is_playing (self->workspace) &&
        uc_workspace_get_last_input (self->workspace) == UC_INPUT_POINTER)))
    uc_editor_pane_focus_grid (self->editor_pane);
}

static void
on_damaged (UcWindow *self, const GError *error)
{
  g_autofree char *body = g_strdup_printf (
    _ ("%s. The other of its two states, saved and unsaved, is shown."), error->message);

  uc_result_alert (self->workspace, NULL, _ ("Part of This Dungeon Is Damaged"), body);
}

/* The offer is for this dungeon, and not for a player. */
static void
on_reverted (UcWindow *self, const UcContent *discarded)
{
  g_autoptr (UcOffer) offer =
    uc_offer_new (_ ("Undo"), undo_revert, self->workspace, uc_content_ref (discarded),
                  (GDestroyNotify) uc_content_unref);

  g_signal_connect_object (self->workspace, "opened", G_CALLBACK (uc_offer_withdraw), offer,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (uc_workspace_get_play_controller (self->workspace), "notify::playing",
                           G_CALLBACK (uc_offer_withdraw), offer, G_CONNECT_SWAPPED);
  uc_workspace_clear_undo (self->workspace);
  uc_toast_with_offers (GTK_WIDGET (self), _ ("Reverted. The changes are in the trash as a copy"),
                        uc_workspace_is_playing (self->workspace) ? NULL : offer, NULL);
}

static void
on_rescued (UcWindow *self, const char *notice)
{
  uc_result_alert (self->workspace, NULL, _ ("Copies Were Kept After a Crash"), notice);
}

static void
on_request_done (UcWindow *self, const UcSyncRequest *request, UcDocument *document)
{
  if (request->kind == UC_REQUEST_SAVE_COPY) {
    uc_toast (GTK_WIDGET (self), _ ("Saved as “%s”"), uc_document_get_content (document)->name);
  } else if (request->kind == UC_REQUEST_REVERT) {
    on_reverted (self, request->content);
  } else if (request->refusal != NULL) {
    uc_result_alert (self->workspace, NULL, _ ("Could Not Restore the Version"),
                     request->refusal->message);
  } else if (request->kind == UC_REQUEST_RESTORE) {
    uc_workspace_clear_undo (self->workspace);
    uc_toast (GTK_WIDGET (self), "%s", _ ("Restored. What it replaced is in the history"));
  }
}

static void
import_waiting_files (UcWindow *self)
{
  if (self->context.browser != NULL &&
      g_list_model_get_n_items (G_LIST_MODEL (self->waiting_files)) > 0) {
    uc_import_files (self->workspace, G_LIST_MODEL (self->waiting_files));
    g_list_store_remove_all (self->waiting_files);
  }
}

static void
on_archive_opened (GObject *queue, GAsyncResult *result, gpointer user_data)
{
  UcWindow *self = user_data;
  const char *path = uc_workspace_get_path (self->workspace);
  const gboolean in_gallery = uc_state_get_number (path, "gallery", FALSE) != 0;
  g_autoptr (GError) error = NULL;

  if (!uc_archive_queue_open_finish (UC_ARCHIVE_QUEUE (queue), result, &error)) {
    uc_status_page_explain (self->broken_page, error->message);
    gtk_widget_set_visible (self->recover_archive_button,
                            g_error_matches (error, UC_ERROR, UC_ERROR_DAMAGED));
    gtk_stack_set_visible_child_name (self->archive_stack, "broken");
    return;
  }

  uc_state_add_recent (path);
  self->context.browser = uc_browser_new (self->workspace);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "browser",
                                  uc_browser_get_actions (self->context.browser));
  uc_browser_pane_start (self->browser_pane, self->context.browser);
  g_signal_connect_object (uc_browser_get_dungeon_list (self->context.browser), "refreshed",
                           G_CALLBACK (update_pages), self, G_CONNECT_SWAPPED);
  if (g_list_model_get_n_items (G_LIST_MODEL (self->waiting_files)) == 0 &&
      uc_state_get_number (path, "dungeon", 0) != 0)
    uc_workspace_open (self->workspace, uc_state_get_number (path, "dungeon", 0),
                       in_gallery ? UC_INTENT_BROWSE : UC_INTENT_RESUME);
  show_gallery (self, in_gallery);
  import_waiting_files (self);
  update_status (self);
}

/* The window does not close while the queue is busy, so it outlives this. */
static void
open_archive (UcWindow *self)
{
  gtk_stack_set_visible_child_name (self->archive_stack, "loading");
  uc_archive_queue_open_async (uc_workspace_get_queue (self->workspace), NULL, on_archive_opened,
                               self);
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

static void
add_recent (GMenu *menu, const char *uri)
{
  g_autoptr (GFile) file = g_file_new_for_uri (uri);
  g_autofree char *name = g_file_get_parse_name (file);
  g_autoptr (GString) label = g_string_new (name);
  g_autoptr (GMenuItem) item = NULL;

  /* One underscore would mark a mnemonic. */
  g_string_replace (label, "_", "__", 0);
  item = g_menu_item_new (label->str, NULL);
  g_menu_item_set_action_and_target (item, "app.open-archive", "s", uri);
  g_menu_append_item (menu, item);
}

static void
list_recent (UcWindow *self)
{
  g_auto (GStrv) recent = uc_state_list_recent ();
  g_autofree char *own = g_filename_to_uri (uc_workspace_get_path (self->workspace), NULL, NULL);

  g_menu_remove_all (self->recent_menu);
  for (char **uri = recent; *uri != NULL; uri++)
    if (!g_str_equal (*uri, own))
      add_recent (self->recent_menu, *uri);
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
  list_recent (self);
}

/* The workspace hears of each key and click, so that its jobs know when the user has gone on. */
static gboolean
on_event (UcWindow *self, GdkEvent *event)
{
  const GdkEventType type = gdk_event_get_event_type (event);

  if (type == GDK_BUTTON_PRESS || type == GDK_TOUCH_BEGIN)
    uc_workspace_note_input (self->workspace, UC_INPUT_POINTER);
  return type == GDK_KEY_PRESS && !gdk_key_event_is_modifier (event) &&
         (!uc_workspace_note_input (self->workspace, UC_INPUT_KEY) ||
          uc_key_activate_translated (GTK_WINDOW (self), event));
}

static gboolean
on_drop (UcWindow *self, const GValue *value)
{
  g_autoptr (GListModel) files = uc_list_dropped_files (value);

  if (self->context.browser != NULL)
    uc_import_files (self->workspace, files);
  return self->context.browser != NULL;
}

static int
recall (const char *key, int fallback)
{
  const gint64 value = uc_state_get_number (UC_STATE_GLOBAL, key, fallback);

  return value <= MAX_SIDE ? (int) value : fallback;
}

/* The window comes back as it was left. */
static void
restore_layout (UcWindow *self)
{
  const char *path = uc_workspace_get_path (self->workspace);
  const guint64 view = uc_state_get_number (path, "view", UC_VIEW_LEVEL);

  gtk_window_set_default_size (GTK_WINDOW (self), recall ("width", DEFAULT_WIDTH),
                               recall ("height", DEFAULT_HEIGHT));
  if (recall ("maximized", FALSE))
    gtk_window_maximize (GTK_WINDOW (self));
  adw_flap_set_reveal_flap (self->browser_flap, recall ("browser", TRUE));
  adw_flap_set_reveal_flap (self->details_flap, recall ("details", TRUE));
  g_object_set (uc_editor_pane_get_view_state (self->editor_pane), "view",
                view <= UC_VIEW_3D ? (UcView) view : UC_VIEW_LEVEL, NULL);
  g_object_set (self->workspace, "show-route", uc_state_get_number (path, "show-route", TRUE) != 0,
                NULL);
}

static void
remember_layout (UcWindow *self)
{
  const char *path = uc_workspace_get_path (self->workspace);
  gboolean show_route;
  int width;
  int height;

  gtk_window_get_default_size (GTK_WINDOW (self), &width, &height);
  uc_state_set_number (UC_STATE_GLOBAL, "width", width);
  uc_state_set_number (UC_STATE_GLOBAL, "height", height);
  uc_state_set_number (UC_STATE_GLOBAL, "maximized", gtk_window_is_maximized (GTK_WINDOW (self)));
  g_object_get (self->workspace, "show-route", &show_route, NULL);
  uc_state_set_number (path, "show-route", show_route);
  uc_state_set_number (path, "view",
                       uc_view_state_get_view (uc_editor_pane_get_view_state (self->editor_pane)));
  /* A pane that folded for lack of room was not closed by the user. */
  uc_state_set_number (UC_STATE_GLOBAL, "browser",
                       adw_flap_get_reveal_flap (self->browser_flap) ||
                         adw_flap_get_folded (self->browser_flap));
  uc_state_set_number (UC_STATE_GLOBAL, "details",
                       adw_flap_get_reveal_flap (self->details_flap) ||
                         adw_flap_get_folded (self->details_flap));
}

static gboolean
uc_window_close_request (GtkWindow *window)
{
  UcWindow *self = UC_WINDOW (window);
  const UcClose verdict = uc_close_guard_check (self->close_guard);

  if (verdict == UC_CLOSE_LATER && self->context.browser != NULL)
    uc_browser_stop_rating (self->context.browser);
  if (verdict != UC_CLOSE_NOW)
    return GDK_EVENT_STOP;
  remember_layout (self);
  uc_editor_set_document (uc_workspace_get_editor (self->workspace), NULL);
  return GDK_EVENT_PROPAGATE;
}

static void
follow (UcWindow *self, gpointer object, const char *signal, GCallback handler)
{
  g_signal_connect_object (object, signal, handler, self, G_CONNECT_SWAPPED);
}

UcWindow *
uc_window_new (GtkApplication *application, const char *path, UcOpenMode mode)
{
  UcWindow *self = g_object_new (UC_TYPE_WINDOW, "application", application, NULL);
  g_autoptr (UcWorkspace) workspace = uc_workspace_new (path, mode);
  UcArchiveQueue *queue = uc_workspace_get_queue (workspace);
  UcEditor *editor = uc_workspace_get_editor (workspace);

  self->workspace = workspace;
  self->context = (UcWindowContext){ workspace, self->editor_pane };
  uc_workspace_set_window (workspace, GTK_WINDOW (self));
  uc_editor_pane_start (self->editor_pane, workspace);
  uc_details_set_view_state (self->details, uc_editor_pane_get_view_state (self->editor_pane));
  uc_file_bar_start (self->file_bar, workspace);
  uc_info_bar_start (self->info_bar, workspace);
  uc_job_bar_start (self->job_bar, workspace);
  self->close_guard = uc_close_guard_new (workspace, self->job_bar);
  uc_window_actions_add (G_ACTION_MAP (self), &self->context);

  follow (self, workspace, "opened", G_CALLBACK (on_opened));
  follow (self, workspace, "status-changed", G_CALLBACK (update_status));
  follow (self, workspace, "damaged", G_CALLBACK (on_damaged));
  follow (self, workspace, "notify::can-undo", G_CALLBACK (update_actions));
  follow (self, uc_workspace_get_play_controller (workspace), "notify::playing",
          G_CALLBACK (update_controls));
  follow (self, queue, "notify::path", G_CALLBACK (update_status));
  follow (self, queue, "rescued", G_CALLBACK (on_rescued));
  uc_editor_connect_document (editor, "done", G_CALLBACK (on_request_done), self);

  restore_layout (self);
  update_controls (self);
  update_title (self);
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
  g_clear_object (&self->context.browser);
  g_clear_object (&self->close_guard);
  g_clear_object (&self->waiting_files);

  G_OBJECT_CLASS (uc_window_parent_class)->dispose (object);
}

static void
uc_window_class_init (UcWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = uc_window_dispose;
  GTK_WINDOW_CLASS (klass)->close_request = uc_window_close_request;

  g_type_ensure (UC_TYPE_BROWSER_PANE);
  g_type_ensure (UC_TYPE_DETAILS);
  g_type_ensure (UC_TYPE_EDITOR_PANE);
  g_type_ensure (UC_TYPE_FILE_BAR);
  g_type_ensure (UC_TYPE_TOASTER);
  g_type_ensure (UC_TYPE_INFO_BAR);
  g_type_ensure (UC_TYPE_JOB_BAR);
  gtk_widget_class_set_template_from_resource (widget_class, UC_RESOURCE ("ui/window.ui"));
  gtk_widget_class_bind_template_child (widget_class, UcWindow, title);
  gtk_widget_class_bind_template_child (widget_class, UcWindow, save_button);
  gtk_widget_class_bind_template_child (widget_class, UcWindow, menu_button);
  gtk_widget_class_bind_template_child (widget_class, UcWindow, recent_menu);
  gtk_widget_class_bind_template_child (widget_class, UcWindow, content_box);
  gtk_widget_class_bind_template_child (widget_class, UcWindow, job_bar);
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
  g_autoptr (GSimpleAction) gallery =
    g_simple_action_new_stateful ("gallery", NULL, g_variant_new_boolean (FALSE));
  GtkEventController *input = gtk_event_controller_legacy_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  self->waiting_files = g_list_store_new (G_TYPE_FILE);
  follow (self, gallery, "change-state", G_CALLBACK (on_change_state));
  g_action_map_add_action (G_ACTION_MAP (self), G_ACTION (gallery));
  uc_actions_add (pane_actions, G_ACTION_MAP (self), self);
  gtk_event_controller_set_propagation_phase (input, GTK_PHASE_CAPTURE);
  follow (self, input, "event", G_CALLBACK (on_event));
  gtk_widget_add_controller (GTK_WIDGET (self), input);
  uc_widget_accept_files (self->content_box, G_CALLBACK (on_drop), self);
  uc_widget_prepare_menus (GTK_WIDGET (self));
  uc_window_guard_menu_keys (GTK_WINDOW (self));
  uc_menu_button_after_closing (self->menu_button, (UcWidgetFunc) reclaim_focus, self);
}
