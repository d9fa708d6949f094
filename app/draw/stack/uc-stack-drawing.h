/* What the parts of the 3D view share while it is drawn. */

#pragma once

#include "uc-projection.h"
#include "uc-shade.h"

/* The colours of a floor cell. Its sides are those that face along the rows and the columns. */
typedef struct {
  UcColor top;
  UcColor joint;
  UcColor sides[2];
} UcBlockColors;

typedef struct {
  cairo_t *cr;
  const UcScene *scene;
  const UcProjection *projection;
  int current_level; /* -1 for none. */
} UcStackDrawing;

/* In smaller cells the floor has no lines between its tiles. */
#define UC_MIN_CELL_FOR_JOINTS 7.0

/* Like uc_shade_cell(), but floor that is left out of the picture is rock. */
UcShade uc_stack_drawing_shade (const UcStackDrawing *self, UcCell cell);

void uc_stack_drawing_get_colors (const UcStackDrawing *self, int level,
                                  UcBlockColors colors[UC_N_SHADES]);

/* Whether the route is so long that its line would hide a packed stack, and it colours the floor
 * instead. One that is not the shortest never does, since that colour would say that it is. */
gboolean uc_stack_drawing_tints_route (const UcStackDrawing *self);

/* The cells of the level that the clip lets through. */
UcArea uc_stack_drawing_find_visible (const UcStackDrawing *self, int level);

static inline gboolean
uc_stack_drawing_shows_level (const UcStackDrawing *self, int level)
{
  return uc_projection_shows_level (self->projection, level, self->current_level);
}

/* Whether the level stands clear of those above, as the stack is first seen. */
static inline gboolean
uc_stack_drawing_is_in_view (const UcStackDrawing *self, int level)
{
  return level == self->projection->top_level || !self->projection->is_packed;
}
