/* Plays an editor's dungeon, and keeps the editor's cursor on the player. Another dungeon, or a
 * change to this one, starts a new game.
 *
 * Properties: "playing", "torch".
 * Signals: "changed", and after it "finished" if the player has just come out. */

#pragma once

#include "uc-editor.h"
#include "uc-game.h"

#define UC_TYPE_PLAY_CONTROLLER (uc_play_controller_get_type ())
G_DECLARE_FINAL_TYPE (UcPlayController, uc_play_controller, UC, PLAY_CONTROLLER, GObject)

UcPlayController *uc_play_controller_new (UcEditor *editor);

/* NULL unless one is being played. */
const UcGame *uc_play_controller_get_game (UcPlayController *self);

/* The cells that the player may see, or NULL for all. */
const UcRegion *uc_play_controller_get_seen (UcPlayController *self);

/* These need a game, and do what the functions of UcGame do. */
void uc_play_controller_move (UcPlayController *self, UcDirection direction);
void uc_play_controller_take_back (UcPlayController *self);
void uc_play_controller_restart (UcPlayController *self);
void uc_play_controller_ask_hint (UcPlayController *self);

/* Walks to @cell if it has been seen. On the player's own cell, it takes the stairs there if they
 * lead only one way. */
void uc_play_controller_walk_to (UcPlayController *self, UcCell cell);
