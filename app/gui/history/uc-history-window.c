#include "uc-history-window.h"

#include "uc-action-table.h"
#include "uc-change-flow.h"
#include "uc-dialog-buttons.h"
#include "uc-feedback.h"
#include "uc-resources.h"
#include "uc-text.h"
#include "uc-thumbnail.h"
#include "uc-version-row.h"

#include <glib/gi18n.h>

#define VERSIONS_KEY "uc-versions"

struct _UcHistoryWindow {
  AdwWindow parent_instance;

  AdwWindowTitle *title;
  GtkWidget *size_bar;
  GtkLabel *size_notice;
  GtkWidget *versions;
  GtkSingleSelection *selection;
  AdwBin *picture_bin;
  GtkLabel *differences;

  UcWorkspace *workspace; /* Of the window that this one is destroyed with. */
  UcDocument *document;
  UcGeneration generation;
  UcId dungeon;
  UcVersionList *list;
  UcThumbnail *picture;
  GSimpleActionGroup *actions;
  gboolean is_listed;
};

G_DEFINE_FINAL_TYPE (UcHistoryWindow, uc_history_window, ADW_TYPE_WINDOW)

static const UcVersion *
get_selected (UcHistoryWindow *self)
{
  UcVersionItem *item = gtk_single_selection_get_selected_item (self->selection);

  return item != NULL ? uc_version_item_get_version (item) : NULL;
}

static void
restore (UcHistoryWindow *self)
{
  uc_document_sync_restore (uc_document_get_sync (self->document), self->generation,
                            get_selected (self)->id);
  gtk_window_close (GTK_WINDOW (self));
}

static void
open_copy (UcHistoryWindow *self)
{
  UcWorkspace *workspace = self->workspace;
  UcJob *job =
    uc_add_job_new_for_version (self->generation, self->dungeon, get_selected (self)->id);

  gtk_window_close (GTK_WINDOW (self));
  uc_add_dungeon (workspace, job);
}

static void
on_deletion_accepted (UcHistoryWindow *self, const char *response, GObject *dialog)
{
  uc_workspace_run (self->workspace,
                    uc_delete_versions_job_new (self->generation, self->dungeon,
                                                g_object_get_data (dialog, VERSIONS_KEY)),
                    (UcJobInfo){ NULL, _ ("Could Not Change the Archive") });
}

/* Takes over @versions. */
static void
ask_to_delete (UcHistoryWindow *self, GArray *versions, const char *heading)
{
  AdwMessageDialog *dialog =
    uc_alert_to_confirm (GTK_WIDGET (self), heading, _ ("This cannot be undone."), _ ("_Delete"));

  g_object_set_data_full (G_OBJECT (dialog), VERSIONS_KEY, versions,
                          (GDestroyNotify) g_array_unref);
  g_signal_connect_object (dialog, "response::accept", G_CALLBACK (on_deletion_accepted), self,
                           G_CONNECT_SWAPPED);
}

static void
delete_selected (UcHistoryWindow *self)
{
  ask_to_delete (
    self,
    g_array_append_vals (g_array_new (FALSE, FALSE, sizeof (UcId)), &get_selected (self)->id, 1),
    _ ("Delete This Version?"));
}

static void
delete_older (UcHistoryWindow *self)
{
  GArray *oldest = uc_version_list_list_oldest (self->list);
  g_autofree char *heading = g_strdup_printf (
    ngettext ("Delete the %u Oldest Version?", "Delete the %u Oldest Versions?", oldest->len),
    oldest->len);

  ask_to_delete (self, oldest, heading);
}

typedef enum {
  NEEDS_VERSION,
  NEEDS_EARLIER_VERSION,
  NEEDS_OTHER_STATE,
  NEEDS_LARGE_HISTORY,
  N_NEEDS
} Need;

static const UcAction actions[] = {
  { "restore", G_CALLBACK (restore), NEEDS_OTHER_STATE },
  { "open-copy", G_CALLBACK (open_copy), NEEDS_VERSION },
  { "delete", G_CALLBACK (delete_selected), NEEDS_EARLIER_VERSION },
  { "delete-older", G_CALLBACK (delete_older), NEEDS_LARGE_HISTORY },
  { NULL },
};

static void
update_actions (UcHistoryWindow *self)
{
  const UcVersion *version = get_selected (self);
  const gboolean is_earlier = version != NULL && version->id != UC_PRESENT_VERSION;
  const gboolean met[N_NEEDS] = {
    [NEEDS_VERSION] = version != NULL,
    [NEEDS_EARLIER_VERSION] = is_earlier,
    [NEEDS_OTHER_STATE] =
      is_earlier ||
      (version != NULL && uc_document_sync_is_modified (uc_document_get_sync (self->document))),
    [NEEDS_LARGE_HISTORY] = gtk_widget_get_visible (self->size_bar),
  };

  uc_actions_update (actions, G_ACTION_MAP (self->actions), met);
}

static void
show_selected (UcHistoryWindow *self)
{
  const UcVersion *version = get_selected (self);
  g_autofree char *name = NULL;

  if (self->picture == NULL)
    return;
  name = uc_text_ellipsize (uc_document_get_content (self->document)->name);
  adw_window_title_set_subtitle (self->title, name);
  uc_thumbnail_set_compared (self->picture, uc_document_get_content (self->document)->dungeon);
  uc_thumbnail_set_dungeon (self->picture, version != NULL ? self->dungeon : 0,
                            version != NULL ? version->id : 0, 0);
  update_actions (self);
}

static void
add_sentence (GString *text, const char *sentence)
{
  g_string_append (text, text->len > 0 ? " " : "");
  g_string_append (text, sentence);
}

static void
on_picture_loaded (UcHistoryWindow *self, const UcThumbnailResult *result)
{
  const UcContent *present = uc_document_get_content (self->document);
  const UcSize size = uc_dungeon_get_size (result->content->dungeon);
  const int n = result->n_differences;
  g_autofree char *size_text = uc_size_to_string (size);
  g_autofree char *resized = g_strdup_printf (_ ("Its size was %s."), size_text);
  g_autofree char *cells =
    g_strdup_printf (ngettext ("%d marked cell differs from the present.",
                               "%d marked cells differ from the present.", n),
                     n);
  g_autoptr (GString) text = g_string_new (n > 0 ? cells : "");

  if (!uc_size_equal (size, uc_dungeon_get_size (present->dungeon)))
    add_sentence (text, resized);
  if (!uc_content_text_equal (result->content, present, UC_FIELD_NAME))
    add_sentence (text, _ ("It had another name."));
  if (!uc_content_text_equal (result->content, present, UC_FIELD_TAGS))
    add_sentence (text, _ ("It had other tags."));
  if (!uc_content_text_equal (result->content, present, UC_FIELD_NOTES))
    add_sentence (text, _ ("It had other notes."));
  if (text->len == 0)
    add_sentence (text, _ ("This is the same as the present."));
  if (g_list_model_get_n_items (G_LIST_MODEL (self->selection)) == 1)
    add_sentence (text, _ ("From now on, every Save keeps the state before it here."));
  gtk_label_set_text (self->differences, text->str);
}

static void
show_error (UcHistoryWindow *self, const GError *error)
{
  g_autofree char *sentence = uc_text_capitalize (error->message);

  gtk_label_set_text (self->differences, sentence);
}

/* GTK leaves the focus in a removed row, where keys go nowhere. */
static void
focus_selected (UcHistoryWindow *self)
{
  for (GtkWidget *row = gtk_widget_get_first_child (self->versions); row != NULL;
       row = gtk_widget_get_next_sibling (row))
    if (gtk_widget_get_state_flags (row) & GTK_STATE_FLAG_SELECTED)
      gtk_widget_grab_focus (row);
}

static void
on_refreshed (UcHistoryWindow *self)
{
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (self));
  const gint64 n_bytes = uc_version_list_count_bytes (self->list);
  g_autoptr (GArray) oldest = uc_version_list_list_oldest (self->list);
  g_autofree char *size = g_format_size (n_bytes);
  g_autofree char *notice =
    g_strdup_printf (_ ("The earlier versions of this dungeon take about %s."), size);

  gtk_widget_set_visible (self->size_bar, n_bytes > UC_LARGE_HISTORY_BYTES && oldest->len > 0);
  gtk_label_set_text (self->size_notice, notice);
  if (uc_version_list_get_error (self->list) != NULL)
    show_error (self, uc_version_list_get_error (self->list));

  /* The newest that has something to show. */
  if (!self->is_listed && !uc_document_sync_is_modified (uc_document_get_sync (self->document)) &&
      g_list_model_get_n_items (G_LIST_MODEL (self->selection)) > 1)
    gtk_single_selection_set_selected (self->selection, 1);
  if (!self->is_listed || focus == NULL || gtk_widget_get_root (focus) == NULL)
    focus_selected (self);
  self->is_listed = TRUE;
  update_actions (self);
}

static void
on_setup (UcHistoryWindow *self, GtkListItem *item)
{
  gtk_list_item_set_child (item, uc_version_row_new (self->workspace));
}

static void
on_bind (UcHistoryWindow *self, GtkListItem *item)
{
  uc_version_row_set_version (UC_VERSION_ROW (gtk_list_item_get_child (item)), self->dungeon,
                              uc_version_item_get_version (gtk_list_item_get_item (item)));
}

static void
on_workspace_changed (UcHistoryWindow *self, UcWorkspace *workspace)
{
  if (uc_workspace_get_document (workspace) != self->document ||
      uc_workspace_get_id (workspace) != self->dungeon)
    gtk_window_destroy (GTK_WINDOW (self));
}

static void
uc_history_window_dispose (GObject *object)
{
  UcHistoryWindow *self = UC_HISTORY_WINDOW (object);

  /* The selection still changes while the list is taken apart. */
  self->picture = NULL;
  gtk_widget_insert_action_group (GTK_WIDGET (self), "history", NULL);
  g_clear_object (&self->actions);
  g_clear_object (&self->list);
  g_clear_object (&self->document);

  G_OBJECT_CLASS (uc_history_window_parent_class)->dispose (object);
}

static void
uc_history_window_class_init (UcHistoryWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = uc_history_window_dispose;

  gtk_widget_class_set_template_from_resource (widget_class, UC_RESOURCE ("ui/history-window.ui"));
  gtk_widget_class_bind_template_child (widget_class, UcHistoryWindow, title);
  gtk_widget_class_bind_template_child (widget_class, UcHistoryWindow, size_bar);
  gtk_widget_class_bind_template_child (widget_class, UcHistoryWindow, size_notice);
  gtk_widget_class_bind_template_child (widget_class, UcHistoryWindow, versions);
  gtk_widget_class_bind_template_child (widget_class, UcHistoryWindow, selection);
  gtk_widget_class_bind_template_child (widget_class, UcHistoryWindow, picture_bin);
  gtk_widget_class_bind_template_child (widget_class, UcHistoryWindow, differences);
  gtk_widget_class_bind_template_callback (widget_class, show_selected);
  gtk_widget_class_bind_template_callback (widget_class, on_setup);
  gtk_widget_class_bind_template_callback (widget_class, on_bind);
  gtk_widget_class_bind_template_callback (widget_class, uc_button_click_now);
}

static void
uc_history_window_init (UcHistoryWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->actions = g_simple_action_group_new ();
  uc_actions_add (actions, G_ACTION_MAP (self->actions), self);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "history", G_ACTION_GROUP (self->actions));
}

void
uc_history_window_show (UcWorkspace *workspace)
{
  g_return_if_fail (UC_IS_WORKSPACE (workspace));

  UcHistoryWindow *self = g_object_new (UC_TYPE_HISTORY_WINDOW, "transient-for",
                                        uc_workspace_get_window (workspace), NULL);

  UcArchiveQueue *queue = uc_workspace_get_queue (workspace);

  self->workspace = workspace;
  self->document = g_object_ref (uc_workspace_get_document (workspace));
  self->generation = uc_workspace_get_generation (workspace);
  self->dungeon = uc_workspace_get_id (workspace);
  self->list = uc_version_list_new (queue, self->dungeon);
  self->picture = UC_THUMBNAIL (uc_thumbnail_new (workspace, UC_THUMBNAIL_COMPARISON));
  adw_bin_set_child (self->picture_bin, GTK_WIDGET (self->picture));
  gtk_single_selection_set_model (self->selection, uc_version_list_get_items (self->list));

  g_signal_connect_swapped (self->picture, "loaded", G_CALLBACK (on_picture_loaded), self);
  g_signal_connect_swapped (self->picture, "failed", G_CALLBACK (show_error), self);
  g_signal_connect_object (self->list, "refreshed", G_CALLBACK (on_refreshed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->document, "content-changed", G_CALLBACK (show_selected), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "status-changed", G_CALLBACK (on_workspace_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (queue, "reopened", G_CALLBACK (gtk_window_destroy), self,
                           G_CONNECT_SWAPPED);
  update_actions (self);
  gtk_window_present (GTK_WINDOW (self));
}
