#include "uc-draw-stairs.h"

#include "uc-draw-marks.h"

#define MIN_CELL_FOR_OPENINGS 11.0
#define MIN_CELL_FOR_STAIRS 5.0

/* A level is crowded with more stairs than both of these allow. */
enum { FEW_STAIRS = 24, CELLS_PER_STAIR = 12 };

/* The floor cells that get one kind of triangle. */
typedef struct {
  UcStairs stairs;
  gboolean is_large; /* If so, the cells have exactly these stairs, and else at least these. */
  gboolean is_new;   /* Only cells that the gesture has made floor. */
} Sign;

static void
trace_sign (cairo_t *cr, Sign sign, UcPoint centre, double cell)
{
  if (sign.is_large)
    uc_trace_stairs (cr, sign.stairs, centre, cell);
  else
    uc_trace_opening (cr, sign.stairs == UC_STAIRS_UP ? UC_UP : UC_DOWN, centre.x, centre.y, cell);
}

static UcColor
choose_color (const UcScene *scene, Sign sign)
{
  return sign.is_large ? scene->palette->rock : scene->palette->opening;
}

/* A cell that is empty but for its sign. */
static cairo_surface_t *
make_tile (const UcLevelView *view, Sign sign)
{
  const int side = MAX ((int) round (view->cell * view->scene->pixel_scale), 1);
  cairo_surface_t *tile = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, side, side);
  g_autoptr (cairo_t) cr = cairo_create (tile);

  cairo_scale (cr, side / view->cell, side / view->cell);
  if (sign.is_new) {
    uc_set_color (cr, view->scene->palette->highlight, 1);
    cairo_paint (cr);
  }
  if (view->cell >= MIN_CELL_FOR_STAIRS)
    trace_sign (cr, sign, (UcPoint){ view->cell / 2, view->cell / 2 }, view->cell);
  uc_set_color (cr, choose_color (view->scene, sign), 1);
  cairo_fill (cr);
  cairo_surface_set_device_scale (tile, side / view->cell, side / view->cell);
  return tile;
}

static UcBits
read_word (const UcDungeon *dungeon, int level, int row, int index)
{
  return level >= 0 && level < uc_dungeon_get_size (dungeon).levels
           ? uc_dungeon_get_row (dungeon, level, row)[index]
           : 0;
}

static UcBits
find_cells (const UcScene *scene, Sign sign, int level, int row, int index)
{
  const UcBits above = read_word (scene->dungeon, level + 1, row, index);
  const UcBits below = read_word (scene->dungeon, level - 1, row, index);
  UcBits cells = read_word (scene->dungeon, level, row, index);

  if (sign.is_large || sign.stairs == UC_STAIRS_UP)
    cells &= sign.stairs & UC_STAIRS_UP ? above : ~above;
  if (sign.is_large || sign.stairs == UC_STAIRS_DOWN)
    cells &= sign.stairs & UC_STAIRS_DOWN ? below : ~below;
  return sign.is_new ? cells & ~read_word (scene->before_gesture, level, row, index) : cells;
}

static void
add_run (const UcLevelView *view, Sign sign, UcCell first, int length)
{
  if (!view->scene->is_vector)
    cairo_rectangle (view->cr, first.column * view->cell, first.row * view->cell,
                     length * view->cell, view->cell);
  for (int i = 0; i < length && view->scene->is_vector; i++)
    trace_sign (view->cr, sign, uc_level_view_locate (view, uc_cell_move (first, UC_EAST, i)),
                view->cell);
}

/* On a screen it is one tiled fill, since an open level has thousands of these. */
static void
draw_sign (const UcLevelView *view, Sign sign)
{
  const UcArea area = view->visible;
  const int end = area.corner.column + area.columns;
  g_autoptr (cairo_surface_t) tile = NULL;

  for (int row = area.corner.row; row < area.corner.row + area.rows; row++) {
    UcBits cells[UC_MAX_SIDE / UC_WORD_BITS];

    for (int i = 0; i < uc_bits_count_words (end); i++)
      cells[i] = find_cells (view->scene, sign, area.corner.level, row, i);
    for (int first = area.corner.column, last = 0;
         (first = uc_bits_find (cells, first, end, TRUE)) < end; first = last) {
      last = uc_bits_find (cells, first, end, FALSE);
      add_run (view, sign, (UcCell){ area.corner.level, row, first }, last - first);
    }
  }
  if (!cairo_has_current_point (view->cr))
    return;

  if (view->scene->is_vector) {
    uc_set_color (view->cr, choose_color (view->scene, sign), 1);
  } else {
    tile = make_tile (view, sign);
    cairo_set_source_surface (view->cr, tile, 0, 0);
    cairo_pattern_set_extend (cairo_get_source (view->cr), CAIRO_EXTEND_REPEAT);
  }
  cairo_fill (view->cr);
}

void
uc_draw_openings (const UcLevelView *view, gboolean has_tags)
{
  const UcScene *scene = view->scene;

  for (UcStairs stairs = UC_STAIRS_UP; stairs <= UC_STAIRS_BOTH && !has_tags; stairs++) {
    if (scene->game != NULL && view->cell >= MIN_CELL_FOR_STAIRS)
      draw_sign (view, (Sign){ stairs, .is_large = TRUE });
    else if (stairs != UC_STAIRS_BOTH && view->cell >= MIN_CELL_FOR_OPENINGS)
      draw_sign (view, (Sign){ stairs });
  }
  for (UcStairs stairs = UC_STAIRS_UP; stairs <= UC_STAIRS_BOTH; stairs++)
    if (scene->before_gesture != NULL && !scene->lattice.has_walls)
      draw_sign (view, (Sign){ stairs, .is_large = TRUE, .is_new = TRUE });
}

static UcBits
find_stairs (const UcDungeon *dungeon, int level, int row, int index)
{
  return read_word (dungeon, level, row, index) &
         (read_word (dungeon, level + 1, row, index) | read_word (dungeon, level - 1, row, index));
}

static gboolean
is_crowded (const UcDungeon *dungeon, int level)
{
  const UcSize size = uc_dungeon_get_size (dungeon);
  const int most = MAX (FEW_STAIRS, size.rows * size.columns / CELLS_PER_STAIR);
  int count = 0;

  for (int row = 0; row < size.rows && count <= most && size.levels > 1; row++)
    for (int i = 0; i < uc_bits_count_words (size.columns); i++)
      count += __builtin_popcount (find_stairs (dungeon, level, row, i));
  return count > most;
}

gboolean
uc_scene_has_tags (const UcScene *scene, int level)
{
  return !uc_scene_has_numbers (scene) &&
         (scene->is_paper || scene->lattice.has_walls || !is_crowded (scene->dungeon, level));
}

gboolean
uc_scene_shows_letters (const UcScene *scene, double cell)
{
  return scene->letters != NULL && cell >= UC_MIN_CELL_FOR_LETTERS;
}

gboolean
uc_scene_tags_only_route (const UcScene *scene, int level)
{
  return scene->is_paper && scene->route != NULL && scene->trap == NULL &&
         is_crowded (scene->dungeon, level);
}

static char
get_letter (const UcLevelView *view, UcCell cell)
{
  return uc_scene_shows_letters (view->scene, view->cell)
           ? uc_stair_letters_get (view->scene->letters, cell)
           : '\0';
}

static void
draw_tag (const UcLevelView *view, UcCell cell, gboolean is_taken)
{
  const UcScene *scene = view->scene;
  const UcStairs stairs = uc_lattice_get_stairs (scene->lattice, scene->dungeon, cell);

  if (stairs != UC_STAIRS_NONE && uc_area_contains (view->visible, cell) &&
      !uc_dungeon_find_marker (scene->dungeon, cell, NULL))
    uc_draw_stair_sign (view->cr, scene, stairs, get_letter (view, cell), is_taken,
                        uc_level_view_locate (view, cell), uc_level_view_measure_sign (view, cell));
}

static void
draw_all_tags (const UcLevelView *view)
{
  const UcArea area = view->visible;
  const int end = area.corner.column + area.columns;

  for (UcCell cell = area.corner; cell.row < area.corner.row + area.rows; cell.row++) {
    UcBits cells[UC_MAX_SIDE / UC_WORD_BITS];

    for (int i = 0; i < uc_bits_count_words (end); i++)
      cells[i] = find_stairs (view->scene->dungeon, cell.level, cell.row, i);
    for (cell.column = area.corner.column;
         (cell.column = uc_bits_find (cells, cell.column, end, TRUE)) < end; cell.column++)
      draw_tag (view, cell, FALSE);
  }
}

void
uc_draw_stair_tags (const UcLevelView *view)
{
  const UcRoute *route = view->scene->route;
  const int level = view->visible.corner.level;
  guint n_runs = 0;
  const guint *indices = route != NULL ? uc_route_list_runs_on (route, level, &n_runs) : NULL;

  if (view->cell < MIN_CELL_FOR_STAIRS)
    return;
  if (!uc_scene_tags_only_route (view->scene, level))
    draw_all_tags (view);
  for (guint i = 0; i < n_runs; i++) {
    const UcRun run = uc_route_get_run (route, indices[i]);

    if (uc_direction_is_vertical (run.direction))
      draw_tag (view, (UcCell){ level, run.from.row, run.from.column }, TRUE);
  }
}

/* In a replay, E gives way to the answer. */
static gboolean
leaves_room_for_number (const UcLevelView *view, UcMarker marker)
{
  const UcScene *scene = view->scene;
  UcVisit visit;

  if (scene->is_exercise || (scene->is_paper && uc_scene_has_numbers (scene)))
    return TRUE;
  return scene->replay != NULL && view->cell >= UC_MIN_CELL_FOR_CORNER_SIGNS &&
         uc_replay_find_visit (scene->replay, &scene->moment,
                               uc_dungeon_get_marker (scene->dungeon, marker), &visit) &&
         visit.side != marker;
}

void
uc_draw_markers (const UcLevelView *view, gboolean has_tags)
{
  const UcScene *scene = view->scene;

  for (UcMarker marker = UC_START; marker <= UC_EXIT; marker++) {
    const UcCell cell = uc_dungeon_get_marker (scene->dungeon, marker);
    const UcStairs stairs = uc_lattice_get_stairs (scene->lattice, scene->dungeon, cell);
    const UcPoint centre = uc_level_view_locate (view, cell);
    const gboolean is_aside = leaves_room_for_number (view, marker);
    const double size =
      is_aside ? CLAMP (UC_MIN_CELL_FOR_LETTERS, UC_CORNER_SIGN_SHARE * view->cell, view->cell / 2)
               : uc_level_view_measure_sign (view, cell);
    const double shift = is_aside ? (view->cell - size) / 2 : 0;

    if (!uc_area_contains (view->visible, cell) || !uc_scene_shows_cell (scene, cell))
      continue;
    if (has_tags && stairs != UC_STAIRS_NONE && view->cell >= UC_MIN_CELL_FOR_LETTERS)
      uc_draw_marker_on_stairs (view->cr, scene->palette, marker, stairs, get_letter (view, cell),
                                centre, size);
    else
      uc_draw_marker (view->cr, scene->palette, marker, centre.x - shift, centre.y + shift, size);
  }
}
