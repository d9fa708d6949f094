#include "uc-draw-openings.h"

#include "uc-draw-marks.h"

#define MIN_CELL_FOR_STAIRS 5.0
#define MIN_CELL_FOR_NEIGHBORS 7.0

/* The floor cells that get one sign. */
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
uc_draw_openings (const UcLevelView *view)
{
  const UcScene *scene = view->scene;

  for (UcStairs stairs = UC_STAIRS_UP; stairs <= UC_STAIRS_BOTH; stairs++) {
    if (scene->game != NULL && view->cell >= MIN_CELL_FOR_STAIRS)
      draw_sign (view, (Sign){ stairs, .is_large = TRUE });
    else if (stairs != UC_STAIRS_BOTH && view->cell >= UC_MIN_CELL_FOR_OPENINGS)
      draw_sign (view, (Sign){ stairs });
  }
  for (UcStairs stairs = UC_STAIRS_UP; stairs <= UC_STAIRS_BOTH && scene->before_gesture != NULL;
       stairs++)
    draw_sign (view, (Sign){ stairs, .is_large = TRUE, .is_new = TRUE });
}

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

void
uc_draw_neighbors (const UcLevelView *view)
{
  const UcArea area = view->visible;
  const double width = view->cell < 24 ? 1 : 2;
  const double dash = view->cell / 6;

  if (view->cell < MIN_CELL_FOR_NEIGHBORS)
    return;
  cairo_save (view->cr);
  cairo_set_line_width (view->cr, width);
  for (UcDirection way = UC_UP; way <= UC_DOWN; way++) {
    const UcCell corner = uc_cell_move (area.corner, way, 1);
    const double inset = round (view->cell * (way == UC_UP ? 0.12 : 0.26)) + width / 2;

    for (int i = 0; i < area.rows * area.columns; i++) {
      const UcCell cell = { corner.level, corner.row + i / area.columns,
                            corner.column + i % area.columns };

      if (uc_dungeon_is_floor (view->scene->dungeon, cell))
        trace_outline (view, cell, inset);
    }
    uc_set_color (view->cr,
                  way == UC_UP ? view->scene->palette->above : view->scene->palette->below, 1);
    cairo_set_dash (view->cr, &dash, way == UC_DOWN, 0);
    cairo_stroke (view->cr);
  }
  cairo_restore (view->cr);
}
