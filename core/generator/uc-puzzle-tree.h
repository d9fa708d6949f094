/* The floor of a puzzle: a tree of cells, so that exactly one route joins any two. */

#pragma once

#include "uc-carver.h"

typedef struct {
  int trunk_length;   /* How far the first corridor tries to go on each level before it climbs. */
  int floor_percent;  /* Each level stops growing at this share, or when it has no room. */
  UcDirection stairs; /* The way in which stairs rather lead from old floor to new. */
} UcTreeStyle;

/* Carves a tree that has floor on every level. It puts S at its root, on the first level, and E at
 * the end of its trunk. */
void uc_carve_puzzle_tree (UcCarver *carver, UcTreeStyle style);
