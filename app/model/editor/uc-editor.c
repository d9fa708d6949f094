#include "uc-editor.h"

#include "uc-floating.h"
#include "uc-judge-writer.h"
#include "uc-paint.h"
#include "uc-storeys.h"

#include <glib/gi18n-lib.h>

/* A document's UcWalls, once it has been shown. */
#define WALLS_KEY "uc-walls"

typedef enum {
  UC_GESTURE_NONE,
  UC_GESTURE_STROKE,
  UC_GESTURE_SELECT,
  UC_GESTURE_MOVE,
} UcGesture;

/* The state whose changes "cursor-changed" reports. */
typedef struct {
  UcCell cursor;
  UcArea selection;
  UcGesture gesture;
  UcLattice lattice;
} UcCursorState;

struct _UcEditor {
  GObject parent_instance;

  UcDocument *document;
  GSignalGroup *document_signals;
  UcStyle style;
  UcLattice lattice;
  UcSize size; /* That which the lattice was chosen for. */
  gboolean shows_every_cell;

  UcCell cursor;

  UcArea selection;
  UcCell selection_anchor;
  UcCursorState announced;
  /* The lifted selection. It is reused only while the dungeon still equals placed, below. */
  UcFloating *floating;
  /* The dungeon that resulted when the floating selection was last placed. */
  UcDungeon *placed;

  char *copied; /* The rows last copied from this document. NULL after a cut. */

  UcGesture gesture;
  UcStroke *stroke;
  UcCell pressed;
  UcCell dragged;
  UcCell corner_at_press;
};

enum { PROP_TOOL = 1, PROP_PAINT, PROP_DOCUMENT, PROP_THIN_WALLS, N_PROPERTIES };
enum { CURSOR_CHANGED, REVEAL, NOTICE, N_SIGNALS };

static GParamSpec *properties[N_PROPERTIES];
static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (UcEditor, uc_editor, G_TYPE_OBJECT)

/* Emits "cursor-changed" if the cursor state has changed since it was last emitted. */
static void
announce_cursor (UcEditor *self)
{
  const UcCursorState state = { self->cursor, self->selection, self->gesture,
                                uc_editor_get_lattice (self) };

  if (memcmp (&state, &self->announced, sizeof state) == 0)
    return;
  self->announced = state;
  g_signal_emit (self, signals[CURSOR_CHANGED], 0);
}

static UcSize
get_size (UcEditor *self)
{
  return uc_dungeon_get_size (uc_editor_get_dungeon (self));
}

UcLattice
uc_editor_get_own_lattice (UcEditor *self)
{
  g_return_val_if_fail (UC_IS_EDITOR (self), UC_LATTICE_OF_BLOCKS);

  return self->lattice;
}

UcLattice
uc_editor_get_lattice (UcEditor *self)
{
  g_return_val_if_fail (UC_IS_EDITOR (self), UC_LATTICE_OF_BLOCKS);

  return self->shows_every_cell ? UC_LATTICE_OF_BLOCKS : self->lattice;
}

UcLattice
uc_editor_get_fitting_lattice (UcEditor *self)
{
  const UcLattice lattice = uc_editor_get_lattice (self);

  return uc_lattice_fits (lattice, uc_editor_get_dungeon (self)) ? lattice : UC_LATTICE_OF_BLOCKS;
}

/* From one level that is shown to the next. */
static int
get_stride (UcEditor *self)
{
  return uc_lattice_get_stride (uc_editor_get_lattice (self), UC_UP);
}

/* The nearest cell of a level that is shown. */
static UcCell
confine (UcEditor *self, UcCell cell)
{
  cell = uc_size_clamp (get_size (self), cell);
  cell.level -= cell.level % get_stride (self);
  return cell;
}

static void
confine_cursor (UcEditor *self)
{
  self->cursor = confine (self, self->cursor);
  self->selection.corner.level = self->cursor.level;
  self->selection = uc_area_clip (self->selection, get_size (self));
  announce_cursor (self);
}

static void
choose_lattice (UcEditor *self, UcWalls walls)
{
  self->lattice = uc_lattice_choose (uc_editor_get_dungeon (self), walls);
  self->size = get_size (self);
  g_object_set_data (G_OBJECT (self->document), WALLS_KEY,
                     GINT_TO_POINTER (self->lattice.has_walls ? UC_WALLS_THIN : UC_WALLS_BLOCKS));
}

/* The thin rows and columns stay where they are, unless the dungeon plainly has others now. */
static void
follow_lattice (UcEditor *self)
{
  const UcDungeon *dungeon = uc_editor_get_dungeon (self);
  const UcLattice other = { TRUE, 1 - self->lattice.border };

  if (!uc_size_equal (self->size, get_size (self)) || uc_lattice_fits (other, dungeon))
    choose_lattice (self, UC_WALLS_THIN);
  else
    self->lattice.has_floors = uc_lattice_finds_floors (self->lattice, dungeon);
}

static void
drop_floating (UcEditor *self)
{
  g_clear_pointer (&self->floating, uc_floating_free);
  g_clear_pointer (&self->placed, uc_dungeon_unref);
}

/* Forgets the gesture, and leaves the document's preview to the caller. */
static void
drop_gesture (UcEditor *self)
{
  self->gesture = UC_GESTURE_NONE;
  g_clear_pointer (&self->stroke, uc_stroke_free);
}

static void
on_content_changed (UcEditor *self)
{
  /* Something else, such as a revert, has ended the preview under the gesture. */
  if (self->gesture != UC_GESTURE_SELECT && !uc_document_is_previewing (self->document))
    drop_gesture (self);
  if (self->lattice.has_walls && !uc_document_is_previewing (self->document))
    follow_lattice (self);
  confine_cursor (self);
}

void
uc_editor_set_document (UcEditor *self, UcDocument *document)
{
  g_return_if_fail (UC_IS_EDITOR (self));

  if (document == self->document)
    return;

  if (self->document != NULL)
    uc_editor_end (self);
  drop_floating (self);
  self->selection = (UcArea){ 0 };
  g_clear_pointer (&self->copied, g_free);
  g_set_object (&self->document, document);
  g_signal_group_set_target (self->document_signals, document);

  if (document != NULL) {
    choose_lattice (self, GPOINTER_TO_INT (g_object_get_data (G_OBJECT (document), WALLS_KEY)));
    self->cursor = uc_dungeon_get_marker (uc_editor_get_dungeon (self), UC_START);
  }
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_THIN_WALLS]);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_DOCUMENT]);
  announce_cursor (self);
}

void
uc_editor_show_every_cell (UcEditor *self, gboolean shows)
{
  g_return_if_fail (UC_IS_EDITOR (self));

  if (shows == self->shows_every_cell)
    return;
  if (self->document != NULL && self->lattice.has_walls) {
    uc_editor_end (self);
    drop_floating (self);
  }
  self->shows_every_cell = shows;
  if (self->document != NULL)
    confine_cursor (self);
}

void
uc_editor_connect_document (UcEditor *self, const char *signal, GCallback handler, gpointer object)
{
  g_return_if_fail (UC_IS_EDITOR (self));

  g_signal_group_connect_object (self->document_signals, signal, handler, object,
                                 G_CONNECT_SWAPPED);
}

/* Makes @dungeon an undo step, with the cursor at @cursor. */
static void
commit (UcEditor *self, const UcDungeon *dungeon, UcCell cursor)
{
  const UcFocus focus = { self->cursor, cursor };

  drop_gesture (self);
  self->cursor = cursor;
  uc_document_edit (self->document, dungeon, focus);
}

static void
select_area (UcEditor *self, UcArea area)
{
  drop_floating (self);
  self->selection = area;
  self->selection_anchor = area.corner;
  announce_cursor (self);
}

/* The selection from its first square to its last. Only such an area can be moved or turned between
 * thin walls. */
static UcArea
find_selected_squares (UcEditor *self)
{
  const UcLattice lattice = uc_editor_get_fitting_lattice (self);
  const UcArea area = self->selection;
  const int past_wall = lattice.has_walls;
  const UcCell first = { area.corner.level, area.corner.row + past_wall,
                         area.corner.column + past_wall };
  const UcCell last = { area.corner.level, area.corner.row + area.rows - 1,
                        area.corner.column + area.columns - 1 };

  return uc_area_between (uc_lattice_find_square (lattice, get_size (self), first),
                          uc_lattice_find_square (lattice, get_size (self), last));
}

/* Makes the selection a floating one, which the editor keeps. There must be a selection. */
static UcFloating *
lift_selection (UcEditor *self)
{
  const UcDungeon *dungeon = uc_document_get_content (self->document)->dungeon;

  if (self->floating == NULL || self->placed == NULL || !uc_dungeon_equal (self->placed, dungeon)) {
    drop_floating (self);
    self->floating = uc_floating_lift (dungeon, uc_editor_get_fitting_lattice (self),
                                       find_selected_squares (self));
  }
  return self->floating;
}

static void
select_floating (UcEditor *self)
{
  self->selection = uc_area_clip (uc_floating_get_area (self->floating), get_size (self));
}

/* Makes the floating selection's present place and shape an undo step, and selects it. */
static void
place_floating (UcEditor *self)
{
  g_autoptr (UcDungeon) dungeon = uc_floating_stamp (self->floating);

  select_floating (self);
  self->selection_anchor = self->selection.corner;
  uc_dungeon_assign (&self->placed, dungeon);
  commit (self, dungeon,
          uc_area_contains (self->selection, self->cursor) ? self->cursor : self->selection.corner);
}

void
uc_editor_notify (UcEditor *self, const char *notice)
{
  g_return_if_fail (UC_IS_EDITOR (self));

  g_signal_emit (self, signals[NOTICE], 0, notice);
}

/* Selects the rectangle between @anchor and the cursor. */
static void
select_to_cursor (UcEditor *self, UcCell anchor)
{
  anchor.level = self->cursor.level;
  select_area (self, uc_area_between (anchor, self->cursor));
  self->selection_anchor = anchor;
}

/* The corner that stays when the selection is extended. Without a selection it is the cursor. */
static UcCell
get_selection_anchor (UcEditor *self)
{
  return uc_size_clamp (get_size (self),
                        self->selection.rows > 0 ? self->selection_anchor : self->cursor);
}

void
uc_editor_move_cursor (UcEditor *self, UcCell cell, gboolean extend)
{
  g_return_if_fail (UC_IS_EDITOR (self));

  const UcCell anchor = get_selection_anchor (self);

  cell = confine (self, cell);
  if (cell.level != self->cursor.level)
    uc_editor_end (self);

  if (self->gesture != UC_GESTURE_NONE) {
    uc_editor_drag (self, cell);
  } else {
    self->cursor = cell;
    if (extend)
      select_to_cursor (self, anchor);
    else
      select_area (self, (UcArea){ 0 });
  }
  g_signal_emit (self, signals[REVEAL], 0);
}

void
uc_editor_set_level (UcEditor *self, int level)
{
  g_return_if_fail (UC_IS_EDITOR (self));

  level = confine (self, (UcCell){ level }).level;
  if (level == self->cursor.level)
    return;

  uc_editor_end (self);
  drop_floating (self);
  self->cursor.level = self->selection.corner.level = level;
  announce_cursor (self);
}

void
uc_editor_turn_level (UcEditor *self, UcDirection direction)
{
  g_return_if_fail (UC_IS_EDITOR (self));

  uc_editor_set_level (self, uc_cell_move (self->cursor, direction, get_stride (self)).level);
}

/* Sets stairs to the next level, or to the one before from the last. In a maze of floors it clears
 * those that are there instead. */
static void
put_stairs (UcEditor *self)
{
  const UcLattice lattice = uc_editor_get_lattice (self);
  const UcCell square = uc_lattice_find_square (lattice, get_size (self), self->cursor);
  const UcDungeon *dungeon = uc_editor_get_dungeon (self);
  g_autoptr (UcDungeon) changed = NULL;

  if (get_size (self).levels == 1) {
    uc_editor_dig (self, UC_UP);
    return;
  }
  changed = lattice.has_floors && uc_lattice_get_stairs (lattice, dungeon, square) != UC_STAIRS_NONE
              ? uc_clear_stairs (dungeon, square)
              : uc_set_stairs (dungeon, lattice, square,
                               square.level + 1 < get_size (self).levels ? UC_UP : UC_DOWN);
  commit (self, changed, square);
}

/* Rock may make squares solid, but floor keeps to the lattice. */
static void
put_terrain (UcEditor *self, UcTerrain terrain)
{
  const UcLattice lattice = uc_editor_get_fitting_lattice (self);
  const UcDungeon *dungeon = uc_editor_get_dungeon (self);
  g_autoptr (UcDungeon) painted = uc_paint_area (
    dungeon, self->selection.rows > 0 ? self->selection : (UcArea){ self->cursor, 1, 1 }, terrain);
  g_autoptr (UcDungeon) confined =
    terrain == UC_FLOOR && lattice.has_walls
      ? uc_lattice_confine (lattice, dungeon, painted, self->cursor.level)
      : NULL;

  commit (self, confined != NULL ? confined : painted, self->cursor);
}

static void
put_marker (UcEditor *self, UcMarker marker)
{
  const UcCell square =
    uc_lattice_find_square (uc_editor_get_fitting_lattice (self), get_size (self), self->cursor);
  g_autoptr (UcDungeon) dungeon = uc_place_marker (uc_editor_get_dungeon (self), marker, square);

  commit (self, dungeon, square);
}

void
uc_editor_put (UcEditor *self, UcPaint paint)
{
  g_return_if_fail (UC_IS_EDITOR (self));

  uc_editor_end (self);
  if (paint == UC_PAINT_STAIRS)
    put_stairs (self);
  else if (paint == UC_PAINT_START || paint == UC_PAINT_EXIT)
    put_marker (self, paint == UC_PAINT_START ? UC_START : UC_EXIT);
  else
    put_terrain (self, paint == UC_PAINT_ROCK ? UC_ROCK : UC_FLOOR);
  uc_editor_reveal_cursor (self);
}

void
uc_editor_toggle (UcEditor *self)
{
  g_return_if_fail (UC_IS_EDITOR (self));

  uc_editor_put (self, uc_dungeon_is_floor (uc_editor_get_dungeon (self), self->cursor)
                         ? UC_PAINT_ROCK
                         : UC_PAINT_FLOOR);
}

void
uc_editor_replace (UcEditor *self, const UcDungeon *dungeon, UcCell cell)
{
  g_return_if_fail (UC_IS_EDITOR (self));

  uc_editor_move_cursor (self, cell, FALSE);
  commit (self, dungeon, self->cursor);
}

/* A change of text gets one of @notices, since its field may be out of sight. */
static void
show_step (UcEditor *self, UcStepScope scope, const char *const notices[UC_N_FIELDS])
{
  if (scope.dungeon)
    uc_editor_move_cursor (self, scope.focus, FALSE);
  for (UcField field = UC_FIELD_NAME; field <= UC_FIELD_NOTES && !scope.dungeon; field++)
    if (scope.texts[field])
      uc_editor_notify (self, _ (notices[field]));
}

void
uc_editor_undo (UcEditor *self)
{
  g_return_if_fail (UC_IS_EDITOR (self));

  static const char *const notices[UC_N_FIELDS] = {
    [UC_FIELD_NAME] = N_ ("Undid the change of name"),
    [UC_FIELD_TAGS] = N_ ("Undid the change of tags"),
    [UC_FIELD_NOTES] = N_ ("Undid the change of notes"),
  };

  uc_editor_end (self);
  if (uc_document_can_undo (self->document))
    show_step (self, uc_document_undo (self->document), notices);
}

void
uc_editor_redo (UcEditor *self)
{
  g_return_if_fail (UC_IS_EDITOR (self));

  static const char *const notices[UC_N_FIELDS] = {
    [UC_FIELD_NAME] = N_ ("Redid the change of name"),
    [UC_FIELD_TAGS] = N_ ("Redid the change of tags"),
    [UC_FIELD_NOTES] = N_ ("Redid the change of notes"),
  };

  uc_editor_end (self);
  if (uc_document_can_redo (self->document))
    show_step (self, uc_document_redo (self->document), notices);
}

void
uc_editor_reveal_cursor (UcEditor *self)
{
  g_return_if_fail (UC_IS_EDITOR (self));

  g_signal_emit (self, signals[REVEAL], 0);
}

gboolean
uc_editor_follow_route (UcEditor *self, UcCell cell)
{
  g_return_val_if_fail (UC_IS_EDITOR (self), FALSE);

  UcRouteMonitor *route_monitor = uc_document_get_route_monitor (self->document);
  UcCell destination;

  if (!uc_route_monitor_is_current (route_monitor) ||
      !uc_route_follow (uc_route_monitor_get_route (route_monitor), cell, &destination))
    return FALSE;
  uc_editor_move_cursor (self, destination, FALSE);
  return TRUE;
}

UcDocument *
uc_editor_get_document (UcEditor *self)
{
  g_return_val_if_fail (UC_IS_EDITOR (self), NULL);

  return self->document;
}

const UcDungeon *
uc_editor_get_dungeon (UcEditor *self)
{
  g_return_val_if_fail (UC_IS_EDITOR (self), NULL);

  return uc_document_get_dungeon (self->document);
}

UcCell
uc_editor_get_cursor (UcEditor *self)
{
  g_return_val_if_fail (UC_IS_EDITOR (self), (UcCell){ 0 });

  return self->cursor;
}

UcArea
uc_editor_get_selection (UcEditor *self)
{
  g_return_val_if_fail (UC_IS_EDITOR (self), (UcArea){ 0 });

  return self->selection;
}

static void
begin_selecting (UcEditor *self, UcCell anchor, UcPress press)
{
  if (press == UC_PRESS_PLAIN && uc_area_contains (self->selection, self->cursor)) {
    self->corner_at_press = uc_floating_get_area (lift_selection (self)).corner;
    uc_document_preview (self->document, uc_editor_get_dungeon (self));
    self->gesture = UC_GESTURE_MOVE;
  } else {
    self->gesture = UC_GESTURE_SELECT;
    select_to_cursor (self, press & UC_PRESS_FROM_LAST ? anchor : self->cursor);
  }
}

/* A first stroke of floor begins on S more often than not. */
static gboolean
carves_from_marker (UcStyle style)
{
  return style.tool != UC_TOOL_SELECT &&
         (style.paint == UC_PAINT_STAIRS ||
          (style.paint == UC_PAINT_FLOOR && style.tool != UC_TOOL_FILL));
}

gboolean
uc_editor_would_move (UcEditor *self, UcCell cell)
{
  g_return_val_if_fail (UC_IS_EDITOR (self), FALSE);

  return (uc_dungeon_find_marker (uc_editor_get_dungeon (self), cell, NULL) &&
          !carves_from_marker (self->style)) ||
         (self->style.tool == UC_TOOL_SELECT && uc_area_contains (self->selection, cell));
}

static void
begin_stroke (UcEditor *self, UcCell last, UcPress press)
{
  const UcDungeon *dungeon = uc_editor_get_dungeon (self);
  UcStyle style = self->style;
  UcMarker marker;

  style.lattice = uc_editor_get_fitting_lattice (self);
  if (press & UC_PRESS_OPPOSITE)
    style.paint = uc_paint_get_opposite (style.paint);
  if (press & UC_PRESS_FROM_LAST)
    style.tool = style.tool == UC_TOOL_BRUSH ? UC_TOOL_BRUSH : UC_TOOL_LINE;
  else if (!carves_from_marker (style) && uc_dungeon_find_marker (dungeon, self->cursor, &marker))
    style.paint = marker == UC_START ? UC_PAINT_START : UC_PAINT_EXIT;

  last.level = self->cursor.level;
  self->selection = (UcArea){ 0 };
  self->stroke = uc_stroke_new (dungeon, style, press & UC_PRESS_FROM_LAST ? last : self->cursor);
  if (press & UC_PRESS_FROM_LAST)
    uc_stroke_move (self->stroke, self->cursor);
  self->gesture = UC_GESTURE_STROKE;
  uc_document_preview (self->document, uc_stroke_get_result (self->stroke));
}

void
uc_editor_begin (UcEditor *self, UcCell cell, UcPress press)
{
  g_return_if_fail (UC_IS_EDITOR (self));

  const UcCell anchor = get_selection_anchor (self);
  const UcCell last = self->cursor;
  const gboolean grabs_marker = press == UC_PRESS_PLAIN &&
                                uc_dungeon_find_marker (uc_editor_get_dungeon (self), cell, NULL) &&
                                !uc_area_contains (self->selection, cell);

  uc_editor_end (self);
  if (cell.level != last.level)
    select_area (self, (UcArea){ 0 });
  self->cursor = self->pressed = self->dragged = cell;
  if (self->style.tool == UC_TOOL_SELECT && !grabs_marker)
    begin_selecting (self, anchor, press);
  else if (self->style.paint == UC_PAINT_STAIRS && self->style.tool != UC_TOOL_SELECT)
    put_stairs (self);
  else
    begin_stroke (self, last, press);
}

static void
drag_floating (UcEditor *self, UcCell cell)
{
  const UcCell from = self->corner_at_press;
  /* By whole squares, so that walls stay walls. */
  const int stride = uc_lattice_get_stride (uc_editor_get_lattice (self), UC_EAST);
  g_autoptr (UcDungeon) dungeon = NULL;

  uc_floating_move (
    self->floating,
    (UcCell){ from.level, from.row + (cell.row - self->pressed.row) / stride * stride,
              from.column + (cell.column - self->pressed.column) / stride * stride });
  select_floating (self);
  dungeon = uc_floating_stamp (self->floating);
  uc_document_preview (self->document, dungeon);
}

void
uc_editor_drag (UcEditor *self, UcCell cell)
{
  g_return_if_fail (UC_IS_EDITOR (self));

  cell.level = self->cursor.level;
  if (self->gesture == UC_GESTURE_NONE || uc_cell_equal (cell, self->dragged))
    return;

  self->dragged = cell;
  self->cursor = uc_size_clamp (uc_dungeon_get_size (uc_editor_get_dungeon (self)), cell);
  if (self->gesture == UC_GESTURE_STROKE) {
    uc_stroke_move (self->stroke, cell);
    uc_document_preview (self->document, uc_stroke_get_result (self->stroke));
  } else if (self->gesture == UC_GESTURE_MOVE) {
    drag_floating (self, cell);
  } else {
    select_to_cursor (self, self->selection_anchor);
  }
}

void
uc_editor_end (UcEditor *self)
{
  g_return_if_fail (UC_IS_EDITOR (self));

  g_autoptr (UcDungeon) dungeon = NULL;

  if (self->gesture == UC_GESTURE_STROKE) {
    dungeon = uc_dungeon_ref (uc_stroke_get_result (self->stroke));
    commit (self, dungeon, self->cursor);
  } else if (self->gesture == UC_GESTURE_MOVE) {
    const gboolean is_click = uc_cell_equal (self->pressed, self->dragged);

    place_floating (self);
    if (is_click)
      select_area (self, (UcArea){ 0 });
  } else if (self->gesture == UC_GESTURE_SELECT) {
    drop_gesture (self);
    /* A click that covers one cell is a wish to be rid of the selection. */
    if (self->selection.rows * self->selection.columns == 1)
      self->selection = (UcArea){ 0 };
    announce_cursor (self);
  }
}

gboolean
uc_editor_cancel (UcEditor *self)
{
  g_return_val_if_fail (UC_IS_EDITOR (self), FALSE);

  const UcGesture gesture = self->gesture;
  const gboolean had_selection = self->selection.rows > 0;

  drop_gesture (self);
  if (gesture == UC_GESTURE_MOVE) {
    uc_floating_move (self->floating, self->corner_at_press);
    select_floating (self);
  } else {
    select_area (self, (UcArea){ 0 });
  }
  uc_document_preview (self->document, NULL);
  return gesture != UC_GESTURE_NONE || had_selection;
}

gboolean
uc_editor_is_gesturing (UcEditor *self)
{
  g_return_val_if_fail (UC_IS_EDITOR (self), FALSE);

  return self->gesture != UC_GESTURE_NONE;
}

/* The dungeon, once any gesture has ended. */
static const UcDungeon *
settle (UcEditor *self)
{
  uc_editor_end (self);
  return uc_editor_get_dungeon (self);
}

/* Commits @dungeon and shows @level, or tells why there is no dungeon. */
static void
conclude (UcEditor *self, const UcDungeon *dungeon, int level, const GError *error)
{
  g_autofree char *refusal = NULL;

  if (error != NULL) {
    refusal = g_strdup_printf (_ ("That cannot be done: %s"), error->message);
    uc_editor_notify (self, refusal);
    return;
  }
  select_area (self, (UcArea){ 0 });
  commit (self, dungeon, (UcCell){ level, self->cursor.row, self->cursor.column });
}

static void
report_displaced (UcEditor *self, UcDisplaced displaced)
{
  if (displaced.markers[UC_START] && displaced.markers[UC_EXIT])
    uc_editor_notify (self, _ ("S and E moved to the nearest remaining cells"));
  else if (displaced.markers[UC_START])
    uc_editor_notify (self, _ ("S moved to the nearest remaining cell"));
  else if (displaced.markers[UC_EXIT])
    uc_editor_notify (self, _ ("E moved to the nearest remaining cell"));
}

/* What a new floor has between its squares: that on which the paint shows. */
static UcTerrain
choose_walls (const UcEditor *self)
{
  return self->style.paint == UC_PAINT_FLOOR ? UC_ROCK : UC_FLOOR;
}

void
uc_editor_dig (UcEditor *self, UcDirection direction)
{
  g_return_if_fail (UC_IS_EDITOR (self));

  const UcDungeon *dungeon = settle (self);
  const UcLattice lattice = uc_editor_get_lattice (self);
  const UcCell from = uc_lattice_find_square (lattice, get_size (self), self->cursor);
  UcCell target = uc_cell_move (from, direction, get_stride (self));
  const gboolean needs_level = !uc_size_contains (get_size (self), target);
  g_autoptr (GError) error = NULL;
  g_autoptr (UcDungeon) grown = NULL;
  g_autoptr (UcDungeon) dug = NULL;

  target.level = MAX (target.level, 0);
  grown = needs_level
            ? uc_insert_storey (dungeon, lattice, target.level, choose_walls (self), &error)
            : uc_dungeon_ref (dungeon);
  if (grown != NULL)
    dug = uc_set_stairs (grown, lattice, target, uc_direction_reverse (direction));
  /* Undo should show the level that was dug into, if the cursor's own stays as it is. */
  self->cursor = !needs_level && uc_dungeon_is_floor (dungeon, from) ? target : from;
  conclude (self, dug, target.level, error);
  if (dug != NULL && needs_level)
    uc_editor_notify (self, _ ("Added a level to dig into"));
}

void
uc_editor_insert_level (UcEditor *self, int level)
{
  g_return_if_fail (UC_IS_EDITOR (self));

  const int place = level + level % get_stride (self);
  g_autoptr (GError) error = NULL;
  g_autoptr (UcDungeon) dungeon = uc_insert_storey (settle (self), uc_editor_get_lattice (self),
                                                    place, choose_walls (self), &error);

  conclude (self, dungeon, place, error);
}

void
uc_editor_duplicate_level (UcEditor *self)
{
  g_return_if_fail (UC_IS_EDITOR (self));

  g_autoptr (GError) error = NULL;
  g_autoptr (UcDungeon) dungeon =
    uc_duplicate_storey (settle (self), uc_editor_get_lattice (self), self->cursor.level, &error);

  conclude (self, dungeon, self->cursor.level + get_stride (self), error);
}

void
uc_editor_delete_level (UcEditor *self)
{
  g_return_if_fail (UC_IS_EDITOR (self));

  UcDisplaced displaced = { 0 };
  g_autoptr (GError) error = NULL;
  g_autoptr (UcDungeon) dungeon = uc_delete_storey (settle (self), uc_editor_get_lattice (self),
                                                    self->cursor.level, &displaced, &error);

  conclude (self, dungeon, self->cursor.level, error);
  report_displaced (self, displaced);
}

void
uc_editor_move_level (UcEditor *self, int from, int to)
{
  g_return_if_fail (UC_IS_EDITOR (self));

  g_autoptr (UcDungeon) dungeon = NULL;

  if (to < 0 || to >= uc_dungeon_get_size (settle (self)).levels)
    return;
  to -= to % get_stride (self);
  dungeon = uc_move_storey (settle (self), uc_editor_get_lattice (self),
                            from - from % get_stride (self), to);
  conclude (self, dungeon, to, NULL);
}

void
uc_editor_resize (UcEditor *self, UcSize size, UcAnchor anchor, UcTerrain terrain)
{
  g_return_if_fail (UC_IS_EDITOR (self));

  UcDisplaced displaced = { 0 };
  g_autoptr (GError) error = NULL;
  g_autoptr (UcDungeon) dungeon =
    uc_resize (settle (self), size, anchor, terrain, &displaced, &error);

  conclude (self, dungeon, self->cursor.level, error);
  report_displaced (self, displaced);
}

void
uc_editor_resize_maze (UcEditor *self, UcSize squares, UcAnchor anchor, UcTerrain walls)
{
  g_return_if_fail (UC_IS_EDITOR (self));

  UcDisplaced displaced = { 0 };
  g_autoptr (GError) error = NULL;
  g_autoptr (UcDungeon) dungeon = uc_resize_maze (settle (self), uc_editor_get_lattice (self),
                                                  squares, anchor, walls, &displaced, &error);

  conclude (self, dungeon, self->cursor.level, error);
  report_displaced (self, displaced);
}

void
uc_editor_take (UcEditor *self, const UcDungeon *dungeon)
{
  g_return_if_fail (UC_IS_EDITOR (self));

  settle (self);
  conclude (self, dungeon, MIN (self->cursor.level, uc_dungeon_get_size (dungeon).levels - 1),
            NULL);
}

void
uc_editor_flip_dungeon (UcEditor *self, UcFlip flip)
{
  g_return_if_fail (UC_IS_EDITOR (self));

  g_autoptr (UcDungeon) dungeon = uc_flip (settle (self), flip);
  const int level = self->cursor.level;

  conclude (self, dungeon,
            flip == UC_FLIP_LEVELS ? uc_dungeon_get_size (dungeon).levels - 1 - level : level,
            NULL);
}

void
uc_editor_rotate_dungeon (UcEditor *self, UcTurn turn)
{
  g_return_if_fail (UC_IS_EDITOR (self));

  g_autoptr (UcDungeon) dungeon = uc_rotate (settle (self), turn);
  const UcSize size = uc_dungeon_get_size (dungeon);
  const UcCell at = self->cursor;

  select_area (self, (UcArea){ 0 });
  commit (self, dungeon,
          turn == UC_CLOCKWISE ? (UcCell){ at.level, at.column, size.columns - 1 - at.row }
                               : (UcCell){ at.level, size.rows - 1 - at.column, at.row });
}

void
uc_editor_select_all (UcEditor *self)
{
  g_return_if_fail (UC_IS_EDITOR (self));

  const UcSize size = uc_dungeon_get_size (uc_editor_get_dungeon (self));

  uc_editor_end (self);
  select_area (self, (UcArea){ { .level = self->cursor.level }, size.rows, size.columns });
}

char *
uc_editor_copy (UcEditor *self)
{
  g_return_val_if_fail (UC_IS_EDITOR (self), NULL);

  const UcProblem *problem = uc_problem_get_default ();
  g_autofree char *whole = NULL;
  GString *rows;

  if (self->selection.rows == 0) {
    whole = uc_dungeon_to_text (uc_editor_get_dungeon (self));
    return g_strconcat (whole, uc_problem_get_terminator (problem), "\n", NULL);
  }
  rows = g_string_new (NULL);
  uc_write_area (rows, problem, uc_editor_get_dungeon (self), find_selected_squares (self));
  g_free (self->copied);
  self->copied = g_strdup (rows->str);
  return g_string_free (rows, FALSE);
}

void
uc_editor_clear (UcEditor *self)
{
  g_return_if_fail (UC_IS_EDITOR (self));

  g_clear_pointer (&self->copied, g_free);
  if (self->selection.rows > 0)
    uc_editor_put (self, UC_PAINT_ROCK);
}

static void
place (UcEditor *self)
{
  place_floating (self);
  uc_editor_reveal_cursor (self);
}

static void
place_and_warn (UcEditor *self)
{
  const UcArea whole = uc_floating_get_area (self->floating);

  place (self);
  if (self->selection.rows < whole.rows || self->selection.columns < whole.columns)
    uc_editor_notify (self, _ ("Only a part fits, since the level is smaller"));
}

void
uc_editor_paste (UcEditor *self, const char *text)
{
  g_return_if_fail (UC_IS_EDITOR (self));

  g_autoptr (GError) error = NULL;
  g_autofree char *rows =
    g_strdelimit (g_strdup (text), g_strcmp0 (text, self->copied) == 0 ? "SE" : "", '.');
  g_autoptr (UcPatch) patch = uc_patch_parse (rows, &error);
  g_autofree char *notice = NULL;
  UcCell corner;

  if (patch == NULL) {
    notice = g_strdup_printf (_ ("Nothing was pasted: %s"), error->message);
    uc_editor_notify (self, notice);
    return;
  }

  uc_editor_end (self);
  corner = self->selection.rows > 0 ? self->selection.corner : self->cursor;
  select_area (self, (UcArea){ 0 });
  self->floating = uc_floating_paste (uc_editor_get_dungeon (self),
                                      uc_editor_get_fitting_lattice (self), patch, corner);
  place_and_warn (self);
  /* So that the next drag puts it in its place instead of painting over it. */
  g_object_set (self, "tool", UC_TOOL_SELECT, NULL);
}

/* The selection as a floating one, or NULL if nothing is selected. */
static UcFloating *
lift (UcEditor *self)
{
  uc_editor_end (self);
  return self->selection.rows > 0 ? lift_selection (self) : NULL;
}

void
uc_editor_nudge (UcEditor *self, UcDirection direction)
{
  g_return_if_fail (UC_IS_EDITOR (self));

  UcFloating *floating = lift (self);

  if (floating != NULL) {
    uc_floating_move (
      floating, uc_cell_move (uc_floating_get_area (floating).corner, direction,
                              uc_lattice_get_stride (uc_editor_get_lattice (self), direction)));
    place (self);
  }
}

void
uc_editor_flip_selection (UcEditor *self, UcFlip flip)
{
  g_return_if_fail (UC_IS_EDITOR (self));

  UcFloating *floating = lift (self);

  if (floating != NULL) {
    uc_floating_flip (floating, flip);
    place (self);
  }
}

void
uc_editor_rotate_selection (UcEditor *self, UcTurn turn)
{
  g_return_if_fail (UC_IS_EDITOR (self));

  UcFloating *floating = lift (self);

  if (floating != NULL) {
    uc_floating_rotate (floating, turn);
    place_and_warn (self);
  }
}

void
uc_editor_invert_selection (UcEditor *self)
{
  g_return_if_fail (UC_IS_EDITOR (self));

  UcFloating *floating = lift (self);

  if (floating != NULL) {
    uc_floating_invert (floating);
    place (self);
  }
}

static void
uc_editor_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  const UcStyle *style = &UC_EDITOR (object)->style;

  if (id == PROP_DOCUMENT)
    g_value_set_object (value, UC_EDITOR (object)->document);
  else if (id == PROP_THIN_WALLS)
    g_value_set_boolean (value, UC_EDITOR (object)->lattice.has_walls);
  else
    g_value_set_enum (value, id == PROP_TOOL ? (int) style->tool : (int) style->paint);
}

static void
set_thin_walls (UcEditor *self, gboolean has_walls)
{
  if (self->document == NULL)
    return;
  uc_editor_end (self);
  drop_floating (self);
  choose_lattice (self, has_walls ? UC_WALLS_THIN : UC_WALLS_BLOCKS);
  confine_cursor (self);
}

static void
uc_editor_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  UcStyle *style = &UC_EDITOR (object)->style;

  if (id == PROP_THIN_WALLS)
    set_thin_walls (UC_EDITOR (object), g_value_get_boolean (value));
  else if (id == PROP_TOOL)
    style->tool = g_value_get_enum (value);
  else
    style->paint = g_value_get_enum (value);

  /* Whoever picks a paint wants to paint. */
  if (id == PROP_PAINT && style->tool == UC_TOOL_SELECT)
    g_object_set (object, "tool", UC_TOOL_BRUSH, NULL);
}

static void
uc_editor_finalize (GObject *object)
{
  UcEditor *self = UC_EDITOR (object);

  drop_gesture (self);
  drop_floating (self);
  g_free (self->copied);

  g_clear_object (&self->document_signals);
  g_clear_object (&self->document);

  G_OBJECT_CLASS (uc_editor_parent_class)->finalize (object);
}

static void
uc_editor_class_init (UcEditorClass *klass)
{
  const GParamFlags flags = G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS;
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = uc_editor_get_property;
  object_class->set_property = uc_editor_set_property;
  object_class->finalize = uc_editor_finalize;

  properties[PROP_TOOL] =
    g_param_spec_enum ("tool", NULL, NULL, UC_TYPE_TOOL, UC_TOOL_BRUSH, flags);
  properties[PROP_PAINT] =
    g_param_spec_enum ("paint", NULL, NULL, UC_TYPE_PAINT, UC_PAINT_ROCK, flags);
  properties[PROP_DOCUMENT] = g_param_spec_object ("document", NULL, NULL, UC_TYPE_DOCUMENT,
                                                   G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  properties[PROP_THIN_WALLS] = g_param_spec_boolean ("thin-walls", NULL, NULL, FALSE, flags);
  g_object_class_install_properties (object_class, N_PROPERTIES, properties);

  signals[CURSOR_CHANGED] = g_signal_new ("cursor-changed", UC_TYPE_EDITOR, G_SIGNAL_RUN_LAST, 0,
                                          NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[REVEAL] =
    g_signal_new ("reveal", UC_TYPE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[NOTICE] = g_signal_new ("notice", UC_TYPE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
uc_editor_init (UcEditor *self)
{
  self->document_signals = g_signal_group_new (UC_TYPE_DOCUMENT);
  /* Before anyone else's handler, so that none sees a cursor outside the dungeon. */
  uc_editor_connect_document (self, "content-changed", G_CALLBACK (on_content_changed), self);
}

UcEditor *
uc_editor_new (void)
{
  return g_object_new (UC_TYPE_EDITOR, NULL);
}
