/* A shade is the state in which a scene shows a cell. Each shade has its colour. */

#pragma once

#include "uc-scene.h"

/* In cells smaller than this a shade has no sign or number, only its colour. */
#define UC_MIN_CELL_FOR_SHADE_SIGNS 11.0

typedef enum {
  UC_SHADE_ROCK,
  UC_SHADE_FLOOR,
  UC_SHADE_UNREACHABLE,
  UC_SHADE_DEAD_END,
  UC_SHADE_LOOP,
  UC_SHADE_SHORTEST_ROUTE,
  UC_SHADE_START_SIDE,    /* Reached from S. */
  UC_SHADE_ENTERED_TWICE, /* Or more often, like the next two. */
  UC_SHADE_ENTERED_10_TIMES,
  UC_SHADE_ENTERED_100_TIMES,
  UC_SHADE_EXIT_SIDE,
  UC_SHADE_START_FRONTIER,
  UC_SHADE_EXIT_FRONTIER,
  UC_SHADE_LAST = UC_SHADE_EXIT_FRONTIER,
} UcShade;

enum { UC_N_SHADES = UC_SHADE_LAST + 1 };

/* @cell must be inside the dungeon. What a player has not seen is rock. */
UcShade uc_shade_cell (const UcScene *scene, UcCell cell);

/* The colour of each shade, on floor of the colour @ground in cells of side @cell. */
void uc_shades_get_colors (const UcScene *scene, UcColor ground, double cell,
                           UcColor colors[UC_N_SHADES]);

/* Adds rectangles for the visible cells whose shade is from @first to @last. */
void uc_trace_shade (const UcLevelView *view, UcShade first, UcShade last);

static inline gboolean
uc_scene_has_shades (const UcScene *scene)
{
  return scene->replay != NULL || scene->trap != NULL || scene->unreachable != NULL ||
         scene->dead_ends != NULL || scene->loops != NULL || scene->shortest_routes != NULL;
}
