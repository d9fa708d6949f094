/* The solid rock that a generator carves a dungeon from, and the dice that it throws.
 *
 * A seed must give the same dungeon everywhere, so there is no floating point here, and never two
 * throws in one expression, whose order C leaves open. */

#pragma once

#include "uc-region.h"

#include <gio/gio.h>

typedef struct {
  UcSize size;
  UcRegion *floor;
  UcCell markers[UC_N_MARKERS];
  guint64 dice;
  GCancellable *cancellable; /* A carver may stop anywhere once it is cancelled. */
} UcSite;

/* Each places both markers. */
void uc_carve_maze (UcSite *site);
void uc_carve_rooms (UcSite *site);
void uc_carve_snake (UcSite *site);

/* From 0 to @n - 1, by SplitMix64. GRand will not do: an environment variable changes it. */
static inline int
uc_site_throw (UcSite *site, int n)
{
  guint64 bits = site->dice += 0x9e3779b97f4a7c15;

  bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;
  bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;
  return (int) (((bits ^ bits >> 31) >> 32) * (guint64) n >> 32);
}

static inline int
uc_site_count_touching (const UcSite *site, UcCell cell)
{
  int n_floor = 0;

  for (UcDirection direction = UC_NORTH; direction <= UC_DOWN; direction++)
    n_floor += uc_region_contains (site->floor, uc_cell_move (cell, direction, 1));
  return n_floor;
}

/* Whether @cell is rock that can be carved without closing a loop. */
static inline gboolean
uc_site_is_dead_end (const UcSite *site, UcCell cell)
{
  return uc_size_contains (site->size, cell) && !uc_region_contains (site->floor, cell) &&
         uc_site_count_touching (site, cell) <= 1;
}
