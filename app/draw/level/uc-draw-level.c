#include "uc-draw-level.h"

#include "uc-draw-findings.h"
#include "uc-draw-game.h"
#include "uc-draw-marks.h"
#include "uc-draw-stairs.h"
#include "uc-shade.h"

#define MIN_CELL_FOR_NEIGHBORS 7.0

/* In cells smaller than this the route is not a line but a tint, drawn with the terrain. */
#define UC_MIN_CELL_FOR_LINES 3.0

#define MIN_CELL_FOR_GRID 8.0

/* The visible cells as pixels, each of which stands for a square of step × step cells. */
typedef struct {
  UcArea cells;
  int step;
  int width;
  int height;
  UcColor *pixels;
} Bitmap;

#define MIN_CELL_FOR_SIGNS 10.0
#define MAX_THUMBNAIL_CELL 17.0

/* The end of the outline along one @side of @cell, in the direction @along. It stops short of an
 * outer corner and runs on to an inner one, so that it meets the next piece. */
static UcPoint
locate_outline_end (const UcLevelView *view, UcCell cell, UcDirection side, UcDirection along,
                    double inset)
{
  const UcCell next = uc_cell_move (cell, along, 1);
  const UcCell outwards = uc_cell_move ((UcCell){ 0 }, side, 1);
  const UcCell onwards = uc_cell_move ((UcCell){ 0 }, along, 1);
  const UcPoint centre = uc_level_view_locate (view, cell);
  const double half = view->cell / 2;
  double reach = half;

  if (!uc_dungeon_is_floor (view->scene->dungeon, next))
    reach -= inset;
  else if (uc_dungeon_is_floor (view->scene->dungeon, uc_cell_move (next, side, 1)))
    reach += inset;
  return (UcPoint){ centre.x + outwards.column * (half - inset) + onwards.column * reach,
                    centre.y + outwards.row * (half - inset) + onwards.row * reach };
}

static void
trace_outline (const UcLevelView *view, UcCell cell, double inset)
{
  for (UcDirection side = UC_NORTH; side <= UC_WEST; side++) {
    const UcDirection along = side <= UC_SOUTH ? UC_EAST : UC_SOUTH;
    UcPoint end;

    if (uc_dungeon_is_floor (view->scene->dungeon, uc_cell_move (cell, side, 1)))
      continue;
    end = locate_outline_end (view, cell, side, uc_direction_reverse (along), inset);
    cairo_move_to (view->cr, end.x, end.y);
    end = locate_outline_end (view, cell, side, along, inset);
    cairo_line_to (view->cr, end.x, end.y);
  }
}

/* Between thin walls, its walls are drawn beside ours: those above to the south-east, and those
 * below to the north-west. */
static void
trace_wall_beside (const UcLevelView *view, UcCell cell, double shift)
{
  const UcLattice lattice = view->scene->lattice;
  const UcDirection along = uc_lattice_is_thin (lattice, cell.row) ? UC_EAST : UC_SOUTH;
  const UcPoint from = uc_level_view_locate (view, uc_cell_move (cell, along, -1));
  const UcPoint to = uc_level_view_locate (view, uc_cell_move (cell, along, 1));
  const UcSize size = uc_dungeon_get_size (view->scene->dungeon);

  if (uc_size_contains (size, cell) && uc_lattice_get_part (lattice, cell) == UC_PART_WALL &&
      uc_lattice_may_open (lattice, size, cell) &&
      !uc_dungeon_is_floor (view->scene->dungeon, cell)) {
    cairo_move_to (view->cr, from.x + shift, from.y + shift);
    cairo_line_to (view->cr, to.x + shift, to.y + shift);
  }
}

/* Outlines the floor of the level above with a solid line, and of the one below with dashes. */
static void
draw_neighbors (const UcLevelView *view)
{
  const UcArea area = view->visible;
  const double width = view->cell < 24 ? 1 : 2;
  const double dash = view->cell / 6;

  if (view->cell < MIN_CELL_FOR_NEIGHBORS)
    return;
  cairo_save (view->cr);
  uc_level_view_trace (view, area);
  cairo_clip (view->cr);
  cairo_set_line_width (view->cr, width);
  for (UcDirection way = UC_UP; way <= UC_DOWN; way++) {
    const UcCell corner =
      uc_cell_move (area.corner, way, uc_lattice_get_stride (view->scene->lattice, way));
    const double inset = round (view->cell * (way == UC_UP ? 0.12 : 0.26)) + width / 2;

    for (int i = 0; i < area.rows * area.columns; i++) {
      const UcCell cell = { corner.level, corner.row + i / area.columns,
                            corner.column + i % area.columns };

      if (view->scene->lattice.has_walls)
        trace_wall_beside (view, cell, round ((way == UC_UP ? 0.16 : -0.16) * view->cell));
      else if (uc_dungeon_is_floor (view->scene->dungeon, cell))
        trace_outline (view, cell, inset);
    }
    uc_set_color (view->cr,
                  way == UC_UP ? view->scene->palette->above : view->scene->palette->below, 1);
    cairo_set_dash (view->cr, &dash, way == UC_DOWN, 0);
    cairo_stroke (view->cr);
  }
  cairo_restore (view->cr);
}

/* Where cells are smaller than pixels, four samples keep a maze grey instead of solid. */
static void
plot_terrain (const Bitmap *bitmap, const UcScene *scene)
{
  const UcArea area = bitmap->cells;
  const int reach = bitmap->step > 1 ? 1 : 0;
  UcColor shades[5];

  for (int n_floor = 0; n_floor <= 4; n_floor++)
    shades[n_floor] = uc_color_mix (scene->palette->rock, scene->palette->floor, 25 * n_floor);

  for (int y = 0; y < bitmap->height; y++) {
    const int row = area.corner.row + y * bitmap->step;
    const UcBits *upper = uc_dungeon_get_row (scene->dungeon, area.corner.level, row);
    const UcBits *lower = uc_dungeon_get_row (scene->dungeon, area.corner.level,
                                              MIN (row + reach, area.corner.row + area.rows - 1));

    for (int x = 0; x < bitmap->width; x++) {
      const int left = area.corner.column + x * bitmap->step;
      const int right = MIN (left + reach, area.corner.column + area.columns - 1);

      bitmap->pixels[y * bitmap->width + x] =
        shades[uc_bits_get (upper, left) + uc_bits_get (upper, right) + uc_bits_get (lower, left) +
               uc_bits_get (lower, right)];
    }
  }
}

static void
plot_shades (const Bitmap *bitmap, const UcLevelView *view)
{
  const UcCell corner = bitmap->cells.corner;
  UcColor colors[UC_N_SHADES];

  uc_shades_get_colors (view->scene, view->scene->palette->floor, view->cell, colors);
  for (int y = 0; y < bitmap->height; y++) {
    for (int x = 0; x < bitmap->width; x++) {
      const UcShade shade =
        uc_shade_cell (view->scene, (UcCell){ corner.level, corner.row + y * bitmap->step,
                                              corner.column + x * bitmap->step });

      if (shade > UC_SHADE_FLOOR)
        bitmap->pixels[y * bitmap->width + x] = colors[shade];
    }
  }
}

static void
plot_route (const Bitmap *bitmap, const UcScene *scene)
{
  const UcCell corner = bitmap->cells.corner;
  const UcColor color = uc_scene_get_route_line_color (scene, 0);
  guint n_runs;
  const guint *indices = uc_route_list_runs_on (scene->route, corner.level, &n_runs);

  for (guint i = 0; i < n_runs; i++) {
    const UcRun run = uc_route_get_run (scene->route, indices[i]);
    const int length = uc_direction_is_vertical (run.direction) ? 0 : run.length;

    for (int walked = 0; walked <= length; walked++) {
      const UcCell cell = uc_cell_move (run.from, run.direction, walked);
      const guint row = cell.row - corner.row;
      const guint column = cell.column - corner.column;

      if (row < (guint) bitmap->cells.rows && column < (guint) bitmap->cells.columns)
        bitmap->pixels[row / bitmap->step * bitmap->width + column / bitmap->step] = color;
    }
  }
}

/* For each device pixel of @length from line @first on, the line that it shows, counted from
 * @first. Free them. */
static int *
map_pixels (const UcLevelView *view, int first, int n_lines, int length)
{
  const UcLattice lattice = view->scene->lattice;
  const double origin = uc_locate_line (lattice, first, view->cell);
  int *lines = g_new (int, length);

  for (int pixel = 0, line = 0; pixel < length; pixel++) {
    while (line + 1 < n_lines && (uc_locate_line (lattice, first + line + 1, view->cell) - origin) *
                                     view->scene->pixel_scale <=
                                   pixel + 0.5)
      line++;
    lines[pixel] = line;
  }
  return lines;
}

/* An image of @size units, in which each cell of @bitmap is as wide and as high as it is drawn. */
static cairo_surface_t *
stretch (const Bitmap *bitmap, const UcLevelView *view, UcPoint size)
{
  const int width = (int) ceil (size.x * view->scene->pixel_scale);
  const int height = (int) ceil (size.y * view->scene->pixel_scale);
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_RGB24, width, height);
  g_autofree int *columns = map_pixels (view, bitmap->cells.corner.column, bitmap->width, width);
  g_autofree int *rows = map_pixels (view, bitmap->cells.corner.row, bitmap->height, height);
  UcColor *pixels = (UcColor *) cairo_image_surface_get_data (image);

  for (int y = 0; y < height && pixels != NULL; y++)
    for (int x = 0; x < width; x++)
      *pixels++ = bitmap->pixels[rows[y] * bitmap->width + columns[x]];
  cairo_surface_mark_dirty (image);
  return image;
}

static void
paint_cells (const UcLevelView *view)
{
  const UcScene *scene = view->scene;
  const UcArea area = view->visible;
  const UcBox box = uc_locate_area (scene->lattice, area, view->cell);
  const gboolean is_uneven = scene->lattice.has_walls && view->cell >= UC_MIN_CELL_FOR_THIN_WALLS;
  const double side = view->cell / uc_lattice_get_stride (scene->lattice, UC_EAST);
  const int step = is_uneven ? 1 : MAX (1, (int) (1 / (side * scene->pixel_scale)));
  const double scale = is_uneven ? 1 / scene->pixel_scale : step * side;
  Bitmap bitmap = { area, step, (area.columns + step - 1) / step, (area.rows + step - 1) / step };
  g_autoptr (cairo_surface_t) image =
    cairo_image_surface_create (CAIRO_FORMAT_RGB24, bitmap.width, bitmap.height);
  g_autoptr (cairo_surface_t) stretched = NULL;
  cairo_t *cr = view->cr;

  bitmap.pixels = (UcColor *) cairo_image_surface_get_data (image);
  plot_terrain (&bitmap, scene);
  if (uc_scene_has_shades (scene))
    plot_shades (&bitmap, view);
  if (scene->route != NULL && view->cell < UC_MIN_CELL_FOR_LINES)
    plot_route (&bitmap, scene);
  cairo_surface_mark_dirty (image);
  stretched = is_uneven ? stretch (&bitmap, view, box.size) : cairo_surface_reference (image);

  cairo_save (cr);
  uc_level_view_trace (view, area);
  cairo_translate (cr, box.corner.x, box.corner.y);
  cairo_scale (cr, scale, scale);
  cairo_set_source_surface (cr, stretched, 0, 0);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_NEAREST);
  cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_PAD);
  cairo_fill (cr);
  cairo_restore (cr);
}

static void
fill_cells (const UcLevelView *view)
{
  UcColor colors[UC_N_SHADES];

  uc_shades_get_colors (view->scene, view->scene->palette->floor, view->cell, colors);
  uc_level_view_trace (view, view->visible);
  uc_set_color (view->cr, view->scene->palette->rock, 1);
  cairo_fill (view->cr);
  for (UcShade shade = UC_SHADE_FLOOR; shade <= UC_SHADE_LAST; shade++) {
    uc_trace_shade (view, shade, shade == UC_SHADE_FLOOR ? UC_SHADE_LAST : shade);
    uc_set_color (view->cr, colors[shade], 1);
    cairo_fill (view->cr);
  }
}

static void
draw_grid (const UcLevelView *view)
{
  const UcArea area = view->visible;
  const double cell = view->cell;

  uc_set_color (view->cr, view->scene->palette->lines, view->scene->palette->line_alpha);
  for (int row = MAX (area.corner.row, 1); row < area.corner.row + area.rows; row++)
    cairo_rectangle (view->cr, area.corner.column * cell, row * cell, area.columns * cell, 1);
  cairo_fill (view->cr);
  for (int column = MAX (area.corner.column, 1); column < area.corner.column + area.columns;
       column++)
    cairo_rectangle (view->cr, column * cell, area.corner.row * cell, 1, area.rows * cell);
  cairo_fill (view->cr);
}

/* Where the dungeon has squares at its edge. */
static void
draw_outer_wall (const UcLevelView *view)
{
  const UcLattice lattice = view->scene->lattice;
  const UcSize size = uc_dungeon_get_size (view->scene->dungeon);
  const UcPoint extent = uc_measure_level (lattice, size, view->cell);
  const UcBox cells =
    uc_locate_area (lattice, (UcArea){ { 0 }, size.rows, size.columns }, view->cell);

  cairo_rectangle (view->cr, 0, 0, extent.x, extent.y);
  cairo_rectangle (view->cr, cells.corner.x + cells.size.x, cells.corner.y, -cells.size.x,
                   cells.size.y);
  uc_set_color (view->cr, view->scene->palette->rock, 1);
  cairo_fill (view->cr);
}

/* The rock and floor of a level. The cost follows the pixels covered, not the dungeon's size. */
static void
draw_terrain (const UcLevelView *view)
{
  if (view->scene->is_vector)
    fill_cells (view);
  else
    paint_cells (view);
  if (view->scene->lattice.has_walls)
    draw_outer_wall (view);
  else if (view->cell >= MIN_CELL_FOR_GRID)
    draw_grid (view);
}

static gboolean
areas_meet (UcArea a, UcArea b)
{
  return a.corner.row < b.corner.row + b.rows && b.corner.row < a.corner.row + a.rows &&
         a.corner.column < b.corner.column + b.columns &&
         b.corner.column < a.corner.column + a.columns;
}

/* In a replay the route is a band, on which the distances are written again. */
static double
choose_route_share (const UcLevelView *view)
{
  if (uc_scene_shows_distances (view->scene, view->cell))
    return 0.72;
  if (view->cell < UC_MIN_CELL_FOR_THIN_ROUTE && !view->scene->lattice.has_walls)
    return 1;
  return view->cell < 16 ? 0.36 : 0.22;
}

static void
draw_route_line (const UcLevelView *view)
{
  const double square = view->cell - uc_measure_wall (view->scene->lattice, view->cell);
  const UcRoute *route = view->scene->route;
  guint n_runs;
  const guint *indices = uc_route_list_runs_on (route, view->visible.corner.level, &n_runs);

  for (guint i = 0; i < n_runs; i++) {
    const UcRun run = uc_route_get_run (route, indices[i]);
    const UcArea area = uc_area_between (run.from, uc_run_get_end (run));

    if (!areas_meet (area, view->visible))
      continue;
    if (!uc_direction_is_vertical (run.direction))
      uc_level_view_trace_bar (view, area, choose_route_share (view) * square);
    else if (view->cell < MIN_CELL_FOR_SIGNS)
      uc_level_view_trace_bar (view, area, 0.9 * square);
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
    return 0.36;
  if (uc_dungeon_find_marker (scene->dungeon, cell, NULL))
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
  const double shift = 0.58 * (1 - share) * view->cell;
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
  const UcLevelView view = { cr, scene, cell,
                             uc_find_visible (cr, scene->lattice,
                                              uc_dungeon_get_size (scene->dungeon), level, cell) };
  const gboolean has_room =
    scene->replay == NULL || scene->is_exercise || cell >= UC_MIN_CELL_FOR_CORNER_SIGNS;
  gboolean has_tags;

  if (view.visible.rows == 0)
    return;

  has_tags = uc_scene_has_tags (scene, level);
  draw_terrain (&view);
  if (scene->game != NULL)
    uc_draw_trail (&view);
  if (has_room)
    uc_draw_openings (&view, has_tags);
  if (scene->shows_neighbors)
    draw_neighbors (&view);
  uc_draw_shade_signs (&view);
  if (scene->route != NULL && cell >= UC_MIN_CELL_FOR_LINES)
    draw_route_line (&view);
  if (scene->route != NULL && uc_scene_shows_distances (scene, cell))
    write_route_distances (&view);
  if (scene->shortest != NULL)
    uc_draw_shortest_beside (&view);
  if (has_tags)
    uc_draw_stair_tags (&view);
  uc_draw_markers (&view, has_tags);
  uc_draw_highlights (&view);
  if (scene->route != NULL && cell >= MIN_CELL_FOR_SIGNS && has_room && !has_tags)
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
  const double fitting =
    fmin (uc_fit_level (scene->lattice, size, (UcPoint){ width, height }), MAX_THUMBNAIL_CELL);
  const double cell = fitting >= 3 ? floor (fitting) : fitting;
  const UcPoint extent = uc_measure_level (scene->lattice, size, cell);

  cairo_save (cr);
  uc_set_color (cr, scene->palette->rock, 1);
  cairo_paint (cr);
  cairo_translate (cr, uc_scene_snap (scene, (width - extent.x) / 2),
                   uc_scene_snap (scene, (height - extent.y) / 2));
  uc_draw_level (cr, scene, uc_dungeon_get_marker (scene->dungeon, UC_START).level, cell);
  cairo_restore (cr);
}
