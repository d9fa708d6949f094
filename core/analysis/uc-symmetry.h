/* Dungeons that are the same but for the 48 rotations and mirrorings of a box. S must land on S,
 * and E on E. Both functions take valid packed grids, so that a whole archive can be compared
 * without unpacking it. */

#pragma once

#include "uc-packing.h"

/* A number that is the same for all 48 forms of a dungeon, and seldom for two others. */
guint64 uc_symmetry_fingerprint (const UcPacked *packed);

/* Whether some rotation or mirroring of @a is exactly @b. */
gboolean uc_symmetry_match (const UcPacked *a, const UcPacked *b);
