/* What a generated dungeon is made from. */

#pragma once

#include "uc-difficulty.h"

#include <gio/gio.h>

typedef enum {
  UC_SHAPE_EMPTY,  /* All floor, with S and E in opposite corners. */
  UC_SHAPE_RANDOM, /* Each cell is rock by chance, and S and E are anywhere. */
  UC_SHAPE_MAZE,   /* Exactly one route joins any two floor cells. */
  UC_SHAPE_ROOMS,  /* Rooms and corridors, all joined, with a few shafts between their levels. */
  UC_SHAPE_SNAKE,  /* One winding corridor, all of which is the route. */
  UC_SHAPE_PUZZLE, /* For people: one route through every level, dead ends, and few stairs. */
} UcShape;

enum {
  UC_N_SHAPES = UC_SHAPE_PUZZLE + 1,
  UC_DEFAULT_ROCK_PERCENT = 35,
};

typedef struct {
  UcShape shape;
  UcSize size; /* It must be legal. */
  guint64 seed;
  int rock_percent;        /* Only for the random shape. */
  gboolean solvable;       /* Only for the random shape: digs the fewest rocks that join S and E. */
  gboolean trapped;        /* The same, with over two cells: walls E in if S reaches it. */
  UcDifficulty difficulty; /* These two are only for the puzzle shape. */
  UcRange minutes;
} UcRecipe;
