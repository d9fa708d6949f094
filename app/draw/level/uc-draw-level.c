#include "uc-draw-level.h"

#include "uc-draw-findings.h"
#include "uc-draw-game.h"
#include "uc-draw-marks.h"
#include "uc-draw-openings.h"
#include "uc-draw-terrain.h"

#define MIN_CELL_FOR_SIGNS 10.0
#define MAX_THUMBNAIL_CELL 17.0

static gboolean
areas_meet (UcArea a, UcArea b)
{
  return a.corner.row < b.corner.row + b.rows && b.corner.row < a.corner.row + a.rows &&
         a.corner.column < b.corner.column + b.columns &&
         b.corner.column < a.corner.column + a.columns;
}

/* Rectangles on whole pixels: a maze has thousands of runs, and stroking them takes a frame. */
static void
add_bar (const UcLevelView *view, UcArea area, double share)
{
  const double inset = uc_scene_snap (view->scene, view->cell * (1 - share) / 2);

  cairo_rectangle (view->cr, area.corner.column * view->cell + inset,
                   area.corner.row * view->cell + inset, area.columns * view->cell - 2 * inset,
                   area.rows * view->cell - 2 * inset);
}

/* In a replay the route is a band, on which the distances are written again. */
static double
choose_route_share (const UcLevelView *view)
{
  if (uc_scene_shows_distances (view->scene, view->cell))
    return 0.72;
  if (view->cell < UC_MIN_CELL_FOR_THIN_ROUTE)
    return 1;
  return view->cell < 16 ? 0.36 : 0.22;
}

static void
draw_route_line (const UcLevelView *view)
{
  const UcRoute *route = view->scene->route;
  guint n_runs;
  const guint *indices = uc_route_list_runs_on (route, view->visible.corner.level, &n_runs);

  for (guint i = 0; i < n_runs; i++) {
    const UcRun run = uc_route_get_run (route, indices[i]);
    const UcArea area = uc_area_between (run.from, uc_run_get_end (run));

    if (!areas_meet (area, view->visible))
      continue;
    if (!uc_direction_is_vertical (run.direction))
      add_bar (view, area, choose_route_share (view));
    else if (view->cell < MIN_CELL_FOR_SIGNS)
      add_bar (view, area, 0.9);
  }
  uc_set_color (view->cr, uc_scene_get_route_line_color (view->scene, view->cell), 1);
  cairo_fill (view->cr);
}

static void
write_route_distances (const UcLevelView *view)
{
  const UcRoute *route = view->scene->route;
  const int level = view->visible.corner.level;
  guint n_runs;
  const guint *indices = uc_route_list_runs_on (route, level, &n_runs);

  for (guint i = 0; i < n_runs; i++) {
    const UcRun run = uc_route_get_run (route, indices[i]);

    for (int walked = 0; !uc_direction_is_vertical (run.direction) && walked <= run.length;
         walked++) {
      const UcCell cell = uc_cell_move (run.from, run.direction, walked);

      if (uc_area_contains (view->visible, cell))
        uc_draw_route_distance (view, cell);
    }
  }
}

/* Where the cell shows something else too, the sign shrinks into a corner. */
static double
choose_sign_share (const UcLevelView *view, UcCell cell)
{
  const UcScene *scene = view->scene;

  if (uc_scene_shows_distances (scene, view->cell))
    return 0.42;
  if (uc_dungeon_find_marker (scene->dungeon, cell, NULL) ||
      (scene->replay != NULL && uc_cell_equal (cell, uc_replay_get_meeting (scene->replay))))
    return 0.58;
  return 1;
}

static void
draw_level_change (const UcLevelView *view, UcRun run)
{
  const UcCell cell = { view->visible.corner.level, run.from.row, run.from.column };
  const double x = (cell.column + 0.5) * view->cell;
  const double y = (cell.row + 0.5) * view->cell;
  const double share = choose_sign_share (view, cell);
  const double shift = 0.7 * (1 - share) * view->cell;
  const double size = share * view->cell;

  if (!uc_area_contains (view->visible, cell))
    return;
  if (uc_cell_equal (cell, uc_run_get_end (run)))
    uc_draw_arrival (view->cr, view->scene, x + shift, y + shift, size);
  else
    uc_draw_departure (view->cr, view->scene, run.direction, x + shift, y + shift, size);
}

static void
draw_level_changes (const UcLevelView *view)
{
  guint n_runs;
  const guint *indices =
    uc_route_list_runs_on (view->scene->route, view->visible.corner.level, &n_runs);

  for (guint i = 0; i < n_runs; i++) {
    const UcRun run = uc_route_get_run (view->scene->route, indices[i]);

    if (uc_direction_is_vertical (run.direction))
      draw_level_change (view, run);
  }
}

void
uc_draw_level (cairo_t *cr, const UcScene *scene, int level, double cell)
{
  const UcLevelView view = { cr, scene, cell, uc_scene_find_visible (scene, cr, level, cell) };

  if (view.visible.rows == 0)
    return;

  uc_draw_terrain (&view);
  if (scene->game != NULL)
    uc_draw_trail (&view);
  uc_draw_openings (&view);
  if (scene->shows_neighbors)
    uc_draw_neighbors (&view);
  uc_draw_shade_signs (&view);
  if (scene->route != NULL && cell >= UC_MIN_CELL_FOR_LINES)
    draw_route_line (&view);
  if (scene->route != NULL && uc_scene_shows_distances (scene, cell))
    write_route_distances (&view);
  if (scene->shortest != NULL)
    uc_draw_shortest_beside (&view);
  uc_draw_highlights (&view);
  for (UcMarker marker = UC_START; marker <= UC_EXIT; marker++) {
    const UcCell place = uc_dungeon_get_marker (scene->dungeon, marker);
    const double share = scene->is_exercise ? UC_CORNER_SIGN_SHARE : 1;

    if (uc_area_contains (view.visible, place) && uc_scene_shows_cell (scene, place))
      uc_draw_marker (cr, scene->palette, marker, (place.column + share / 2) * cell,
                      (place.row + 1 - share / 2) * cell, share * cell);
  }
  if (scene->route != NULL && cell >= MIN_CELL_FOR_SIGNS)
    draw_level_changes (&view);
  if (scene->game != NULL) {
    uc_draw_darkness (&view);
    uc_draw_game_signs (&view);
  }
}

void
uc_draw_thumbnail (cairo_t *cr, const UcScene *scene, double width, double height)
{
  const UcSize size = uc_dungeon_get_size (scene->dungeon);
  const double fitting = fmin (fmin (width / size.columns, height / size.rows), MAX_THUMBNAIL_CELL);
  const double cell = fitting >= 3 ? floor (fitting) : fitting;

  cairo_save (cr);
  uc_set_color (cr, scene->palette->rock, 1);
  cairo_paint (cr);
  cairo_translate (cr, uc_scene_snap (scene, (width - size.columns * cell) / 2),
                   uc_scene_snap (scene, (height - size.rows * cell) / 2));
  uc_draw_level (cr, scene, uc_dungeon_get_marker (scene->dungeon, UC_START).level, cell);
  cairo_restore (cr);
}
