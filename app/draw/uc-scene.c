#include "uc-scene.h"

UcArea
uc_find_visible (cairo_t *cr, UcLattice lattice, UcSize size, int level, double cell)
{
  const UcPoint extent = uc_measure_level (lattice, size, cell);
  /* Signs on thin walls reach into the next cells. */
  const int reach = lattice.has_walls ? 1 : 0;
  double left;
  double top;
  double right;
  double bottom;

  cairo_clip_extents (cr, &left, &top, &right, &bottom);
  if (right <= 0 || bottom <= 0 || left >= extent.x || top >= extent.y)
    return (UcArea){ 0 };
  return uc_area_between (
    uc_size_clamp (size, (UcCell){ level, uc_find_line (lattice, top, cell) - reach,
                                   uc_find_line (lattice, left, cell) - reach }),
    uc_size_clamp (size, (UcCell){ level, uc_find_line (lattice, bottom, cell) + reach,
                                   uc_find_line (lattice, right, cell) + reach }));
}

void
uc_level_view_trace (const UcLevelView *view, UcArea area)
{
  const UcBox box = uc_locate_area (uc_level_view_get_lattice (view), area, view->cell);

  cairo_rectangle (view->cr, box.corner.x, box.corner.y, box.size.x, box.size.y);
}

void
uc_level_view_trace_bar (const UcLevelView *view, UcArea area, double width)
{
  const double square = view->cell - uc_measure_wall (view->scene->lattice, view->cell);
  const double reach = square / 2 - uc_scene_snap (view->scene, (square - width) / 2);
  const UcPoint first = uc_level_view_locate (view, area.corner);
  const UcPoint last = uc_level_view_locate (
    view, (UcCell){ 0, area.corner.row + area.rows - 1, area.corner.column + area.columns - 1 });

  cairo_rectangle (view->cr, first.x - reach, first.y - reach, last.x - first.x + 2 * reach,
                   last.y - first.y + 2 * reach);
}

void
uc_scene_set_replay (UcScene *scene, const UcReplay *replay, int step)
{
  scene->replay = replay;
  scene->moment = uc_replay_get_moment (replay, step);
  scene->route = scene->moment.phase == UC_PHASE_ROUTED ? uc_replay_get_route (replay) : NULL;
  scene->shortest =
    scene->route != NULL &&
        scene->moment.depths[UC_START] >
          uc_solution_get_minutes (uc_route_get_solution (uc_replay_get_shortest (replay)))
      ? uc_replay_get_shortest (replay)
      : NULL;
}
