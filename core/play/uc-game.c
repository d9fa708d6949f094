#include "uc-game.h"

#include "uc-error.h"

#include <glib/gi18n-lib.h>

static void
light_around (UcGame *self, UcCell centre)
{
  const UcArea area = uc_area_clip (
    (UcArea){ { centre.level, centre.row - 1, centre.column - 1 }, 3, 3 }, self->seen->size);

  for (int i = 0; i < area.rows * area.columns; i++)
    uc_region_set (self->seen,
                   (UcCell){ centre.level, area.corner.row + i / area.columns,
                             area.corner.column + i % area.columns },
                   TRUE);
}

static void
enter (UcGame *self, UcCell cell)
{
  g_array_append_val (self->trail, cell);
  self->has_hint = FALSE;
  for (UcDirection direction = UC_NORTH; direction <= UC_WEST; direction++)
    for (UcCell lit = cell; uc_dungeon_is_floor (self->dungeon, lit);
         lit = uc_cell_move (lit, direction, 1))
      light_around (self, lit);
}

UcGame *
uc_game_new (const UcDungeon *dungeon, UcLattice lattice, GError **error)
{
  UcGame game = { .lattice = lattice };

  if (uc_size_count_cells (uc_dungeon_get_size (dungeon)) > UC_MAX_CELLS_MEASURED) {
    g_set_error_literal (error, UC_ERROR, UC_ERROR_INVALID,
                         _ ("only dungeons of up to 128³ cells can be played"));
    return NULL;
  }
  game.to_exit = uc_distances_new (dungeon, UC_EXIT, NULL, error);
  if (game.to_exit == NULL)
    return NULL;
  game.dungeon = uc_dungeon_ref (dungeon);
  game.trail = g_array_new (FALSE, FALSE, sizeof (UcCell));
  uc_game_restart (&game);
  return g_memdup2 (&game, sizeof game);
}

void
uc_game_free (UcGame *self)
{
  uc_dungeon_unref (self->dungeon);
  uc_distances_free (self->to_exit);
  g_array_unref (self->trail);
  g_free (self->seen);
  g_free (self);
}

/* Whether the player cannot stand on @cell: it lies between squares, and offers no other way than
 * the one along @direction. */
static gboolean
is_passage (const UcGame *self, UcCell cell, UcDirection direction)
{
  if (uc_lattice_is_square (self->lattice, cell) ||
      uc_dungeon_find_marker (self->dungeon, cell, NULL))
    return FALSE;
  for (UcDirection side = UC_NORTH; side <= UC_DOWN; side++)
    if (side / 2 != direction / 2 &&
        uc_dungeon_is_floor (self->dungeon, uc_cell_move (cell, side, 1)))
      return FALSE;
  return TRUE;
}

/* The cells of the move that takes the player at least @distance away, or 0 if rock is in the way.
 */
static int
measure_move (const UcGame *self, UcDirection direction, int distance)
{
  for (int i = 1; !uc_game_is_out (self); i++) {
    const UcCell cell = uc_cell_move (uc_game_get_cell (self), direction, i);

    if (!uc_dungeon_is_floor (self->dungeon, cell))
      break;
    if (i >= distance && !is_passage (self, cell, direction))
      return i;
  }
  return 0;
}

static gboolean
walk (UcGame *self, UcDirection direction, int distance)
{
  const int length = measure_move (self, direction, distance);

  for (int i = 0; i < length && !uc_game_is_out (self); i++)
    enter (self, uc_cell_move (uc_game_get_cell (self), direction, 1));
  return length > 0;
}

gboolean
uc_game_move (UcGame *self, UcDirection direction)
{
  return walk (self, direction, 1);
}

/* The direction in which @to lies straight from @from. FALSE if there is none. */
static gboolean
find_direction (UcCell from, UcCell to, UcDirection *direction)
{
  const int distance = uc_cell_measure_distance (from, to);

  for (*direction = UC_NORTH; *direction <= UC_DOWN && distance > 0; ++*direction)
    if (uc_cell_equal (uc_cell_move (from, *direction, distance), to))
      return TRUE;
  return FALSE;
}

gboolean
uc_game_walk_to (UcGame *self, UcCell cell)
{
  const UcCell from = uc_game_get_cell (self);
  UcDirection direction;

  return find_direction (from, cell, &direction) &&
         walk (self, direction, uc_cell_measure_distance (from, cell));
}

gboolean
uc_game_take_back (UcGame *self)
{
  UcDirection back;

  if (uc_game_get_minutes (self) == 0 || uc_game_is_out (self))
    return FALSE;
  find_direction (uc_game_get_cell (self),
                  g_array_index (self->trail, UcCell, self->trail->len - 2), &back);
  do
    g_array_set_size (self->trail, self->trail->len - 1);
  while (is_passage (self, uc_game_get_cell (self), back));
  self->has_hint = FALSE;
  return TRUE;
}

void
uc_game_restart (UcGame *self)
{
  g_free (self->seen);
  self->seen = uc_region_new (uc_dungeon_get_size (self->dungeon));
  self->is_hinted = FALSE;
  g_array_set_size (self->trail, 0);
  enter (self, uc_dungeon_get_marker (self->dungeon, UC_START));
}

gboolean
uc_game_ask_hint (UcGame *self)
{
  self->has_hint = uc_distances_find_way (self->to_exit, uc_game_get_cell (self), &self->hint);
  self->is_hinted |= self->has_hint;
  return self->has_hint;
}
