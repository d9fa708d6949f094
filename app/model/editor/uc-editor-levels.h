/* The editor's commands on levels and on the whole dungeon. Each is one undo step. A refusal, or a
 * marker that had to move, becomes a notice. */

#pragma once

#include "uc-editor.h"
#include "uc-reshape.h"

/* Turns the cursor's cell and the one above or below into floor, and moves the cursor there.
 * Digging past the first or last level adds a level of rock. */
void uc_editor_dig (UcEditor *self, UcDirection direction);

/* The new level is rock, so that it opens no shortcut. */
void uc_editor_insert_level (UcEditor *self, int level);
void uc_editor_duplicate_level (UcEditor *self);
void uc_editor_delete_level (UcEditor *self);

/* Does nothing if @to is not a level. */
void uc_editor_move_level (UcEditor *self, int from, int to);

void uc_editor_resize (UcEditor *self, UcSize size, UcAnchor anchor, UcTerrain terrain);
void uc_editor_flip_dungeon (UcEditor *self, UcFlip flip);
void uc_editor_rotate_dungeon (UcEditor *self, UcTurn turn);
