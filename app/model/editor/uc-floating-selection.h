/* A patch that hovers over a dungeon. It remembers what lies under it, so that it can be moved and
 * turned again and again without changing the cells that it passes over. */

#pragma once

#include "uc-patch.h"

typedef struct {
  UcDungeon *under;
  UcArea vacated; /* Where it was lifted from. Empty if it was pasted. */
  UcPatch *patch;
  UcCell corner;
} UcFloatingSelection;

UcFloatingSelection *uc_floating_selection_lift (const UcDungeon *dungeon, UcArea area);
UcFloatingSelection *uc_floating_selection_paste (const UcDungeon *dungeon, const UcPatch *patch,
                                                  UcCell corner);
void uc_floating_selection_free (UcFloatingSelection *self);

/* Moves it to @corner, or to the nearest place where as much of it as possible is inside the
 * dungeon. */
void uc_floating_selection_move (UcFloatingSelection *self, UcCell corner);

/* Takes ownership of @patch, which replaces the old patch and has the same centre. */
void uc_floating_selection_take_patch (UcFloatingSelection *self, UcPatch *patch);

/* The part of the dungeon that it covers. */
UcArea uc_floating_selection_get_area (const UcFloatingSelection *self);

/* The dungeon with the patch laid down. Unref it. */
UcDungeon *uc_floating_selection_stamp (const UcFloatingSelection *self);
