#include "uc-difficulty.h"

#include "uc-distances.h"
#include "uc-random.h"
#include "uc-region.h"

#include <glib/gi18n-lib.h>

enum { N_WALKS = 16 };

G_DEFINE_ENUM_TYPE (UcDifficulty, uc_difficulty, G_DEFINE_ENUM_VALUE (UC_DIFFICULTY_EASY, "easy"),
                    G_DEFINE_ENUM_VALUE (UC_DIFFICULTY_MEDIUM, "medium"),
                    G_DEFINE_ENUM_VALUE (UC_DIFFICULTY_HARD, "hard"))

/* Chooses among the moves to @unvisited floor that lead nearer to @exit, or else among all. */
static gboolean
choose_move (const UcRegion *unvisited, UcCell cell, UcCell exit, guint64 *random,
             UcDirection *move)
{
  const gboolean is_nearer[UC_N_DIRECTIONS] = {
    [UC_NORTH] = exit.row < cell.row,      [UC_SOUTH] = cell.row < exit.row,
    [UC_EAST] = cell.column < exit.column, [UC_WEST] = exit.column < cell.column,
    [UC_UP] = cell.level < exit.level,     [UC_DOWN] = exit.level < cell.level,
  };
  UcDirection moves[2][UC_N_DIRECTIONS];
  int counts[2] = { 0 };
  int kind;

#pragma GCC unroll 6
  for (UcDirection direction = UC_NORTH; direction <= UC_DOWN; direction++)
    if (uc_region_contains (unvisited, uc_cell_move (cell, direction, 1)))
      moves[is_nearer[direction]][counts[is_nearer[direction]]++] = direction;
  kind = counts[TRUE] > 0;
  if (counts[kind] > 0)
    *move = moves[kind][counts[kind] > 1 ? uc_random_draw (random, counts[kind]) : 0];
  return counts[kind] > 0;
}

/* Gives 0 if it finds no way out. @way has room for a move to every cell. */
static int
walk (const UcDungeon *dungeon, guint64 *random, guint8 *way)
{
  const UcCell exit = uc_dungeon_get_marker (dungeon, UC_EXIT);
  g_autoptr (UcRegion) unvisited = uc_region_new_floor (dungeon, NULL);
  UcCell cell = uc_dungeon_get_marker (dungeon, UC_START);
  int n_moves = 0;

  for (int depth = 0; !uc_cell_equal (cell, exit); n_moves++) {
    UcDirection move;

    uc_region_set (unvisited, cell, FALSE);
    if (choose_move (unvisited, cell, exit, random, &move))
      way[depth++] = move;
    else if (depth > 0)
      move = uc_direction_reverse (way[--depth]);
    else
      return 0;
    cell = uc_cell_move (cell, move, 1);
  }
  return n_moves;
}

gboolean
uc_rate (const UcDungeon *dungeon, double *moves, GCancellable *cancellable, GError **error)
{
  const int n_cells = uc_size_count_cells (uc_dungeon_get_size (dungeon));
  g_autofree guint8 *way = n_cells <= UC_MAX_CELLS_MEASURED ? g_malloc (n_cells) : NULL;
  guint64 random = 0;

  *moves = UC_UNRATED;
  for (int i = 0; i < N_WALKS && way != NULL && (i == 0 || *moves != UC_UNRATED); i++) {
    if (g_cancellable_set_error_if_cancelled (cancellable, error))
      return FALSE;
    *moves += (double) walk (dungeon, &random, way) / N_WALKS;
  }
  return TRUE;
}

int
uc_difficulty_get_least_moves (int difficulty)
{
  static const int least[UC_N_DIFFICULTIES + 1] = { 1, 70, 160, G_MAXINT };

  return least[difficulty];
}

UcDifficulty
uc_difficulty_for_moves (double moves)
{
  UcDifficulty difficulty = UC_DIFFICULTY_EASY;

  while (difficulty < UC_DIFFICULTY_HARD &&
         moves >= uc_difficulty_get_least_moves ((int) difficulty + 1))
    difficulty++;
  return difficulty;
}

const char *
uc_difficulty_get_title (UcDifficulty difficulty)
{
  static const char *const titles[UC_N_DIFFICULTIES] = { N_ ("Easy"), N_ ("Medium"), N_ ("Hard") };

  return _ (titles[difficulty]);
}
