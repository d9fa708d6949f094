/* Traces the route from the meeting cell back to S and on to E, going straight ahead wherever that
 * is no detour. The code is inlined into each engine, since a call for every step would cost more
 * than the search. */

#pragma once

#include "uc-corridor.h"
#include "uc-search.h"
#include "uc-solution.h"

/* Whether @cell, which may be just outside the dungeon, was reached by @side alone and has this
 * phase. */
typedef gboolean (*UcIsNearer) (UcSize shape, const UcSearch *search, UcMarker side, UcCell cell,
                                gboolean phase);

typedef struct {
  const UcSearch *search;
  UcIsNearer is_nearer;
  UcSize shape; /* A constant of the engine's, which is only passed back to it. */
} UcTracing;

enum {
  /* After this many straight steps, the walk looks for a corridor to skip along. */
  UC_TRACE_CORRIDOR_AFTER = 7,
  UC_TRACE_CANCEL_MASK = 0xffff,
};

/* The directions, as bits, that lead nearer to the marker of @side from a cell at @distance. */
G_ALWAYS_INLINE static inline guint
uc_trace_find_ways (const UcTracing *self, UcMarker side, UcCell cell, int distance)
{
  guint ways = 0;

#pragma GCC unroll 6
  for (int direction = 0; direction < UC_N_DIRECTIONS; direction++)
    ways |= (guint) self->is_nearer (self->shape, self->search, side,
                                     uc_cell_move (cell, direction, 1), uc_get_phase (distance - 1))
            << direction;
  return ways;
}

/* Writes pieces from @piece on, forwards for E and backwards for S, and gives the last one. */
G_ALWAYS_INLINE static inline guint8 *
uc_trace_half (const UcTracing *self, UcMarker side, UcDirection heading, guint8 *piece)
{
  const UcSearch *search = self->search;
  const int onward = side == UC_START ? -1 : 1;
  UcCell cell = search->meeting;
  int length = UC_PIECE_MAX_LENGTH;

  piece -= onward;
  for (int distance = search->depths[side], n_steps = 1; distance > 0; n_steps++) {
    int stride = 1;

    if (!self->is_nearer (self->shape, self->search, side, uc_cell_move (cell, heading, 1),
                          uc_get_phase (distance - 1))) {
      heading = __builtin_ctz (uc_trace_find_ways (self, side, cell, distance));
      length = 0;
      piece += onward;
    } else if (length == UC_PIECE_MAX_LENGTH) {
      length = 0;
      piece += onward;
    } else if (length == UC_TRACE_CORRIDOR_AFTER && (heading == UC_EAST || heading == UC_WEST)) {
      const int ahead = uc_measure_corridor (search->dungeon, cell, heading);
      const int room = MIN (distance, UC_PIECE_MAX_LENGTH - length);

      stride = CLAMP (ahead, 1, room);
    }
    cell = uc_cell_move (cell, heading, stride);
    length += stride;
    distance -= stride;
    *piece = uc_piece_new (side == UC_START ? uc_direction_reverse (heading) : heading, length);
    if ((n_steps & UC_TRACE_CANCEL_MASK) == 0 && g_cancellable_is_cancelled (search->cancellable))
      break;
  }
  return piece;
}

G_ALWAYS_INLINE static inline void
uc_trace (const UcTracing *self, UcTrail *trail)
{
  const UcSearch *search = self->search;
  const guint to_start =
    uc_trace_find_ways (self, UC_START, search->meeting, search->depths[UC_START]);
  const guint to_exit =
    uc_trace_find_ways (self, UC_EXIT, search->meeting, search->depths[UC_EXIT]);
  UcDirection through = UC_NORTH;

  /* Straight through the meeting cell if possible, so that the route has no needless turn there. */
  while (through < UC_DOWN &&
         !(to_exit >> through & to_start >> uc_direction_reverse (through) & 1))
    through++;
  trail->first = uc_trace_half (self, UC_START, uc_direction_reverse (through), trail->first - 1);
  trail->end = uc_trace_half (self, UC_EXIT, through, trail->end) + 1;
}
