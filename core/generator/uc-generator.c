#include "uc-generator.h"

#include "uc-carver.h"
#include "uc-enum.h"
#include "uc-floors.h"
#include "uc-puzzle.h"
#include "uc-solver.h"
#include "uc-tunnel.h"

G_DEFINE_ENUM_TYPE (UcShape, uc_shape, G_DEFINE_ENUM_VALUE (UC_SHAPE_EMPTY, "empty"),
                    G_DEFINE_ENUM_VALUE (UC_SHAPE_RANDOM, "random"),
                    G_DEFINE_ENUM_VALUE (UC_SHAPE_MAZE, "maze"),
                    G_DEFINE_ENUM_VALUE (UC_SHAPE_ROOMS, "rooms"),
                    G_DEFINE_ENUM_VALUE (UC_SHAPE_SNAKE, "snake"),
                    G_DEFINE_ENUM_VALUE (UC_SHAPE_PUZZLE, "puzzle"),
                    G_DEFINE_ENUM_VALUE (UC_SHAPE_FLOORS, "floors"))

const char *
uc_shape_get_name (UcShape shape)
{
  return uc_enum_get_nick (UC_TYPE_SHAPE, (int) shape);
}

static void
scatter_rock (UcCarver *carver, int percent)
{
  const int n_cells = uc_size_count_cells (carver->size);
  const int start = uc_carver_draw_random (carver, n_cells);
  const int exit = (start + 1 + uc_carver_draw_random (carver, n_cells - 1)) % n_cells;
  UcCell cell;

  carver->markers[UC_START] = uc_size_cell_at (carver->size, start);
  carver->markers[UC_EXIT] = uc_size_cell_at (carver->size, exit);
  for (cell.level = 0;
       cell.level < carver->size.levels && !g_cancellable_is_cancelled (carver->cancellable);
       cell.level++)
    for (cell.row = 0; cell.row < carver->size.rows; cell.row++)
      for (cell.column = 0; cell.column < carver->size.columns; cell.column++)
        uc_region_set (carver->floor, cell, uc_carver_draw_random (carver, 100) >= percent);
}

static UcDungeon *
carve (const UcRecipe *recipe, GCancellable *cancellable, GError **error)
{
  g_autoptr (UcRegion) floor = uc_region_new (recipe->size);
  UcCarver carver = { recipe->size, floor, .random_state = recipe->seed,
                      .cancellable = cancellable };

  if (recipe->shape == UC_SHAPE_RANDOM)
    scatter_rock (&carver, recipe->rock_percent);
  else if (recipe->shape == UC_SHAPE_MAZE)
    uc_carve_maze (&carver);
  else if (recipe->shape == UC_SHAPE_ROOMS)
    uc_carve_rooms (&carver);
  else
    uc_carve_snake (&carver);

  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return NULL;
  return uc_region_to_dungeon (floor, carver.markers[UC_START], carver.markers[UC_EXIT]);
}

/* Markers that touch cannot be parted by rock, so they go to opposite corners first. */
static UcDungeon *
trap (const UcDungeon *dungeon, GCancellable *cancellable, GError **error)
{
  const UcSize size = uc_dungeon_get_size (dungeon);
  UcCell exit = uc_dungeon_get_marker (dungeon, UC_EXIT);
  UcBuilder *builder;
  int minutes;

  if (!uc_solve_minutes (dungeon, &minutes, cancellable, error))
    return NULL;
  if (minutes == UC_TRAPPED)
    return uc_dungeon_ref (dungeon);

  builder = uc_builder_new_from (dungeon);
  if (minutes == 1) {
    exit = uc_size_cell_at (size, uc_size_count_cells (size) - 1);
    uc_builder_set_marker (builder, UC_START, (UcCell){ 0 });
    uc_builder_set_marker (builder, UC_EXIT, exit);
  }
  for (UcDirection direction = UC_NORTH; direction <= UC_DOWN; direction++)
    if (uc_size_contains (size, uc_cell_move (exit, direction, 1)))
      uc_builder_set_cell (builder, uc_cell_move (exit, direction, 1), UC_ROCK);
  return uc_builder_finish (builder);
}

UcDungeon *
uc_generate (const UcRecipe *recipe, GCancellable *cancellable, GError **error)
{
  g_return_val_if_fail (uc_size_check (recipe->size, NULL), NULL);

  g_autoptr (UcDungeon) dungeon = NULL;
  g_autoptr (GArray) rocks = NULL;

  if (recipe->shape == UC_SHAPE_EMPTY)
    return uc_dungeon_new (recipe->size, UC_FLOOR);
  if (recipe->shape == UC_SHAPE_PUZZLE)
    return uc_generate_puzzle (recipe, cancellable, error);
  if (recipe->shape == UC_SHAPE_FLOORS)
    return uc_generate_floors (recipe, cancellable, error);

  dungeon = carve (recipe, cancellable, error);
  if (dungeon != NULL && recipe->shape == UC_SHAPE_RANDOM && recipe->trapped)
    return trap (dungeon, cancellable, error);
  if (dungeon == NULL || recipe->shape != UC_SHAPE_RANDOM || !recipe->solvable)
    return g_steal_pointer (&dungeon);

  /* Trying other seeds until one works would not end for dense rock. */
  rocks = uc_tunnel_find (dungeon, UC_LATTICE_OF_BLOCKS, cancellable, error);
  return rocks != NULL ? uc_tunnel_dig (dungeon, rocks) : NULL;
}

char *
uc_recipe_to_arguments (const UcRecipe *recipe)
{
  GString *text = g_string_new (NULL);

  g_string_printf (text, "generate %s --size %dx%dx%d --seed %" G_GUINT64_FORMAT,
                   uc_shape_get_name (recipe->shape), recipe->size.levels, recipe->size.rows,
                   recipe->size.columns, recipe->seed);
  if (recipe->shape == UC_SHAPE_RANDOM)
    g_string_append_printf (text, " --rock %d%s%s", recipe->rock_percent,
                            recipe->solvable ? " --solvable" : "",
                            recipe->trapped ? " --trapped" : "");
  if (uc_shape_is_for_people (recipe->shape) && !recipe->takes_any_difficulty)
    g_string_append_printf (text, " --difficulty %s",
                            uc_enum_get_nick (UC_TYPE_DIFFICULTY, (int) recipe->difficulty));
  if (uc_shape_is_for_people (recipe->shape) &&
      (recipe->minutes.least != 0 || recipe->minutes.most != 0))
    g_string_append_printf (text, " --minutes %d-%.0d", recipe->minutes.least,
                            recipe->minutes.most);
  return g_string_free (text, FALSE);
}
