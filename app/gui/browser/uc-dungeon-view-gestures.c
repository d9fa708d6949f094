#include "uc-dungeon-view-private.h"
#include "uc-feedback.h"

#include <glib/gi18n.h>

enum { ROW_MARGIN = 8, CARD_MARGIN = 14 };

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

void
uc_dungeon_view_attach_gestures (UcDungeonView *self)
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
