/* Edits that paint on one level. Each takes cells inside the dungeon and returns a new reference.
 * No paint erases S or E. */

#pragma once

#include "uc-dungeon.h"

/* A straight line whose cells share edges, so that a line of floor can be walked and a line of rock
 * has no gaps. Its ends may lie outside the dungeon. */
UcDungeon *uc_paint_line (const UcDungeon *dungeon, UcCell from, UcCell to, UcTerrain terrain);

/* The same between two squares or two pillars. It turns only on such cells. */
UcDungeon *uc_paint_thin_line (const UcDungeon *dungeon, UcCell from, UcCell to, UcTerrain terrain);

UcDungeon *uc_paint_area (const UcDungeon *dungeon, UcArea area, UcTerrain terrain);

/* Paints only the border of @area. */
UcDungeon *uc_paint_outline (const UcDungeon *dungeon, UcArea area, UcTerrain terrain);

/* Paints @seed, and every cell of the same terrain that is joined to it by edges. */
UcDungeon *uc_paint_fill (const UcDungeon *dungeon, UcCell seed, UcTerrain terrain);

/* Moves @marker to @cell, which becomes floor. If the other marker is there, they swap. */
UcDungeon *uc_place_marker (const UcDungeon *dungeon, UcMarker marker, UcCell cell);
