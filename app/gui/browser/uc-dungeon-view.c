#include "uc-dungeon-view.h"

#include "uc-error.h"
#include "uc-feedback.h"
#include "uc-resources.h"

#include <glib/gi18n.h>

struct _UcDungeonView {
  GtkBox parent_instance;

  GtkStack *stack;
  GtkScrolledWindow *scroller;
  GtkWidget *list; /* A GtkListView or a GtkGridView. */
  AdwStatusPage *notice;
  GtkWidget *recover_button;
  GtkWidget *clear_button;
  GtkPopover *row_menu;

  UcBrowser *browser;
  UcDungeonList *dungeon_list;
  UcId to_reveal; /* To scroll to, once it is listed. */
  UcId revealed;
  gint64 revealed_frame;
  UcId activated;
  guint activation_source;
};

enum { ROW_MARGIN = 8, CARD_MARGIN = 14 };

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

/* A row that has just been added has no height yet, so GTK stops short of it. */
static gboolean
scroll_after_layout (GtkWidget *list, GdkFrameClock *clock, gpointer user_data)
{
  UcDungeonView *self = user_data;
  guint position;

  if (gdk_frame_clock_get_frame_counter (clock) < self->revealed_frame + 2)
    return G_SOURCE_CONTINUE;
  position = uc_dungeon_list_find (self->dungeon_list, self->revealed);
  if (position < uc_dungeon_list_get_ids (self->dungeon_list)->len)
    gtk_widget_activate_action (list, "list.scroll-to-item", "u", position);
  return G_SOURCE_REMOVE;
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

  self->revealed = self->to_reveal;
  selected = uc_selection_list_ids (uc_browser_get_selection (self->browser));
  /* Only what the view selects itself becomes the start of a range for Shift. */
  if (selected->len == 1 && g_array_index (selected, UcId, 0) == self->to_reveal)
    gtk_widget_activate_action (self->list, "list.select-item", "(ubb)", position, FALSE, FALSE);
  self->revealed_frame =
    gdk_frame_clock_get_frame_counter (gtk_widget_get_frame_clock (self->list));
  self->to_reveal = 0;
  gtk_widget_activate_action (self->list, "list.scroll-to-item", "u", position);
  gtk_widget_add_tick_callback (self->list, scroll_after_layout, self, NULL);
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

static gboolean
can_reorder (UcDungeonView *self)
{
  return uc_query_is_in_own_order (uc_dungeon_list_get_query (self->dungeon_list));
}

static UcDungeonRow *
pick_row (UcDungeonView *self, double x, double y)
{
  GtkWidget *widget = gtk_widget_pick (self->list, x, y, GTK_PICK_DEFAULT);

  while (widget != NULL && gtk_widget_get_parent (widget) != self->list)
    widget = gtk_widget_get_parent (widget);
  widget = widget != NULL ? gtk_widget_get_first_child (widget) : NULL;
  return UC_IS_DUNGEON_ROW (widget) ? UC_DUNGEON_ROW (widget) : NULL;
}

/* A gesture on a row outside the selection is about that row alone. */
static UcDungeonRow *
claim_row (UcDungeonView *self, double x, double y)
{
  UcDungeonRow *row = pick_row (self, x, y);

  if (row != NULL && !uc_selection_contains (uc_browser_get_selection (self->browser),
                                             uc_dungeon_row_get_id (row)))
    gtk_selection_model_select_item (
      GTK_SELECTION_MODEL (uc_browser_get_selection (self->browser)),
      uc_dungeon_list_find (self->dungeon_list, uc_dungeon_row_get_id (row)), TRUE);
  return row;
}

static void
on_secondary_click (UcDungeonView *self, int n_presses, double x, double y)
{
  graphene_point_t point;

  if (claim_row (self, x, y) == NULL ||
      !gtk_widget_compute_point (self->list, GTK_WIDGET (self), &GRAPHENE_POINT_INIT (x, y),
                                 &point))
    return;
  gtk_popover_set_pointing_to (self->row_menu,
                               &(GdkRectangle){ (int) point.x, (int) point.y, 1, 1 });
  gtk_popover_popup (self->row_menu);
}

/* A label, since a card would hide the place where it is to be dropped. */
static void
on_drag_begin (UcDungeonView *self, GdkDrag *drag)
{
  g_autoptr (GArray) ids = uc_selection_list_ids (uc_browser_get_selection (self->browser));
  g_autofree char *text =
    g_strdup_printf (ngettext ("%u dungeon", "%u dungeons", ids->len), ids->len);
  GtkWidget *label = gtk_label_new (text);

  gtk_widget_add_css_class (label, "drag-label");
  gtk_drag_icon_set_child (GTK_DRAG_ICON (gtk_drag_icon_get_for_drag (drag)), label);
}

static GdkContentProvider *
on_drag_prepare (UcDungeonView *self, double x, double y, GtkDragSource *source)
{
  /* Cards can be dropped on the gallery's sidebar too. */
  UcDungeonRow *row =
    can_reorder (self) || GTK_IS_GRID_VIEW (self->list) ? claim_row (self, x, y) : NULL;

  if (row == NULL)
    return NULL;
  /* Only a token, which holds no reference: what moves is the selection. */
  return gdk_content_provider_new_typed (G_TYPE_POINTER, self->browser);
}

static gboolean
is_in_later_half (UcDungeonView *self, UcDungeonRow *row, double x, double y)
{
  graphene_rect_t bounds;

  if (!gtk_widget_compute_bounds (GTK_WIDGET (row), self->list, &bounds))
    return FALSE;
  if (GTK_IS_GRID_VIEW (self->list))
    return x > bounds.origin.x + bounds.size.width / 2;
  return y > bounds.origin.y + bounds.size.height / 2;
}

/* The position that rows dropped here go before. Below the last row, that is the end. @neighbor is
 * set to the position of the row that they are dropped on. */
static guint
find_gap (UcDungeonView *self, double x, double y, guint *neighbor)
{
  UcDungeonRow *row = pick_row (self, x, y);

  /* Between two rows or cards there is a little margin, or a heading. */
  for (int i = 1; i < 8 && row == NULL && GTK_IS_GRID_VIEW (self->list); i++)
    row = pick_row (self, x + (i & 4 ? -CARD_MARGIN : CARD_MARGIN) * (i & 1),
                    y + (i & 2 ? CARD_MARGIN : 0));
  for (int i = 1; i < 6 && row == NULL && GTK_IS_LIST_VIEW (self->list); i++)
    row = pick_row (self, gtk_widget_get_width (self->list) / 2.0, y + i * ROW_MARGIN);
  *neighbor =
    uc_dungeon_list_find (self->dungeon_list, row != NULL ? uc_dungeon_row_get_id (row) : 0);
  return *neighbor + (row != NULL && is_in_later_half (self, row, x, y) ? 1 : 0);
}

static void
mark_gap (UcDungeonView *self, UcId above, UcId below)
{
  for (GtkWidget *item = gtk_widget_get_first_child (self->list); item != NULL;
       item = gtk_widget_get_next_sibling (item)) {
    GtkWidget *row = gtk_widget_get_first_child (item);
    const UcId id = UC_IS_DUNGEON_ROW (row) ? uc_dungeon_row_get_id (UC_DUNGEON_ROW (row)) : 0;

    uc_widget_set_class (item, "above-gap", id != 0 && id == above);
    uc_widget_set_class (item, "below-gap", id != 0 && id == below);
  }
}

gboolean
uc_drag_holds_selection (const GValue *value, UcBrowser *browser)
{
  return value != NULL && g_value_get_pointer (value) == browser;
}

static gboolean
accepts (UcDungeonView *self, const GValue *value)
{
  return uc_drag_holds_selection (value, self->browser) && can_reorder (self);
}

static GdkDragAction
on_drag_motion (UcDungeonView *self, double x, double y, GtkDropTarget *target)
{
  const guint n_listed = uc_dungeon_list_get_ids (self->dungeon_list)->len;
  guint neighbor;
  const guint gap = find_gap (self, x, y, &neighbor);

  if (!accepts (self, gtk_drop_target_get_value (target)))
    return 0;
  mark_gap (self,
            neighbor < gap || gap == n_listed ? uc_dungeon_list_get_id (self->dungeon_list, gap - 1)
                                              : 0,
            neighbor == gap ? uc_dungeon_list_get_id (self->dungeon_list, gap) : 0);
  return GDK_ACTION_MOVE;
}

static void
on_drag_leave (UcDungeonView *self)
{
  mark_gap (self, 0, 0);
}

static gboolean
on_drop (UcDungeonView *self, const GValue *value, double x, double y)
{
  guint neighbor;
  const guint gap = find_gap (self, x, y, &neighbor);

  mark_gap (self, 0, 0);
  if (!accepts (self, value))
    return FALSE;
  uc_browser_reorder (self->browser, gap, neighbor);
  return TRUE;
}

/* In GTK 4.22 a drag source starts a timer at each press, but stops only the last when finalized.
 * The others would write to freed memory. Object data is dropped after GTK has stopped its one. */
static void
stop_forgotten_timers (gpointer drag_source)
{
  while (g_source_remove_by_user_data (drag_source))
    ;
}

/* Lets dungeons be dragged, and gives them their context menu. */
static void
attach_gestures (UcDungeonView *self)
{
  GtkGesture *click = gtk_gesture_click_new ();
  GtkDragSource *source = gtk_drag_source_new ();
  GtkDropTarget *target = gtk_drop_target_new (G_TYPE_POINTER, GDK_ACTION_MOVE);

  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (click), GDK_BUTTON_SECONDARY);
  gtk_drag_source_set_actions (source, GDK_ACTION_MOVE);
  gtk_drop_target_set_preload (target, TRUE);
  g_object_set_data_full (G_OBJECT (source), "uc-timers", source, stop_forgotten_timers);
  g_signal_connect_swapped (click, "released", G_CALLBACK (on_secondary_click), self);
  g_signal_connect_swapped (source, "prepare", G_CALLBACK (on_drag_prepare), self);
  g_signal_connect_swapped (source, "drag-begin", G_CALLBACK (on_drag_begin), self);
  g_signal_connect_swapped (target, "motion", G_CALLBACK (on_drag_motion), self);
  g_signal_connect_swapped (target, "leave", G_CALLBACK (on_drag_leave), self);
  g_signal_connect_swapped (target, "drop", G_CALLBACK (on_drop), self);

  gtk_widget_add_controller (self->list, GTK_EVENT_CONTROLLER (click));
  gtk_widget_add_controller (self->list, GTK_EVENT_CONTROLLER (source));
  gtk_widget_add_controller (self->list, GTK_EVENT_CONTROLLER (target));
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
  attach_gestures (self);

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
