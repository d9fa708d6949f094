/* Plays the search of an editor's dungeon. It records both methods on a thread, and again after
 * each edit. It closes for another document, another size, or an edit of a very large dungeon.
 *
 * Properties: "open", "plain" (the method).
 * Signals: "changed". */

#pragma once

#include "uc-editor.h"
#include "uc-replay.h"

/* The values are steps. */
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

/* NULL while it is closed, still recording, or has failed. */
const UcReplay *uc_replay_controller_get_replay (UcReplayController *self);
const UcReplay *uc_replay_controller_get_replay_by (UcReplayController *self, UcMethod method);

/* Meanwhile any replay is of an earlier state. */
gboolean uc_replay_controller_is_recording (UcReplayController *self);

/* Why it is open without a replay, or NULL. */
const GError *uc_replay_controller_get_error (UcReplayController *self);

int uc_replay_controller_get_step (UcReplayController *self);
UcMotion uc_replay_controller_get_motion (UcReplayController *self);

/* Pauses at @step, or at the nearest that there is. */
void uc_replay_controller_seek (UcReplayController *self, int step);

/* Where it can go no further that way, it starts over from the other end. */
void uc_replay_controller_set_motion (UcReplayController *self, UcMotion motion);

/* At 1 it takes a few steps a second, or more if the replay would last over half a minute. */
void uc_replay_controller_set_speed (UcReplayController *self, double speed);
