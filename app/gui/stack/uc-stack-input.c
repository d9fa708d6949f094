#include "uc-stack-input.h"

#include "uc-key-layouts.h"
#include "uc-viewport.h"

#define RADIANS_PER_PIXEL 0.008
#define ELEVATION_PER_PIXEL 0.01
#define PIXELS_PER_KEY 16.0
#define KEY_ZOOM 1.25

typedef struct {
  UcStackView *view; /* Owns us. */
  GtkGesture *drag;
  UcPoint pointer;
  UcPoint dragged;
  gboolean has_moved; /* Too far for a click. */
  double pinched;
} Input;

static gboolean
pick (const Input *input, UcPoint point, UcCell *cell)
{
  UcEditor *editor = uc_view_state_get_editor (uc_stack_view_get_view_state (input->view));
  UcProjection projection;

  if (uc_editor_get_document (editor) == NULL)
    return FALSE;
  projection = uc_stack_view_get_projection (input->view);
  return uc_projection_pick (&projection, point, uc_editor_get_cursor (editor).level, cell);
}

/* As if the near side of the stack were pulled by @pull. */
static void
move_camera (const Input *input, UcPoint pull, gboolean pans)
{
  UcCamera camera = uc_stack_view_get_camera (input->view);

  if (pans)
    camera.pan = (UcPoint){ camera.pan.x + pull.x, camera.pan.y + pull.y };
  else
    uc_camera_turn (&camera, -pull.x * RADIANS_PER_PIXEL, pull.y * ELEVATION_PER_PIXEL);
  uc_stack_view_set_camera (input->view, camera);
}

static void
on_drag_begin (Input *input)
{
  gtk_widget_grab_focus (GTK_WIDGET (input->view));
  input->dragged = (UcPoint){ 0 };
  input->has_moved = FALSE;
}

static gboolean
is_primary (GtkGestureDrag *gesture)
{
  return gtk_gesture_single_get_current_button (GTK_GESTURE_SINGLE (gesture)) == GDK_BUTTON_PRIMARY;
}

static void
on_drag_update (Input *input, double dx, double dy, GtkGestureDrag *gesture)
{
  const GdkModifierType keys =
    gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (gesture));

  input->has_moved |= gtk_drag_check_threshold (GTK_WIDGET (input->view), 0, 0, (int) dx, (int) dy);
  if (!input->has_moved)
    return;
  move_camera (input, (UcPoint){ dx - input->dragged.x, dy - input->dragged.y },
               !is_primary (gesture) || (keys & GDK_SHIFT_MASK));
  input->dragged = (UcPoint){ dx, dy };
}

static void
on_drag_end (Input *input, double dx, double dy, GtkGestureDrag *gesture)
{
  UcViewState *view_state = uc_stack_view_get_view_state (input->view);
  UcPoint point;
  UcCell cell;

  on_drag_update (input, dx, dy, gesture);
  if (input->has_moved || !is_primary (gesture) ||
      !gtk_gesture_drag_get_start_point (gesture, &point.x, &point.y) ||
      !pick (input, point, &cell))
    return;
  if (uc_view_state_get_mode (view_state) == UC_MODE_PLAYING)
    uc_play_controller_walk_to (uc_view_state_get_play_controller (view_state), cell);
  else
    uc_view_state_open_cell (view_state, cell);
}

static void
on_motion (Input *input, double x, double y)
{
  UcCell cell;

  input->pointer = (UcPoint){ x, y };
  uc_stack_view_set_hovered (
    input->view,
    !gtk_gesture_is_active (input->drag) && pick (input, input->pointer, &cell) ? cell.level : -1);
}

static void
on_leave (Input *input)
{
  uc_stack_view_set_hovered (input->view, -1);
}

static gboolean
on_scroll (Input *input, double dx, double dy, GtkEventControllerScroll *controller)
{
  uc_stack_view_zoom (input->view, uc_scroll_to_zoom (controller, dy), &input->pointer);
  return GDK_EVENT_STOP;
}

static void
on_pinch_begin (Input *input)
{
  input->pinched = 1;
  input->has_moved = TRUE;
}

static void
on_pinch (Input *input, double scale)
{
  uc_stack_view_zoom (input->view, scale / input->pinched, NULL);
  input->pinched = scale;
}

static gboolean
on_key (Input *input, guint keyval, guint code, GdkModifierType keys,
        GtkEventController *controller)
{
  const guint key = uc_key_translate (gtk_event_controller_get_current_event (controller));
  UcViewState *view_state = uc_stack_view_get_view_state (input->view);
  const UcPoint pull = { PIXELS_PER_KEY * ((key == GDK_KEY_Right) - (key == GDK_KEY_Left)),
                         PIXELS_PER_KEY * ((key == GDK_KEY_Down) - (key == GDK_KEY_Up)) };

  if (keys & (GDK_CONTROL_MASK | GDK_ALT_MASK))
    return GDK_EVENT_PROPAGATE;

  if (pull.x != 0 || pull.y != 0)
    move_camera (input, pull, keys & GDK_SHIFT_MASK);
  else if (key == GDK_KEY_plus || key == GDK_KEY_equal)
    uc_stack_view_zoom (input->view, KEY_ZOOM, NULL);
  else if (key == GDK_KEY_minus)
    uc_stack_view_zoom (input->view, 1 / KEY_ZOOM, NULL);
  else if (key == GDK_KEY_Home)
    uc_stack_view_set_camera (input->view, UC_CAMERA_DEFAULT);
  else if (key == GDK_KEY_c)
    g_object_set (view_state, "hide-above", !uc_view_state_hides_above (view_state), NULL);
  else if (key == GDK_KEY_Return)
    uc_view_state_open_cell (view_state,
                             uc_editor_get_cursor (uc_view_state_get_editor (view_state)));
  else
    return GDK_EVENT_PROPAGATE;
  return GDK_EVENT_STOP;
}

void
uc_stack_input_attach (UcStackView *view)
{
  g_return_if_fail (UC_IS_STACK_VIEW (view));

  Input *input = g_new0 (Input, 1);
  GtkWidget *widget = GTK_WIDGET (view);
  GtkGesture *drag = gtk_gesture_drag_new ();
  GtkGesture *pinch = gtk_gesture_zoom_new ();
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkEventController *scroll =
    gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_VERTICAL);
  GtkEventController *keys = gtk_event_controller_key_new ();

  input->view = view;
  input->drag = drag;
  g_object_set_data_full (G_OBJECT (view), "uc-input", input, g_free);
  gtk_widget_set_cursor_from_name (widget, "grab");

  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (drag), 0);
  g_object_connect (drag, "swapped-signal::drag-begin", on_drag_begin, input,
                    "swapped-signal::drag-update", on_drag_update, input,
                    "swapped-signal::drag-end", on_drag_end, input, NULL);
  g_object_connect (pinch, "swapped-signal::begin", on_pinch_begin, input,
                    "swapped-signal::scale-changed", on_pinch, input, NULL);
  g_object_connect (motion, "swapped-signal::motion", on_motion, input, "swapped-signal::leave",
                    on_leave, input, NULL);
  g_signal_connect_swapped (scroll, "scroll", G_CALLBACK (on_scroll), input);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key), input);

  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (drag));
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (pinch));
  gtk_widget_add_controller (widget, motion);
  gtk_widget_add_controller (widget, scroll);
  gtk_widget_add_controller (widget, keys);
}
