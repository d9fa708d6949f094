/* The walk from the meeting cell back to S and on to E, straight ahead wherever that is no detour.
 * It is inlined into each engine, since a call for every step would cost more than the search. */

#pragma once

#include "uc-corridor.h"
#include "uc-search.h"
#include "uc-solution.h"

/* The directions, as bits, in which the neighbour of @cell was reached by @side alone and has this
 * phase. */
typedef guint (*UcWaysBack) (const UcSearch *search, UcMarker side, UcCell cell, gboolean phase);

enum {
  UC_TRACE_CORRIDOR_AFTER = 5, /* Straight steps. */
  UC_TRACE_CANCEL_MASK = 0xffff,
};

/* Adds a straight run at the trail's end that is towards @side. */
static inline void
uc_trail_add (UcTrail *trail, UcMarker side, UcDirection heading, int length)
{
  for (; length > 0; length -= UC_PIECE_MAX_LENGTH) {
    const int part = MIN (length, UC_PIECE_MAX_LENGTH);

    if (side == UC_START)
      *--trail->first = uc_piece_new (uc_direction_reverse (heading), part);
    else
      *trail->end++ = uc_piece_new (heading, part);
  }
}

G_ALWAYS_INLINE static inline void
uc_trace_half (const UcSearch *search, UcMarker side, UcDirection heading, UcTrail *trail,
               UcWaysBack find_ways)
{
  UcCell cell = search->meeting;
  int length = 0;

  for (int distance = search->depths[side], n_steps = 1; distance > 0; n_steps++) {
    const guint ways = find_ways (search, side, cell, uc_get_phase (distance - 1));
    int stride = 1;

    if ((ways >> heading & 1) == 0) {
      uc_trail_add (trail, side, heading, length);
      heading = __builtin_ctz (ways);
      length = 0;
    } else if (length == UC_TRACE_CORRIDOR_AFTER && (heading == UC_EAST || heading == UC_WEST)) {
      stride = uc_measure_corridor (search->dungeon, cell, heading);
      stride = CLAMP (stride, 1, distance);
    }
    cell = uc_cell_move (cell, heading, stride);
    length += stride;
    distance -= stride;
    if ((n_steps & UC_TRACE_CANCEL_MASK) == 0 && g_cancellable_is_cancelled (search->cancellable))
      return;
  }
  uc_trail_add (trail, side, heading, length);
}

G_ALWAYS_INLINE static inline void
uc_trace (const UcSearch *search, UcTrail *trail, UcWaysBack find_ways)
{
  const guint to_start =
    find_ways (search, UC_START, search->meeting, uc_get_phase (search->depths[UC_START] - 1));
  const guint to_exit =
    find_ways (search, UC_EXIT, search->meeting, uc_get_phase (search->depths[UC_EXIT] - 1));
  UcDirection through = UC_NORTH;

  /* Straight through the meeting cell if possible, so that the seam does not show. */
  while (through < UC_DOWN &&
         !(to_exit >> through & to_start >> uc_direction_reverse (through) & 1))
    through++;
  uc_trace_half (search, UC_START, uc_direction_reverse (through), trail, find_ways);
  uc_trace_half (search, UC_EXIT, through, trail, find_ways);
}
