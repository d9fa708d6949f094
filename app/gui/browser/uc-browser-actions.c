#include "uc-action-table.h"
#include "uc-browser-private.h"
#include "uc-change-flow.h"
#include "uc-export-flow.h"
#include "uc-feedback.h"
#include "uc-prompt.h"

#include <glib/gi18n.h>

#define PENDING_KEY "uc-pending"

static const UcQuery *
get_query (UcBrowser *self)
{
  return uc_dungeon_list_get_query (self->dungeon_list);
}

/* Applies @change to the selection and the shown collection. */
static void
apply (UcBrowser *self, UcChange change)
{
  g_autoptr (GArray) ids = uc_selection_list_ids (self->selection);

  change.ids = ids;
  change.collection = get_query (self)->collection;
  uc_change_archive (uc_job_overlay_of (GTK_WIDGET (self)), &change);
}

/* What a dialog was opened for. The list may show other dungeons by the time it is answered. */
typedef struct {
  UcChange change;
  gboolean is_outdated; /* The archive was replaced, and the ids may be other dungeons' now. */
} Pending;

static void
pending_free (gpointer data)
{
  g_autofree Pending *pending = data;

  g_array_unref (pending->change.ids);
}

static void
on_answered (UcBrowser *self, const char *response, GObject *dialog)
{
  const Pending *pending = g_object_get_data (dialog, PENDING_KEY);
  g_autofree char *text = UC_IS_PROMPT (dialog) ? uc_prompt_get_text (UC_PROMPT (dialog)) : NULL;
  UcChange change = pending->change;

  change.text = text;
  if (pending->is_outdated)
    uc_alert (GTK_WIDGET (self), _ ("Could Not Change the Archive"),
              _ ("Its file was replaced meanwhile. Look at the list, and try again."));
  else
    uc_change_archive (uc_job_overlay_of (GTK_WIDGET (self)), &change);
}

static void
on_reopened (GObject *dialog, UcReopening reopening)
{
  Pending *pending = g_object_get_data (dialog, PENDING_KEY);

  pending->is_outdated |= reopening != UC_REOPENED_BACK;
}

/* Once @dialog is accepted, applies @change to what is selected and shown now. */
static void
apply_if_accepted (UcBrowser *self, UcChange change, gpointer dialog)
{
  change.ids = uc_selection_list_ids (self->selection);
  change.collection = get_query (self)->collection;
  g_object_set_data_full (dialog, PENDING_KEY, g_memdup2 (&(Pending){ change }, sizeof (Pending)),
                          pending_free);
  g_signal_connect_object (dialog, "response::accept", G_CALLBACK (on_answered), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (uc_session_get_queue (self->session), "reopened",
                           G_CALLBACK (on_reopened), dialog, G_CONNECT_SWAPPED);
}

static void
ask (UcBrowser *self, UcChangeKind kind, const UcQuestion *question)
{
  apply_if_accepted (self, (UcChange){ kind }, uc_prompt_show (GTK_WIDGET (self), question));
}

/* The open dungeon leaves with its row, and the nearest one that stays takes over. */
static void
open_neighbour (UcBrowser *self)
{
  const guint position =
    uc_dungeon_list_find (self->dungeon_list, uc_session_get_id (self->session));
  guint after = position;
  guint before = position;

  if (!uc_selection_contains (self->selection, uc_session_get_id (self->session)))
    return;
  while (
    uc_selection_contains (self->selection, uc_dungeon_list_get_id (self->dungeon_list, after)))
    after++;
  while (
    uc_selection_contains (self->selection, uc_dungeon_list_get_id (self->dungeon_list, before)))
    before--;
  uc_session_open (
    self->session,
    uc_dungeon_list_get_id (
      self->dungeon_list, uc_dungeon_list_get_id (self->dungeon_list, after) != 0 ? after : before),
    UC_INTENT_BROWSE);
}

static void
trash (GtkWidget *widget, const char *name, GVariant *parameter)
{
  apply (UC_BROWSER (widget), (UcChange){ UC_CHANGE_TRASH });
  open_neighbour (UC_BROWSER (widget));
}

static void
restore (GtkWidget *widget, const char *name, GVariant *parameter)
{
  apply (UC_BROWSER (widget), (UcChange){ UC_CHANGE_RESTORE });
}

static void
duplicate (GtkWidget *widget, const char *name, GVariant *parameter)
{
  apply (UC_BROWSER (widget), (UcChange){ UC_CHANGE_DUPLICATE });
}

static void
tag (GtkWidget *widget, const char *name, GVariant *parameter)
{
  UcBrowser *self = UC_BROWSER (widget);

  ask (self, UC_CHANGE_TAG,
       &(UcQuestion){ _ ("Add Tags"), _ ("Tags, with commas between"), _ ("_Add"),
                      .suggestions = uc_dungeon_list_get_catalog (self->dungeon_list)->tags });
}

static void
untag (GtkWidget *widget, const char *name, GVariant *parameter)
{
  UcBrowser *self = UC_BROWSER (widget);

  ask (self, UC_CHANGE_UNTAG,
       &(UcQuestion){ _ ("Remove Tags"), _ ("Tags, with commas between"), _ ("_Remove"),
                      .suggestions = uc_dungeon_list_get_catalog (self->dungeon_list)->tags });
}

static void
move (GtkWidget *widget, const char *name, GVariant *parameter)
{
  UcBrowser *self = UC_BROWSER (widget);
  g_autoptr (GPtrArray) names = uc_dungeon_list_list_collection_names (self->dungeon_list);

  ask (self, UC_CHANGE_MOVE,
       &(UcQuestion){ _ ("Move to Collection"), _ ("A collection, or a new name"), _ ("_Move"),
                      .suggestions = names });
}

static void
move_out (GtkWidget *widget, const char *name, GVariant *parameter)
{
  apply (UC_BROWSER (widget), (UcChange){ UC_CHANGE_MOVE });
}

gboolean
uc_browser_can_reorder (UcBrowser *self)
{
  return get_query (self)->collection != 0 && get_query (self)->sort == UC_SORT_COLLECTION &&
         !get_query (self)->reversed;
}

void
uc_browser_reorder (UcBrowser *self, guint position)
{
  apply (self, (UcChange){ UC_CHANGE_REORDER,
                           .before = uc_dungeon_list_get_id (self->dungeon_list, position) });
}

static void
shift (GtkWidget *widget, const char *name, GVariant *parameter)
{
  UcBrowser *self = UC_BROWSER (widget);
  g_autoptr (GArray) ids = uc_selection_list_ids (self->selection);
  const guint first = uc_dungeon_list_find (self->dungeon_list, g_array_index (ids, UcId, 0));
  const guint last =
    uc_dungeon_list_find (self->dungeon_list, g_array_index (ids, UcId, ids->len - 1));

  if (g_str_equal (name, "browser.move-later"))
    uc_browser_reorder (self, last + 2);
  else if (first > 0)
    uc_browser_reorder (self, first - 1);
}

static void
export_selected (GtkWidget *widget, const char *name, GVariant *form)
{
  UcBrowser *self = UC_BROWSER (widget);

  uc_export_choose (uc_job_overlay_of (widget),
                    &(UcExportSource){ .ids = uc_selection_list_ids (self->selection) },
                    _ ("dungeons"), g_variant_get_string (form, NULL));
}

static void
export_collection (GtkWidget *widget, const char *name, GVariant *form)
{
  UcBrowser *self = UC_BROWSER (widget);

  uc_export_choose (
    uc_job_overlay_of (widget), &(UcExportSource){ .collection = get_query (self)->collection },
    uc_dungeon_list_get_collection_name (self->dungeon_list), g_variant_get_string (form, NULL));
}

static void
new_collection (GtkWidget *widget, const char *name, GVariant *parameter)
{
  ask (UC_BROWSER (widget), UC_CHANGE_CREATE_COLLECTION,
       &(UcQuestion){ _ ("New Collection"), _ ("Name"), _ ("C_reate") });
}

static void
rename_collection (GtkWidget *widget, const char *name, GVariant *parameter)
{
  UcBrowser *self = UC_BROWSER (widget);

  ask (self, UC_CHANGE_RENAME_COLLECTION,
       &(UcQuestion){ _ ("Rename Collection"), _ ("Name"), _ ("_Rename"),
                      uc_dungeon_list_get_collection_name (self->dungeon_list) });
}

static void
delete_collection (GtkWidget *widget, const char *name, GVariant *parameter)
{
  apply (UC_BROWSER (widget), (UcChange){ UC_CHANGE_DELETE_COLLECTION });
}

static void
empty_trash (GtkWidget *widget, const char *name, GVariant *parameter)
{
  AdwMessageDialog *dialog =
    uc_alert (widget, _ ("Empty the Trash?"), _ ("Every dungeon in it will be gone for good."));

  adw_message_dialog_set_response_label (dialog, "close", _ ("_Cancel"));
  adw_message_dialog_add_response (dialog, "accept", _ ("_Empty Trash"));
  adw_message_dialog_set_response_appearance (dialog, "accept", ADW_RESPONSE_DESTRUCTIVE);
  apply_if_accepted (
    UC_BROWSER (widget),
    (UcChange){ UC_CHANGE_EMPTY_TRASH, .trashed_by = g_get_real_time () / G_USEC_PER_SEC }, dialog);
}

static void
show_row_menu (GtkWidget *widget, const char *name, GVariant *parameter)
{
  UcBrowser *self = UC_BROWSER (widget);
  GtkWidget *row = gtk_widget_get_focus_child (GTK_WIDGET (self->list));
  graphene_rect_t bounds;

  if (row == NULL || !gtk_widget_compute_bounds (row, widget, &bounds))
    return;
  gtk_popover_set_pointing_to (self->row_menu, &(GdkRectangle){ (int) (bounds.size.width / 2),
                                                                (int) bounds.origin.y, 1,
                                                                (int) bounds.size.height });
  gtk_popover_popup (self->row_menu);
}

typedef enum {
  NEEDS_CATALOG,
  NEEDS_SELECTION,
  NEEDS_LIVE_SELECTION,
  NEEDS_TRASHED_SELECTION,
  NEEDS_ORDERED_SELECTION,
  NEEDS_COLLECTION,
  NEEDS_TRASH,
  N_NEEDS,
} Need;

static const UcAction actions[] = {
  { "browser.trash", trash, NEEDS_LIVE_SELECTION },
  { "browser.restore", restore, NEEDS_TRASHED_SELECTION },
  { "browser.duplicate", duplicate, NEEDS_LIVE_SELECTION },
  { "browser.tag", tag, NEEDS_LIVE_SELECTION },
  { "browser.untag", untag, NEEDS_LIVE_SELECTION },
  { "browser.move", move, NEEDS_LIVE_SELECTION },
  { "browser.move-out", move_out, NEEDS_LIVE_SELECTION },
  { "browser.move-earlier", shift, NEEDS_ORDERED_SELECTION },
  { "browser.move-later", shift, NEEDS_ORDERED_SELECTION },
  { "browser.export", export_selected, NEEDS_SELECTION, "s" },
  { "browser.show-menu", show_row_menu, NEEDS_SELECTION },
  { "browser.new-collection", new_collection, NEEDS_CATALOG },
  { "browser.rename-collection", rename_collection, NEEDS_COLLECTION },
  { "browser.delete-collection", delete_collection, NEEDS_COLLECTION },
  { "browser.export-collection", export_collection, NEEDS_COLLECTION, "s" },
  { "browser.empty-trash", empty_trash, NEEDS_TRASH },
  { NULL },
};

void
uc_browser_install_actions (GtkWidgetClass *widget_class)
{
  uc_actions_install (actions, widget_class);
}

void
uc_browser_update_actions (UcBrowser *self)
{
  gboolean met[N_NEEDS] = { FALSE };

  if (self->dungeon_list != NULL && uc_dungeon_list_get_catalog (self->dungeon_list) != NULL) {
    const UcQuery *query = get_query (self);

    met[NEEDS_CATALOG] = TRUE;
    met[NEEDS_SELECTION] = self->n_selected > 0;
    met[NEEDS_LIVE_SELECTION] = met[NEEDS_SELECTION] && !query->in_trash;
    met[NEEDS_TRASHED_SELECTION] = met[NEEDS_SELECTION] && query->in_trash;
    met[NEEDS_ORDERED_SELECTION] = met[NEEDS_SELECTION] && uc_browser_can_reorder (self);
    met[NEEDS_COLLECTION] = query->collection != 0;
    met[NEEDS_TRASH] = query->in_trash && uc_dungeon_list_get_ids (self->dungeon_list)->len > 0;
  }
  uc_actions_update (actions, GTK_WIDGET (self), met);
}
