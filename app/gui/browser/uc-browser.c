#include "uc-browser-private.h"
#include "uc-dungeon-row.h"
#include "uc-error.h"
#include "uc-filter-popover.h"
#include "uc-resources.h"
#include "uc-text.h"

#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE (UcBrowser, uc_browser, GTK_TYPE_BOX)

static void
show_notice (UcBrowser *self, const char *title, const char *advice)
{
  g_autofree char *sentence = uc_text_capitalize (advice);
  g_autofree char *markup = g_markup_escape_text (sentence, -1);

  adw_status_page_set_title (self->notice, title);
  adw_status_page_set_description (self->notice, markup);
  gtk_stack_set_visible_child_name (self->stack, "notice");
}

static void
update_page (UcBrowser *self)
{
  const UcQuery *query = uc_dungeon_list_get_query (self->dungeon_list);
  const GError *error = uc_dungeon_list_get_error (self->dungeon_list);
  const gboolean is_narrowed = query->search != NULL || uc_query_has_filters (query);

  gtk_widget_set_visible (self->recover_button,
                          g_error_matches (error, UC_ERROR, UC_ERROR_DAMAGED));
  gtk_widget_set_visible (self->clear_button, error != NULL || is_narrowed);
  gtk_button_set_label (GTK_BUTTON (self->clear_button),
                        error != NULL ? _ ("_Retry") : _ ("C_lear Search and Filters"));
  if (error != NULL)
    show_notice (self, _ ("Cannot Read the Archive"), error->message);
  else if (uc_dungeon_list_get_ids (self->dungeon_list)->len > 0)
    gtk_stack_set_visible_child_name (self->stack, "list");
  else if (is_narrowed)
    show_notice (self, _ ("No Matches"), _ ("Try other words, or fewer filters."));
  else if (query->in_trash)
    show_notice (self, _ ("The Trash Is Empty"),
                 _ ("Dungeons that you delete wait here until you empty it."));
  else if (query->collection != 0)
    show_notice (self, _ ("Empty Collection"),
                 _ ("Press New, or select dungeons elsewhere and choose Move to Collection."));
  else
    show_notice (self, _ ("No Dungeons"), _ ("Press New, or drop judge files on this window."));
}

static void
update_count (UcBrowser *self)
{
  g_autoptr (GArray) selected = uc_selection_list_ids (self->selection);
  const guint n_listed = uc_dungeon_list_get_ids (self->dungeon_list)->len;
  g_autofree char *text = NULL;

  self->n_selected = selected->len;
  if (selected->len > 1)
    text = g_strdup_printf (_ ("%u of %u selected"), selected->len, n_listed);
  else
    text = g_strdup_printf (ngettext ("%u dungeon", "%u dungeons", n_listed), n_listed);
  gtk_label_set_text (self->count, text);
  uc_browser_update_actions (self);
}

static void
reveal (UcBrowser *self)
{
  const guint position =
    self->to_reveal != 0 ? uc_dungeon_list_find (self->dungeon_list, self->to_reveal) : G_MAXUINT;

  if (position < uc_dungeon_list_get_ids (self->dungeon_list)->len &&
      gtk_widget_get_height (GTK_WIDGET (self->list)) > 0) {
    self->to_reveal = 0;
    gtk_widget_activate_action (GTK_WIDGET (self->list), "list.scroll-to-item", "u", position);
  }
}

/* GTK leaves the focus in a removed row until the next frame, and keys go nowhere meanwhile. */
static void
keep_focus (UcBrowser *self)
{
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));
  GtkWidget *focus = root != NULL ? gtk_root_get_focus (root) : NULL;

  if (focus != NULL && gtk_widget_get_root (focus) == NULL)
    uc_browser_focus_list (self);
}

static void
on_refreshed (UcBrowser *self)
{
  update_page (self);
  update_count (self);
  keep_focus (self);
  reveal (self);
}

static gboolean
reveal_in_next_frame (GtkWidget *list, GdkFrameClock *clock, gpointer user_data)
{
  reveal (user_data);
  return G_SOURCE_REMOVE;
}

/* A list cannot scroll to a row before it has been given its size. */
static void
on_list_resized (UcBrowser *self)
{
  if (self->to_reveal != 0)
    gtk_widget_add_tick_callback (GTK_WIDGET (self->list), reveal_in_next_frame, self, NULL);
}

static void
on_picked (UcBrowser *self)
{
  g_autoptr (GArray) selected = uc_selection_list_ids (self->selection);

  self->to_reveal = 0;
  if (selected->len == 1 && g_array_index (selected, UcId, 0) != self->followed) {
    self->followed = g_array_index (selected, UcId, 0);
    uc_session_open (self->session, self->followed, UC_INTENT_BROWSE);
  }
  update_count (self);
}

static void
follow_session (UcBrowser *self)
{
  if (uc_session_get_id (self->session) == self->followed)
    return;
  self->followed = self->to_reveal = uc_session_get_id (self->session);
  uc_selection_set_only (self->selection, self->followed);
  update_count (self);
  reveal (self);
}

/* What was just made or imported must not be hidden by an old search. */
static void
on_opened (UcBrowser *self, UcIntent intent)
{
  if (intent == UC_INTENT_NEW || intent == UC_INTENT_IMPORTED)
    uc_query_bar_clear (self->query_bar);
  if (intent == UC_INTENT_IMPORTED ||
      (intent == UC_INTENT_NEW && uc_dungeon_list_get_query (self->dungeon_list)->in_trash))
    uc_query_bar_show_all (self->query_bar);
}

/* The selected ids may be those of other dungeons now. */
static void
on_reopened (UcBrowser *self)
{
  uc_selection_set_only (self->selection, self->followed);
  update_count (self);
}

static void
on_row_setup (UcBrowser *self, GtkListItem *item)
{
  gtk_list_item_set_child (item, uc_dungeon_row_new (uc_session_get_queue (self->session)));
}

static void
on_row_bind (UcBrowser *self, GtkListItem *item)
{
  uc_dungeon_row_set_item (UC_DUNGEON_ROW (gtk_list_item_get_child (item)),
                           gtk_list_item_get_item (item));
}

static void
on_row_activated (UcBrowser *self, guint position)
{
  uc_session_open (self->session, uc_dungeon_list_get_id (self->dungeon_list, position),
                   UC_INTENT_RESUME);
}

static void
on_clear_clicked (UcBrowser *self)
{
  if (uc_dungeon_list_get_error (self->dungeon_list) != NULL)
    uc_dungeon_list_set_query (self->dungeon_list, uc_dungeon_list_get_query (self->dungeon_list));
  else
    uc_query_bar_clear (self->query_bar);
}

void
uc_browser_start (UcBrowser *self, UcJobOverlay *job_overlay)
{
  g_return_if_fail (UC_IS_BROWSER (self));

  UcSession *session = uc_job_overlay_get_session (job_overlay);
  UcArchiveQueue *queue = uc_session_get_queue (session);

  self->job_overlay = job_overlay;
  self->session = g_object_ref (session);
  self->dungeon_list = uc_dungeon_list_new (queue);
  self->selection = uc_selection_new (self->dungeon_list);
  gtk_list_view_set_model (self->list, GTK_SELECTION_MODEL (self->selection));
  uc_query_bar_set_dungeon_list (self->query_bar, self->dungeon_list, queue);

  g_signal_connect_object (self->dungeon_list, "refreshed", G_CALLBACK (on_refreshed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->selection, "picked", G_CALLBACK (on_picked), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (queue, "reopened", G_CALLBACK (on_reopened), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "status-changed", G_CALLBACK (follow_session), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "opened", G_CALLBACK (on_opened), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self->list)), "changed",
                           G_CALLBACK (on_list_resized), self, G_CONNECT_SWAPPED);
}

UcDungeonList *
uc_browser_get_dungeon_list (UcBrowser *self)
{
  g_return_val_if_fail (UC_IS_BROWSER (self), NULL);

  return self->dungeon_list;
}

GArray *
uc_browser_list_selected (UcBrowser *self)
{
  g_return_val_if_fail (UC_IS_BROWSER (self), NULL);

  return uc_selection_list_ids (self->selection);
}

void
uc_browser_focus_search (UcBrowser *self)
{
  g_return_if_fail (UC_IS_BROWSER (self));

  uc_query_bar_focus_search (self->query_bar);
}

/* On the selected row if it is at hand, so that the arrows go on from there. */
void
uc_browser_focus_list (UcBrowser *self)
{
  g_return_if_fail (UC_IS_BROWSER (self));

  for (GtkWidget *row = gtk_widget_get_first_child (GTK_WIDGET (self->list)); row != NULL;
       row = gtk_widget_get_next_sibling (row))
    if (gtk_widget_get_state_flags (row) & GTK_STATE_FLAG_SELECTED && gtk_widget_grab_focus (row))
      return;
  if (!gtk_widget_child_focus (GTK_WIDGET (self->stack), GTK_DIR_TAB_FORWARD))
    uc_browser_focus_search (self);
}

static void
uc_browser_finalize (GObject *object)
{
  UcBrowser *self = UC_BROWSER (object);

  g_clear_object (&self->actions);
  g_clear_object (&self->selection);
  g_clear_object (&self->dungeon_list);
  g_clear_object (&self->session);

  G_OBJECT_CLASS (uc_browser_parent_class)->finalize (object);
}

static void
uc_browser_class_init (UcBrowserClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = uc_browser_finalize;

  g_type_ensure (UC_TYPE_QUERY_BAR);
  gtk_widget_class_set_template_from_resource (widget_class, UC_RESOURCE ("ui/browser.ui"));
  gtk_widget_class_bind_template_child (widget_class, UcBrowser, query_bar);
  gtk_widget_class_bind_template_child (widget_class, UcBrowser, stack);
  gtk_widget_class_bind_template_child (widget_class, UcBrowser, list);
  gtk_widget_class_bind_template_child (widget_class, UcBrowser, notice);
  gtk_widget_class_bind_template_child (widget_class, UcBrowser, recover_button);
  gtk_widget_class_bind_template_child (widget_class, UcBrowser, clear_button);
  gtk_widget_class_bind_template_child (widget_class, UcBrowser, count);
  gtk_widget_class_bind_template_child (widget_class, UcBrowser, row_menu);
  gtk_widget_class_bind_template_callback (widget_class, on_row_setup);
  gtk_widget_class_bind_template_callback (widget_class, on_row_bind);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_clear_clicked);
  gtk_widget_class_bind_template_callback (widget_class, uc_browser_focus_list);
}

static void
uc_browser_init (UcBrowser *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  uc_browser_add_actions (self);
  uc_browser_attach_gestures (self);
  uc_browser_update_actions (self);
}
