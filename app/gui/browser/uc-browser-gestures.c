#include "uc-browser-private.h"
#include "uc-dungeon-row.h"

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
    gtk_selection_model_select_item (GTK_SELECTION_MODEL (self->selection),
                                     uc_listing_find (self->listing, uc_dungeon_row_get_id (row)),
                                     TRUE);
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
  return gdk_content_provider_new_typed (UC_TYPE_SELECTION, self->selection);
}

static gboolean
on_drop (UcBrowser *self, const GValue *value, double x, double y)
{
  UcDungeonRow *row = pick_row (self, x, y);
  guint position = G_MAXUINT;
  graphene_rect_t bounds;

  if (g_value_get_object (value) != self->selection || !uc_browser_can_reorder (self))
    return FALSE;
  if (row != NULL && gtk_widget_compute_bounds (GTK_WIDGET (row), GTK_WIDGET (self->list), &bounds))
    position = uc_listing_find (self->listing, uc_dungeon_row_get_id (row)) +
               (y > bounds.origin.y + bounds.size.height / 2 ? 1 : 0);
  uc_browser_reorder (self, position);
  return TRUE;
}

void
uc_browser_attach_gestures (UcBrowser *self)
{
  GtkGesture *click = gtk_gesture_click_new ();
  GtkDragSource *source = gtk_drag_source_new ();
  GtkDropTarget *target = gtk_drop_target_new (UC_TYPE_SELECTION, GDK_ACTION_MOVE);

  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (click), GDK_BUTTON_SECONDARY);
  gtk_drag_source_set_actions (source, GDK_ACTION_MOVE);
  g_signal_connect_swapped (click, "released", G_CALLBACK (on_secondary_click), self);
  g_signal_connect_swapped (source, "prepare", G_CALLBACK (on_drag_prepare), self);
  g_signal_connect_swapped (target, "drop", G_CALLBACK (on_drop), self);

  gtk_widget_add_controller (GTK_WIDGET (self->list), GTK_EVENT_CONTROLLER (click));
  gtk_widget_add_controller (GTK_WIDGET (self->list), GTK_EVENT_CONTROLLER (source));
  gtk_widget_add_controller (GTK_WIDGET (self->list), GTK_EVENT_CONTROLLER (target));
}
