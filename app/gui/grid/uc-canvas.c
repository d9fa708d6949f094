#include "uc-canvas.h"

#include "uc-draw-level.h"
#include "uc-rulers.h"
#include "uc-speech.h"
#include "uc-theme.h"

struct _UcCanvas {
  GtkWidget parent_instance;

  UcViewState *view_state;
  UcEditor *editor; /* The view state's. */
  UcView view;      /* The last of the two that are ours. */
  UcViewport viewport;
  double other_zoom; /* Of the view that is not shown. */
  int revealed_level;
  gboolean is_resize_pending;
  UcRulers rulers;
  UcCell hovered; /* Its level is -1 for none. */
  char *spoken;
};

enum {
  PROP_HADJUSTMENT = 1,
  PROP_VADJUSTMENT,
  PROP_HSCROLL_POLICY,
  PROP_VSCROLL_POLICY,
};

G_DEFINE_FINAL_TYPE_WITH_CODE (UcCanvas, uc_canvas, GTK_TYPE_WIDGET,
                               G_IMPLEMENT_INTERFACE (GTK_TYPE_SCROLLABLE, NULL))

/* Brings the layout in line with the editor. FALSE if only its level changed, or nothing did. */
static gboolean
update_level_layout (UcCanvas *self)
{
  UcLevelLayout *level_layout = &self->viewport.level_layout;
  const UcSize size = uc_dungeon_get_size (uc_editor_get_dungeon (self->editor));
  const UcLattice lattice = uc_editor_get_lattice (self->editor);
  const gboolean is_all = self->view == UC_VIEW_ALL;
  const gboolean reshaped = !uc_size_equal (size, level_layout->size) ||
                            is_all != level_layout->has_captions ||
                            !uc_lattice_equal (lattice, level_layout->lattice);

  level_layout->size = size;
  level_layout->lattice = lattice;
  level_layout->has_captions = is_all;
  level_layout->first_level = is_all ? 0 : uc_editor_get_cursor (self->editor).level;
  level_layout->n_levels = is_all ? uc_lattice_count_squares (lattice, size).levels : 1;
  return reshaped;
}

/* After the wheel has run past an end, GTK goes on setting the scroll position for a second or so.
 * Turning kinetic scrolling off is the only public way to stop that. */
static void
stop_scrolling (UcCanvas *self)
{
  GtkScrolledWindow *window = GTK_SCROLLED_WINDOW (gtk_widget_get_parent (GTK_WIDGET (self)));

  gtk_scrolled_window_set_kinetic_scrolling (window, TRUE);
  gtk_scrolled_window_set_kinetic_scrolling (window, FALSE);
}

/* On coming to a level of the All view, as much of it is shown as fits. */
static void
reveal_cursor (UcCanvas *self)
{
  const UcCell cursor = uc_editor_get_cursor (self->editor);
  const UcSize size = self->viewport.level_layout.size;

  stop_scrolling (self);
  if (self->view == UC_VIEW_ALL && cursor.level != self->revealed_level) {
    uc_viewport_reveal (&self->viewport, (UcCell){ cursor.level, size.rows - 1, size.columns - 1 });
    uc_viewport_reveal (&self->viewport, (UcCell){ cursor.level, 0, 0 });
  }
  uc_viewport_reveal (&self->viewport, cursor);
  self->revealed_level = cursor.level;
}

/* GTK 4.8 cannot announce text, but screen readers read a focused widget's new label. */
static void
speak (UcCanvas *self)
{
  g_autofree char *speech =
    uc_editor_get_document (self->editor) != NULL ? uc_describe_cursor (self->view_state) : NULL;

  if (speech == NULL || g_strcmp0 (speech, self->spoken) == 0)
    return;
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, speech, -1);
  g_free (self->spoken);
  self->spoken = g_steal_pointer (&speech);
}

static void
follow_editor (UcCanvas *self)
{
  if (uc_editor_get_document (self->editor) == NULL)
    return;

  if (self->is_resize_pending && !uc_editor_is_gesturing (self->editor))
    gtk_widget_queue_allocate (GTK_WIDGET (self));

  if (update_level_layout (self)) {
    uc_viewport_update (&self->viewport);
    self->revealed_level = -1;
    reveal_cursor (self);
  } else if (self->view == UC_VIEW_ALL &&
             uc_editor_get_cursor (self->editor).level != self->revealed_level) {
    /* A stroke begins where the user is looking already. */
    if (uc_editor_is_gesturing (self->editor))
      self->revealed_level = uc_editor_get_cursor (self->editor).level;
    else
      reveal_cursor (self);
  }
}

/* Another dungeon is laid out anew, and fits the canvas. */
static void
on_document_changed (UcCanvas *self)
{
  self->viewport.zoom = self->other_zoom = 0;
  self->viewport.level_layout.size = (UcSize){ 0 };
  follow_editor (self);
}

static void
uc_canvas_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  UcCanvas *self = UC_CANVAS (widget);

  /* A bar that appears must not move the cells under a stroke. */
  self->is_resize_pending = uc_editor_is_gesturing (self->editor);
  if (self->is_resize_pending)
    return;
  self->viewport.room = (UcPoint){ width, height };
  if (uc_editor_get_document (self->editor) != NULL)
    uc_viewport_update (&self->viewport);
}

static void
draw_level_layout (UcCanvas *self, cairo_t *cr)
{
  GtkWidget *widget = GTK_WIDGET (self);
  const UcLevelLayout *level_layout = &self->viewport.level_layout;
  const UcCell cursor = uc_editor_get_cursor (self->editor);
  const UcArea selection = uc_editor_get_selection (self->editor);
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (widget, NULL);
  const UcScene scene = uc_view_state_get_scene (self->view_state, widget);

  uc_level_layout_draw (level_layout, cr, &scene, layout, cursor.level);
  if (selection.rows > 0)
    uc_draw_selection (cr, level_layout, scene.palette, selection);
  if (self->view == UC_VIEW_ALL && self->hovered.level >= 0)
    uc_draw_mirrors (cr, level_layout, scene.palette, self->hovered);
  if (scene.game == NULL && self->hovered.level == cursor.level &&
      uc_lattice_get_part (scene.lattice, self->hovered) == UC_PART_WALL &&
      !uc_editor_is_gesturing (self->editor))
    uc_draw_selection (cr, level_layout, scene.palette, (UcArea){ self->hovered, 1, 1 });
  /* An audience would take it for a part of the search. */
  if (scene.game == NULL && (scene.replay == NULL || gtk_widget_is_focus (widget)))
    uc_draw_cursor (cr, level_layout, scene.palette, cursor, gtk_widget_is_focus (widget),
                    uc_editor_is_gesturing (self->editor));
}

/* The part of the widget that the layout, its frame and its cursor may cover. */
static graphene_rect_t
find_level_layout_bounds (UcCanvas *self)
{
  const UcViewport *viewport = &self->viewport;
  const UcPoint origin = uc_viewport_get_origin (viewport);
  const UcPoint extent = uc_level_layout_get_extent (&viewport->level_layout);
  const UcPoint rulers = self->view == UC_VIEW_LEVEL
                           ? (UcPoint){ UC_RULER_WIDTH - 3, UC_RULER_HEIGHT - 3 }
                           : (UcPoint){ 0 };
  const UcPoint first = { fmax (origin.x - UC_MIN_CURSOR_SIDE, rulers.x),
                          fmax (origin.y - UC_MIN_CURSOR_SIDE, rulers.y) };
  const UcPoint last = { fmin (origin.x + extent.x + UC_MIN_CURSOR_SIDE, viewport->room.x),
                         fmin (origin.y + extent.y + UC_MIN_CURSOR_SIDE, viewport->room.y) };

  return GRAPHENE_RECT_INIT (first.x, first.y, last.x - first.x, last.y - first.y);
}

static void
uc_canvas_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  UcCanvas *self = UC_CANVAS (widget);
  const UcViewport *viewport = &self->viewport;
  const UcSize squares =
    uc_lattice_count_squares (viewport->level_layout.lattice, viewport->level_layout.size);
  g_autoptr (cairo_t) cr = NULL;
  graphene_rect_t bounds;
  UcPoint origin;

  if (uc_editor_get_document (self->editor) == NULL)
    return;

  origin = uc_viewport_get_origin (viewport);
  bounds = find_level_layout_bounds (self);
  cr = gtk_snapshot_append_cairo (snapshot, &bounds);
  cairo_translate (cr, origin.x, origin.y);
  draw_level_layout (self, cr);

  if (self->view == UC_VIEW_LEVEL)
    uc_rulers_snapshot (&self->rulers, widget, snapshot,
                        &(UcRulerLayout){ origin, viewport->room, viewport->level_layout.cell,
                                          squares.rows, squares.columns, uc_theme_get_palette () });
}

void
uc_canvas_set_hovered (UcCanvas *self, const UcCell *cell)
{
  g_return_if_fail (UC_IS_CANVAS (self));

  const UcCell hovered =
    cell != NULL && (self->view == UC_VIEW_ALL || self->viewport.level_layout.lattice.has_walls)
      ? *cell
      : (UcCell){ -1 };

  if (!uc_cell_equal (hovered, self->hovered))
    gtk_widget_queue_draw (GTK_WIDGET (self));
  self->hovered = hovered;
}

UcPoint
uc_canvas_locate (UcCanvas *self, UcCell cell)
{
  g_return_val_if_fail (UC_IS_CANVAS (self), (UcPoint){ 0 });

  const UcPoint origin = uc_viewport_get_origin (&self->viewport);
  const UcBox box =
    uc_level_layout_locate_area (&self->viewport.level_layout, (UcArea){ cell, 1, 1 });

  return (UcPoint){ origin.x + box.corner.x + box.size.x / 2,
                    origin.y + box.corner.y + box.size.y / 2 };
}

gboolean
uc_canvas_pick (UcCanvas *self, UcPoint point, UcCell *cell)
{
  g_return_val_if_fail (UC_IS_CANVAS (self), FALSE);

  const UcLevelLayout *level_layout = &self->viewport.level_layout;
  const UcPoint on_layout = uc_viewport_to_layout (&self->viewport, point);
  const gboolean on_ruler =
    self->view == UC_VIEW_LEVEL && (point.x < UC_RULER_WIDTH || point.y < UC_RULER_HEIGHT);

  *cell = uc_level_layout_find_cell (
    level_layout, uc_level_layout_find_level (level_layout, on_layout), on_layout);
  return uc_size_contains (level_layout->size, *cell) && !on_ruler;
}

UcCell
uc_canvas_pick_square (UcCanvas *self, UcPoint point)
{
  g_return_val_if_fail (UC_IS_CANVAS (self), (UcCell){ 0 });

  const UcLattice lattice = uc_editor_get_fitting_lattice (self->editor);
  UcPoint centre;
  UcCell cell;

  uc_canvas_pick (self, point, &cell);
  centre = uc_canvas_locate (self, cell);
  if (uc_lattice_is_thin (lattice, cell.row))
    cell.row += point.y > centre.y ? 1 : -1;
  if (uc_lattice_is_thin (lattice, cell.column))
    cell.column += point.x > centre.x ? 1 : -1;
  return uc_size_clamp (self->viewport.level_layout.size, cell);
}

void
uc_canvas_zoom (UcCanvas *self, double factor, const UcPoint *fixed)
{
  g_return_if_fail (UC_IS_CANVAS (self));

  const UcPoint cursor = uc_canvas_locate (self, uc_editor_get_cursor (self->editor));
  const UcPoint room = self->viewport.room;

  uc_viewport_zoom (
    &self->viewport, factor,
    fixed != NULL ? *fixed : (UcPoint){ CLAMP (cursor.x, 0, room.x), CLAMP (cursor.y, 0, room.y) });
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
uc_canvas_zoom_to_fit (UcCanvas *self)
{
  g_return_if_fail (UC_IS_CANVAS (self));

  self->viewport.zoom = 0;
  uc_viewport_update (&self->viewport);
  reveal_cursor (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
on_view_changed (UcCanvas *self)
{
  const UcView view = uc_view_state_get_view (self->view_state);
  const double zoom = self->other_zoom;

  if (view == self->view || view == UC_VIEW_3D)
    return;
  self->view = view;
  self->other_zoom = self->viewport.zoom;
  self->viewport.zoom = zoom;
  follow_editor (self);
}

void
uc_canvas_set_view_state (UcCanvas *self, UcViewState *view_state)
{
  g_return_if_fail (UC_IS_CANVAS (self));

  self->view_state = g_object_ref (view_state);
  self->editor = uc_view_state_get_editor (view_state);
  g_signal_connect_object (view_state, "scene-changed", G_CALLBACK (gtk_widget_queue_draw), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (view_state, "scene-changed", G_CALLBACK (speak), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (view_state, "notify::view", G_CALLBACK (on_view_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->editor, "notify::document", G_CALLBACK (on_document_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->editor, "cursor-changed", G_CALLBACK (follow_editor), self,
                           G_CONNECT_SWAPPED);
  uc_editor_connect_document (self->editor, "content-changed", G_CALLBACK (follow_editor), self);
  g_signal_connect_object (self->editor, "reveal", G_CALLBACK (reveal_cursor), self,
                           G_CONNECT_SWAPPED);
}

UcViewState *
uc_canvas_get_view_state (UcCanvas *self)
{
  g_return_val_if_fail (UC_IS_CANVAS (self), NULL);

  return self->view_state;
}

const UcViewport *
uc_canvas_get_viewport (UcCanvas *self)
{
  g_return_val_if_fail (UC_IS_CANVAS (self), NULL);

  return &self->viewport;
}

static void
set_adjustment (UcCanvas *self, GtkAdjustment **slot, GtkAdjustment *adjustment)
{
  if (*slot != NULL)
    g_signal_handlers_disconnect_by_data (*slot, self);
  g_clear_object (slot);
  *slot =
    g_object_ref_sink (adjustment != NULL ? adjustment : gtk_adjustment_new (0, 0, 0, 0, 0, 0));
  g_signal_connect_object (*slot, "value-changed", G_CALLBACK (gtk_widget_queue_draw), self,
                           G_CONNECT_SWAPPED);
}

static void
uc_canvas_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  UcCanvas *self = UC_CANVAS (object);

  if (id == PROP_HADJUSTMENT)
    set_adjustment (self, &self->viewport.horizontal, g_value_get_object (value));
  else if (id == PROP_VADJUSTMENT)
    set_adjustment (self, &self->viewport.vertical, g_value_get_object (value));
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
uc_canvas_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  const UcCanvas *self = UC_CANVAS (object);

  if (id == PROP_HADJUSTMENT)
    g_value_set_object (value, self->viewport.horizontal);
  else if (id == PROP_VADJUSTMENT)
    g_value_set_object (value, self->viewport.vertical);
  else
    g_value_set_enum (value, GTK_SCROLL_MINIMUM);
}

static void
uc_canvas_finalize (GObject *object)
{
  UcCanvas *self = UC_CANVAS (object);

  g_clear_object (&self->view_state);
  g_clear_object (&self->viewport.horizontal);
  g_clear_object (&self->viewport.vertical);
  uc_rulers_clear (&self->rulers);
  g_free (self->spoken);

  G_OBJECT_CLASS (uc_canvas_parent_class)->finalize (object);
}

static void
uc_canvas_class_init (UcCanvasClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = uc_canvas_get_property;
  object_class->set_property = uc_canvas_set_property;
  object_class->finalize = uc_canvas_finalize;
  widget_class->size_allocate = uc_canvas_size_allocate;
  widget_class->snapshot = uc_canvas_snapshot;

  g_object_class_override_property (object_class, PROP_HADJUSTMENT, "hadjustment");
  g_object_class_override_property (object_class, PROP_VADJUSTMENT, "vadjustment");
  g_object_class_override_property (object_class, PROP_HSCROLL_POLICY, "hscroll-policy");
  g_object_class_override_property (object_class, PROP_VSCROLL_POLICY, "vscroll-policy");

  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GRID);
  gtk_widget_class_set_css_name (widget_class, "dungeon");
}

static void
uc_canvas_init (UcCanvas *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  self->hovered.level = -1;
  gtk_widget_set_focusable (widget, TRUE);
  gtk_widget_set_overflow (widget, GTK_OVERFLOW_HIDDEN);
  uc_theme_watch (widget, G_CALLBACK (gtk_widget_queue_draw));
  g_signal_connect (self, "notify::has-focus", G_CALLBACK (gtk_widget_queue_draw), NULL);
}
