/* A patch that hovers over a dungeon. It remembers what lies under it, so that it can be moved and
 * turned again and again without wearing a trail. */

#pragma once

#include "uc-patch.h"

typedef struct {
  UcDungeon *under;
  UcArea vacated; /* Where it was lifted from. Empty if it was pasted. */
  UcPatch *patch;
  UcCell corner;
} UcFloat;

UcFloat *uc_float_lift (const UcDungeon *dungeon, UcArea area);
UcFloat *uc_float_paste (const UcDungeon *dungeon, const UcPatch *patch, UcCell corner);
void uc_float_free (UcFloat *self);

/* Moves it as near to @corner as keeps the most of it inside the dungeon. */
void uc_float_move (UcFloat *self, UcCell corner);

/* Takes over @patch in place of its own, about the same centre. */
void uc_float_take_patch (UcFloat *self, UcPatch *patch);

/* The part of the dungeon that it covers. */
UcArea uc_float_get_area (const UcFloat *self);

/* The dungeon with the patch laid down. Unref it. */
UcDungeon *uc_float_stamp (const UcFloat *self);
