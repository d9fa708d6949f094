/* Letters that let a reader of paper follow stairs from level to level.
 *
 * A shaft is a vertical run of floor, and has one letter on all its levels. No level shows a letter
 * twice. A letter that is used again is the one that has rested
 * longest. */

#pragma once

#include "uc-dungeon.h"

typedef struct UcStairLetters UcStairLetters;

/* NULL if some level has more stairs than there are letters. */
UcStairLetters *uc_stair_letters_new (const UcDungeon *dungeon);
void uc_stair_letters_free (UcStairLetters *self);

/* '\0' for a cell without stairs. */
char uc_stair_letters_get (const UcStairLetters *self, UcCell cell);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (UcStairLetters, uc_stair_letters_free)
