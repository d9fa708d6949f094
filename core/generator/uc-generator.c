#include "uc-generator.h"

#include "uc-site.h"
#include "uc-tunnel.h"

const char *
uc_shape_get_name (UcShape shape)
{
  static const char *const names[UC_N_SHAPES] = { "empty", "random", "maze", "rooms", "snake" };

  return names[shape];
}

static void
scatter_rock (UcSite *site, int percent)
{
  const int n_cells = uc_size_count_cells (site->size);
  const int start = uc_site_throw (site, n_cells);
  const int exit = (start + 1 + uc_site_throw (site, n_cells - 1)) % n_cells;
  UcCell cell;

  site->markers[UC_START] = uc_size_cell_at (site->size, start);
  site->markers[UC_EXIT] = uc_size_cell_at (site->size, exit);
  for (cell.level = 0;
       cell.level < site->size.levels && !g_cancellable_is_cancelled (site->cancellable);
       cell.level++)
    for (cell.row = 0; cell.row < site->size.rows; cell.row++)
      for (cell.column = 0; cell.column < site->size.columns; cell.column++)
        uc_region_set (site->floor, cell, uc_site_throw (site, 100) >= percent);
}

static UcDungeon *
carve (const UcRecipe *recipe, GCancellable *cancellable, GError **error)
{
  g_autoptr (UcRegion) floor = uc_region_new (recipe->size);
  UcSite site = { recipe->size, floor, .dice = recipe->seed, .cancellable = cancellable };

  if (recipe->shape == UC_SHAPE_RANDOM)
    scatter_rock (&site, recipe->rock_percent);
  else if (recipe->shape == UC_SHAPE_MAZE)
    uc_carve_maze (&site);
  else if (recipe->shape == UC_SHAPE_ROOMS)
    uc_carve_rooms (&site);
  else
    uc_carve_snake (&site);

  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return NULL;
  return uc_region_to_dungeon (floor, site.markers[UC_START], site.markers[UC_EXIT]);
}

UcDungeon *
uc_generate (const UcRecipe *recipe, GCancellable *cancellable, GError **error)
{
  g_autoptr (UcDungeon) dungeon = NULL;
  g_autoptr (GArray) rocks = NULL;

  if (recipe->shape == UC_SHAPE_EMPTY)
    return uc_dungeon_new (recipe->size, UC_FLOOR);

  dungeon = carve (recipe, cancellable, error);
  if (dungeon == NULL || recipe->shape != UC_SHAPE_RANDOM || !recipe->solvable)
    return g_steal_pointer (&dungeon);

  /* Trying other seeds until one works would not end for dense rock. */
  rocks = uc_tunnel_find (dungeon, cancellable, error);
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
    g_string_append_printf (text, " --rock %d%s", recipe->rock_percent,
                            recipe->solvable ? " --solvable" : "");
  return g_string_free (text, FALSE);
}
