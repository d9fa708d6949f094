/* What a replay or the facts have found, as signs and numbers on the cells of one level. */

#pragma once

#include "uc-shade.h"

/* The frontiers and distances of a replay, or the signs that tell shades apart without colour. */
void uc_draw_shade_signs (const UcLevelView *view);

/* Draws the distance of @cell again, in a colour that can be read on top of the route. */
void uc_draw_route_distance (const UcLevelView *view, UcCell cell);

/* The scene's shortest route, along the edge of its cells so that it covers no number. */
void uc_draw_shortest_beside (const UcLevelView *view);

/* The rocks to dig, or a replay's cell at hand or meeting cell. */
void uc_draw_highlights (const UcLevelView *view);

static inline gboolean
uc_scene_shows_distances (const UcScene *scene, double cell)
{
  return scene->replay != NULL && cell >= UC_MIN_CELL_FOR_SHADE_SIGNS;
}
