/* Every cell's distance from a marker. */

#pragma once

#include "uc-dungeon.h"

#include <gio/gio.h>

/* What takes a number for each cell is done only up to this many cells. */
enum { UC_MAX_CELLS_MEASURED = 128 * 128 * 128 };

/* For rock, and floor that the marker does not reach. */
enum { UC_NO_DISTANCE = -1 };

typedef struct {
  UcSize size;
  int *minutes;  /* For each cell, in file order. */
  GArray *order; /* The UcCellKeys of the cells that were reached, nearest first. */
} UcDistances;

/* Fails only when cancelled or out of memory. Any thread may call it. */
UcDistances *uc_distances_new (const UcDungeon *dungeon, UcMarker from, GCancellable *cancellable,
                               GError **error);
void uc_distances_free (UcDistances *self);

/* @cell may lie outside the dungeon. */
static inline int
uc_distances_get (const UcDistances *self, UcCell cell)
{
  return uc_size_contains (self->size, cell) ? self->minutes[uc_size_index_of (self->size, cell)]
                                             : UC_NO_DISTANCE;
}

/* Finds a move from @cell that leads nearer to the marker, and keeps *@direction if it can. FALSE
 * if there is none. */
gboolean uc_distances_find_way (const UcDistances *self, UcCell cell, UcDirection *direction);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (UcDistances, uc_distances_free)
