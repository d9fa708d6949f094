#include "uc-cell-speech.h"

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

char *
uc_describe_cell (UcDocument *document, UcCell cell)
{
  g_return_val_if_fail (UC_IS_DOCUMENT (document), NULL);

  const UcDungeon *dungeon = uc_document_get_dungeon (document);
  UcRouteMonitor *route_monitor = uc_document_get_route_monitor (document);
  const gboolean is_floor = uc_dungeon_is_floor (dungeon, cell);
  g_autofree char *position = uc_describe_position (cell);
  const char *parts[6] = { position, name_content (dungeon, cell) };
  int n_parts = 2;

  if (is_floor && uc_dungeon_is_floor (dungeon, uc_cell_move (cell, UC_UP, 1)))
    parts[n_parts++] = _ ("open above");
  if (is_floor && uc_dungeon_is_floor (dungeon, uc_cell_move (cell, UC_DOWN, 1)))
    parts[n_parts++] = _ ("open below");
  if (is_floor && uc_route_monitor_is_current (route_monitor) &&
      uc_route_visits (uc_route_monitor_get_route (route_monitor), cell))
    parts[n_parts] = _ ("on the route");
  /* Translators: separates the facts about a cell that a screen reader speaks. */
  return g_strjoinv (_ (", "), (char **) parts);
}
