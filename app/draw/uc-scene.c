#include "uc-scene.h"

UcArea
uc_scene_find_visible (const UcScene *scene, cairo_t *cr, int level, double cell)
{
  const UcSize size = uc_dungeon_get_size (scene->dungeon);
  double left;
  double top;
  double right;
  double bottom;
  UcCell first;
  UcCell last;

  cairo_clip_extents (cr, &left, &top, &right, &bottom);
  if (right <= 0 || bottom <= 0 || left >= size.columns * cell || top >= size.rows * cell)
    return (UcArea){ 0 };

  first = (UcCell){ level, (int) (fmax (top, 0) / cell), (int) (fmax (left, 0) / cell) };
  last = (UcCell){ level, (int) fmin (bottom / cell, size.rows - 1),
                   (int) fmin (right / cell, size.columns - 1) };
  return uc_area_between (first, last);
}

void
uc_scene_set_replay (UcScene *scene, const UcReplay *replay, int step)
{
  scene->replay = replay;
  scene->moment = uc_replay_get_moment (replay, step);
  scene->route = scene->moment.phase == UC_PHASE_ROUTED ? uc_replay_get_route (replay) : NULL;
  scene->shortest = scene->route != NULL && uc_replay_get_method (replay) == UC_DEPTH_FIRST
                      ? uc_replay_get_shortest (replay)
                      : NULL;
}
