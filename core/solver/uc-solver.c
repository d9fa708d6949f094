/* Two searches grow, one from S and one from E, a whole layer at a time and the narrower one first.
 *
 * Why that is exact: while no cell is reached by both, no route is as short as the two depths
 * together, for it would have a cell within both. Each layer adds 1 to that sum. So when a layer
 * first shares a cell with the other side, the route through that cell is a shortest one. The order
 * in which the sides take turns affects only the speed. */

#include "uc-solver.h"

#include "uc-beeline.h"
#include "uc-corridor.h"
#include "uc-error.h"
#include "uc-search.h"
#include "uc-upright.h"

#include <glib/gi18n-lib.h>
#include <string.h>

enum {
  /* A turn is many layers, since a maze has millions that hold a cell or two. */
  SHORTEST_TURN = 4,
  LONGEST_TURN = 256,
  WORDS_IN_A_TURN = 1 << 17, /* So that cancelling is noticed soon. */
  SHORTEST_CORRIDOR = 4,
};

static UcSpan
make_span (UcCell from, UcDirection direction, int length, int depth)
{
  const UcCell end = uc_cell_move (from, direction, length);
  UcSpan span = { direction == UC_EAST ? uc_cell_move (from, UC_EAST, 1) : end, length, 0, end };

  for (int i = 0; i < 4; i++)
    span.phases |=
      (uc_get_phase (direction == UC_EAST ? depth + 1 + i : depth + length - i) ? 0x11111111U : 0)
      << i;
  return span;
}

/* A lone cell in a corridor has one cell in each of its next layers, so those are taken at once.
 * The other side can be in the corridor only from its far end, or by having begun there. */
static gboolean
run_corridor (const UcEngine *engine, UcSearch *search, UcMarker side)
{
  const UcCell other = uc_dungeon_get_marker (search->dungeon, uc_marker_get_other (side));
  UcDirection direction;
  UcCell cell;
  UcSpan span;
  int length;

  if (search->state != UC_SEARCH_GOING || search->widths[side] != 1 ||
      !engine->find_lone_cell (search, side, &cell))
    return FALSE;

  /* It came from one neighbour, so in a corridor at most the other is unreached. */
  direction = engine->is_unreached (search, uc_cell_move (cell, UC_EAST, 1)) ? UC_EAST : UC_WEST;
  length = uc_measure_corridor (search->dungeon, cell, direction);
  if (length < SHORTEST_CORRIDOR)
    return FALSE;
  span = make_span (cell, direction, length, search->depths[side]);
  if (!engine->is_unreached (search, span.end) ||
      uc_area_contains ((UcArea){ span.first, 1, length }, other))
    return FALSE;

  engine->claim (search, side, &span);
  search->depths[side] += length;
  return TRUE;
}

static void
search_until_decided (const UcEngine *engine, UcSearch *search)
{
  const int *widths = search->widths;
  int turn = SHORTEST_TURN;

  while (search->state == UC_SEARCH_GOING && widths[UC_START] > 0 && widths[UC_EXIT] > 0 &&
         !g_cancellable_is_cancelled (search->cancellable)) {
    const UcMarker side = widths[UC_EXIT] < widths[UC_START] ? UC_EXIT : UC_START;
    const int other_width = widths[uc_marker_get_other (side)];
    const int max_width = other_width + other_width / 4 + 4;

    engine->grow (search, side, MIN (turn, WORDS_IN_A_TURN / max_width + 1), max_width);
    turn = run_corridor (engine, search, side) ? SHORTEST_TURN : MIN (2 * turn, LONGEST_TURN);
  }
}

/* NULL if there is no memory. */
static GByteArray *
trace_route (const UcEngine *engine, const UcSearch *search)
{
  guint8 *pieces = g_try_malloc (search->depths[UC_START] + search->depths[UC_EXIT] + 2);
  UcTrail trail;

  if (pieces == NULL)
    return NULL;
  trail.first = trail.end = pieces + 1 + search->depths[UC_START];
  engine->trace (search, &trail);
  memmove (pieces, trail.first, trail.end - trail.first);
  return g_byte_array_new_take (g_realloc (pieces, trail.end - trail.first),
                                trail.end - trail.first);
}

/* Traces the route into @pieces, if there is one and @pieces is not NULL. */
static gboolean
run_search (const UcDungeon *dungeon, int *minutes, GByteArray **pieces, GCancellable *cancellable,
            GError **error)
{
  const UcEngine *engine =
    uc_row_engine_takes (uc_dungeon_get_size (dungeon)) ? &uc_row_engine : &uc_brick_engine;
  UcSearch *search = engine->begin (dungeon, cancellable);
  gboolean had_memory = search != NULL;

  if (search != NULL) {
    search_until_decided (engine, search);
    had_memory = search->state != UC_SEARCH_NO_MEMORY;
    *minutes = search->state == UC_SEARCH_MET ? search->depths[UC_START] + search->depths[UC_EXIT]
                                              : UC_TRAPPED;
    if (search->state == UC_SEARCH_MET && pieces != NULL) {
      *pieces = trace_route (engine, search);
      had_memory = *pieces != NULL;
    }
    engine->free (search);
  }

  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return FALSE;
  if (!had_memory)
    g_set_error_literal (error, UC_ERROR, UC_ERROR_NO_MEMORY,
                         _ ("there is not enough memory to solve this dungeon"));
  return had_memory;
}

UcSolution *
uc_solve (const UcDungeon *dungeon, GCancellable *cancellable, GError **error)
{
  g_return_val_if_fail (dungeon != NULL, NULL);

  g_autoptr (UcDungeon) lying = uc_upright_lay_down (dungeon);
  g_autoptr (GByteArray) pieces = NULL;
  int minutes;

  if (!run_search (lying, &minutes, &pieces, cancellable, error))
    return NULL;
  if (pieces == NULL)
    return uc_solution_new_take (UC_TRAPPED, g_bytes_new (NULL, 0));
  uc_upright_raise_route (uc_dungeon_get_size (dungeon), pieces->data, pieces->len);
  return uc_solution_new_take (minutes, g_byte_array_free_to_bytes (g_steal_pointer (&pieces)));
}

gboolean
uc_solve_minutes (const UcDungeon *dungeon, int *minutes, GCancellable *cancellable, GError **error)
{
  g_return_val_if_fail (dungeon != NULL, FALSE);

  g_autoptr (UcDungeon) lying = uc_upright_lay_down (dungeon);

  if (!uc_has_beeline (lying))
    return run_search (lying, minutes, NULL, cancellable, error);
  *minutes = uc_cell_measure_distance (uc_dungeon_get_marker (dungeon, UC_START),
                                       uc_dungeon_get_marker (dungeon, UC_EXIT));
  return !g_cancellable_set_error_if_cancelled (cancellable, error);
}
