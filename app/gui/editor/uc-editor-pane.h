/* The middle of the window: tools, level tabs, the grid or the 3D view, the replay bar and the
 * status line. */

#pragma once

#include "uc-projection.h"
#include "uc-view-state.h"

#define UC_TYPE_EDITOR_PANE (uc_editor_pane_get_type ())
G_DECLARE_FINAL_TYPE (UcEditorPane, uc_editor_pane, UC, EDITOR_PANE, GtkBox)

/* Call this before the others. */
void uc_editor_pane_start (UcEditorPane *self, UcWorkspace *workspace);

UcViewState *uc_editor_pane_get_view_state (UcEditorPane *self);

/* The camera of the 3D view. */
UcCamera uc_editor_pane_get_camera (UcEditorPane *self);

/* Gives @window the "editor", "replay" and "play" actions that the present mode has, or takes them
 * away. The window must be rid of them before the pane is destroyed. */
void uc_editor_pane_offer_actions (UcEditorPane *self, GtkWidget *window, gboolean offers);

void uc_editor_pane_focus_grid (UcEditorPane *self);
void uc_editor_pane_ask_level (UcEditorPane *self);
