/* What a picture of a dungeon shows. */

#pragma once

#include "uc-cell-layout.h"
#include "uc-facts.h"
#include "uc-game.h"
#include "uc-palette.h"
#include "uc-replay.h"
#include "uc-stair-letters.h"

/* The facts and the replay may come from an earlier state of the dungeon, but it must have had the
 * same size. */
typedef struct {
  const UcDungeon *dungeon;
  const UcRoute *route;        /* NULL for none. */
  gboolean route_is_stale;     /* The route is from an earlier state, and is drawn faded. */
  const UcFacts *trap;         /* Shows why the dungeon is trapped, or NULL. */
  const UcRegion *unreachable; /* Floor to mark as unreachable, or NULL. */
  const UcReplay *replay;      /* Shown as it stands at the moment below, or NULL. */
  UcMoment moment;
  const UcRoute *shortest;       /* Drawn beside a longer route that a search found, or NULL. */
  UcLattice lattice;             /* The 3D view ignores it. */
  const UcStairLetters *letters; /* NULL for stairs without. */
  const UcPalette *palette;
  double pixel_scale; /* Device pixels per unit. Edges are snapped to whole pixels. */
  gboolean is_vector; /* For a file that has no pixels, and should get no bitmaps. */

  /* For a printer. */
  gboolean is_paper;

  gboolean is_exercise; /* Each cell has room for its distance, and the replay only gives those. */

  /* For a designer. Each pointer may be NULL. */
  const UcRegion *dead_ends;
  const UcRegion *loops;
  const UcRegion *shortest_routes;
  const UcDungeon *before_gesture; /* Shafts that it lacks are marked. */
  gboolean shows_neighbors;

  /* For a player. */
  const UcGame *game;   /* NULL for none. */
  const UcRegion *seen; /* Other cells are dark. NULL shows all. */
} UcScene;

/* One level of a scene, being drawn with its north-west corner at the origin. */
typedef struct {
  cairo_t *cr;
  const UcScene *scene;
  double cell;    /* From one square to the next. */
  UcArea visible; /* The cells that the clip lets through. */
  /* In the 3D view, this places the centre of each sign. The signs themselves stay upright. */
  const cairo_matrix_t *tilt;
} UcLevelView;

/* Adds the cells of @area to the path. */
void uc_level_view_trace (const UcLevelView *view, UcArea area);

/* Adds a bar of @width from the centre of the first cell of @area to that of its last. It lies on
 * whole pixels, since a maze has thousands and stroking them takes a frame. */
void uc_level_view_trace_bar (const UcLevelView *view, UcArea area, double width);

/* Shows @replay as it stands after @step, with its route once it has one. */
void uc_scene_set_replay (UcScene *scene, const UcReplay *replay, int step);

/* The cells of @level that the clip lets through, if its north-west corner is at the origin. */
UcArea uc_find_visible (cairo_t *cr, UcLattice lattice, UcSize size, int level, double cell);

static inline gboolean
uc_scene_shows_cell (const UcScene *scene, UcCell cell)
{
  return scene->seen == NULL || uc_region_contains (scene->seen, cell);
}

/* Whether the middle of each cell is for a number. */
static inline gboolean
uc_scene_has_numbers (const UcScene *scene)
{
  return scene->replay != NULL || scene->is_exercise;
}

static inline UcLattice
uc_level_view_get_lattice (const UcLevelView *view)
{
  return view->tilt == NULL ? view->scene->lattice : UC_LATTICE_OF_BLOCKS;
}

/* The room for a sign in @cell. One on a thin wall has to reach over its sides. */
static inline double
uc_level_view_measure_sign (const UcLevelView *view, UcCell cell)
{
  const UcLattice lattice = uc_level_view_get_lattice (view);

  return uc_lattice_get_part (lattice, cell) == UC_PART_SQUARE
           ? view->cell - uc_measure_wall (lattice, view->cell)
           : 0.55 * view->cell;
}

/* The centre of @cell. */
static inline UcPoint
uc_level_view_locate (const UcLevelView *view, UcCell cell)
{
  UcPoint centre = uc_locate_centre (uc_level_view_get_lattice (view), cell, view->cell);

  if (view->tilt != NULL)
    cairo_matrix_transform_point (view->tilt, &centre.x, &centre.y);
  return centre;
}

static inline double
uc_scene_snap (const UcScene *scene, double length)
{
  return round (length * scene->pixel_scale) / scene->pixel_scale;
}

/* The size of a sign that leaves the middle of its cell to a number. */
#define UC_CORNER_SIGN_SHARE 0.4

/* In a smaller cell of a replay, a sign would lie on the number. */
#define UC_MIN_CELL_FOR_CORNER_SIGNS 24.0

/* In cells smaller than this the route fills its cells. */
#define UC_MIN_CELL_FOR_THIN_ROUTE 5.0

static inline UcColor
uc_scene_get_route_color (const UcScene *scene)
{
  return uc_color_mix (scene->shortest != NULL ? scene->palette->selection : scene->palette->route,
                       scene->palette->floor, scene->route_is_stale ? 70 : 0);
}

/* A route that fills its cells lies against rock and not floor, as it does in the 3D view. */
static inline UcColor
uc_scene_get_route_line_color (const UcScene *scene, double cell)
{
  return cell < UC_MIN_CELL_FOR_THIN_ROUTE && !scene->route_is_stale && scene->shortest == NULL
           ? scene->palette->route_3d
           : uc_scene_get_route_color (scene);
}
