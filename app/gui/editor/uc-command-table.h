/* The "editor" actions as tables, in which each names what it needs to be enabled. They are a
 * group, not class actions, because the header bar and the window's shortcuts reach them from
 * outside the pane. */

#pragma once

#include "uc-canvas-input.h"
#include "uc-stack-view.h"

/* What the actions work on. */
typedef struct {
  UcViewState *view_state;
  UcEditor *editor;
  UcCanvas *canvas;
  UcCanvasInput *input;
  UcStackView *stack_view;
} UcEditorContext;

/* A command with words takes one of them as its parameter, and its function gets the word's index.
 */
typedef struct {
  const char *name;
  void (*run) (const UcEditorContext *context, int choice);
  const char *const *words;
  int need;         /* One of the table's own enum of needs. */
  gboolean reveals; /* It acts at the cursor, which may have been scrolled out of sight. */
} UcEditorCommand;

/* A table ends with a command that has no name. @context must outlive @map. */
void uc_commands_add (const UcEditorCommand *table, GActionMap *map,
                      const UcEditorContext *context);

/* @met tells for each need whether it is met. */
void uc_commands_update (const UcEditorCommand *table, GActionMap *map, const gboolean *met);

void uc_commands_add_property (GActionMap *map, const char *name, gpointer object,
                               const char *property);

/* uc-editor-actions.c: the commands that move the cursor and change the dungeon. */
void uc_editor_actions_add (GActionMap *map, const UcEditorContext *context);

/* uc-view-actions.c: what is shown and how large, the facts, and the replay. */
void uc_view_actions_add (GActionMap *map, const UcEditorContext *context);
