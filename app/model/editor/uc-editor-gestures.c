/* A press, a drag and a release: painting, selecting, and moving the selection. */

#include "uc-editor-private.h"

static void
begin_selecting (UcEditor *self, UcCell anchor, UcPress press)
{
  if (press == UC_PRESS_PLAIN && uc_area_contains (self->selection, self->cursor)) {
    self->corner_at_press = uc_editor_lift (self)->corner;
    uc_document_preview (self->document, uc_editor_get_dungeon (self));
    self->gesture = UC_GESTURE_MOVE;
  } else {
    self->gesture = UC_GESTURE_SELECT;
    uc_editor_select_to_cursor (self, press & UC_PRESS_FROM_LAST ? anchor : self->cursor);
  }
}

/* A first stroke of floor begins on S more often than not. */
static gboolean
carves_from_marker (UcStyle style)
{
  return style.paint == UC_PAINT_FLOOR && style.tool != UC_TOOL_FILL &&
         style.tool != UC_TOOL_SELECT;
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

  const UcCell anchor = uc_editor_get_selection_anchor (self);
  const UcCell last = self->cursor;
  const gboolean grabs_marker = press == UC_PRESS_PLAIN &&
                                uc_dungeon_find_marker (uc_editor_get_dungeon (self), cell, NULL) &&
                                !uc_area_contains (self->selection, cell);

  uc_editor_end (self);
  if (cell.level != last.level)
    uc_editor_select (self, (UcArea){ 0 });
  self->cursor = self->pressed = self->dragged = cell;
  if (self->style.tool == UC_TOOL_SELECT && !grabs_marker)
    begin_selecting (self, anchor, press);
  else
    begin_stroke (self, last, press);
}

static void
drag_floating (UcEditor *self, UcCell cell)
{
  const UcCell from = self->corner_at_press;
  g_autoptr (UcDungeon) dungeon = NULL;

  uc_floating_selection_move (self->floating,
                              (UcCell){ from.level, from.row + cell.row - self->pressed.row,
                                        from.column + cell.column - self->pressed.column });
  self->selection = uc_floating_selection_get_area (self->floating);
  dungeon = uc_floating_selection_stamp (self->floating);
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
    uc_editor_select_to_cursor (self, self->selection_anchor);
  }
}

void
uc_editor_end (UcEditor *self)
{
  g_return_if_fail (UC_IS_EDITOR (self));

  g_autoptr (UcDungeon) dungeon = NULL;

  if (self->gesture == UC_GESTURE_STROKE) {
    dungeon = uc_dungeon_ref (uc_stroke_get_result (self->stroke));
    uc_editor_commit (self, dungeon, self->cursor);
  } else if (self->gesture == UC_GESTURE_MOVE) {
    const gboolean is_click = uc_cell_equal (self->pressed, self->dragged);

    uc_editor_place_floating (self);
    if (is_click)
      uc_editor_select (self, (UcArea){ 0 });
  } else if (self->gesture == UC_GESTURE_SELECT) {
    uc_editor_drop_gesture (self);
    /* A click that covers one cell is a wish to be rid of the selection. */
    if (self->selection.rows * self->selection.columns == 1)
      self->selection = (UcArea){ 0 };
    uc_editor_announce_cursor (self);
  }
}

gboolean
uc_editor_cancel (UcEditor *self)
{
  g_return_val_if_fail (UC_IS_EDITOR (self), FALSE);

  const UcGesture gesture = self->gesture;
  const gboolean had_selection = self->selection.rows > 0;

  uc_editor_drop_gesture (self);
  if (gesture == UC_GESTURE_MOVE) {
    uc_floating_selection_move (self->floating, self->corner_at_press);
    self->selection = uc_floating_selection_get_area (self->floating);
  } else {
    uc_editor_select (self, (UcArea){ 0 });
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
