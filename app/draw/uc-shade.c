#include "uc-shade.h"

/* Brighter than the markers, or mixed with floor they would be muddy. */
enum {
  START_TINT = 0x2ec27e,
  EXIT_TINT = 0xff8c2e,
  ROUTE_TINT = 0x3d9bff,
  DEAD_END_TINT = 0xf64c5c,
  LOOP_TINT = 0xf5c211,
};

static UcShade
shade_visit (const UcScene *scene, UcCell cell)
{
  UcVisit visit;

  if (!uc_replay_find_visit (scene->replay, &scene->moment, cell, &visit))
    return UC_SHADE_FLOOR;
  if (visit.is_waiting && scene->moment.phase != UC_PHASE_ROUTED &&
      scene->moment.phase != UC_PHASE_STOPPED)
    return visit.side == UC_START ? UC_SHADE_START_FRONTIER : UC_SHADE_EXIT_FRONTIER;
  if (visit.n_entries >= 100)
    return UC_SHADE_ENTERED_100_TIMES;
  if (visit.n_entries > 1)
    return visit.n_entries >= 10 ? UC_SHADE_ENTERED_10_TIMES : UC_SHADE_ENTERED_TWICE;
  return visit.side == UC_START ? UC_SHADE_START_SIDE : UC_SHADE_EXIT_SIDE;
}

UcShade
uc_shade_cell (const UcScene *scene, UcCell cell)
{
  if (!uc_dungeon_is_floor (scene->dungeon, cell) || !uc_scene_shows_cell (scene, cell))
    return UC_SHADE_ROCK;
  if (scene->replay != NULL)
    return shade_visit (scene, cell);
  if (scene->unreachable != NULL && uc_region_contains (scene->unreachable, cell))
    return UC_SHADE_UNREACHABLE;
  if (scene->dead_ends != NULL && uc_region_contains (scene->dead_ends, cell))
    return UC_SHADE_DEAD_END;
  if (scene->loops != NULL && uc_region_contains (scene->loops, cell))
    return UC_SHADE_LOOP;
  if (scene->shortest_routes != NULL && uc_region_contains (scene->shortest_routes, cell))
    return UC_SHADE_SHORTEST_ROUTE;
  if (scene->trap == NULL)
    return UC_SHADE_FLOOR;
  if (!uc_region_contains (scene->trap->unreachable, cell))
    return UC_SHADE_START_SIDE;
  return uc_region_contains (scene->trap->exit_side, cell) ? UC_SHADE_EXIT_SIDE : UC_SHADE_FLOOR;
}

void
uc_shades_get_colors (const UcScene *scene, UcColor ground, double cell,
                      UcColor colors[UC_N_SHADES])
{
  const UcPalette *palette = scene->palette;
  const gboolean has_signs = cell >= UC_MIN_CELL_FOR_SHADE_SIGNS;

  colors[UC_SHADE_ROCK] = palette->rock;
  colors[UC_SHADE_FLOOR] = ground;
  colors[UC_SHADE_UNREACHABLE] = uc_color_mix (ground, palette->selection, 45);
  colors[UC_SHADE_DEAD_END] = uc_color_mix (ground, DEAD_END_TINT, 50);
  colors[UC_SHADE_LOOP] = uc_color_mix (ground, LOOP_TINT, 60);
  colors[UC_SHADE_SHORTEST_ROUTE] = uc_color_mix (ground, ROUTE_TINT, 40);
  colors[UC_SHADE_START_SIDE] = uc_color_mix (ground, START_TINT, scene->is_exercise ? 0 : 42);
  colors[UC_SHADE_ENTERED_TWICE] = uc_color_mix (ground, LOOP_TINT, 45);
  colors[UC_SHADE_ENTERED_10_TIMES] = uc_color_mix (ground, EXIT_TINT, 60);
  colors[UC_SHADE_ENTERED_100_TIMES] = uc_color_mix (ground, DEAD_END_TINT, 70);
  colors[UC_SHADE_EXIT_SIDE] = uc_color_mix (ground, EXIT_TINT, 42);
  colors[UC_SHADE_START_FRONTIER] = has_signs ? colors[UC_SHADE_START_SIDE] : palette->start;
  colors[UC_SHADE_EXIT_FRONTIER] = has_signs ? colors[UC_SHADE_EXIT_SIDE] : palette->exit;
}

void
uc_trace_shade (const UcLevelView *view, UcShade first, UcShade last)
{
  const UcArea area = view->visible;
  const int end = area.corner.column + area.columns;

  if (first > UC_SHADE_FLOOR && !uc_scene_has_shades (view->scene))
    return;

  for (UcCell cell = area.corner; cell.row < area.corner.row + area.rows; cell.row++) {
    int length = 0;

    for (cell.column = area.corner.column; cell.column <= end; cell.column++) {
      const UcShade shade = cell.column < end ? uc_shade_cell (view->scene, cell) : first;

      if (cell.column < end && shade >= first && shade <= last) {
        length++;
      } else if (length > 0) {
        uc_level_view_trace (view, (UcArea){ uc_cell_move (cell, UC_WEST, length), 1, length });
        length = 0;
      }
    }
  }
}
