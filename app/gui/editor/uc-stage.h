/* What the editor's views show: the editor, its facts and its replay, and the user's choices among
 * them. The grid, the 3D view and the bars around them all follow one stage.
 *
 * Properties: "view", "show-route", "show-unreachable".
 * Signals: "changed", when the scene may have. */

#pragma once

#include "uc-analyst.h"
#include "uc-player.h"
#include "uc-scene.h"

#include <gtk/gtk.h>

typedef enum {
  UC_VIEW_LEVEL,
  UC_VIEW_ALL,
  UC_VIEW_3D,
} UcView;

#define UC_TYPE_STAGE (uc_stage_get_type ())
G_DECLARE_FINAL_TYPE (UcStage, uc_stage, UC, STAGE, GObject)

UcStage *uc_stage_new (void);

UcEditor *uc_stage_get_editor (UcStage *self);
UcAnalyst *uc_stage_get_analyst (UcStage *self);
UcPlayer *uc_stage_get_player (UcStage *self);
UcView uc_stage_get_view (UcStage *self);

/* Whether the solver's route is on show, and so can be followed. */
gboolean uc_stage_shows_route (UcStage *self);

/* The current answer, or NULL while there is none. */
const UcSolution *uc_stage_get_solution (UcStage *self);

/* For drawing on @widget now. There must be a document. */
UcScene uc_stage_get_scene (UcStage *self, GtkWidget *widget);

/* Moves the cursor to @cell, in the Level view. */
void uc_stage_open_cell (UcStage *self, UcCell cell);
