#include "uc-canvas-input.h"

#include <gtk/gtk.h>

static const struct {
  const char *trigger;
  const char *action;
  const char *argument;
} bindings[] = {
  { "Up", "editor.move", "north" },
  { "Down", "editor.move", "south" },
  { "Left", "editor.move", "west" },
  { "Right", "editor.move", "east" },
  { "<Shift>Up", "editor.extend", "north" },
  { "<Shift>Down", "editor.extend", "south" },
  { "<Shift>Left", "editor.extend", "west" },
  { "<Shift>Right", "editor.extend", "east" },
  { "<Control>Up", "editor.leap", "north" },
  { "<Control>Down", "editor.leap", "south" },
  { "<Control>Left", "editor.leap", "west" },
  { "<Control>Right", "editor.leap", "east" },
  { "<Alt>Up", "editor.nudge", "north" },
  { "<Alt>Down", "editor.nudge", "south" },
  { "<Alt>Left", "editor.nudge", "west" },
  { "<Alt>Right", "editor.nudge", "east" },
  { "<Alt>Page_Down", "editor.nudge", "up" },
  { "<Alt>Page_Up", "editor.nudge", "down" },
  /* The window has these too, but the scrolled window in between would take them. */
  { "Page_Down|<Control>Page_Down", "editor.turn-level", "up" },
  { "Page_Up|<Control>Page_Up", "editor.turn-level", "down" },
  { "Home", "editor.go-to-marker", "start" },
  { "End", "editor.go-to-marker", "exit" },

  { "numbersign", "editor.put", "rock" },
  { "period", "editor.put", "floor" },
  { "s|<Shift>s", "editor.put", "start" },
  { "e|<Shift>e", "editor.put", "exit" },
  { "Return", "editor.activate" },
  { "<Shift>Return", "editor.use-tool" },
  { "Escape", "editor.cancel" },
  { "u", "editor.dig", "up" },
  { "d", "editor.dig", "down" },

  { "1", "editor.paint", "rock" },
  { "2", "editor.paint", "floor" },
  { "3", "editor.paint", "start" },
  { "4", "editor.paint", "exit" },
  { "5", "editor.paint", "stairs" },
  { "b", "editor.tool", "brush" },
  { "l", "editor.tool", "line" },
  { "p", "editor.tool", "rectangle" },
  { "o", "editor.tool", "outline" },
  { "f", "editor.tool", "fill" },
  { "r", "editor.tool", "select" },

  { "h", "editor.flip-selection", "columns" },
  { "v", "editor.flip-selection", "rows" },
  { "t", "editor.rotate-selection", "clockwise" },
  { "<Shift>t", "editor.rotate-selection", "counterclockwise" },
  { "i", "editor.invert-selection" },
  { "Delete|BackSpace", "editor.clear" },
  { "g", "editor.show-neighbors" },
  { "Menu|<Shift>F10", "pane.show-menu" },
};

#define EDGE_SCROLL_SHARE 0.25

typedef enum {
  DRAG_NONE,
  DRAG_EDIT,
  DRAG_PAN,
} Drag;

struct _UcCanvasInput {
  GObject parent_instance;

  UcCanvas *canvas; /* Owns us. */
  gboolean is_hovering;
  UcPoint pointer;
  Drag drag;
  UcPoint pressed;
  UcPoint dragged; /* From there. */
  guint edge_scroller;
  double pinched;
  gboolean is_space_down;
  gboolean space_toggles; /* On its release, since it may yet be the start of a pan. */
};

static guint hovered_signal;

G_DEFINE_FINAL_TYPE (UcCanvasInput, uc_canvas_input, G_TYPE_OBJECT)

/* Binds the keys that work while @canvas has the focus to the "editor" actions. */
static void
attach_keys (GtkWidget *canvas)
{
  GtkEventController *controller = gtk_shortcut_controller_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (bindings); i++) {
    GtkShortcut *shortcut =
      gtk_shortcut_new (gtk_shortcut_trigger_parse_string (bindings[i].trigger),
                        gtk_named_action_new (bindings[i].action));

    if (bindings[i].argument != NULL)
      gtk_shortcut_set_arguments (shortcut, g_variant_new_string (bindings[i].argument));
    gtk_shortcut_controller_add_shortcut (GTK_SHORTCUT_CONTROLLER (controller), shortcut);
  }
  gtk_widget_add_controller (canvas, controller);
}

static UcEditor *
get_editor (const UcCanvasInput *self)
{
  return uc_view_state_get_editor (uc_canvas_get_view_state (self->canvas));
}

static gboolean
is_playing (const UcCanvasInput *self)
{
  return uc_view_state_get_mode (uc_canvas_get_view_state (self->canvas)) == UC_MODE_PLAYING;
}

static gboolean
is_on_caption (const UcCanvasInput *self, UcCell cell)
{
  const UcLevelLayout *level_layout = &uc_canvas_get_viewport (self->canvas)->level_layout;

  return level_layout->has_captions && cell.row < 0 && cell.column >= 0 &&
         -uc_locate_line (level_layout->lattice, cell.row, level_layout->cell) <=
           UC_CAPTION_HEIGHT + level_layout->cell;
}

static void
open_level (const UcCanvasInput *self, int level)
{
  uc_editor_set_level (get_editor (self), level);
  g_object_set (uc_canvas_get_view_state (self->canvas), "view", UC_VIEW_LEVEL, NULL);
}

/* Follows the route from one of its signs, or else moves the cursor there and opens the level. */
static void
navigate (const UcCanvasInput *self, UcCell cell)
{
  UcViewState *view_state = uc_canvas_get_view_state (self->canvas);

  if (!uc_view_state_shows_route (view_state) || !uc_editor_follow_route (get_editor (self), cell))
    uc_view_state_open_cell (view_state, cell);
}

static void
on_drag_begin (UcCanvasInput *self, double x, double y, GtkGesture *gesture)
{
  const guint button = gtk_gesture_single_get_current_button (GTK_GESTURE_SINGLE (gesture));
  const GdkModifierType keys =
    gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (gesture));
  UcCell cell;

  gtk_widget_grab_focus (GTK_WIDGET (self->canvas));
  self->pressed = (UcPoint){ x, y };
  self->dragged = (UcPoint){ 0 };
  self->drag = button == GDK_BUTTON_MIDDLE || self->is_space_down ? DRAG_PAN : DRAG_NONE;
  self->space_toggles = FALSE;
  if (self->drag == DRAG_PAN || (button != GDK_BUTTON_PRIMARY && button != GDK_BUTTON_SECONDARY))
    return;

  if (!uc_canvas_pick (self->canvas, self->pressed, &cell)) {
    if (is_on_caption (self, cell))
      open_level (self, cell.level);
  } else if (is_playing (self)) {
    uc_play_controller_walk_to (
      uc_view_state_get_play_controller (uc_canvas_get_view_state (self->canvas)),
      uc_canvas_pick_square (self->canvas, self->pressed));
  } else if (keys & GDK_CONTROL_MASK) {
    navigate (self, cell);
  } else {
    self->drag = DRAG_EDIT;
    gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
    uc_editor_begin (get_editor (self), cell,
                     (button == GDK_BUTTON_SECONDARY ? UC_PRESS_OPPOSITE : UC_PRESS_PLAIN) |
                       (keys & GDK_SHIFT_MASK ? UC_PRESS_FROM_LAST : UC_PRESS_PLAIN));
  }
}

static UcPoint
get_drag_point (const UcCanvasInput *self)
{
  return (UcPoint){ self->pressed.x + self->dragged.x, self->pressed.y + self->dragged.y };
}

/* How far the drag has gone past the canvas's edges. */
static UcPoint
get_overshoot (const UcCanvasInput *self)
{
  const UcPoint room = uc_canvas_get_viewport (self->canvas)->room;
  const UcPoint point = get_drag_point (self);

  return (UcPoint){ point.x - CLAMP (point.x, 0, room.x), point.y - CLAMP (point.y, 0, room.y) };
}

static gboolean
is_editing (const UcCanvasInput *self)
{
  return self->drag == DRAG_EDIT && uc_editor_is_gesturing (get_editor (self));
}

static void
carry_on (const UcCanvasInput *self)
{
  const UcViewport *viewport = uc_canvas_get_viewport (self->canvas);
  UcEditor *editor = get_editor (self);

  uc_editor_drag (
    editor, uc_level_layout_find_cell (&viewport->level_layout, uc_editor_get_cursor (editor).level,
                                       uc_viewport_to_layout (viewport, get_drag_point (self))));
}

static gboolean
scroll_past_edge (GtkWidget *canvas, GdkFrameClock *clock, gpointer user_data)
{
  UcCanvasInput *self = user_data;
  const UcPoint overshoot = get_overshoot (self);

  if (!is_editing (self) || (overshoot.x == 0 && overshoot.y == 0)) {
    self->edge_scroller = 0;
    return G_SOURCE_REMOVE;
  }
  uc_viewport_pan (uc_canvas_get_viewport (self->canvas),
                   (UcPoint){ overshoot.x * EDGE_SCROLL_SHARE, overshoot.y * EDGE_SCROLL_SHARE });
  carry_on (self);
  return G_SOURCE_CONTINUE;
}

static void
on_drag_update (UcCanvasInput *self, double dx, double dy)
{
  if (self->drag == DRAG_PAN)
    uc_viewport_pan (uc_canvas_get_viewport (self->canvas),
                     (UcPoint){ self->dragged.x - dx, self->dragged.y - dy });
  self->dragged = (UcPoint){ dx, dy };
  if (!is_editing (self))
    return;

  carry_on (self);
  if (self->edge_scroller == 0)
    self->edge_scroller =
      gtk_widget_add_tick_callback (GTK_WIDGET (self->canvas), scroll_past_edge, self, NULL);
}

static void
on_drag_end (UcCanvasInput *self, double dx, double dy)
{
  on_drag_update (self, dx, dy);
  if (is_editing (self))
    uc_editor_end (get_editor (self));
  self->drag = DRAG_NONE;
}

static const char *
choose_cursor (const UcCanvasInput *self)
{
  UcCell cell;

  if (self->is_space_down)
    return "grab";
  if (!uc_canvas_pick (self->canvas, self->pointer, &cell))
    return is_on_caption (self, cell) ? "pointer" : NULL;
  return !is_playing (self) && uc_editor_would_move (get_editor (self), cell) ? "move" : NULL;
}

static void
on_motion (UcCanvasInput *self, double x, double y)
{
  GtkWidget *widget = GTK_WIDGET (self->canvas);
  GdkCursor *cursor = gtk_widget_get_cursor (widget);
  const char *name;

  self->is_hovering = TRUE;
  self->pointer = (UcPoint){ x, y };
  if (uc_editor_get_document (get_editor (self)) == NULL)
    return;

  name = choose_cursor (self);
  if (self->drag == DRAG_NONE &&
      g_strcmp0 (name, cursor != NULL ? gdk_cursor_get_name (cursor) : NULL) != 0)
    gtk_widget_set_cursor_from_name (widget, name);
  g_signal_emit (self, hovered_signal, 0);
}

static void
on_leave (UcCanvasInput *self)
{
  self->is_hovering = FALSE;
  g_signal_emit (self, hovered_signal, 0);
}

/* Without Ctrl the scrolled window takes the wheel. */
static gboolean
on_scroll (UcCanvasInput *self, double dx, double dy, GtkEventControllerScroll *controller)
{
  if (!(gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (controller)) &
        GDK_CONTROL_MASK))
    return GDK_EVENT_PROPAGATE;
  uc_canvas_zoom (self->canvas, uc_scroll_to_zoom (controller, dy),
                  uc_canvas_input_get_pointer (self));
  return GDK_EVENT_STOP;
}

/* The first finger of a pinch has begun a stroke that nobody meant. */
static void
on_pinch_begin (UcCanvasInput *self)
{
  self->pinched = 1;
  if (self->drag == DRAG_EDIT)
    uc_editor_cancel (get_editor (self));
}

static void
on_pinch (UcCanvasInput *self, double scale, GtkGesture *gesture)
{
  UcPoint centre;

  if (gtk_gesture_get_bounding_box_center (gesture, &centre.x, &centre.y))
    uc_canvas_zoom (self->canvas, scale / self->pinched, &centre);
  self->pinched = scale;
}

static void
toggle_if_due (UcCanvasInput *self)
{
  const gboolean is_due = self->space_toggles;

  self->space_toggles = FALSE;
  if (is_due)
    gtk_widget_activate_action (GTK_WIDGET (self->canvas), "editor.toggle", NULL);
}

/* A fast typist presses the next key before Space is up. */
static gboolean
on_key_pressed (UcCanvasInput *self, guint key, guint code, GdkModifierType keys)
{
  if (key != GDK_KEY_space || (keys & gtk_accelerator_get_default_mod_mask ()) != 0) {
    toggle_if_due (self);
    return GDK_EVENT_PROPAGATE;
  }
  self->space_toggles |= !self->is_space_down;
  self->is_space_down = TRUE;
  return GDK_EVENT_STOP;
}

static void
on_key_released (UcCanvasInput *self, guint key)
{
  if (key != GDK_KEY_space)
    return;
  self->is_space_down = FALSE;
  toggle_if_due (self);
}

/* The release will go elsewhere. */
static void
forget_space (UcCanvasInput *self)
{
  self->is_space_down = self->space_toggles = FALSE;
}

const UcPoint *
uc_canvas_input_get_pointer (UcCanvasInput *self)
{
  g_return_val_if_fail (UC_IS_CANVAS_INPUT (self), NULL);

  return self->is_hovering ? &self->pointer : NULL;
}

static void
uc_canvas_input_class_init (UcCanvasInputClass *klass)
{
  hovered_signal = g_signal_new ("hovered", UC_TYPE_CANVAS_INPUT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
uc_canvas_input_init (UcCanvasInput *self)
{
}

UcCanvasInput *
uc_canvas_input_attach (UcCanvas *canvas)
{
  g_return_val_if_fail (UC_IS_CANVAS (canvas), NULL);

  UcCanvasInput *self = g_object_new (UC_TYPE_CANVAS_INPUT, NULL);
  GtkWidget *widget = GTK_WIDGET (canvas);
  GtkGesture *drag = gtk_gesture_drag_new ();
  GtkGesture *pinch = gtk_gesture_zoom_new ();
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkEventController *scroll =
    gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_VERTICAL);

  self->canvas = canvas;
  g_object_set_data_full (G_OBJECT (canvas), "uc-input", self, g_object_unref);

  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (drag), 0);
  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (on_drag_begin), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_drag_update), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (on_drag_end), self);
  g_signal_connect_swapped (pinch, "begin", G_CALLBACK (on_pinch_begin), self);
  g_signal_connect_swapped (pinch, "scale-changed", G_CALLBACK (on_pinch), self);
  g_signal_connect_swapped (motion, "enter", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (on_leave), self);
  g_signal_connect_swapped (scroll, "scroll", G_CALLBACK (on_scroll), self);
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  g_signal_connect_swapped (keys, "key-released", G_CALLBACK (on_key_released), self);
  g_signal_connect_object (canvas, "notify::has-focus", G_CALLBACK (forget_space), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (get_editor (self), "notify::document", G_CALLBACK (forget_space), self,
                           G_CONNECT_SWAPPED);

  gtk_widget_add_controller (widget, keys);
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (drag));
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (pinch));
  gtk_widget_add_controller (widget, motion);
  gtk_widget_add_controller (widget, scroll);
  attach_keys (widget);
  return self;
}
