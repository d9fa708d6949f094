/* The geometry of the 3D view: the levels as a spread-out stack, in an axonometric projection. */

#pragma once

#include "uc-scene.h"

/* The column of level numbers, to the left of the stack. */
#define UC_PROJECTION_LABEL_WIDTH 34.0

/* How the stack is looked at. */
typedef struct {
  double yaw;   /* In radians, clockwise from above. At 0, north is away from the viewer. */
  double pitch; /* In radians above the horizon. */
  double zoom;  /* At 1 the stack fits, however it is turned. */
  UcPoint pan;
} UcCamera;

#define UC_CAMERA_DEFAULT ((UcCamera){ .yaw = 0.44, .pitch = 0.52, .zoom = 1 })

/* A stack, laid out in a room. */
typedef struct {
  UcSize size;
  UcCamera camera;
  double cell;    /* The side of a cell, were it not tilted. */
  double sign;    /* The size of upright signs, which must fit the depth of a tilted cell. */
  double rise;    /* From one level to the next, up the picture. */
  UcPoint centre; /* Of the lowest level. */
  int stride;     /* Of many levels, only every so many are drawn. */
} UcProjection;

/* From the same side, but whole. */
UcCamera uc_camera_unzoom (UcCamera camera);

void uc_camera_turn (UcCamera *self, double yaw, double pitch);

/* Keeps in place what is at @fixed, which is measured from the middle of the room. */
void uc_camera_zoom (UcCamera *self, double factor, UcPoint fixed);

UcProjection uc_projection_lay_out (UcSize size, UcCamera camera, UcPoint room);

/* The room in which cells come out at @cell, unzoomed. */
UcPoint uc_projection_measure (UcSize size, UcCamera camera, double cell);

/* From the plane of @level, with cells of the stack's size and the north-west corner at the origin.
 */
cairo_matrix_t uc_projection_get_tilt (const UcProjection *self, int level);

/* The centre of @cell. */
UcPoint uc_projection_locate (const UcProjection *self, UcCell cell);

/* The right end of the number of @level. */
UcPoint uc_projection_locate_label (const UcProjection *self, int level);

/* The cell that shows at @point, where @current_level lies above the others. A level's number
 * stands for its nearest cell. FALSE if there is nothing. */
gboolean uc_projection_pick (const UcProjection *self, UcPoint point, int current_level,
                             UcCell *cell);
