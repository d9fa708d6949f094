/* Back and forth along every other line of every other level. The seed picks the corner that it
 * starts in, and whether it runs along rows or columns. */

#include "uc-carver.h"

static gboolean
crawl (const UcCarver *carver, UcCell *head, UcDirection direction, int length)
{
  if (!uc_size_contains (carver->size, uc_cell_move (*head, direction, length)))
    return FALSE;
  for (int i = 0; i < length; i++) {
    *head = uc_cell_move (*head, direction, 1);
    uc_region_set (carver->floor, *head, TRUE);
  }
  return TRUE;
}

/* A side of even length leaves a last layer over, and in a tiny dungeon that is all there is. */
static void
crawl_into_leftovers (const UcCarver *carver, UcCell *head)
{
  for (int direction = UC_NORTH; direction <= UC_DOWN;) {
    if (uc_carver_is_dead_end (carver, uc_cell_move (*head, direction, 1))) {
      crawl (carver, head, direction, 1);
      direction = UC_NORTH;
    } else {
      direction++;
    }
  }
}

void
uc_carve_snake (UcCarver *carver)
{
  const UcSize size = carver->size;
  const UcDirection north_south = UC_NORTH + uc_carver_draw_random (carver, 2);
  const UcDirection east_west = UC_EAST + uc_carver_draw_random (carver, 2);
  const UcDirection climb = UC_UP + uc_carver_draw_random (carver, 2);
  const gboolean along_rows = uc_carver_draw_random (carver, 2) == 0;
  const int line = (along_rows ? size.columns : size.rows) - 1;
  UcDirection along = along_rows ? east_west : north_south;
  UcDirection across = along_rows ? north_south : east_west;
  UcCell head = { climb == UC_UP ? 0 : size.levels - 1, north_south == UC_SOUTH ? 0 : size.rows - 1,
                  east_west == UC_EAST ? 0 : size.columns - 1 };

  carver->markers[UC_START] = head;
  uc_region_set (carver->floor, head, TRUE);
  do {
    do {
      crawl (carver, &head, along, line);
      along = uc_direction_reverse (along);
    } while (crawl (carver, &head, across, 2));
    across = uc_direction_reverse (across);
  } while (!g_cancellable_is_cancelled (carver->cancellable) && crawl (carver, &head, climb, 2));

  crawl_into_leftovers (carver, &head);
  carver->markers[UC_EXIT] = head;
}
