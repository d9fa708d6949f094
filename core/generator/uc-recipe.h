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
  UC_SHAPE_PUZZLE, /* Caves for people: one route through every level, and few stairs. */
  UC_SHAPE_FLOORS, /* A maze for people, of squares with thin walls, on floors with stairs. */
} UcShape;

enum {
  UC_N_SHAPES = UC_SHAPE_FLOORS + 1,
  UC_DEFAULT_ROCK_PERCENT = 35,
};

typedef struct {
  UcShape shape;
  UcSize size; /* It must be legal. */
  guint64 seed;
  int rock_percent;        /* Only for the random shape. */
  gboolean solvable;       /* Only for the random shape: digs the fewest rocks that join S and E. */
  gboolean trapped;        /* The same, with over two cells: walls E in if S reaches it. */
  UcDifficulty difficulty; /* The rest is only for the shapes for people. */
  UcRange minutes;
  gboolean
    takes_any_difficulty; /* Floors that cannot have theirs are not refused. Caves never are. */
} UcRecipe;

static inline gboolean
uc_shape_is_for_people (UcShape shape)
{
  return shape == UC_SHAPE_PUZZLE || shape == UC_SHAPE_FLOORS;
}
