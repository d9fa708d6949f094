/* Any stored grid is refused, or is a dungeon that packs to itself and can be solved. */

#include "uc-fuzz.h"
#include "uc-packing.h"
#include "uc-solver.h"

int
LLVMFuzzerTestOneInput (const guint8 *data, size_t size)
{
  gint16 numbers[5];
  g_auto (UcPacked) stored = { 0 };
  g_auto (UcPacked) repacked = { 0 };
  g_autoptr (UcDungeon) dungeon = NULL;
  g_autoptr (UcDungeon) again = NULL;
  g_autoptr (UcSolution) solution = NULL;
  g_autoptr (UcSolution) walked = NULL;

  if (size < sizeof numbers)
    return 0;
  memcpy (numbers, data, sizeof numbers);
  stored = (UcPacked){ { numbers[0], numbers[1], numbers[2] },
                       numbers[3],
                       numbers[4],
                       g_bytes_new (data + sizeof numbers, size - sizeof numbers) };
  dungeon = uc_packed_decode (&stored, NULL);
  if (dungeon == NULL)
    return 0;

  uc_packed_init (&repacked, dungeon);
  again = uc_packed_decode (&repacked, NULL);
  g_assert (uc_dungeon_equal (again, dungeon));
  solution = uc_solve (dungeon, NULL, NULL);
  walked = uc_solution_decode (dungeon, uc_solution_get_minutes (solution),
                               uc_solution_get_pieces (solution));
  g_assert (walked != NULL);
  return 0;
}
