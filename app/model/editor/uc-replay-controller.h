/* Replays the search of an editor's dungeon. It records every method at every pace that the
 * dungeon's size allows, on a thread, and again after each edit. It closes when the editor gets
 * another document, when the dungeon's size changes, or when a very large dungeon is edited.
 *
 * Properties: "open", "method", "by-cell" (which a method without layers overrides), "cpp", "order"
 * (the letters of the directions), and "comparison": the nick of a second method to show beside the
 * first, or "". Signals: "changed". */

#pragma once

#include "uc-editor.h"
#include "uc-listing.h"

/* Each value is what one move of the replay adds to the step number. */
typedef enum {
  UC_MOTION_BACKWARDS = -1,
  UC_MOTION_PAUSED = 0,
  UC_MOTION_FORWARDS = 1,
} UcMotion;

GType uc_motion_get_type (void);

#define UC_TYPE_REPLAY_CONTROLLER (uc_replay_controller_get_type ())
G_DECLARE_FINAL_TYPE (UcReplayController, uc_replay_controller, UC, REPLAY_CONTROLLER, GObject)

UcReplayController *uc_replay_controller_new (UcEditor *editor);

gboolean uc_replay_controller_is_open (UcReplayController *self);

/* Sets @methods to those on show, and gives their number. */
int uc_replay_controller_list_methods (UcReplayController *self, UcMethod methods[2]);
UcPace uc_replay_controller_get_pace (UcReplayController *self);
UcNotation uc_replay_controller_get_notation (UcReplayController *self);

/* NULL while the controller is closed or still recording, if the recording failed, or if the
 * dungeon is too large for it. */
const UcReplay *uc_replay_controller_get_replay (UcReplayController *self);
const UcReplay *uc_replay_controller_get_replay_by (UcReplayController *self, UcMethod method);

/* While it is recording, any replay that it gives shows an earlier state of the dungeon. */
gboolean uc_replay_controller_is_recording (UcReplayController *self);

/* Why the controller is open without a replay, or NULL. */
const GError *uc_replay_controller_get_error (UcReplayController *self);

int uc_replay_controller_get_step (UcReplayController *self);

/* That of the longest replay on show. */
int uc_replay_controller_get_last_step (UcReplayController *self);
UcMotion uc_replay_controller_get_motion (UcReplayController *self);

/* Pauses at @step, or at the nearest step that exists. Otherwise a new replay plays at once. */
void uc_replay_controller_seek (UcReplayController *self, int step);

/* If the replay is already at its end in that direction, it starts again from the other end. */
void uc_replay_controller_set_motion (UcReplayController *self, UcMotion motion);

/* At a @speed of 1 the replay plays a few steps a second. A long one gathers speed, and ends within
 * about a minute. */
void uc_replay_controller_set_speed (UcReplayController *self, double speed);
double uc_replay_controller_get_speed (UcReplayController *self);

/* FALSE while it plays by cell so quickly that the levels would flicker. */
gboolean uc_replay_controller_can_be_followed (UcReplayController *self);

/* The level to show after a move from step @earlier to @step, during which @level was shown. By
 * cell, that of the cell at hand. By layer, the level of the meeting when that comes, and the
 * search's own once nothing happens on @level. A user who looks at another level is left there. */
int uc_replay_choose_level (const UcReplay *replay, int earlier, int step, int level);
