/* Any stored route is refused, or leads from S to E and can be laid out and spelled. */

#include "uc-fuzz.h"
#include "uc-paint.h"
#include "uc-route.h"

int
LLVMFuzzerTestOneInput (const guint8 *data, size_t size)
{
  g_autoptr (UcDungeon) open = uc_dungeon_new ((UcSize){ 2, 3, 35 }, UC_FLOOR);
  g_autoptr (UcDungeon) dungeon = uc_paint_area (open, (UcArea){ { 0, 1, 1 }, 1, 9 }, UC_ROCK);
  g_autoptr (GBytes) pieces = size > 0 ? g_bytes_new (data + 1, size - 1) : NULL;
  g_autoptr (UcSolution) solution =
    size > 0 ? uc_solution_decode (dungeon, data[0] - 2, pieces) : NULL;
  g_autoptr (UcRoute) route = solution != NULL ? uc_route_new (dungeon, solution) : NULL;
  g_autofree char *letters = solution != NULL ? uc_solution_spell (solution) : NULL;

  if (letters != NULL) {
    g_assert ((int) strlen (letters) == uc_solution_get_minutes (solution));
    g_assert (uc_route_visits (route, uc_dungeon_get_marker (dungeon, UC_EXIT)));
  }
  return 0;
}
