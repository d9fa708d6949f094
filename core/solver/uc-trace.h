/* The walk from the meeting cell back to S and on to E, straight ahead wherever that is no detour.
 * It is inlined into each engine, since a call for every step would cost more than the search. */

#pragma once

#include "uc-corridor.h"
#include "uc-search.h"
#include "uc-solution.h"

/* A cell in one word, so that a move is one addition. */
typedef guint32 UcSpot;

/* The directions, as bits, in which the neighbour of @cell was reached by @side alone and has this
 * phase. */
typedef guint (*UcWaysBack) (const UcSearch *search, UcMarker side, UcCell cell, gboolean phase);

enum {
  UC_SPOT_BITS = 10,
  UC_TRACE_CORRIDOR_AFTER = 7, /* Straight steps. */
  UC_TRACE_CANCEL_MASK = 0xffff,
};

G_STATIC_ASSERT (UC_MAX_SIDE <= 1 << UC_SPOT_BITS);

static inline UcSpot
uc_spot_new (UcCell cell)
{
  return ((UcSpot) cell.level << 2 * UC_SPOT_BITS) + ((UcSpot) cell.row << UC_SPOT_BITS) +
         cell.column;
}

static inline UcCell
uc_spot_get_cell (UcSpot spot)
{
  return (UcCell){ spot >> 2 * UC_SPOT_BITS, (spot >> UC_SPOT_BITS) % (1 << UC_SPOT_BITS),
                   spot % (1 << UC_SPOT_BITS) };
}

/* Writes pieces from @piece on, forwards for E and backwards for S, and gives the last one. */
G_ALWAYS_INLINE static inline guint8 *
uc_trace_half (const UcSearch *search, UcMarker side, guint heading, guint8 *piece,
               UcWaysBack find_ways)
{
  const int onward = side == UC_START ? -1 : 1;
  UcSpot spot = uc_spot_new (search->meeting);
  UcSpot steps[UC_N_DIRECTIONS];
  int length = UC_PIECE_MAX_LENGTH;

  for (int direction = 0; direction < UC_N_DIRECTIONS; direction++)
    steps[direction] = uc_spot_new (uc_cell_move ((UcCell){ 0 }, direction, 1));

  piece -= onward;
  for (int distance = search->depths[side], n_steps = 1; distance > 0; n_steps++) {
    const guint ways =
      find_ways (search, side, uc_spot_get_cell (spot), uc_get_phase (distance - 1));

    if ((ways >> heading & 1) == 0) {
      heading = __builtin_ctz (ways);
      length = 0;
      piece += onward;
    } else if (length == UC_PIECE_MAX_LENGTH) {
      length = 0;
      piece += onward;
    } else if (length == UC_TRACE_CORRIDOR_AFTER && (heading == UC_EAST || heading == UC_WEST)) {
      const int ahead = uc_measure_corridor (search->dungeon, uc_spot_get_cell (spot), heading);
      const int room = MIN (distance, UC_PIECE_MAX_LENGTH - length);
      const int skipped = CLAMP (ahead, 1, room) - 1;

      spot += steps[heading] * skipped;
      length += skipped;
      distance -= skipped;
    }
    spot += steps[heading];
    length++;
    distance--;
    *piece = uc_piece_new (side == UC_START ? uc_direction_reverse (heading) : heading, length);
    if ((n_steps & UC_TRACE_CANCEL_MASK) == 0 && g_cancellable_is_cancelled (search->cancellable))
      break;
  }
  return piece;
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
  trail->first =
    uc_trace_half (search, UC_START, uc_direction_reverse (through), trail->first - 1, find_ways);
  trail->end = uc_trace_half (search, UC_EXIT, through, trail->end, find_ways) + 1;
}
