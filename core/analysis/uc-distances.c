#include "uc-distances.h"

#include "uc-frontier.h"

enum { CELLS_BETWEEN_CHECKS = 1 << 14 };

UcDistances *
uc_distances_new (const UcDungeon *dungeon, UcMarker from, GCancellable *cancellable,
                  GError **error)
{
  const UcSize size = uc_dungeon_get_size (dungeon);
  const UcDistances empty = { size, uc_allocate_for_cells (size, sizeof (int), error),
                              uc_frontier_new () };
  g_autoptr (UcDistances) self = g_memdup2 (&empty, sizeof empty);

  if (self->minutes == NULL)
    return NULL;
  for (int i = 0; i < uc_size_count_cells (size); i++)
    self->minutes[i] = UC_NO_DISTANCE;
  self->minutes[uc_size_index_of (size, uc_dungeon_get_marker (dungeon, from))] = 0;
  uc_frontier_add (self->order, uc_dungeon_get_marker (dungeon, from));
  for (guint i = 0; i < self->order->len; i++) {
    const UcCell cell = uc_frontier_get (self->order, i);

    if (i % CELLS_BETWEEN_CHECKS == 0 && g_cancellable_set_error_if_cancelled (cancellable, error))
      return NULL;
    for (UcDirection direction = UC_NORTH; direction <= UC_DOWN; direction++) {
      const UcCell next = uc_cell_move (cell, direction, 1);

      if (uc_distances_get (self, next) == UC_NO_DISTANCE && uc_dungeon_is_floor (dungeon, next)) {
        self->minutes[uc_size_index_of (size, next)] = uc_distances_get (self, cell) + 1;
        uc_frontier_add (self->order, next);
      }
    }
  }
  return g_steal_pointer (&self);
}

void
uc_distances_free (UcDistances *self)
{
  g_free (self->minutes);
  g_array_unref (self->order);
  g_free (self);
}

gboolean
uc_distances_find_way (const UcDistances *self, UcCell cell, UcDirection *direction)
{
  const int here = uc_distances_get (self, cell);

  for (int i = 0; i < UC_N_DIRECTIONS && here > 0; i++) {
    const UcDirection tried = (*direction + i) % UC_N_DIRECTIONS;

    if (uc_distances_get (self, uc_cell_move (cell, tried, 1)) == here - 1) {
      *direction = tried;
      return TRUE;
    }
  }
  return FALSE;
}
