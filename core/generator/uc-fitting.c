#include "uc-fitting.h"

#include "uc-generator.h"
#include "uc-judge-reader.h"
#include "uc-solver.h"
#include "uc-tunnel.h"

/* The seed picks one of 16 ways to lay a snake, and nearly all are among so many seeds. */
enum { N_SNAKE_SEEDS = 48 };

UcSize
uc_fit_size (const UcProblem *problem, UcSize size)
{
  const UcRange sides = problem->sides;

  size.levels = problem->has_levels ? CLAMP (size.levels, sides.least, sides.most) : 1;
  size.rows = CLAMP (size.rows, sides.least, sides.most);
  size.columns = CLAMP (size.columns, size.levels * size.rows > 1 ? sides.least : 2, sides.most);
  return size;
}

static int
count_minutes (const UcDungeon *dungeon)
{
  int minutes;

  return uc_solve_minutes (dungeon, &minutes, NULL, NULL) ? minutes : UC_TRAPPED;
}

static UcDungeon *
move_into_bounds (const UcProblem *problem, const UcDungeon *dungeon)
{
  const UcSize size = uc_fit_size (problem, uc_dungeon_get_size (dungeon));
  UcBuilder *builder = uc_builder_new (size, UC_ROCK);
  UcCell markers[UC_N_MARKERS];

  for (int i = 0; i < uc_size_count_cells (size); i++)
    if (uc_dungeon_is_floor (dungeon, uc_size_cell_at (size, i)))
      uc_builder_set_cell (builder, uc_size_cell_at (size, i), UC_FLOOR);
  for (UcMarker marker = UC_START; marker <= UC_EXIT; marker++)
    markers[marker] = uc_problem_fixes_marker (problem, marker)
                        ? uc_size_get_corner (size, marker)
                        : uc_size_clamp (size, uc_dungeon_get_marker (dungeon, marker));
  for (UcMarker marker = UC_START; marker <= UC_EXIT; marker++)
    uc_builder_set_marker (builder, marker,
                           uc_cell_equal (markers[UC_START], markers[UC_EXIT])
                             ? uc_size_get_corner (size, marker)
                             : markers[marker]);
  return uc_builder_finish (builder);
}

UcDungeon *
uc_fit_dungeon (const UcProblem *problem, UcDungeon *dungeon)
{
  g_autoptr (UcDungeon) given = dungeon;
  g_autoptr (UcDungeon) moved = NULL;
  g_autoptr (GArray) rocks = NULL;

  if (uc_problem_allows (problem, given))
    return g_steal_pointer (&given);
  moved = move_into_bounds (problem, given);
  if (problem->trapped != NULL && count_minutes (given) == UC_TRAPPED)
    return g_steal_pointer (&moved);
  rocks = uc_tunnel_find (moved, UC_LATTICE_OF_BLOCKS, NULL, NULL);
  return uc_tunnel_dig (moved, rocks);
}

UcDungeon *
uc_fit_recipe (const UcProblem *problem, UcRecipe recipe)
{
  recipe.size = uc_fit_size (problem, recipe.size);
  recipe.trapped &= problem->trapped != NULL && uc_size_count_cells (recipe.size) > 2;
  return uc_fit_dungeon (problem, uc_generate (&recipe, NULL, NULL));
}

UcDungeon *
uc_fit_snake (const UcProblem *problem, UcSize size, guint64 seed)
{
  UcDungeon *longest = uc_fit_recipe (problem, (UcRecipe){ UC_SHAPE_SNAKE, size, seed });

  for (int i = 1; i < N_SNAKE_SEEDS && uc_problem_fixes_a_marker (problem); i++) {
    g_autoptr (UcDungeon) other =
      uc_fit_recipe (problem, (UcRecipe){ UC_SHAPE_SNAKE, size, seed + i });

    if (count_minutes (other) > count_minutes (longest))
      uc_dungeon_assign (&longest, other);
  }
  return longest;
}

UcDungeon *
uc_make_hall (UcSize size, UcCell start, UcCell exit, gboolean is_walled)
{
  UcBuilder *builder = uc_builder_new (size, UC_FLOOR);

  for (UcDirection direction = UC_NORTH; direction <= UC_DOWN && is_walled; direction++)
    if (uc_size_contains (size, uc_cell_move (exit, direction, 1)))
      uc_builder_set_cell (builder, uc_cell_move (exit, direction, 1), UC_ROCK);
  uc_builder_set_marker (builder, UC_START, start);
  uc_builder_set_marker (builder, UC_EXIT, exit);
  return uc_builder_finish (builder);
}

void
uc_dungeon_array_add_text (GPtrArray *dungeons, const char *text)
{
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_data (text, -1, NULL);
  g_autoptr (UcJudgeReader) reader = uc_judge_reader_new (stream, uc_problem_get_default (), NULL);

  for (const UcReading *reading;
       (reading = uc_judge_reader_next (reader, NULL))->kind == UC_READ_DUNGEON;)
    g_ptr_array_add (dungeons, uc_dungeon_ref (reading->dungeon));
}

GPtrArray *
uc_fit_sample (const UcProblem *problem, const char *text)
{
  GPtrArray *dungeons = uc_dungeon_array_new ();

  uc_dungeon_array_add_text (dungeons, text);
  if (problem->most_cases > 1)
    uc_dungeon_array_add_text (dungeons,
                               problem->trapped != NULL ? "1 2 3 S#. #.E" : "1 2 3 S.. #.E");
  for (guint i = 0; i < dungeons->len; i++)
    dungeons->pdata[i] = uc_fit_dungeon (problem, dungeons->pdata[i]);
  return dungeons;
}
