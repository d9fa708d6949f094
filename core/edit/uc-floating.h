/* A selection that has been lifted or pasted, and can be moved and turned without harm to what lies
 * under it. Between thin walls it keeps to the squares, and a lifted one takes its stairs along. */
#pragma once

#include "uc-lattice.h"
#include "uc-patch.h"

typedef struct UcFloating UcFloating;

/* @dungeon must fit @lattice, unless that is of blocks, and @area begin and end on squares. */
UcFloating *uc_floating_lift (const UcDungeon *dungeon, UcLattice lattice, UcArea area);
UcFloating *uc_floating_paste (const UcDungeon *dungeon, UcLattice lattice, const UcPatch *patch,
                               UcCell corner);
void uc_floating_free (UcFloating *self);

/* Moves it to @corner, or to the nearest place where as much of it as possible is inside the
 * dungeon. */
void uc_floating_move (UcFloating *self, UcCell corner);

/* These keep its centre. */
void uc_floating_flip (UcFloating *self, UcFlip flip);
void uc_floating_rotate (UcFloating *self, UcTurn turn);

/* Swaps rock and floor, or only walls and openings. */
void uc_floating_invert (UcFloating *self);

/* All of it, which may reach outside the dungeon. */
UcArea uc_floating_get_area (const UcFloating *self);

/* The dungeon with it laid down. Unref it. */
UcDungeon *uc_floating_stamp (const UcFloating *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (UcFloating, uc_floating_free)
