/* The parts of a level that only a game has. The scene must have one. */

#pragma once

#include "uc-scene.h"

void uc_draw_trail (const UcLevelView *view);

/* Covers what the player has not seen. */
void uc_draw_darkness (const UcLevelView *view);

/* The player and the hint. It works in the 3D view too. */
void uc_draw_game_signs (const UcLevelView *view);
