/* What a picture of a dungeon shows. */

#pragma once

#include "uc-palette.h"
#include "uc-route.h"

#include <math.h>

typedef struct {
  const UcDungeon *dungeon;
  const UcRoute *route;    /* NULL for none. */
  gboolean route_is_stale; /* It belongs to an earlier state, and is drawn faded. */
  const UcPalette *palette;
  double pixel_scale; /* Device pixels to a unit. Edges are put on them. */
} UcScene;

/* One level of a scene, being drawn with its north-west corner at the origin. */
typedef struct {
  cairo_t *cr;
  const UcScene *scene;
  double cell;    /* The side of a cell. */
  UcArea visible; /* The cells that the clip lets through. */
} UcLevelView;

static inline double
uc_scene_snap (const UcScene *scene, double length)
{
  return round (length * scene->pixel_scale) / scene->pixel_scale;
}

static inline UcColor
uc_scene_get_route_color (const UcScene *scene)
{
  return uc_color_mix (scene->palette->route, scene->palette->floor,
                       scene->route_is_stale ? 70 : 0);
}
