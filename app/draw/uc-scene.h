/* What a picture of a dungeon shows. */

#pragma once

#include "uc-facts.h"
#include "uc-palette.h"
#include "uc-replay.h"

#include <math.h>

typedef struct {
  double x;
  double y;
} UcPoint;

/* Facts and replays must be of a dungeon of the same size, but may be of an earlier state. */
typedef struct {
  const UcDungeon *dungeon;
  const UcRoute *route;        /* NULL for none. */
  gboolean route_is_stale;     /* It belongs to an earlier state, and is drawn faded. */
  const UcFacts *trap;         /* Shows why the dungeon is trapped, or NULL. */
  const UcRegion *unreachable; /* Floor to mark as such, or NULL. */
  const UcReplay *replay;      /* Shown as it stands at the moment below, or NULL. */
  UcMoment moment;
  const UcPalette *palette;
  double pixel_scale; /* Device pixels to a unit. Edges are put on them. */
  gboolean is_vector; /* For a file that has no pixels, and should get no bitmaps. */
} UcScene;

/* One level of a scene, being drawn with its north-west corner at the origin. */
typedef struct {
  cairo_t *cr;
  const UcScene *scene;
  double cell;                /* The side of a cell. */
  UcArea visible;             /* The cells that the clip lets through. */
  const cairo_matrix_t *tilt; /* In the 3D view, moves the centres of signs, which stay upright. */
} UcLevelView;

/* The cells of @level that the clip lets through, if its north-west corner is at the origin. */
UcArea uc_scene_find_visible (const UcScene *scene, cairo_t *cr, int level, double cell);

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
