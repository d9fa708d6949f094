/* Replays the search of an editor's dungeon. It records both methods on a thread, and again after
 * each edit. It closes when the editor gets another document, when the dungeon's size changes, or
 * when a very large dungeon is edited.
 *
 * Properties: "open", "plain" (the method).
 * Signals: "changed". */

#pragma once

#include "uc-editor.h"
#include "uc-replay.h"

/* Each value is what one move of the replay adds to the step number. */
typedef enum {
  UC_MOTION_BACKWARDS = -1,
  UC_MOTION_PAUSED = 0,
  UC_MOTION_FORWARDS = 1,
} UcMotion;

#define UC_TYPE_MOTION (uc_motion_get_type ())
GType uc_motion_get_type (void);

#define UC_TYPE_REPLAY_CONTROLLER (uc_replay_controller_get_type ())
G_DECLARE_FINAL_TYPE (UcReplayController, uc_replay_controller, UC, REPLAY_CONTROLLER, GObject)

UcReplayController *uc_replay_controller_new (UcEditor *editor);

gboolean uc_replay_controller_is_open (UcReplayController *self);

/* NULL while the controller is closed or still recording, or if the recording failed. */
const UcReplay *uc_replay_controller_get_replay (UcReplayController *self);
const UcReplay *uc_replay_controller_get_replay_by (UcReplayController *self, UcMethod method);

/* While it is recording, any replay that it gives shows an earlier state of the dungeon. */
gboolean uc_replay_controller_is_recording (UcReplayController *self);

/* Why the controller is open without a replay, or NULL. */
const GError *uc_replay_controller_get_error (UcReplayController *self);

int uc_replay_controller_get_step (UcReplayController *self);
UcMotion uc_replay_controller_get_motion (UcReplayController *self);

/* Pauses at @step, or at the nearest step that exists. */
void uc_replay_controller_seek (UcReplayController *self, int step);

/* If the replay is already at its end in that direction, it starts again from the other end. */
void uc_replay_controller_set_motion (UcReplayController *self, UcMotion motion);

/* At a @speed of 1 the replay plays a few steps a second, or more if it would otherwise last over
 * half a minute. */
void uc_replay_controller_set_speed (UcReplayController *self, double speed);
