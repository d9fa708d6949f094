#include "uc-projection.h"

#define MARGIN 20.0
#define MIN_PITCH 0.1
#define MAX_PITCH 1.4
#define MIN_ZOOM 0.5
#define MAX_ZOOM 256.0
#define MAX_FITTED_CELL 120.0

/* The range in which the pitch is chosen to fill the room. */
#define MIN_FITTED_PITCH 0.27
#define MAX_FITTED_PITCH 0.85
#define PACKED_PITCH 0.5

/* Levels are spread out while the cells stay this large, or the stack no more slender than this. */
#define MIN_SPREAD_CELL 14.0
#define MAX_SPREAD_ASPECT 1.6

/* In cells, as they measure up the picture. */
#define MAX_THICKNESS 0.24
#define CLEARANCE 0.3
#define MIN_PACKED_RISE 0.5

enum { MAX_LEVELS_DRAWN = 32 };

UcCamera
uc_camera_unzoom (UcCamera camera)
{
  return (UcCamera){ camera.yaw, camera.elevation, .zoom = 1 };
}

void
uc_camera_turn (UcCamera *self, double yaw, double elevation)
{
  self->yaw = remainder (self->yaw + yaw, 2 * G_PI);
  self->elevation = CLAMP (self->elevation + elevation, -1, 1);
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

/* The width and depth of a level that is turned by @yaw, in cells. */
static UcPoint
measure_level (UcSize size, double yaw)
{
  return (UcPoint){ size.columns * fabs (cos (yaw)) + size.rows * fabs (sin (yaw)),
                    size.columns * fabs (sin (yaw)) + size.rows * fabs (cos (yaw)) };
}

/* The longest line of sight across a level, in cells. Levels that are further apart than this
 * stand clear of each other, though their corners interleave. */
static double
measure_crossing (UcSize size, double yaw)
{
  return fmin (size.rows / fabs (cos (yaw)), size.columns / fabs (sin (yaw)));
}

static UcPoint
measure_stack (const UcProjection *self, double yaw)
{
  const UcPoint level = measure_level (self->size, yaw);

  return (UcPoint){ level.x * self->cell, level.y * self->cell * sin (self->pitch) +
                                            (self->size.levels - 1) * self->rise +
                                            self->thickness };
}

/* The functions down to scale_to() work with cells of side 1. */
static UcProjection
begin (UcSize size, double pitch, double rise, gboolean is_packed)
{
  const int stride = (size.levels + MAX_LEVELS_DRAWN - 1) / MAX_LEVELS_DRAWN;

  return (UcProjection){
    .size = size,
    .camera = UC_CAMERA_DEFAULT,
    .pitch = pitch,
    .cell = 1,
    .rise = rise,
    .thickness = MAX_THICKNESS,
    .stride = stride,
    .top_level = size.levels - 1,
    .is_packed = is_packed,
  };
}

/* Each level stands clear of the next, at the pitch that gives the stack the shape of @room. */
static UcProjection
spread (UcSize size, UcPoint room)
{
  const UcPoint level = measure_level (size, UC_CAMERA_DEFAULT.yaw);
  const double crossing = 1.04 * measure_crossing (size, UC_CAMERA_DEFAULT.yaw);
  const double space = MAX_THICKNESS + CLEARANCE;
  const double filling = (level.x * room.y / room.x - (size.levels - 1) * space - MAX_THICKNESS) /
                         (level.y + (size.levels - 1) * crossing);
  const double squash = CLAMP (filling, sin (MIN_FITTED_PITCH), sin (MAX_FITTED_PITCH));

  return begin (size, asin (squash), crossing * squash + space, FALSE);
}

/* The levels are as far apart as gives the stack the shape of @room, but no taller than a cube. */
static UcProjection
pack (UcSize size, UcPoint room)
{
  const UcPoint level = measure_level (size, UC_CAMERA_DEFAULT.yaw);
  const double height = level.x * CLAMP (room.y / room.x, 1, 1.3) - level.y * sin (PACKED_PITCH);

  return begin (size, PACKED_PITCH, fmax (height / MAX (size.levels - 1, 1), MIN_PACKED_RISE),
                TRUE);
}

static double
find_fitting_cell (const UcProjection *self, double yaw, UcPoint room)
{
  const UcPoint extent = measure_stack (self, yaw);

  return fmin (room.x / extent.x, room.y / extent.y);
}

static void
look_from (UcProjection *self, UcCamera camera)
{
  const double pitch =
    self->pitch +
    fabs (camera.elevation) * ((camera.elevation > 0 ? MAX_PITCH : MIN_PITCH) - self->pitch);

  self->rise *= cos (pitch) / cos (self->pitch);
  self->thickness = fmin (MAX_THICKNESS * cos (pitch), 0.7 * sin (pitch));
  self->pitch = pitch;
  self->camera = camera;
}

/* Gives the cells their size, and centres the stack in @room. */
static UcProjection
scale_to (UcProjection self, double cell, UcPoint room)
{
  self.cell = cell;
  self.sign = cell * fmin (1, 1.5 * sin (self.pitch));
  self.rise *= cell;
  self.thickness = fmin (fmax (self.thickness * cell, 1.5), 0.45 * self.rise * self.stride);
  self.centre = (UcPoint){
    room.x / 2 + self.camera.pan.x,
    (room.y + (self.size.levels - 1) * self.rise - self.thickness) / 2 + self.camera.pan.y,
  };
  return self;
}

UcProjection
uc_projection_lay_out (UcSize size, UcCamera camera, UcPoint room)
{
  const double first_yaw = UC_CAMERA_DEFAULT.yaw;
  const UcPoint inner = { fmax (room.x - 2 * UC_PROJECTION_LABEL_WIDTH, 1),
                          fmax (room.y - 2 * MARGIN, 1) };
  UcProjection self = spread (size, inner);
  const UcPoint extent = measure_stack (&self, first_yaw);
  double cell;

  if (size.levels > 2 && extent.y > MAX_SPREAD_ASPECT * extent.x &&
      find_fitting_cell (&self, first_yaw, inner) < MIN_SPREAD_CELL)
    self = pack (size, inner);
  look_from (&self, camera);
  /* Turning may shrink the stack, to keep it whole, but never makes it swell. */
  cell = fmin (find_fitting_cell (&self, first_yaw, inner),
               find_fitting_cell (&self, camera.yaw, inner));
  return scale_to (self, fmin (cell, MAX_FITTED_CELL) * camera.zoom, room);
}

UcProjection
uc_projection_fill (UcSize size, UcPoint room)
{
  const UcProjection self = pack (size, room);

  return scale_to (self, find_fitting_cell (&self, self.camera.yaw, room), room);
}

UcPoint
uc_projection_measure (const UcProjection *self)
{
  const UcPoint extent = measure_stack (self, self->camera.yaw);

  return (UcPoint){ extent.x + 2 * UC_PROJECTION_LABEL_WIDTH, extent.y + 2 * MARGIN };
}

double
uc_projection_measure_overlap (const UcProjection *self)
{
  const double depth =
    measure_crossing (self->size, self->camera.yaw) * self->cell * sin (self->pitch);

  return fmin (depth / self->rise, self->size.levels);
}

gboolean
uc_projection_shows_level (const UcProjection *self, int level, int current_level)
{
  return level <= self->top_level &&
         (level % self->stride == 0 || level == self->top_level || level == current_level);
}

cairo_matrix_t
uc_projection_get_tilt (const UcProjection *self, int level)
{
  cairo_matrix_t tilt;

  cairo_matrix_init_translate (&tilt, self->centre.x, self->centre.y - level * self->rise);
  cairo_matrix_scale (&tilt, 1, sin (self->pitch));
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

  if (cell.level > self->top_level)
    cairo_new_sub_path (cr);
  else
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
  const double nearest = CLAMP (round ((label.y - point.y) / self->rise), 0, self->top_level);

  for (int level = self->top_level; level >= 0; level--)
    if (uc_projection_shows_level (self, level, current_level) &&
        pick_on_level (self, point, level, cell))
      return TRUE;

  pick_on_level (self, point, (int) nearest, cell);
  return point.x > label.x - UC_PROJECTION_LABEL_WIDTH && point.x < label.x + 8 &&
         fabs (label.y - nearest * self->rise - point.y) < 12;
}
