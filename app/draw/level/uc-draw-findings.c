#include "uc-draw-findings.h"

#include "uc-draw-marks.h"

#define MIN_FONT_SIZE 6.0
#define MIN_CELL_FOR_THOUSANDS 40.0
#define DIGIT_WIDTH 0.66 /* As a share of the font's size. */

/* As shares of the cell. */
static const double sign_heights[UC_N_SHADES] = {
  [UC_SHADE_EXIT_SIDE] = 0.16,
  [UC_SHADE_UNREACHABLE] = 0.1,
  [UC_SHADE_DEAD_END] = 0.28,
  [UC_SHADE_LOOP] = 0.3,
};

/* The distance, or how often the cell was entered if that can be more than once. With cairo's own
 * text, since laying out thousands of numbers with Pango takes several frames. */
static void
write_number (const UcLevelView *view, UcCell cell, const UcVisit *visit, UcColor color)
{
  /* S or E may have the south-west corner. */
  const double shift =
    uc_dungeon_find_marker (view->scene->dungeon, cell, NULL) ? 0.1 * view->cell : 0;
  const UcPoint centre = uc_level_view_locate (view, cell);
  const gboolean counts = uc_method_repeats (uc_replay_get_method (view->scene->replay));
  char text[16];
  const gboolean is_rounded = visit->n_entries >= 1000 && view->cell < MIN_CELL_FOR_THOUSANDS;
  const int length = counts ? g_snprintf (text, sizeof text, is_rounded ? "×%dk" : "×%d",
                                          visit->n_entries / (is_rounded ? 1000 : 1)) -
                                1
                            : g_snprintf (text, sizeof text, "%d", visit->distance);
  const double size =
    floor ((view->cell - 2 * shift) * fmin (view->scene->is_exercise || counts ? 0.46 : 0.56,
                                            (counts ? 0.76 : 0.88) / (DIGIT_WIDTH * length)));
  cairo_text_extents_t extents;

  if (size < MIN_FONT_SIZE)
    return;
  cairo_set_font_size (view->cr, size);
  cairo_text_extents (view->cr, text, &extents);
  cairo_move_to (view->cr, round (centre.x + shift - extents.x_advance / 2),
                 round (centre.y - 1.3 * shift + 0.36 * size));
  uc_set_color (view->cr, color, 1);
  cairo_show_text (view->cr, text);
  cairo_new_path (view->cr);
}

/* Each frontier has the shape of its marker. */
static void
draw_visit (const UcLevelView *view, UcCell cell, UcShade shade)
{
  const UcPalette *palette = view->scene->palette;
  const UcPoint centre = uc_level_view_locate (view, cell);
  const double radius = 0.46 * view->cell;
  UcVisit visit;
  UcColor color;

  uc_replay_find_visit (view->scene->replay, &view->scene->moment, cell, &visit);
  color = visit.side == UC_START ? palette->start : palette->exit;
  if (shade < UC_SHADE_START_FRONTIER) {
    write_number (view, cell, &visit,
                  view->scene->is_exercise || visit.n_entries > 1 ? palette->rock
                                                                  : uc_color_mix (color, 0, 55));
    return;
  }

  if (visit.side == UC_START)
    cairo_arc (view->cr, centre.x, centre.y, 1.06 * radius, 0, 2 * G_PI);
  else
    cairo_rectangle (view->cr, centre.x - radius, centre.y - radius, 2 * radius, 2 * radius);
  uc_set_color (view->cr, color, 1);
  cairo_fill (view->cr);
  write_number (view, cell, &visit, palette->ink);
}

/* A dot on E's side, a dash on unreachable floor, a block in a dead end and a frame on a loop. On
 * whole pixels, as there may be thousands. */
static void
add_sign (const UcLevelView *view, UcCell cell, UcShade shade)
{
  const UcPoint centre = uc_level_view_locate (view, cell);
  const double height = round (view->cell * sign_heights[shade]);
  const double width = shade == UC_SHADE_UNREACHABLE ? round (0.4 * view->cell) : height;
  const UcPoint corner = { round (centre.x - width / 2), round (centre.y - height / 2) };

  cairo_rectangle (view->cr, corner.x, corner.y, width, height);
  if (shade == UC_SHADE_LOOP)
    cairo_rectangle (view->cr, corner.x + width - 1, corner.y + 1, 2 - width, height - 2);
}

void
uc_draw_shade_signs (const UcLevelView *view)
{
  const UcArea area = view->visible;

  if (view->cell < UC_MIN_CELL_FOR_SHADE_SIGNS || !uc_scene_has_shades (view->scene))
    return;

  cairo_select_font_face (view->cr, "sans-serif", CAIRO_FONT_SLANT_NORMAL, CAIRO_FONT_WEIGHT_BOLD);
  for (UcCell cell = area.corner; cell.row < area.corner.row + area.rows; cell.row++) {
    for (cell.column = area.corner.column; cell.column < area.corner.column + area.columns;
         cell.column++) {
      const UcShade shade = uc_shade_cell (view->scene, cell);

      if (view->scene->replay != NULL && shade >= UC_SHADE_START_SIDE)
        draw_visit (view, cell, shade);
      else if (sign_heights[shade] > 0 &&
               uc_lattice_get_part (uc_level_view_get_lattice (view), cell) == UC_PART_SQUARE)
        add_sign (view, cell, shade);
    }
  }
  uc_set_color (view->cr, view->scene->palette->rock, 0.45);
  cairo_fill (view->cr);
}

void
uc_draw_route_distance (const UcLevelView *view, UcCell cell)
{
  UcVisit visit;

  if (uc_replay_find_visit (view->scene->replay, &view->scene->moment, cell, &visit))
    write_number (view, cell, &visit, view->scene->palette->ink);
}

static void
draw_meeting (const UcLevelView *view)
{
  const UcScene *scene = view->scene;
  const UcCell cell = uc_replay_get_meeting (scene->replay);
  const UcPoint centre = uc_level_view_locate (view, cell);
  UcVisit visit;

  if (!uc_area_contains (view->visible, cell))
    return;
  uc_draw_meeting (view->cr, scene->palette, centre.x, centre.y, view->cell);
  if (uc_scene_shows_distances (scene, view->cell) &&
      uc_replay_find_visit (scene->replay, &scene->moment, cell, &visit))
    write_number (view, cell, &visit, scene->palette->rock);
}

/* Yellow between dark edges, to show on any ground. */
static void
stroke_highlight (const UcLevelView *view, double width)
{
  uc_set_color (view->cr, view->scene->palette->rock, 1);
  cairo_set_line_width (view->cr, width + 2);
  cairo_stroke_preserve (view->cr);
  uc_set_color (view->cr, view->scene->palette->highlight, 1);
  cairo_set_line_width (view->cr, width);
  cairo_stroke (view->cr);
}

/* A frame on it, and a ring on each neighbour that it has just put in the queue. */
static void
draw_cell_at_hand (const UcLevelView *view)
{
  const UcScene *scene = view->scene;
  const UcMoment before = uc_replay_get_moment (scene->replay, scene->moment.step - 1);
  const UcPoint centre = uc_level_view_locate (view, scene->moment.cell);
  const double side = fmax (view->cell, 8);
  UcVisit visit;
  UcVisit earlier;

  for (UcDirection direction = UC_NORTH;
       direction <= UC_DOWN && view->cell >= UC_MIN_CELL_FOR_SHADE_SIGNS; direction++) {
    const UcCell cell = uc_cell_move (scene->moment.cell, direction, 1);
    const UcPoint place = uc_level_view_locate (view, cell);

    if (uc_area_contains (view->visible, cell) &&
        uc_replay_find_visit (scene->replay, &scene->moment, cell, &visit) &&
        (!uc_replay_find_visit (scene->replay, &before, cell, &earlier) ||
         earlier.n_entries < visit.n_entries)) {
      cairo_new_sub_path (view->cr);
      cairo_arc (view->cr, place.x, place.y, 0.42 * side, 0, 2 * G_PI);
    }
  }
  if (uc_area_contains (view->visible, scene->moment.cell))
    cairo_rectangle (view->cr, centre.x - side / 2, centre.y - side / 2, side, side);
  stroke_highlight (view, CLAMP (0.08 * side, 1.5, 5));
}

void
uc_draw_highlights (const UcLevelView *view)
{
  const UcScene *scene = view->scene;

  for (guint i = 0; scene->trap != NULL && i < scene->trap->rocks->len; i++) {
    UcCell rock = g_array_index (scene->trap->rocks, UcCell, i);
    const UcPoint centre = uc_level_view_locate (view, rock);
    const double room = uc_level_view_measure_sign (view, rock);
    /* A ceiling is marked on the floor below it, in a corner, since the square may have a sign. */
    const int rise = rock.level % uc_lattice_get_stride (uc_level_view_get_lattice (view), UC_UP);
    const double shift = rise > 0 ? 0.28 * room : 0;

    rock.level -= rise;
    if (uc_area_contains (view->visible, rock))
      uc_draw_dig (view->cr, scene->palette, centre.x - shift, centre.y - shift,
                   rise > 0 ? room / 2 : room);
  }
  if (scene->replay != NULL && uc_replay_get_pace (scene->replay) == UC_BY_CELL &&
      scene->moment.phase == UC_PHASE_SEARCHING && scene->moment.event >= UC_EVENT_TAKE)
    draw_cell_at_hand (view);
  if (scene->replay != NULL && uc_replay_get_method (scene->replay) == UC_BIDIRECTIONAL &&
      (scene->moment.phase == UC_PHASE_MET || scene->moment.phase == UC_PHASE_ROUTED))
    draw_meeting (view);
}

void
uc_draw_shortest_beside (const UcLevelView *view)
{
  const UcRoute *route = view->scene->shortest;
  const double shift = view->cell >= UC_MIN_CELL_FOR_SHADE_SIGNS ? 0.43 * view->cell : 0;
  guint n_runs;
  const guint *indices = uc_route_list_runs_on (route, view->visible.corner.level, &n_runs);

  cairo_save (view->cr);
  for (guint i = 0; i < n_runs; i++) {
    const UcRun run = uc_route_get_run (route, indices[i]);
    const UcPoint from = uc_level_view_locate (view, run.from);
    const UcPoint to = uc_level_view_locate (view, uc_run_get_end (run));

    cairo_move_to (view->cr, from.x + shift, from.y + shift);
    cairo_line_to (view->cr, to.x + shift, to.y + shift);
  }
  cairo_set_line_cap (view->cr, CAIRO_LINE_CAP_ROUND);
  uc_set_color (view->cr, view->scene->palette->ink, 1);
  cairo_set_line_width (view->cr, 0.16 * view->cell + 1);
  cairo_stroke_preserve (view->cr);
  uc_set_color (view->cr, view->scene->palette->route, 1);
  cairo_set_line_width (view->cr, 0.11 * view->cell + 0.5);
  cairo_stroke (view->cr);
  cairo_restore (view->cr);
}
