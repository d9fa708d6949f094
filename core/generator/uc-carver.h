/* A generator's working state: the floor carved so far from solid rock, and its random numbers.
 *
 * A seed must give the same dungeon everywhere, so generators use no floating point. Nor do they
 * draw two random numbers in one expression, since C leaves the order of the two draws open. */

#pragma once

#include "uc-random.h"
#include "uc-region.h"

#include <gio/gio.h>

typedef struct {
  UcSize size;
  UcRegion *floor;
  UcCell markers[UC_N_MARKERS];
  guint64 random_state;
  GCancellable *cancellable; /* Once this is cancelled, carving may stop at any point. */
} UcCarver;

/* Each places both markers. */
void uc_carve_maze (UcCarver *carver);
void uc_carve_rooms (UcCarver *carver);
void uc_carve_snake (UcCarver *carver);

/* A number from 0 to @n - 1. */
static inline int
uc_carver_draw_random (UcCarver *carver, int n)
{
  return uc_random_draw (&carver->random_state, n);
}

static inline int
uc_carver_count_touching (const UcCarver *carver, UcCell cell)
{
  int n_floor = 0;

  for (UcDirection direction = UC_NORTH; direction <= UC_DOWN; direction++)
    n_floor += uc_region_contains (carver->floor, uc_cell_move (cell, direction, 1));
  return n_floor;
}

/* Whether @cell is rock that can be carved without closing a loop. */
static inline gboolean
uc_carver_is_dead_end (const UcCarver *carver, UcCell cell)
{
  return uc_size_contains (carver->size, cell) && !uc_region_contains (carver->floor, cell) &&
         uc_carver_count_touching (carver, cell) <= 1;
}
