/* A growing tree that carves only dead ends, so that the floor has no loop. Along a level it goes
 * two cells at a time, which keeps walls straight. Floor above or below is in its way as well, so
 * neighbouring levels share out the plan between them. */

#include "uc-carver.h"

/* Once in so many moves it climbs when it need not, and once in so many it starts a new branch. */
enum { MOVES_PER_CLIMB = 40, MOVES_PER_BRANCH = 14 };

/* A cell that the maze may still grow from. */
typedef struct {
  int index;
  int depth;
} Bud;

/* The length of the move that can be carved, or 0. */
static int
measure_move (const UcCarver *carver, UcCell from, UcDirection direction)
{
  const UcCell far = uc_cell_move (from, direction, 2);

  if (!uc_carver_is_dead_end (carver, uc_cell_move (from, direction, 1)))
    return 0;
  if (uc_direction_is_vertical (direction) || !uc_size_contains (carver->size, far))
    return 1;
  return !uc_region_contains (carver->floor, far) && uc_carver_count_touching (carver, far) == 0
           ? 2
           : 0;
}

/* Climbs that lead nowhere would pock a level with holes. */
static gboolean
leads_on (const UcCarver *carver, UcCell cell)
{
  gboolean found = FALSE;

  uc_region_set (carver->floor, cell, TRUE);
  for (UcDirection direction = UC_NORTH; direction <= UC_DOWN && !found; direction++)
    found = measure_move (carver, cell, direction) > 0;
  uc_region_set (carver->floor, cell, FALSE);
  return found;
}

static void
shuffle_directions (UcCarver *carver, UcDirection order[UC_N_DIRECTIONS])
{
  const int first_flat = uc_carver_draw_random (carver, MOVES_PER_CLIMB) == 0 ? 2 : 0;
  const int first_climb = first_flat == 0 ? 4 : 0;

  for (int i = 0; i < 4; i++) {
    const int other = first_flat + uc_carver_draw_random (carver, i + 1);

    order[first_flat + i] = order[other];
    order[other] = UC_NORTH + i;
  }
  order[first_climb] = UC_UP + uc_carver_draw_random (carver, 2);
  order[first_climb + 1] = uc_direction_reverse (order[first_climb]);
}

/* Carves a move from @bud, and makes that its end. FALSE if there is none. */
static gboolean
grow (UcCarver *carver, Bud *bud)
{
  const UcCell cell = uc_size_cell_at (carver->size, bud->index);
  UcDirection order[UC_N_DIRECTIONS] = { UC_NORTH };

  shuffle_directions (carver, order);
  for (int i = 0; i < UC_N_DIRECTIONS; i++) {
    const int length = measure_move (carver, cell, order[i]);
    const UcCell end = uc_cell_move (cell, order[i], length);

    if (length == 0 ||
        (uc_direction_is_vertical (order[i]) && bud->depth > 0 && !leads_on (carver, end)))
      continue;
    uc_region_set (carver->floor, uc_cell_move (cell, order[i], 1), TRUE);
    uc_region_set (carver->floor, end, TRUE);
    *bud = (Bud){ uc_size_index_of (carver->size, end), bud->depth + length };
    return TRUE;
  }
  return FALSE;
}

void
uc_carve_maze (UcCarver *carver)
{
  g_autoptr (GArray) buds = g_array_new (FALSE, TRUE, sizeof (Bud));
  int deepest = 0;

  carver->markers[UC_START] = (UcCell){ 0 };
  uc_region_set (carver->floor, carver->markers[UC_START], TRUE);
  g_array_set_size (buds, 1);

  while (buds->len > 0 && !g_cancellable_is_cancelled (carver->cancellable)) {
    const guint chosen = uc_carver_draw_random (carver, MOVES_PER_BRANCH) == 0
                           ? (guint) uc_carver_draw_random (carver, (int) buds->len)
                           : buds->len - 1;
    Bud bud = g_array_index (buds, Bud, chosen);

    if (grow (carver, &bud))
      g_array_append_val (buds, bud);
    else
      g_array_remove_index_fast (buds, chosen);
    if (bud.depth > deepest) {
      deepest = bud.depth;
      carver->markers[UC_EXIT] = uc_size_cell_at (carver->size, bud.index);
    }
  }
}
