#include "uc-draw-paper.h"

#include "uc-draw-findings.h"
#include "uc-draw-marks.h"

#include <pango/pangocairo.h>

#define CAPITAL_HEIGHT 0.73 /* As a share of the font's size. */
#define SHARED_SIZE 0.62    /* Of a marker and of stairs that are in one cell. */
#define SHARED_SHIFT 0.2

static void
draw_letter (cairo_t *cr, PangoLayout *layout, char letter, UcPoint centre, double size)
{
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();
  int width;

  pango_attr_list_insert (attributes,
                          pango_attr_size_new_absolute (pango_units_from_double (size)));
  pango_attr_list_insert (attributes, pango_attr_weight_new (PANGO_WEIGHT_BOLD));
  pango_layout_set_attributes (layout, attributes);
  pango_layout_set_text (layout, &letter, 1);
  pango_layout_get_size (layout, &width, NULL);
  cairo_move_to (cr, centre.x - pango_units_to_double (width) / 2,
                 centre.y + CAPITAL_HEIGHT * size / 2);
  pango_cairo_show_layout_line (cr, pango_layout_get_line_readonly (layout, 0));
  cairo_new_path (cr);
}

void
uc_draw_paper_stairs (cairo_t *cr, PangoLayout *layout, UcStairs stairs, char letter,
                      UcPoint centre, double cell)
{
  const gboolean is_both = stairs == UC_STAIRS_BOTH;
  const double shift = is_both ? 0 : stairs == UC_STAIRS_UP ? 0.14 : -0.14;
  const double reach = (is_both ? 0.34 : 0.27) * cell;
  const double arrow = (is_both ? 0.4 : 0.52) * cell;

  if (letter == '\0') {
    uc_trace_stairs (cr, stairs, centre, 0.9 * cell);
    cairo_fill (cr);
    return;
  }
  uc_trace_stairs (cr, stairs & UC_STAIRS_UP, (UcPoint){ centre.x, centre.y - reach }, arrow);
  uc_trace_stairs (cr, stairs & UC_STAIRS_DOWN, (UcPoint){ centre.x, centre.y + reach }, arrow);
  cairo_fill (cr);
  draw_letter (cr, layout, letter, (UcPoint){ centre.x, centre.y + shift * cell },
               (is_both ? 0.52 : 0.62) * cell);
}

static void
fill_square (cairo_t *cr, UcColor color, UcPoint centre, double side)
{
  cairo_rectangle (cr, centre.x - side / 2, centre.y - side / 2, side, side);
  uc_set_color (cr, color, 1);
  cairo_fill (cr);
}

void
uc_draw_paper_climb (cairo_t *cr, const UcPalette *palette, PangoLayout *layout, UcStairs stairs,
                     char letter, UcPoint centre, double cell)
{
  fill_square (cr, palette->route, centre, cell);
  uc_set_color (cr, palette->ink, 1);
  uc_draw_paper_stairs (cr, layout, stairs, letter, centre, cell);
}

static void
draw_ground (const UcLevelView *view)
{
  const UcArea area = view->visible;
  const double cell = view->cell;
  UcColor colors[UC_N_SHADES];

  uc_shades_get_colors (view->scene, view->scene->palette->floor, cell, colors);
  for (UcShade shade = UC_SHADE_START_SIDE; shade <= UC_SHADE_EXIT_SIDE; shade++) {
    uc_trace_shade (view, shade, shade);
    uc_set_color (view->cr, colors[shade], 0.6);
    cairo_fill (view->cr);
  }

  for (int row = 1; row < area.rows; row++)
    cairo_rectangle (view->cr, 0, row * cell - 0.3, area.columns * cell, 0.6);
  for (int column = 1; column < area.columns; column++)
    cairo_rectangle (view->cr, column * cell - 0.3, 0, 0.6, area.rows * cell);
  uc_set_color (view->cr, uc_color_mix (view->scene->palette->lines, 0xffffff, 40), 1);
  cairo_fill (view->cr);

  /* The stroke closes the hairlines that viewers show between two rows. */
  uc_trace_shade (view, UC_SHADE_ROCK, UC_SHADE_ROCK);
  uc_set_color (view->cr, UC_PAPER_ROCK, 1);
  cairo_fill_preserve (view->cr);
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
draw_walls (const UcLevelView *view)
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

static gboolean
has_numbers (const UcScene *scene)
{
  return scene->replay != NULL || scene->is_exercise;
}

/* Draws the route's line, and notes in @climbs the stairs that it takes. */
static void
draw_route (const UcLevelView *view, guint8 *climbs)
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
    climbs[end.row * view->visible.columns + end.column] |=
      (level < MAX (run.from.level, end.level) ? UC_STAIRS_UP : 0) |
      (level > MIN (run.from.level, end.level) ? UC_STAIRS_DOWN : 0);
  }
  uc_set_color (view->cr, has_numbers (view->scene) ? UC_PAPER_BAND : view->scene->palette->route,
                1);
  cairo_set_line_width (view->cr, (has_numbers (view->scene) ? 0.62 : 0.28) * view->cell);
  cairo_stroke (view->cr);
}

/* In the corners, since the middle of the cell is for its number. */
static void
draw_small_signs (const UcLevelView *view, UcCell cell)
{
  const UcPoint centre = uc_level_view_locate (view, cell);
  const double size = UC_CORNER_SIGN_SHARE * view->cell;
  const double shift = (view->cell - size) / 2;
  UcMarker marker;

  uc_set_color (view->cr, view->scene->palette->opening, 1);
  uc_trace_stairs (view->cr, uc_dungeon_get_stairs (view->scene->dungeon, cell),
                   (UcPoint){ centre.x + shift, centre.y - shift }, size);
  cairo_fill (view->cr);
  if (uc_dungeon_find_marker (view->scene->dungeon, cell, &marker))
    uc_draw_marker (view->cr, view->scene->palette, marker, centre.x - shift, centre.y + shift,
                    size);
}

static void
draw_signs (const UcLevelView *view, PangoLayout *layout, UcCell cell, UcStairs climb)
{
  const UcScene *scene = view->scene;
  const UcStairs stairs = uc_dungeon_get_stairs (scene->dungeon, cell);
  const UcPoint centre = uc_level_view_locate (view, cell);
  UcMarker marker;
  const gboolean has_marker = uc_dungeon_find_marker (scene->dungeon, cell, &marker);
  /* An answer shows the stairs that it takes. The others would only hide its line. */
  const gboolean has_stairs =
    (scene->route != NULL && scene->trap == NULL ? climb : stairs) != UC_STAIRS_NONE;
  const double size = (has_marker && has_stairs ? SHARED_SIZE : 1) * view->cell;
  const double shift = has_marker && has_stairs ? SHARED_SHIFT * view->cell : 0;
  const UcPoint place = { centre.x + 1.2 * shift, centre.y - 0.8 * shift };
  const char letter = has_stairs && uc_scene_shows_letters (scene, view->cell)
                        ? uc_stair_letters_get (scene->letters, cell)
                        : '\0';

  uc_set_color (view->cr, scene->palette->opening, 1);
  if (climb != UC_STAIRS_NONE)
    uc_draw_paper_climb (view->cr, scene->palette, layout, climb, letter, place, size);
  else if (has_stairs)
    uc_draw_paper_stairs (view->cr, layout, stairs, letter, place, size);
  if (has_marker)
    uc_draw_marker (view->cr, scene->palette, marker, centre.x - shift, centre.y + shift,
                    0.95 * size);
}

void
uc_draw_paper_level (cairo_t *cr, const UcScene *scene, PangoLayout *layout, int level, double cell)
{
  const UcSize size = uc_dungeon_get_size (scene->dungeon);
  const UcLevelView view = { cr, scene, cell, { { level }, size.rows, size.columns } };
  g_autofree guint8 *climbs = g_malloc0_n (size.rows, size.columns);

  cairo_save (cr);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_SQUARE);
  draw_ground (&view);
  if (scene->route != NULL)
    draw_route (&view, climbs);
  uc_draw_shade_signs (&view);
  draw_walls (&view);
  if (scene->shortest != NULL)
    uc_draw_shortest_beside (&view);
  uc_draw_highlights (&view);
  for (int i = 0; i < size.rows * size.columns; i++) {
    const UcCell place = { level, i / size.columns, i % size.columns };

    if (has_numbers (scene))
      draw_small_signs (&view, place);
    else
      draw_signs (&view, layout, place, climbs[i]);
  }
  cairo_restore (cr);
}
