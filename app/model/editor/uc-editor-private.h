/* What the files of the editor's commands share. */

#pragma once

#include "uc-editor.h"
#include "uc-floating-selection.h"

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
} UcCursorState;

struct _UcEditor {
  GObject parent_instance;

  UcDocument *document;
  GSignalGroup *document_signals;
  UcStyle style;
  UcCell cursor;

  UcArea selection;
  UcCell selection_anchor;
  UcCursorState announced;
  /* The lifted selection. It is reused only while the dungeon still equals placed, below. */
  UcFloatingSelection *floating;
  /* The dungeon that resulted when the floating selection was last placed. */
  UcDungeon *placed;

  char *copied; /* The rows last copied from this document. NULL after a cut. */

  UcGesture gesture;
  UcStroke *stroke;
  UcCell pressed;
  UcCell dragged;
  UcCell corner_at_press;
};

/* Makes @dungeon an undo step, with the cursor at @cursor. */
void uc_editor_commit (UcEditor *self, const UcDungeon *dungeon, UcCell cursor);

void uc_editor_select (UcEditor *self, UcArea area);

/* Makes the selection a floating one, which the editor keeps. There must be a selection. */
UcFloatingSelection *uc_editor_lift (UcEditor *self);

/* Makes the floating selection's present place and shape an undo step, and selects it. */
void uc_editor_place_floating (UcEditor *self);
