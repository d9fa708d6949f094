/* The geometry of the 3D view: the levels as a spread-out stack, in an axonometric projection. */

#pragma once

#include "uc-scene.h"

/* The column of level numbers, to the left of the stack. */
#define UC_PROJECTION_LABEL_WIDTH 34.0

/* How the stack is looked at. */
typedef struct {
  double yaw; /* In radians, clockwise from above. At 0, north is away from the viewer. */
  double
    elevation; /* From -1, nearly level, to 1, nearly overhead. At 0 the stack fills its room. */
  double zoom; /* At 1 the whole stack fits. */
  UcPoint pan;
} UcCamera;

#define UC_CAMERA_DEFAULT ((UcCamera){ .yaw = 0.385, .zoom = 1 })

/* The size and place of the stack in the space that it is drawn in. */
typedef struct {
  UcSize size;
  UcCamera camera;
  double pitch;       /* In radians above the horizon. */
  double cell;        /* The side of a cell before it is tilted. */
  double sign;        /* The size of upright signs, which must fit the depth of a tilted cell. */
  double rise;        /* The distance up the picture from one level to the next. */
  double thickness;   /* The distance down the picture from a floor to its underside. */
  UcPoint centre;     /* The centre of the lowest level. */
  int stride;         /* One level in this many is drawn. Above 1 only if there are many levels. */
  int top_level;      /* Higher ones are left out. It begins as the highest, and may be lowered. */
  gboolean is_packed; /* There was no room to spread the levels out, so they cover each other. */
} UcProjection;

/* @camera at the same angle, with its zoom and pan reset so that the whole stack shows. */
UcCamera uc_camera_unzoom (UcCamera camera);

void uc_camera_turn (UcCamera *self, double yaw, double elevation);

/* The direction that is seen nearest to where @on_screen points, with north taken as up. */
UcDirection uc_camera_find_direction (UcCamera camera, UcDirection on_screen);

/* Zooms by @factor about @fixed, which is measured from the middle of the room. */
void uc_camera_zoom (UcCamera *self, double factor, UcPoint fixed);

UcProjection uc_projection_lay_out (UcSize size, UcCamera camera, UcPoint room);

/* The stack at the first angle, closely packed and as large as fits in @room. It leaves no space
 * for labels, or for turning. */
UcProjection uc_projection_fill (UcSize size, UcPoint room);

/* The room that the stack takes, with its labels and margins. */
UcPoint uc_projection_measure (const UcProjection *self);

/* How many levels lie over each other in the picture. At most 1 if each stands clear. */
double uc_projection_measure_overlap (const UcProjection *self);

/* Whether @level is drawn. @current_level always is. */
gboolean uc_projection_shows_level (const UcProjection *self, int level, int current_level);

/* The matrix from the plane of @level to the picture. In that plane, cells have the projection's
 * cell size and the north-west corner is at the origin. */
cairo_matrix_t uc_projection_get_tilt (const UcProjection *self, int level);

/* The centre of @cell. */
UcPoint uc_projection_locate (const UcProjection *self, UcCell cell);

/* Draws the path on to that centre. The path breaks off at a cell above the top level. */
void uc_projection_line_to (const UcProjection *self, cairo_t *cr, UcCell cell);

/* The right end of the label that numbers @level. */
UcPoint uc_projection_locate_label (const UcProjection *self, int level);

/* Finds the cell at @point on the highest level that is drawn there. A point on a level's number
 * gives that level's nearest cell. FALSE if there is nothing at @point. */
gboolean uc_projection_pick (const UcProjection *self, UcPoint point, int current_level,
                             UcCell *cell);
