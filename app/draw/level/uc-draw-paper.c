#include "uc-draw-paper.h"

#include "uc-draw-findings.h"
#include "uc-draw-marks.h"
#include "uc-draw-stairs.h"

static void
draw_grid (const UcLevelView *view)
{
  const UcArea area = view->visible;
  const double cell = view->cell;

  for (int row = 1; row < area.rows; row++)
    cairo_rectangle (view->cr, 0, row * cell - 0.3, area.columns * cell, 0.6);
  for (int column = 1; column < area.columns; column++)
    cairo_rectangle (view->cr, column * cell - 0.3, 0, 0.6, area.rows * cell);
  uc_set_color (view->cr, uc_color_mix (view->scene->palette->lines, 0xffffff, 40), 1);
  cairo_fill (view->cr);
}

/* Rock between squares is a wall if it can be seen from some floor. @cell may be in the frame
 * around the level, which is wall throughout. */
static gboolean
is_thin_wall (const UcLevelView *view, UcCell cell)
{
  const UcScene *scene = view->scene;
  const UcSize size = uc_dungeon_get_size (scene->dungeon);
  const int down = uc_lattice_is_thin (scene->lattice, cell.row);
  const int across = uc_lattice_is_thin (scene->lattice, cell.column);

  if (down + across == 0 || uc_dungeon_is_floor (scene->dungeon, cell))
    return FALSE;
  for (int row = cell.row - down; row <= cell.row + down; row++) {
    for (int column = cell.column - across; column <= cell.column + across; column++) {
      const UcCell near = { cell.level, row, column };

      if (!uc_size_contains (size, near) || uc_dungeon_is_floor (scene->dungeon, near))
        return TRUE;
    }
  }
  return FALSE;
}

/* With the walls between them. */
static void
trace_solid_squares (const UcLevelView *view)
{
  const UcArea area = view->visible;

  for (int i = 0; i < area.rows * area.columns; i++) {
    const UcCell cell = { area.corner.level, i / area.columns, i % area.columns };

    if (!uc_dungeon_is_floor (view->scene->dungeon, cell) && !is_thin_wall (view, cell))
      uc_level_view_trace (view, (UcArea){ cell, 1, 1 });
  }
}

static void
draw_ground (const UcLevelView *view)
{
  const double cell = view->cell;
  UcColor colors[UC_N_SHADES];

  uc_shades_get_colors (view->scene, view->scene->palette->floor, cell, colors);
  for (UcShade shade = UC_SHADE_START_SIDE; shade <= UC_SHADE_EXIT_SIDE; shade++) {
    uc_trace_shade (view, shade, shade);
    uc_set_color (view->cr, colors[shade], 0.6);
    cairo_fill (view->cr);
  }

  if (!view->scene->lattice.has_walls)
    draw_grid (view);

  if (view->scene->lattice.has_walls)
    trace_solid_squares (view);
  else
    uc_trace_shade (view, UC_SHADE_ROCK, UC_SHADE_ROCK);
  uc_set_color (view->cr, UC_PAPER_ROCK, 1);
  cairo_fill_preserve (view->cr);
  /* The stroke closes the hairlines that viewers show between two rows. */
  cairo_set_line_width (view->cr, 1);
  cairo_stroke (view->cr);
}

/* Adds the walls on the side @across of the cells from @cell on, going @along. */
static void
trace_walls (const UcLevelView *view, UcCell cell, UcDirection along, UcDirection across,
             int length)
{
  const UcDungeon *dungeon = view->scene->dungeon;
  gboolean was_wall = FALSE;

  for (int i = 0; i <= length; i++, cell = uc_cell_move (cell, along, 1)) {
    const gboolean is_wall = uc_dungeon_is_floor (dungeon, cell) !=
                             uc_dungeon_is_floor (dungeon, uc_cell_move (cell, across, 1));

    if (is_wall != was_wall)
      (is_wall ? cairo_move_to : cairo_line_to) (view->cr, cell.column * view->cell,
                                                 cell.row * view->cell);
    was_wall = is_wall;
  }
}

static void
draw_outlines (const UcLevelView *view)
{
  const UcArea area = view->visible;

  for (int row = 0; row <= area.rows; row++)
    trace_walls (view, (UcCell){ area.corner.level, row, 0 }, UC_EAST, UC_NORTH, area.columns);
  for (int column = 0; column <= area.columns; column++)
    trace_walls (view, (UcCell){ area.corner.level, 0, column }, UC_SOUTH, UC_WEST, area.rows);
  uc_set_color (view->cr, view->scene->palette->rock, 1);
  cairo_set_line_width (view->cr, CLAMP (0.07 * view->cell, 0.6, 2.4));
  cairo_stroke (view->cr);
}

/* Adds the stretches of wall among the @length cells from @cell on. */
static void
trace_thin_walls (const UcLevelView *view, UcCell cell, UcDirection along, int length)
{
  for (int i = 0, first = 0; i <= length; i++) {
    if (i < length && is_thin_wall (view, uc_cell_move (cell, along, i)))
      continue;
    if (i > first)
      uc_level_view_trace (view, uc_area_between (uc_cell_move (cell, along, first),
                                                  uc_cell_move (cell, along, i - 1)));
    first = i + 1;
  }
}

static void
draw_thin_walls (const UcLevelView *view)
{
  const UcLattice lattice = view->scene->lattice;
  const UcSize framed = uc_lattice_count_cells (
    uc_lattice_count_squares (lattice, uc_dungeon_get_size (view->scene->dungeon)));
  const UcCell corner = { view->visible.corner.level, lattice.border - 1, lattice.border - 1 };

  for (int row = 0; row < framed.rows; row += 2)
    trace_thin_walls (view, uc_cell_move (corner, UC_SOUTH, row), UC_EAST, framed.columns);
  for (int column = 0; column < framed.columns; column += 2)
    trace_thin_walls (view, uc_cell_move (corner, UC_EAST, column), UC_SOUTH, framed.rows);
  uc_set_color (view->cr, view->scene->palette->rock, 1);
  cairo_fill (view->cr);
}

static void
draw_route (const UcLevelView *view)
{
  const UcRoute *route = view->scene->route;
  const int level = view->visible.corner.level;
  guint n_runs;
  const guint *indices = uc_route_list_runs_on (route, level, &n_runs);

  for (guint i = 0; i < n_runs; i++) {
    const UcRun run = uc_route_get_run (route, indices[i]);
    const UcCell end = uc_run_get_end (run);
    const UcPoint from = uc_level_view_locate (view, run.from);
    const UcPoint to = uc_level_view_locate (view, end);

    cairo_move_to (view->cr, from.x, from.y);
    cairo_line_to (view->cr, to.x, to.y);
  }
  uc_set_color (
    view->cr, uc_scene_has_numbers (view->scene) ? UC_PAPER_BAND : view->scene->palette->route, 1);
  cairo_set_line_width (view->cr, (uc_scene_has_numbers (view->scene) ? 0.62 : 0.28) * view->cell);
  cairo_stroke (view->cr);
}

/* In the corners, since the middle of each cell is for its number. */
static void
draw_small_stairs (const UcLevelView *view)
{
  const UcArea area = view->visible;
  const double size = UC_CORNER_SIGN_SHARE * view->cell;
  const double shift = (view->cell - size) / 2;

  for (int i = 0; i < area.rows * area.columns; i++) {
    const UcCell cell = { area.corner.level, i / area.columns, i % area.columns };
    const UcPoint centre = uc_level_view_locate (view, cell);

    uc_trace_stairs (view->cr, uc_dungeon_get_stairs (view->scene->dungeon, cell),
                     (UcPoint){ centre.x + shift, centre.y - shift }, size);
  }
  uc_set_color (view->cr, view->scene->palette->opening, 1);
  cairo_fill (view->cr);
}

void
uc_draw_paper_level (cairo_t *cr, const UcScene *scene, int level, double cell)
{
  const UcSize size = uc_dungeon_get_size (scene->dungeon);
  const UcLevelView view = { cr, scene, cell, { { level }, size.rows, size.columns } };
  const gboolean has_tags = uc_scene_has_tags (scene, level);

  cairo_save (cr);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_SQUARE);
  draw_ground (&view);
  if (scene->route != NULL)
    draw_route (&view);
  uc_draw_shade_signs (&view);
  (scene->lattice.has_walls ? draw_thin_walls : draw_outlines) (&view);
  if (scene->shortest != NULL)
    uc_draw_shortest_beside (&view);
  (has_tags ? uc_draw_stair_tags : draw_small_stairs) (&view);
  uc_draw_markers (&view, has_tags);
  uc_draw_highlights (&view);
  cairo_restore (cr);
}
