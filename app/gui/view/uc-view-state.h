/* What the editor's views show: the editor, its facts, its replay and its game, and the user's
 * choice of what to show. The grid, the 3D view and the bars around them all follow one view state.
 *
 * Properties: "view", "show-unreachable", "show-dead-ends", "show-loops", "show-all-routes",
 * "show-neighbors", "hide-above".
 * Signals: "scene-changed", when anything that a view draws may have changed. */

#pragma once

#include "uc-facts-monitor.h"
#include "uc-replay-controller.h"
#include "uc-scene.h"
#include "uc-workspace.h"

#include <gtk/gtk.h>

typedef enum {
  UC_VIEW_LEVEL,
  UC_VIEW_ALL,
  UC_VIEW_3D,
} UcView;

#define UC_TYPE_VIEW (uc_view_get_type ())
GType uc_view_get_type (void);

/* It decides which actions there are, where the pointer's input goes, and what may be shown. */
typedef enum {
  UC_MODE_EDITING,
  UC_MODE_REPLAYING,
  UC_MODE_PLAYING,
} UcMode;

#define UC_TYPE_VIEW_STATE (uc_view_state_get_type ())
G_DECLARE_FINAL_TYPE (UcViewState, uc_view_state, UC, VIEW_STATE, GObject)

UcViewState *uc_view_state_new (UcWorkspace *workspace);

UcWorkspace *uc_view_state_get_workspace (UcViewState *self);
UcEditor *uc_view_state_get_editor (UcViewState *self);
UcFactsMonitor *uc_view_state_get_facts_monitor (UcViewState *self);
UcReplayController *uc_view_state_get_replay_controller (UcViewState *self);
UcPlayController *uc_view_state_get_play_controller (UcViewState *self);
UcView uc_view_state_get_view (UcViewState *self);
UcMode uc_view_state_get_mode (UcViewState *self);

/* As the workspace decides. */
gboolean uc_view_state_shows_answers (UcViewState *self);

/* Whether the solver's route is on show, and so can be followed. */
gboolean uc_view_state_shows_route (UcViewState *self);

/* Whether the user wants the 3D view to end at the current level. */
gboolean uc_view_state_hides_above (UcViewState *self);

/* The current answer, or NULL while there is none. */
const UcSolution *uc_view_state_get_solution (UcViewState *self);

/* The scene to draw on @widget now. There must be a document. */
UcScene uc_view_state_get_scene (UcViewState *self, GtkWidget *widget);

/* Moves the cursor to @cell, in the Level view. */
void uc_view_state_open_cell (UcViewState *self, UcCell cell);
