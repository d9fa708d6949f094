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

#define UC_TYPE_PLAYER (uc_player_get_type ())
G_DECLARE_FINAL_TYPE (UcPlayer, uc_player, UC, PLAYER, GObject)

UcPlayer *uc_player_new (UcEditor *editor);

gboolean uc_player_is_open (UcPlayer *self);

/* NULL while it is closed, still recording, or has failed. */
const UcReplay *uc_player_get_replay (UcPlayer *self);
const UcReplay *uc_player_get_replay_by (UcPlayer *self, UcMethod method);

/* Meanwhile any replay is of an earlier state. */
gboolean uc_player_is_recording (UcPlayer *self);

/* Why it is open without a replay, or NULL. */
const GError *uc_player_get_error (UcPlayer *self);

int uc_player_get_step (UcPlayer *self);
UcMotion uc_player_get_motion (UcPlayer *self);

/* Pauses at @step, or at the nearest that there is. */
void uc_player_seek (UcPlayer *self, int step);

/* Where it can go no further that way, it starts over from the other end. */
void uc_player_set_motion (UcPlayer *self, UcMotion motion);

/* At 1 it takes a few steps a second, or more if the replay would last over half a minute. */
void uc_player_set_speed (UcPlayer *self, double speed);
