#include "uc-game-speech.h"

#include <glib/gi18n.h>

static const char *
find_advice (const UcGame *game)
{
  static const char *const hints[UC_N_DIRECTIONS] = {
    [UC_NORTH] = N_ ("Hint: go north"),  [UC_SOUTH] = N_ ("Hint: go south"),
    [UC_EAST] = N_ ("Hint: go east"),    [UC_WEST] = N_ ("Hint: go west"),
    [UC_UP] = N_ ("Hint: climb up (U)"), [UC_DOWN] = N_ ("Hint: climb down (D)"),
  };
  static const char *const stairs[] = {
    [UC_STAIRS_UP] = N_ ("Stairs up (U)"),
    [UC_STAIRS_DOWN] = N_ ("Stairs down (D)"),
    [UC_STAIRS_BOTH] = N_ ("Stairs up (U) and down (D)"),
  };
  const UcStairs here = uc_dungeon_get_stairs (game->dungeon, uc_game_get_cell (game));

  if (game->has_hint)
    return _ (hints[game->hint]);
  if (here != UC_STAIRS_NONE)
    return _ (stairs[here]);
  return uc_game_get_minutes (game) == 0 ? _ ("Walk to E with the arrow keys") : NULL;
}

char *
uc_describe_game (const UcGame *game)
{
  const int minutes = uc_game_get_minutes (game);
  g_autofree char *time = g_strdup_printf (ngettext ("%d minute", "%d minutes", minutes), minutes);

  if (!uc_game_is_out (game))
    return g_strjoin (" · ", time, find_advice (game), NULL);
  return g_strdup_printf (ngettext ("Out in %d minute. The best possible is %d.",
                                    "Out in %d minutes. The best possible is %d.", minutes),
                          minutes, uc_game_get_best_possible (game));
}
