/* The "editor" actions. The window holds their group, because the header bar and the
 * window's shortcuts reach them from outside the editor pane. */

#pragma once

#include "uc-canvas-input.h"
#include "uc-stack-view.h"

/* What the actions work on. It must outlive them. */
typedef struct {
  UcViewState *view_state;
  UcEditor *editor;
  UcCanvas *canvas;
  UcCanvasInput *input;
  UcStackView *stack_view;
} UcEditorContext;

/* uc-editor-actions.c: moving the cursor, and changing the dungeon. */
void uc_editor_actions_add (GActionMap *map, UcEditorContext *context);

/* uc-view-actions.c: the view, its zoom and its level, which a player has too. */
void uc_view_actions_add (GActionMap *map, UcEditorContext *context);

/* uc-view-actions.c: showing the route and the facts, and acting on them. */
void uc_facts_actions_add (GActionMap *map, UcEditorContext *context);

/* uc-play-actions.c: the "play" actions. */
void uc_play_actions_add (GActionMap *map, UcEditorContext *context);
