#include "uc-projection.h"

#define MARGIN 20.0
#define MIN_PITCH 0.1
#define MAX_PITCH 1.4
#define MIN_ZOOM 0.5
#define MAX_ZOOM 256.0
#define MAX_FITTED_CELL 80.0

enum { MAX_LEVELS_DRAWN = 32 };

UcCamera
uc_camera_unzoom (UcCamera camera)
{
  return (UcCamera){ camera.yaw, camera.pitch, .zoom = 1 };
}

void
uc_camera_turn (UcCamera *self, double yaw, double pitch)
{
  self->yaw = remainder (self->yaw + yaw, 2 * G_PI);
  self->pitch = CLAMP (self->pitch + pitch, MIN_PITCH, MAX_PITCH);
}

UcDirection
uc_camera_find_direction (UcCamera camera, UcDirection on_screen)
{
  static const UcDirection clockwise[] = { UC_NORTH, UC_EAST, UC_SOUTH, UC_WEST };
  const int n_quarters = (int) round (camera.yaw / G_PI_2);

  for (int i = 0; i < 4; i++)
    if (clockwise[i] == on_screen)
      return clockwise[(i + 4 - n_quarters) % 4];
  return on_screen;
}

void
uc_camera_zoom (UcCamera *self, double factor, UcPoint fixed)
{
  const double zoom = CLAMP (self->zoom * factor, MIN_ZOOM, MAX_ZOOM);

  /* Zooming out brings the stack back to the middle, so that it cannot be lost. */
  if (zoom < self->zoom) {
    const double share = zoom > 1 ? (zoom - 1) / (self->zoom - 1) : 0;

    self->pan = (UcPoint){ self->pan.x * share, self->pan.y * share };
  } else {
    self->pan = (UcPoint){ fixed.x + (self->pan.x - fixed.x) * zoom / self->zoom,
                           fixed.y + (self->pan.y - fixed.y) * zoom / self->zoom };
  }
  self->zoom = zoom;
}

/* In cells. Levels clear each other if the stack can afford it, and are packed if they cannot. */
static double
choose_gap (UcSize size)
{
  const UcCamera camera = UC_CAMERA_DEFAULT;
  const double diagonal = hypot (size.rows, size.columns);
  const double depth = fmin (size.rows / cos (camera.yaw), size.columns / sin (camera.yaw));
  const double clear = 1.08 * depth * tan (camera.pitch) + 1;

  if (clear * (size.levels - 1) <= 3.2 * diagonal)
    return clear;
  return fmax (1.5 * diagonal / (size.levels - 1), 1);
}

/* In cells, at any yaw. */
static UcPoint
measure_extent (UcSize size, double pitch)
{
  const double diagonal = hypot (size.rows, size.columns);

  return (UcPoint){ diagonal,
                    diagonal * sin (pitch) + (size.levels - 1) * choose_gap (size) * cos (pitch) };
}

UcPoint
uc_projection_measure (UcSize size, UcCamera camera, double cell)
{
  const UcPoint extent = measure_extent (size, camera.pitch);

  return (UcPoint){ extent.x * cell + 2 * (MARGIN + UC_PROJECTION_LABEL_WIDTH),
                    extent.y * cell + 2 * MARGIN };
}

/* Centres the stack in @room. @gap is from one level to the next, in cells. */
static UcProjection
place (UcSize size, UcCamera camera, UcPoint room, double cell, double gap)
{
  const double rise = gap * cell * cos (camera.pitch);

  return (UcProjection){
    .size = size,
    .camera = camera,
    .cell = cell,
    .sign = cell * fmin (1, 1.25 * sin (camera.pitch)),
    .rise = rise,
    .centre = { room.x / 2 + camera.pan.x, (room.y + (size.levels - 1) * rise) / 2 + camera.pan.y },
    .stride = (size.levels + MAX_LEVELS_DRAWN - 1) / MAX_LEVELS_DRAWN,
  };
}

UcProjection
uc_projection_lay_out (UcSize size, UcCamera camera, UcPoint room)
{
  const UcPoint extent = measure_extent (size, camera.pitch);
  const double fitting =
    fmin (fmax (room.x - 2 * (MARGIN + UC_PROJECTION_LABEL_WIDTH), 1) / extent.x,
          fmax (room.y - 2 * MARGIN, 1) / extent.y);
  const double cell = fmin (fitting, MAX_FITTED_CELL) * camera.zoom;

  return place (size, camera, room, cell, choose_gap (size));
}

UcProjection
uc_projection_fill (UcSize size, UcPoint room)
{
  const UcCamera camera = UC_CAMERA_DEFAULT;
  const double width = size.columns * cos (camera.yaw) + size.rows * sin (camera.yaw);
  const double depth = size.columns * sin (camera.yaw) + size.rows * cos (camera.yaw);
  const double gap = fmax (0.6 * hypot (size.rows, size.columns) / MAX (size.levels - 1, 1), 1);
  const double height = depth * sin (camera.pitch) + (size.levels - 1) * gap * cos (camera.pitch);
  const double cell = fmin (room.x / width, room.y / height);

  return place (size, camera, room, cell, gap);
}

cairo_matrix_t
uc_projection_get_tilt (const UcProjection *self, int level)
{
  cairo_matrix_t tilt;

  cairo_matrix_init_translate (&tilt, self->centre.x, self->centre.y - level * self->rise);
  cairo_matrix_scale (&tilt, 1, sin (self->camera.pitch));
  cairo_matrix_rotate (&tilt, self->camera.yaw);
  cairo_matrix_translate (&tilt, -self->size.columns * self->cell / 2,
                          -self->size.rows * self->cell / 2);
  return tilt;
}

UcPoint
uc_projection_locate (const UcProjection *self, UcCell cell)
{
  const cairo_matrix_t tilt = uc_projection_get_tilt (self, cell.level);
  UcPoint point = { (cell.column + 0.5) * self->cell, (cell.row + 0.5) * self->cell };

  cairo_matrix_transform_point (&tilt, &point.x, &point.y);
  return point;
}

void
uc_projection_line_to (const UcProjection *self, cairo_t *cr, UcCell cell)
{
  const UcPoint point = uc_projection_locate (self, cell);

  cairo_line_to (cr, point.x, point.y);
}

UcPoint
uc_projection_locate_label (const UcProjection *self, int level)
{
  const cairo_matrix_t tilt = uc_projection_get_tilt (self, level);
  UcPoint corner = { tilt.xx > 0 ? 0 : self->size.columns * self->cell,
                     tilt.xy > 0 ? 0 : self->size.rows * self->cell };

  cairo_matrix_transform_point (&tilt, &corner.x, &corner.y);
  return (UcPoint){ corner.x - 8, corner.y };
}

/* FALSE if @point is off the level, and then @cell is the nearest on it. */
static gboolean
pick_on_level (const UcProjection *self, UcPoint point, int level, UcCell *cell)
{
  cairo_matrix_t untilt = uc_projection_get_tilt (self, level);
  UcCell found;

  cairo_matrix_invert (&untilt);
  cairo_matrix_transform_point (&untilt, &point.x, &point.y);
  found = (UcCell){ level, (int) CLAMP (floor (point.y / self->cell), -1, UC_MAX_SIDE),
                    (int) CLAMP (floor (point.x / self->cell), -1, UC_MAX_SIDE) };
  *cell = uc_size_clamp (self->size, found);
  return uc_cell_equal (found, *cell);
}

gboolean
uc_projection_pick (const UcProjection *self, UcPoint point, int current_level, UcCell *cell)
{
  const UcPoint label = uc_projection_locate_label (self, 0);
  const double nearest = CLAMP (round ((label.y - point.y) / self->rise), 0, self->size.levels - 1);

  if (pick_on_level (self, point, current_level, cell))
    return TRUE;
  for (int level = self->size.levels - 1; level >= 0; level--)
    if (level % self->stride == 0 && pick_on_level (self, point, level, cell))
      return TRUE;

  pick_on_level (self, point, (int) nearest, cell);
  return point.x > label.x - UC_PROJECTION_LABEL_WIDTH && point.x < label.x + 8 &&
         fabs (label.y - nearest * self->rise - point.y) < 12;
}
