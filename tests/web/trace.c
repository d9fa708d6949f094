/* Prints what the core does with the dungeon on standard input, a line for each step, for trace.js
 * to be compared with.
 *
 *   trace search METHOD layer|cell ORDER
 *   trace game ACTIONS */

#include "uc-enum.h"
#include "uc-fixtures.h"
#include "uc-game.h"
#include "uc-listing.h"
#include "uc-replay-text.h"

#include <locale.h>

/* Of a long search, the first so many steps are printed, each thousandth, and the last three. */
enum { FIRST_STEPS = 300 };

static void
print_cells (UcSize size, const GArray *cells)
{
  g_print (" |");
  for (guint i = 0; i < cells->len; i++)
    g_print (" %d", uc_size_index_of (size, g_array_index (cells, UcCell, i)));
}

static void
print_lines (UcMethod method, const UcMoment *moment)
{
  UcListingLine line;

  g_print (" |");
  for (int i = 0; uc_listing_get_line (method, UC_CPP, i, &line); i++)
    if (uc_listing_line_is_present (&line, method, moment))
      g_print (" %d", i);
}

static void
print_step (const UcReplay *replay, int step)
{
  const UcSize size = uc_replay_get_size (replay);
  const UcMoment moment = uc_replay_get_moment (replay, step);
  g_autofree char *work = uc_replay_describe_work (replay, &moment);
  g_autofree char *narration = uc_replay_narrate (replay, &moment);
  UcVisit visit;

  g_print ("%d %s: %s |", step, work, narration);
  for (int i = 0; i < uc_size_count_cells (size); i++)
    if (uc_replay_find_visit (replay, &moment, uc_size_cell_at (size, i), &visit))
      g_print (" %d%c%dx%d%s", i, uc_marker_get_letter (visit.side), visit.distance,
               visit.n_entries, visit.is_waiting ? "*" : "");
  if (uc_replay_get_pace (replay) == UC_BY_CELL) {
    for (UcMarker side = UC_START; side <= UC_EXIT; side++) {
      g_autoptr (GArray) waiting = uc_replay_list_waiting (replay, &moment, side);

      print_cells (size, waiting);
    }
    print_lines (uc_replay_get_method (replay), &moment);
  }
  g_print ("\n");
}

/* By layer, the core ends on the solver's route, and the page on another as short. */
static void
print_route (const UcReplay *replay)
{
  const UcRoute *route = uc_replay_get_route (replay);

  g_print ("route ");
  for (guint i = 0; route != NULL && i < uc_route_count_runs (route); i++)
    for (int walked = 0; walked < uc_route_get_run (route, i).length; walked++)
      g_print ("%c", uc_replay_get_pace (replay) == UC_BY_CELL
                       ? uc_direction_get_letter (uc_route_get_run (route, i).direction)
                       : '-');
  g_print ("\n");
}

static void
trace_search (const UcDungeon *dungeon, const char *nick, const char *pace, const char *order)
{
  g_autoptr (UcRoute) route = uc_route_find (dungeon, NULL, NULL);
  g_autoptr (UcReplay) replay = NULL;
  int method;
  int last;

  g_assert_true (uc_enum_parse_nick (UC_TYPE_METHOD, nick, &method));
  replay = uc_replay_new (dungeon, route,
                          (UcSearchPlan){ (UcMethod) method,
                                          g_str_equal (pace, "cell") ? UC_BY_CELL : UC_BY_LAYER,
                                          uc_order_from_letters (order) },
                          NULL, NULL);
  last = uc_replay_get_last_step (replay);
  for (int step = 0; step <= last; step++)
    if (step < FIRST_STEPS || step % 1000 == 0 || step > last - 3)
      print_step (replay, step);
  print_route (replay);
}

/* A direction moves, B takes back, H asks for a hint and R starts again. */
static void
trace_game (const UcDungeon *dungeon, const char *actions)
{
  const UcSize size = uc_dungeon_get_size (dungeon);
  g_autoptr (UcGame) game =
    uc_game_new (dungeon, uc_lattice_choose (dungeon, UC_WALLS_AS_SUITS), NULL);

  for (const char *action = actions; *action != '\0'; action++) {
    for (UcDirection direction = UC_NORTH; direction <= UC_DOWN; direction++)
      if (*action == uc_direction_get_letter (direction))
        uc_game_move (game, direction);
    if (*action == 'B')
      uc_game_take_back (game);
    if (*action == 'H' && uc_game_ask_hint (game))
      uc_game_move (game, game->hint);
    if (*action == 'R')
      uc_game_restart (game);
    g_print ("%c best %d out %d hinted %d", *action, uc_game_get_best_possible (game),
             uc_game_is_out (game), game->is_hinted);
    print_cells (size, game->trail);
    g_print (" |");
    for (int i = 0; i < uc_size_count_cells (size); i++)
      if (uc_region_contains (game->seen, uc_size_cell_at (size, i)))
        g_print (" %d", i);
    g_print ("\n");
  }
}

int
main (int argc, char **argv)
{
  g_autofree char *text = read_file ("/dev/stdin");
  g_autoptr (UcDungeon) dungeon = parse_dungeon (text);

  g_assert_nonnull (setlocale (LC_ALL, "C.UTF-8"));
  if (argc == 5)
    trace_search (dungeon, argv[2], argv[3], argv[4]);
  else
    trace_game (dungeon, argv[2]);
  return EXIT_SUCCESS;
}
