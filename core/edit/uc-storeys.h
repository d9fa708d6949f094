/* Edits of the levels that a lattice shows. Among blocks they are those of uc-reshape.h. In a maze
 * of floors each floor brings a ceiling along, and new floors have all their squares, with @walls
 * in between. Each returns a new reference, and fails if the new size breaks a limit. */
#pragma once

#include "uc-lattice.h"
#include "uc-reshape.h"

/* On UC_LATTICE_OF_FLOORS and without stairs, with S and E in opposite corners. @size must be
 * legal, and come from uc_lattice_count_cells() of two squares or more. */
UcDungeon *uc_maze_new (UcSize size, UcTerrain walls);

/* The new one gets the number @level, which may be that of the next after the last. Among blocks it
 * is rock, so that it opens no shortcut. */
UcDungeon *uc_insert_storey (const UcDungeon *dungeon, UcLattice lattice, int level,
                             UcTerrain walls, GError **error);
UcDungeon *uc_duplicate_storey (const UcDungeon *dungeon, UcLattice lattice, int level,
                                GError **error);
UcDungeon *uc_delete_storey (const UcDungeon *dungeon, UcLattice lattice, int level,
                             UcDisplaced *displaced, GError **error);

/* Ceilings and their stairs stay where they are. */
UcDungeon *uc_move_storey (const UcDungeon *dungeon, UcLattice lattice, int from, int to);

/* @dungeon must be a maze of floors that fits @lattice, and @squares two or more. */
UcDungeon *uc_resize_maze (const UcDungeon *dungeon, UcLattice lattice, UcSize squares,
                           UcAnchor anchor, UcTerrain walls, UcDisplaced *displaced,
                           GError **error);

/* Opens the way from @cell to the next storey in @direction, which must exist. */
UcDungeon *uc_set_stairs (const UcDungeon *dungeon, UcLattice lattice, UcCell cell,
                          UcDirection direction);

/* Closes the ceilings above and below @cell, in a maze of floors. */
UcDungeon *uc_clear_stairs (const UcDungeon *dungeon, UcCell cell);
