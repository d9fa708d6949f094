/* The editor's commands on the selection. Each edit is one undo step. Those that need a selection
 * do nothing without one. */

#pragma once

#include "uc-editor.h"
#include "uc-patch.h"

void uc_editor_select_all (UcEditor *self);

/* The selection as plain rows or, with nothing selected, the whole dungeon as judge input. Free
 * it. */
char *uc_editor_copy (UcEditor *self);

/* Fills the selection with rock. */
void uc_editor_clear (UcEditor *self);

/* Lays plain rows of text over the selection, or at the cursor, and selects them. An S or E in the
 * rows moves the dungeon's marker there. If the rows were copied from this dungeon, the markers
 * stay where they are. */
void uc_editor_paste (UcEditor *self, const char *text);

/* Moves the selection by one cell, which may be up or down a level, and leaves rock behind. */
void uc_editor_nudge (UcEditor *self, UcDirection direction);
void uc_editor_flip_selection (UcEditor *self, UcFlip flip);
void uc_editor_rotate_selection (UcEditor *self, UcTurn turn);
void uc_editor_invert_selection (UcEditor *self);
