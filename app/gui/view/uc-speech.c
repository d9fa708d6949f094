#include "uc-speech.h"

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
  const UcStairs here = uc_game_get_stairs (game);

  if (game->has_hint)
    return _ (hints[game->hint]);
  if (here != UC_STAIRS_NONE)
    return _ (stairs[here]);
  if (uc_game_get_minutes (game) > 0)
    return NULL;
  return game->lattice.has_walls ? _ ("Walk to E with the arrow keys; a step takes 2 minutes")
                                 : _ ("Walk to E with the arrow keys");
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

static char *
number_line (UcLattice lattice, int index)
{
  const int halves = index + 2 - lattice.border;

  if (!lattice.has_walls)
    return g_strdup_printf ("%d", index + 1);
  return g_strdup_printf ("%.0d%s", halves / 2, halves % 2 != 0 ? "½" : "");
}

char *
uc_describe_position (UcLattice lattice, UcCell cell, gboolean is_short)
{
  g_autofree char *level = uc_lattice_name_level (lattice, cell.level);
  g_autofree char *row = number_line (lattice, cell.row);
  g_autofree char *column = number_line (lattice, cell.column);

  if (is_short)
    return g_strdup_printf ("%d, %s, %s", cell.level / uc_lattice_get_stride (lattice, UC_UP) + 1,
                            row, column);
  /* Translators: the first is "Level 2" or "Floor 2". */
  return g_strdup_printf (_ ("%s, row %s, column %s"), level, row, column);
}

static const char *
name_content (const UcDungeon *dungeon, UcLattice lattice, UcCell cell)
{
  UcMarker marker;

  if (uc_dungeon_find_marker (dungeon, cell, &marker))
    return marker == UC_START ? _ ("start") : _ ("exit");
  if (uc_lattice_get_part (lattice, cell) != UC_PART_SQUARE)
    return uc_dungeon_is_floor (dungeon, cell) ? _ ("no wall") : _ ("wall");
  return uc_dungeon_is_floor (dungeon, cell) ? _ ("floor") : _ ("rock");
}

static void
add_openings (GStrvBuilder *parts, const UcDungeon *dungeon, UcCell cell, UcDirection first)
{
  static const char *const openings[UC_N_DIRECTIONS] = {
    [UC_NORTH] = N_ ("open north"), [UC_SOUTH] = N_ ("open south"), [UC_EAST] = N_ ("open east"),
    [UC_WEST] = N_ ("open west"),   [UC_UP] = N_ ("open above"),    [UC_DOWN] = N_ ("open below"),
  };

  for (UcDirection direction = first; direction <= UC_DOWN; direction++)
    if (uc_dungeon_is_floor (dungeon, cell) &&
        uc_dungeon_is_floor (dungeon, uc_cell_move (cell, direction, 1)))
      g_strv_builder_add (parts, _ (openings[direction]));
}

char *
uc_describe_cursor (UcViewState *view_state)
{
  g_return_val_if_fail (UC_IS_VIEW_STATE (view_state), NULL);

  UcEditor *editor = uc_view_state_get_editor (view_state);
  UcPlayController *play_controller = uc_view_state_get_play_controller (view_state);
  UcRouteMonitor *route_monitor = uc_document_get_route_monitor (uc_editor_get_document (editor));
  const UcGame *game = uc_play_controller_get_game (play_controller);
  const UcRegion *seen = uc_play_controller_get_seen (play_controller);
  const UcCell cell = uc_editor_get_cursor (editor);
  g_autofree char *position = uc_describe_position (uc_editor_get_lattice (editor), cell, FALSE);
  g_autofree char *standing = game != NULL ? uc_describe_game (game) : NULL;
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) parts = NULL;

  g_strv_builder_add (builder, position);
  if (seen == NULL || uc_region_contains (seen, cell)) {
    g_strv_builder_add (
      builder, name_content (uc_editor_get_dungeon (editor), uc_editor_get_lattice (editor), cell));
    add_openings (builder, uc_editor_get_dungeon (editor), cell, game != NULL ? UC_NORTH : UC_UP);
  }
  if (game != NULL)
    g_strv_builder_add (builder, standing);
  else if (uc_view_state_shows_answers (view_state) &&
           uc_route_monitor_is_current (route_monitor) &&
           uc_route_visits (uc_route_monitor_get_route (route_monitor), cell))
    g_strv_builder_add (builder, _ ("on the route"));
  parts = g_strv_builder_end (builder);
  /* Translators: separates the facts about a cell that a screen reader speaks. */
  return g_strjoinv (_ (", "), parts);
}
