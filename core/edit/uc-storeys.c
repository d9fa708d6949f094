#include "uc-storeys.h"

static void
lay_floor (UcBuilder *builder, UcLattice lattice, UcSize size, int level, UcTerrain walls)
{
  for (UcCell cell = { level }; cell.row < size.rows; cell.row++)
    for (cell.column = 0; cell.column < size.columns; cell.column++)
      if (uc_lattice_is_square (lattice, cell) ||
          (walls == UC_FLOOR && uc_lattice_may_open (lattice, size, cell)))
        uc_builder_set_cell (builder, cell, UC_FLOOR);
}

static UcBuilder *
build_maze (UcLattice lattice, UcSize size, UcTerrain walls)
{
  UcBuilder *builder = uc_builder_new (size, UC_ROCK);

  for (int level = 0; level < size.levels; level += 2)
    lay_floor (builder, lattice, size, level, walls);
  return builder;
}

UcDungeon *
uc_maze_new (UcSize size, UcTerrain walls)
{
  UcBuilder *builder = build_maze (UC_LATTICE_OF_FLOORS, size, walls);

  uc_builder_set_marker (builder, UC_START, (UcCell){ 0, 1, 1 });
  uc_builder_set_marker (builder, UC_EXIT,
                         (UcCell){ size.levels - 1, size.rows - 2, size.columns - 2 });
  return uc_builder_finish (builder);
}

UcDungeon *
uc_insert_storey (const UcDungeon *dungeon, UcLattice lattice, int level, UcTerrain walls,
                  GError **error)
{
  const int place = MIN (level, uc_dungeon_get_size (dungeon).levels);
  g_autoptr (UcDungeon) once = uc_insert_level (dungeon, place, UC_ROCK, error);
  g_autoptr (UcDungeon) twice = NULL;
  UcBuilder *builder;

  if (once == NULL || !lattice.has_floors)
    return g_steal_pointer (&once);
  twice = uc_insert_level (once, place, UC_ROCK, error);
  if (twice == NULL)
    return NULL;
  builder = uc_builder_new_from (twice);
  lay_floor (builder, lattice, uc_dungeon_get_size (twice), level, walls);
  return uc_builder_finish (builder);
}

UcDungeon *
uc_duplicate_storey (const UcDungeon *dungeon, UcLattice lattice, int level, GError **error)
{
  g_autoptr (UcDungeon) doubled = uc_duplicate_level (dungeon, level, error);
  g_autoptr (UcDungeon) with_ceiling = NULL;

  if (doubled == NULL || !lattice.has_floors)
    return g_steal_pointer (&doubled);
  if (level == uc_dungeon_get_size (dungeon).levels - 1)
    return uc_insert_level (doubled, level + 1, UC_ROCK, error);
  /* The stairs up lead through the copy, so that they still arrive. */
  with_ceiling = uc_duplicate_level (doubled, level + 2, error);
  return with_ceiling != NULL ? uc_move_level (with_ceiling, level + 2, level + 1) : NULL;
}

/* The markers keep their places in the plan, but each is on a square. */
static UcDungeon *
finish_maze (UcBuilder *builder, UcLattice lattice, UcSize size, const UcCell wanted[UC_N_MARKERS],
             UcDisplaced *displaced)
{
  UcCell places[UC_N_MARKERS];
  UcMarker yielding;

  for (UcMarker marker = UC_START; marker <= UC_EXIT; marker++) {
    places[marker] = uc_lattice_find_square (lattice, size, wanted[marker]);
    displaced->markers[marker] |= !uc_cell_equal (places[marker], wanted[marker]);
  }
  yielding = displaced->markers[UC_EXIT] ? UC_EXIT : UC_START;
  for (UcDirection direction = UC_NORTH;
       direction <= UC_DOWN && uc_cell_equal (places[UC_START], places[UC_EXIT]); direction++)
    places[yielding] =
      uc_lattice_find_square (lattice, size, uc_cell_move (places[yielding], direction, 2));
  for (UcMarker marker = UC_START; marker <= UC_EXIT; marker++)
    uc_builder_set_marker (builder, marker, places[marker]);
  return uc_builder_finish (builder);
}

UcDungeon *
uc_delete_storey (const UcDungeon *dungeon, UcLattice lattice, int level, UcDisplaced *displaced,
                  GError **error)
{
  UcSize size = uc_dungeon_get_size (dungeon);
  const int first = MAX (level - 1, 0);
  UcCell markers[UC_N_MARKERS];
  UcBuilder *builder;

  if (!lattice.has_floors || uc_size_count_cells (uc_lattice_count_squares (
                               lattice, (UcSize){ size.levels - 2, size.rows, size.columns })) < 2)
    return uc_delete_level (dungeon, level, displaced, error);

  size.levels -= 2;
  builder = uc_builder_new (size, UC_ROCK);
  for (int i = 0; i < size.levels; i++)
    uc_builder_share_level (builder, i, dungeon, i < first ? i : i + 2);
  for (UcMarker marker = UC_START; marker <= UC_EXIT; marker++) {
    markers[marker] = uc_dungeon_get_marker (dungeon, marker);
    displaced->markers[marker] = markers[marker].level == level;
    markers[marker].level -= markers[marker].level > level ? 2 : 0;
  }
  return finish_maze (builder, lattice, size, markers, displaced);
}

UcDungeon *
uc_move_storey (const UcDungeon *dungeon, UcLattice lattice, int from, int to)
{
  const int step = to > from ? 1 : -1;
  UcDungeon *moved;

  if (!lattice.has_floors)
    return uc_move_level (dungeon, from, to);
  moved = uc_dungeon_ref (dungeon);
  for (int level = from; level != to; level += 2 * step) {
    g_autoptr (UcDungeon) before = moved;
    g_autoptr (UcDungeon) past = uc_move_level (before, level, level + 2 * step);

    moved = uc_move_level (past, level, level + step);
  }
  return moved;
}

/* How far the old cells move along one side, which is a whole number of squares. */
static int
find_shift (UcKeep keep, int old_side, int new_side)
{
  return (new_side - old_side) * (int) keep / 4 * 2;
}

UcDungeon *
uc_resize_maze (const UcDungeon *dungeon, UcLattice lattice, UcSize squares, UcAnchor anchor,
                UcTerrain walls, UcDisplaced *displaced, GError **error)
{
  const UcSize old = uc_dungeon_get_size (dungeon);
  const UcSize bordered = uc_lattice_count_cells (squares);
  const int lacking = 2 * (1 - lattice.border);
  const UcSize size = { bordered.levels, bordered.rows - lacking, bordered.columns - lacking };
  const UcCell shift = { find_shift (anchor.levels, old.levels, size.levels),
                         find_shift (anchor.rows, old.rows, size.rows),
                         find_shift (anchor.columns, old.columns, size.columns) };
  UcCell markers[UC_N_MARKERS];
  UcBuilder *builder;

  if (!uc_size_check (size, error))
    return NULL;
  builder = build_maze (lattice, size, walls);
  for (int i = 0; i < uc_size_count_cells (old); i++) {
    const UcCell from = uc_size_cell_at (old, i);
    const UcCell to = { from.level + shift.level, from.row + shift.row,
                        from.column + shift.column };

    if (uc_size_contains (size, to) && uc_lattice_may_open (lattice, size, to) &&
        uc_lattice_may_open (lattice, old, from))
      uc_builder_set_cell (builder, to, uc_dungeon_is_floor (dungeon, from) ? UC_FLOOR : UC_ROCK);
  }
  for (UcMarker marker = UC_START; marker <= UC_EXIT; marker++) {
    const UcCell from = uc_dungeon_get_marker (dungeon, marker);

    markers[marker] =
      (UcCell){ from.level + shift.level, from.row + shift.row, from.column + shift.column };
  }
  return finish_maze (builder, lattice, size, markers, displaced);
}

UcDungeon *
uc_set_stairs (const UcDungeon *dungeon, UcLattice lattice, UcCell cell, UcDirection direction)
{
  UcBuilder *builder = uc_builder_new_from (dungeon);

  for (int i = 0; i <= uc_lattice_get_stride (lattice, direction); i++)
    uc_builder_set_cell (builder, uc_cell_move (cell, direction, i), UC_FLOOR);
  return uc_builder_finish (builder);
}

UcDungeon *
uc_clear_stairs (const UcDungeon *dungeon, UcCell cell)
{
  UcBuilder *builder = uc_builder_new_from (dungeon);

  for (UcDirection direction = UC_UP; direction <= UC_DOWN; direction++)
    if (uc_dungeon_is_floor (dungeon, uc_cell_move (cell, direction, 1)))
      uc_builder_set_cell (builder, uc_cell_move (cell, direction, 1), UC_ROCK);
  return uc_builder_finish (builder);
}
