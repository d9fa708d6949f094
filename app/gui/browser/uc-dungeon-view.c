#include "uc-dungeon-view-private.h"
#include "uc-error.h"
#include "uc-feedback.h"
#include "uc-resources.h"

#include <glib/gi18n.h>

/* GTK binds 30 rows of this many cards, whatever it shows. */
enum { MAX_COLUMNS = 8 };

G_DEFINE_FINAL_TYPE (UcDungeonView, uc_dungeon_view, GTK_TYPE_BOX)

static void
show_notice (UcDungeonView *self, const char *title, const char *advice)
{
  adw_status_page_set_title (self->notice, title);
  uc_status_page_explain (self->notice, advice);
  gtk_stack_set_visible_child_name (self->stack, "notice");
}

static void
update_page (UcDungeonView *self)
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
reveal (UcDungeonView *self)
{
  const guint position =
    self->to_reveal != 0 ? uc_dungeon_list_find (self->dungeon_list, self->to_reveal) : G_MAXUINT;
  g_autoptr (GArray) selected = NULL;

  if (position >= uc_dungeon_list_get_ids (self->dungeon_list)->len ||
      !gtk_widget_get_mapped (self->list) || gtk_widget_get_height (self->list) == 0)
    return;

  selected = uc_selection_list_ids (uc_browser_get_selection (self->browser));
  /* Only what the view selects itself becomes the start of a range for Shift. */
  if (selected->len == 1 && g_array_index (selected, UcId, 0) == self->to_reveal)
    gtk_widget_activate_action (self->list, "list.select-item", "(ubb)", position, FALSE, FALSE);
  self->to_reveal = 0;
  gtk_widget_activate_action (self->list, "list.scroll-to-item", "u", position);
  if (gtk_widget_get_focus_child (self->list) != NULL &&
      gtk_widget_get_state_flags (self->list) & GTK_STATE_FLAG_FOCUS_WITHIN)
    uc_dungeon_view_focus (self);
}

/* GTK leaves the focus in a removed row until the next frame, and keys go nowhere meanwhile. */
static void
keep_focus (UcDungeonView *self)
{
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));
  GtkWidget *focus = root != NULL ? gtk_root_get_focus (root) : NULL;

  if (focus != NULL && gtk_widget_get_root (focus) == NULL &&
      gtk_widget_get_mapped (GTK_WIDGET (self)) && !uc_dungeon_view_focus (self))
    gtk_widget_child_focus (gtk_widget_get_parent (GTK_WIDGET (self)), GTK_DIR_TAB_FORWARD);
}

static gboolean
reveal_in_next_frame (GtkWidget *list, GdkFrameClock *clock, gpointer user_data)
{
  reveal (user_data);
  return G_SOURCE_REMOVE;
}

/* A list cannot scroll to a row before it has been given its size. */
static void
on_list_resized (UcDungeonView *self)
{
  if (self->to_reveal != 0)
    gtk_widget_add_tick_callback (self->list, reveal_in_next_frame, self, NULL);
}

static void
on_refreshed (UcDungeonView *self)
{
  update_page (self);
  keep_focus (self);
  reveal (self);
}

static void
on_reveal (UcDungeonView *self, UcId id)
{
  self->to_reveal = id;
  reveal (self);
}

/* Right after a double click, and not during it: GTK ends the click by focusing its row. */
static gboolean
open_activated (gpointer data)
{
  UcDungeonView *self = data;

  self->activation_source = 0;
  uc_workspace_open (uc_browser_get_workspace (self->browser), self->activated, UC_INTENT_RESUME);
  return G_SOURCE_REMOVE;
}

static void
on_activated (UcDungeonView *self, guint position)
{
  self->activated = uc_dungeon_list_get_id (self->dungeon_list, position);
  if (self->activation_source == 0)
    self->activation_source = g_idle_add_full (G_PRIORITY_HIGH, open_activated, self, NULL);
}

static void
show_row_menu (GtkWidget *widget, const char *name, GVariant *parameter)
{
  UcDungeonView *self = UC_DUNGEON_VIEW (widget);
  GtkWidget *row = gtk_widget_get_focus_child (self->list);
  g_autoptr (GArray) selected = uc_selection_list_ids (uc_browser_get_selection (self->browser));
  graphene_rect_t bounds;

  if (selected->len == 0 || row == NULL || !gtk_widget_compute_bounds (row, widget, &bounds))
    return;
  gtk_popover_set_pointing_to (
    self->row_menu, &(GdkRectangle){ (int) (bounds.origin.x + bounds.size.width / 2),
                                     (int) (bounds.origin.y + bounds.size.height / 2), 1, 1 });
  gtk_popover_popup (self->row_menu);
}

static GtkWidget *
make_list (UcBrowser *browser, UcRowStyle style)
{
  GtkListItemFactory *factory =
    uc_dungeon_row_factory_new (uc_browser_get_workspace (browser), style);
  GtkSelectionModel *selection =
    GTK_SELECTION_MODEL (g_object_ref (uc_browser_get_selection (browser)));
  GtkWidget *list;

  if (style == UC_STYLE_ROW) {
    list = gtk_list_view_new (selection, factory);
    gtk_widget_add_css_class (list, "navigation-sidebar");
    gtk_widget_add_css_class (list, "dungeons");
  } else {
    list = gtk_grid_view_new (selection, factory);
    gtk_grid_view_set_max_columns (GTK_GRID_VIEW (list), MAX_COLUMNS);
    gtk_widget_add_css_class (list, "cards");
  }
  gtk_accessible_update_property (GTK_ACCESSIBLE (list), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Dungeons"), -1);
  return list;
}

void
uc_dungeon_view_start (UcDungeonView *self, UcBrowser *browser, UcRowStyle style)
{
  g_return_if_fail (UC_IS_DUNGEON_VIEW (self));

  self->browser = g_object_ref (browser);
  self->dungeon_list = uc_browser_get_dungeon_list (browser);
  self->list = make_list (browser, style);
  gtk_scrolled_window_set_child (self->scroller, self->list);
  uc_dungeon_view_attach_gestures (self);

  g_signal_connect_swapped (self->list, "activate", G_CALLBACK (on_activated), self);
  g_signal_connect_object (self->dungeon_list, "refreshed", G_CALLBACK (on_refreshed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (browser, "reveal", G_CALLBACK (on_reveal), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (gtk_scrolled_window_get_vadjustment (self->scroller), "changed",
                           G_CALLBACK (on_list_resized), self, G_CONNECT_SWAPPED);
  if (uc_dungeon_list_get_catalog (self->dungeon_list) != NULL)
    update_page (self);
}

void
uc_dungeon_view_reveal_open (UcDungeonView *self)
{
  g_return_if_fail (UC_IS_DUNGEON_VIEW (self));

  self->to_reveal = uc_workspace_get_id (uc_browser_get_workspace (self->browser));
  reveal (self);
  on_list_resized (self);
}

gboolean
uc_dungeon_view_focus (UcDungeonView *self)
{
  g_return_val_if_fail (UC_IS_DUNGEON_VIEW (self), FALSE);

  for (GtkWidget *row = gtk_widget_get_first_child (self->list); row != NULL;
       row = gtk_widget_get_next_sibling (row))
    if (gtk_widget_get_state_flags (row) & GTK_STATE_FLAG_SELECTED && gtk_widget_grab_focus (row))
      return TRUE;
  return gtk_widget_child_focus (GTK_WIDGET (self->stack), GTK_DIR_TAB_FORWARD);
}

static void
uc_dungeon_view_finalize (GObject *object)
{
  g_clear_handle_id (&UC_DUNGEON_VIEW (object)->activation_source, g_source_remove);
  g_clear_object (&UC_DUNGEON_VIEW (object)->browser);

  G_OBJECT_CLASS (uc_dungeon_view_parent_class)->finalize (object);
}

static void
uc_dungeon_view_class_init (UcDungeonViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = uc_dungeon_view_finalize;
  gtk_widget_class_install_action (widget_class, "view.show-menu", NULL, show_row_menu);

  gtk_widget_class_set_template_from_resource (widget_class, UC_RESOURCE ("ui/dungeon-view.ui"));
  gtk_widget_class_bind_template_child (widget_class, UcDungeonView, stack);
  gtk_widget_class_bind_template_child (widget_class, UcDungeonView, scroller);
  gtk_widget_class_bind_template_child (widget_class, UcDungeonView, notice);
  gtk_widget_class_bind_template_child (widget_class, UcDungeonView, recover_button);
  gtk_widget_class_bind_template_child (widget_class, UcDungeonView, clear_button);
  gtk_widget_class_bind_template_child (widget_class, UcDungeonView, row_menu);
}

static void
uc_dungeon_view_init (UcDungeonView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
