/* An upright dungeon is one row or one column thin. Laid on its side it is a single level, whose
 * rows fill their words, so the search needs only one kind of flat grid. */

#pragma once

#include "uc-dungeon.h"

/* Each level becomes a row. A dungeon that is not upright stays as it is. */
UcDungeon *uc_upright_lay_down (const UcDungeon *dungeon);

/* Turns the pieces of a route through the laid dungeon into those for the original, of @size. */
void uc_upright_raise_route (UcSize size, guint8 *pieces, gsize n_pieces);
