#include "uc-stack-view.h"

#include "uc-draw-stack.h"
#include "uc-key-layouts.h"
#include "uc-speech.h"
#include "uc-theme.h"
#include "uc-viewport.h"

#include <glib/gi18n.h>

#define RADIANS_PER_PIXEL 0.008
#define ELEVATION_PER_PIXEL 0.01
#define PIXELS_PER_KEY 16.0
#define KEY_ZOOM 1.25
#define MAX_PLAYED_OVERLAP 1.5

struct _UcStackView {
  GtkWidget parent_instance;

  UcViewState *view_state;
  UcCamera camera;
  int hovered;
  int spoken_level;

  GtkGesture *drag;
  UcPoint pointer;
  UcPoint dragged;
  gboolean has_moved; /* Too far for a click. */
  double pinched;
};

G_DEFINE_FINAL_TYPE (UcStackView, uc_stack_view, GTK_TYPE_WIDGET)

static void
speak (UcStackView *self, int level)
{
  g_autofree char *label = g_strdup_printf (_ ("3D view, level %d"), level + 1);

  self->spoken_level = level;
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
}

static UcEditor *
get_editor (UcStackView *self)
{
  return uc_view_state_get_editor (self->view_state);
}

/* Another dungeon is seen from the same side, but whole. */
static void
on_document_changed (UcStackView *self)
{
  uc_stack_view_set_camera (self, uc_camera_unzoom (self->camera));
}

static void
on_scene_changed (UcStackView *self)
{
  const int level = uc_editor_get_cursor (get_editor (self)).level;

  if (uc_view_state_get_mode (self->view_state) == UC_MODE_PLAYING &&
      uc_editor_get_document (get_editor (self)) != NULL) {
    g_autofree char *speech = uc_describe_cursor (self->view_state);

    self->spoken_level = -1;
    gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, speech,
                                    -1);
  } else if (level != self->spoken_level) {
    speak (self, level);
  }
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

/* Pans a zoomed view just enough to keep the player in it. */
static void
follow_player (UcStackView *self)
{
  const UcPoint room = { gtk_widget_get_width (GTK_WIDGET (self)),
                         gtk_widget_get_height (GTK_WIDGET (self)) };
  UcProjection projection;
  UcPoint player;

  if (uc_view_state_get_mode (self->view_state) != UC_MODE_PLAYING || self->camera.zoom <= 1)
    return;
  projection = uc_stack_view_get_projection (self);
  player = uc_projection_locate (&projection, uc_editor_get_cursor (get_editor (self)));
  self->camera.pan.x += CLAMP (player.x, room.x / 4, 3 * room.x / 4) - player.x;
  self->camera.pan.y += CLAMP (player.y, room.y / 4, 3 * room.y / 4) - player.y;
}

UcProjection
uc_stack_view_get_projection (UcStackView *self)
{
  g_return_val_if_fail (UC_IS_STACK_VIEW (self), (UcProjection){ 0 });

  GtkWidget *widget = GTK_WIDGET (self);
  UcProjection projection = uc_projection_lay_out (
    uc_dungeon_get_size (uc_editor_get_dungeon (get_editor (self))), self->camera,
    (UcPoint){ gtk_widget_get_width (widget), gtk_widget_get_height (widget) });

  /* A player cannot walk under floors that cover the level. */
  if (uc_view_state_hides_above (self->view_state) ||
      (uc_view_state_get_mode (self->view_state) == UC_MODE_PLAYING &&
       uc_projection_measure_overlap (&projection) > MAX_PLAYED_OVERLAP))
    projection.top_level = uc_editor_get_cursor (get_editor (self)).level;
  return projection;
}

static void
uc_stack_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  UcStackView *self = UC_STACK_VIEW (widget);
  const int width = gtk_widget_get_width (widget);
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (widget, NULL);
  g_autoptr (cairo_t) cr = NULL;
  UcScene scene;
  UcProjection projection;

  if (uc_editor_get_document (get_editor (self)) == NULL)
    return;

  scene = uc_view_state_get_scene (self->view_state, widget);
  projection = uc_stack_view_get_projection (self);
  cr = gtk_snapshot_append_cairo (
    snapshot, &GRAPHENE_RECT_INIT (0, 0, width, gtk_widget_get_height (widget)));
  uc_draw_stack (cr, &scene, &projection, layout, uc_editor_get_cursor (get_editor (self)).level,
                 self->hovered <= projection.top_level ? self->hovered : -1);
  uc_draw_compass (cr, &scene, &projection, layout, (UcPoint){ width - 42, 40 });
}

void
uc_stack_view_set_view_state (UcStackView *self, UcViewState *view_state)
{
  g_return_if_fail (UC_IS_STACK_VIEW (self));

  self->view_state = g_object_ref (view_state);
  g_signal_connect_object (view_state, "scene-changed", G_CALLBACK (on_scene_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (get_editor (self), "reveal", G_CALLBACK (follow_player), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (get_editor (self), "notify::document", G_CALLBACK (on_document_changed),
                           self, G_CONNECT_SWAPPED);
}

UcCamera
uc_stack_view_get_camera (UcStackView *self)
{
  g_return_val_if_fail (UC_IS_STACK_VIEW (self), (UcCamera){ 0 });

  return self->camera;
}

void
uc_stack_view_set_camera (UcStackView *self, UcCamera camera)
{
  g_return_if_fail (UC_IS_STACK_VIEW (self));

  self->camera = camera;
  self->hovered = -1;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
uc_stack_view_zoom (UcStackView *self, double factor, const UcPoint *fixed)
{
  g_return_if_fail (UC_IS_STACK_VIEW (self));

  GtkWidget *widget = GTK_WIDGET (self);
  UcCamera camera = self->camera;
  UcPoint offset = { 0 };

  if (fixed != NULL)
    offset = (UcPoint){ fixed->x - gtk_widget_get_width (widget) / 2.0,
                        fixed->y - gtk_widget_get_height (widget) / 2.0 };
  uc_camera_zoom (&camera, factor, offset);
  uc_stack_view_set_camera (self, camera);
}

/* Outlines the level that a click would open, or none for -1. */
static void
set_hovered (UcStackView *self, int level)
{
  if (level != self->hovered)
    gtk_widget_queue_draw (GTK_WIDGET (self));
  self->hovered = level;
}

static gboolean
pick (UcStackView *self, UcPoint point, UcCell *cell)
{
  UcEditor *editor = get_editor (self);
  UcProjection projection;

  if (uc_editor_get_document (editor) == NULL)
    return FALSE;
  projection = uc_stack_view_get_projection (self);
  return uc_projection_pick (&projection, point, uc_editor_get_cursor (editor).level, cell);
}

/* As if the near side of the stack were pulled by @pull. */
static void
move_camera (UcStackView *self, UcPoint pull, gboolean pans)
{
  UcCamera camera = self->camera;

  if (pans)
    camera.pan = (UcPoint){ camera.pan.x + pull.x, camera.pan.y + pull.y };
  else
    uc_camera_turn (&camera, -pull.x * RADIANS_PER_PIXEL, pull.y * ELEVATION_PER_PIXEL);
  uc_stack_view_set_camera (self, camera);
}

static void
on_drag_begin (UcStackView *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self));
  self->dragged = (UcPoint){ 0 };
  self->has_moved = FALSE;
}

static gboolean
is_primary (GtkGestureDrag *gesture)
{
  return gtk_gesture_single_get_current_button (GTK_GESTURE_SINGLE (gesture)) == GDK_BUTTON_PRIMARY;
}

static void
on_drag_update (UcStackView *self, double dx, double dy, GtkGestureDrag *gesture)
{
  const GdkModifierType keys =
    gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (gesture));

  self->has_moved |= gtk_drag_check_threshold (GTK_WIDGET (self), 0, 0, (int) dx, (int) dy);
  if (!self->has_moved)
    return;
  move_camera (self, (UcPoint){ dx - self->dragged.x, dy - self->dragged.y },
               !is_primary (gesture) || (keys & GDK_SHIFT_MASK));
  self->dragged = (UcPoint){ dx, dy };
}

static void
on_drag_end (UcStackView *self, double dx, double dy, GtkGestureDrag *gesture)
{
  UcViewState *view_state = self->view_state;
  UcPoint point;
  UcCell cell;

  on_drag_update (self, dx, dy, gesture);
  if (self->has_moved || !is_primary (gesture) ||
      !gtk_gesture_drag_get_start_point (gesture, &point.x, &point.y) || !pick (self, point, &cell))
    return;
  if (uc_view_state_get_mode (view_state) == UC_MODE_PLAYING)
    uc_play_controller_walk_to (uc_view_state_get_play_controller (view_state), cell);
  else
    uc_view_state_open_cell (view_state, cell);
}

static void
on_motion (UcStackView *self, double x, double y)
{
  UcCell cell;

  self->pointer = (UcPoint){ x, y };
  set_hovered (self, !gtk_gesture_is_active (self->drag) && pick (self, self->pointer, &cell)
                       ? cell.level
                       : -1);
}

static void
on_leave (UcStackView *self)
{
  set_hovered (self, -1);
}

static gboolean
on_scroll (UcStackView *self, double dx, double dy, GtkEventControllerScroll *controller)
{
  uc_stack_view_zoom (self, uc_scroll_to_zoom (controller, dy), &self->pointer);
  return GDK_EVENT_STOP;
}

static void
on_pinch_begin (UcStackView *self)
{
  self->pinched = 1;
  self->has_moved = TRUE;
}

static void
on_pinch (UcStackView *self, double scale)
{
  uc_stack_view_zoom (self, scale / self->pinched, NULL);
  self->pinched = scale;
}

static gboolean
on_key (UcStackView *self, guint keyval, guint code, GdkModifierType keys,
        GtkEventController *controller)
{
  const guint key = uc_key_translate (gtk_event_controller_get_current_event (controller));
  UcViewState *view_state = self->view_state;
  const UcPoint pull = { PIXELS_PER_KEY * ((key == GDK_KEY_Right) - (key == GDK_KEY_Left)),
                         PIXELS_PER_KEY * ((key == GDK_KEY_Down) - (key == GDK_KEY_Up)) };

  if (keys & (GDK_CONTROL_MASK | GDK_ALT_MASK))
    return GDK_EVENT_PROPAGATE;

  if (pull.x != 0 || pull.y != 0)
    move_camera (self, pull, keys & GDK_SHIFT_MASK);
  else if (key == GDK_KEY_plus || key == GDK_KEY_equal)
    uc_stack_view_zoom (self, KEY_ZOOM, NULL);
  else if (key == GDK_KEY_minus)
    uc_stack_view_zoom (self, 1 / KEY_ZOOM, NULL);
  else if (key == GDK_KEY_Home)
    uc_stack_view_set_camera (self, UC_CAMERA_DEFAULT);
  else if (key == GDK_KEY_c)
    g_object_set (view_state, "hide-above", !uc_view_state_hides_above (view_state), NULL);
  else if (key == GDK_KEY_Return)
    uc_view_state_open_cell (view_state,
                             uc_editor_get_cursor (uc_view_state_get_editor (view_state)));
  else
    return GDK_EVENT_PROPAGATE;
  return GDK_EVENT_STOP;
}

/* The pointer and the keys of the 3D view: they turn, pan and zoom it, and open its levels. */
static void
attach_input (UcStackView *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkGesture *drag = gtk_gesture_drag_new ();
  GtkGesture *pinch = gtk_gesture_zoom_new ();
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkEventController *scroll =
    gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_VERTICAL);
  GtkEventController *keys = gtk_event_controller_key_new ();

  self->drag = drag;

  gtk_widget_set_cursor_from_name (widget, "grab");

  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (drag), 0);
  g_object_connect (drag, "swapped-signal::drag-begin", on_drag_begin, self,
                    "swapped-signal::drag-update", on_drag_update, self, "swapped-signal::drag-end",
                    on_drag_end, self, NULL);
  g_object_connect (pinch, "swapped-signal::begin", on_pinch_begin, self,
                    "swapped-signal::scale-changed", on_pinch, self, NULL);
  g_object_connect (motion, "swapped-signal::motion", on_motion, self, "swapped-signal::leave",
                    on_leave, self, NULL);
  g_signal_connect_swapped (scroll, "scroll", G_CALLBACK (on_scroll), self);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key), self);

  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (drag));
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (pinch));
  gtk_widget_add_controller (widget, motion);
  gtk_widget_add_controller (widget, scroll);
  gtk_widget_add_controller (widget, keys);
}

static void
uc_stack_view_finalize (GObject *object)
{
  g_clear_object (&UC_STACK_VIEW (object)->view_state);

  G_OBJECT_CLASS (uc_stack_view_parent_class)->finalize (object);
}

static void
uc_stack_view_class_init (UcStackViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = uc_stack_view_finalize;
  widget_class->snapshot = uc_stack_view_snapshot;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
  gtk_widget_class_set_css_name (widget_class, "dungeon");
}

static void
uc_stack_view_init (UcStackView *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  self->camera = UC_CAMERA_DEFAULT;
  self->hovered = -1;
  speak (self, 0);
  gtk_widget_set_focusable (widget, TRUE);
  gtk_widget_set_overflow (widget, GTK_OVERFLOW_HIDDEN);
  uc_theme_watch (widget, G_CALLBACK (gtk_widget_queue_draw));
  attach_input (self);
}
