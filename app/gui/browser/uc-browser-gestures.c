#include "uc-browser-private.h"
#include "uc-dungeon-row.h"
#include "uc-feedback.h"

enum { ROW_MARGIN = 8 };

static UcDungeonRow *
pick_row (UcBrowser *self, double x, double y)
{
  GtkWidget *widget = gtk_widget_pick (GTK_WIDGET (self->list), x, y, GTK_PICK_DEFAULT);

  while (widget != NULL && gtk_widget_get_parent (widget) != GTK_WIDGET (self->list))
    widget = gtk_widget_get_parent (widget);
  widget = widget != NULL ? gtk_widget_get_first_child (widget) : NULL;
  return UC_IS_DUNGEON_ROW (widget) ? UC_DUNGEON_ROW (widget) : NULL;
}

/* A gesture on a row outside the selection is about that row alone. */
static UcDungeonRow *
claim_row (UcBrowser *self, double x, double y)
{
  UcDungeonRow *row = pick_row (self, x, y);

  if (row != NULL && !uc_selection_contains (self->selection, uc_dungeon_row_get_id (row)))
    gtk_selection_model_select_item (
      GTK_SELECTION_MODEL (self->selection),
      uc_dungeon_list_find (self->dungeon_list, uc_dungeon_row_get_id (row)), TRUE);
  return row;
}

static void
on_secondary_click (UcBrowser *self, int n_presses, double x, double y)
{
  graphene_point_t point;

  if (claim_row (self, x, y) == NULL ||
      !gtk_widget_compute_point (GTK_WIDGET (self->list), GTK_WIDGET (self),
                                 &GRAPHENE_POINT_INIT (x, y), &point))
    return;
  gtk_popover_set_pointing_to (self->row_menu,
                               &(GdkRectangle){ (int) point.x, (int) point.y, 1, 1 });
  gtk_popover_popup (self->row_menu);
}

static GdkContentProvider *
on_drag_prepare (UcBrowser *self, double x, double y, GtkDragSource *source)
{
  UcDungeonRow *row = uc_browser_can_reorder (self) ? claim_row (self, x, y) : NULL;
  g_autoptr (GdkPaintable) icon = NULL;

  if (row == NULL)
    return NULL;
  icon = gtk_widget_paintable_new (GTK_WIDGET (row));
  gtk_drag_source_set_icon (source, icon, 0, 0);
  /* Only a token, which holds no reference: what moves is the selection. */
  return gdk_content_provider_new_typed (G_TYPE_POINTER, self);
}

static gboolean
is_in_lower_half (UcBrowser *self, UcDungeonRow *row, double y)
{
  graphene_rect_t bounds;

  return gtk_widget_compute_bounds (GTK_WIDGET (row), GTK_WIDGET (self->list), &bounds) &&
         y > bounds.origin.y + bounds.size.height / 2;
}

/* The position that rows dropped here go before. Below the last row, that is the end. */
static guint
find_gap (UcBrowser *self, double x, double y)
{
  UcDungeonRow *row = pick_row (self, x, y);

  /* Between two rows there is a little margin. */
  if (row == NULL)
    row = pick_row (self, gtk_widget_get_width (GTK_WIDGET (self->list)) / 2.0, y + ROW_MARGIN);
  if (row == NULL)
    return uc_dungeon_list_get_ids (self->dungeon_list)->len;
  return uc_dungeon_list_find (self->dungeon_list, uc_dungeon_row_get_id (row)) +
         (is_in_lower_half (self, row, y) ? 1 : 0);
}

static void
mark_gap (UcBrowser *self, UcId above, UcId below)
{
  for (GtkWidget *item = gtk_widget_get_first_child (GTK_WIDGET (self->list)); item != NULL;
       item = gtk_widget_get_next_sibling (item)) {
    GtkWidget *row = gtk_widget_get_first_child (item);
    const UcId id = UC_IS_DUNGEON_ROW (row) ? uc_dungeon_row_get_id (UC_DUNGEON_ROW (row)) : 0;

    uc_widget_set_class (item, "above-gap", id != 0 && id == above);
    uc_widget_set_class (item, "below-gap", id != 0 && id == below);
  }
}

static gboolean
accepts (UcBrowser *self, const GValue *value)
{
  return value != NULL && g_value_get_pointer (value) == self && uc_browser_can_reorder (self);
}

static GdkDragAction
on_drag_motion (UcBrowser *self, double x, double y, GtkDropTarget *target)
{
  const guint gap = find_gap (self, x, y);

  if (!accepts (self, gtk_drop_target_get_value (target)))
    return 0;
  mark_gap (self, uc_dungeon_list_get_id (self->dungeon_list, gap - 1),
            uc_dungeon_list_get_id (self->dungeon_list, gap));
  return GDK_ACTION_MOVE;
}

static void
on_drag_leave (UcBrowser *self)
{
  mark_gap (self, 0, 0);
}

static gboolean
on_drop (UcBrowser *self, const GValue *value, double x, double y)
{
  mark_gap (self, 0, 0);
  if (!accepts (self, value))
    return FALSE;
  uc_browser_reorder (self, find_gap (self, x, y));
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
uc_browser_attach_gestures (UcBrowser *self)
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
  g_signal_connect_swapped (target, "motion", G_CALLBACK (on_drag_motion), self);
  g_signal_connect_swapped (target, "leave", G_CALLBACK (on_drag_leave), self);
  g_signal_connect_swapped (target, "drop", G_CALLBACK (on_drop), self);

  gtk_widget_add_controller (GTK_WIDGET (self->list), GTK_EVENT_CONTROLLER (click));
  gtk_widget_add_controller (GTK_WIDGET (self->list), GTK_EVENT_CONTROLLER (source));
  gtk_widget_add_controller (GTK_WIDGET (self->list), GTK_EVENT_CONTROLLER (target));
}
