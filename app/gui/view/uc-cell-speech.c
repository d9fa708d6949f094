#include "uc-cell-speech.h"

#include "uc-game-speech.h"
#include <glib/gi18n.h>

char *
uc_describe_position (UcCell cell)
{
  return g_strdup_printf (_ ("Level %d, row %d, column %d"), cell.level + 1, cell.row + 1,
                          cell.column + 1);
}

static const char *
name_content (const UcDungeon *dungeon, UcCell cell)
{
  UcMarker marker;

  if (uc_dungeon_find_marker (dungeon, cell, &marker))
    return marker == UC_START ? _ ("start") : _ ("exit");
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
  g_autofree char *position = uc_describe_position (cell);
  g_autofree char *standing = game != NULL ? uc_describe_game (game) : NULL;
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) parts = NULL;

  g_strv_builder_add (builder, position);
  if (seen == NULL || uc_region_contains (seen, cell)) {
    g_strv_builder_add (builder, name_content (uc_editor_get_dungeon (editor), cell));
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
