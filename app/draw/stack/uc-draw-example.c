#include "uc-draw-example.h"

#include "uc-draw-overview.h"
#include "uc-draw-text.h"

#include <glib/gi18n-lib.h>

#define TITLE_HEIGHT 24.0
#define PANEL_GAP 8.0
#define MIN_TITLED_PANEL 90.0
#define PANEL_SHAPE 1.3 /* Width to height. */
#define MAX_COLUMN_HEIGHT 900.0
#define MAX_COLUMN_PANEL 420.0
#define MAX_COLUMN_CELL 40.0
#define MIN_PAIRED_CELL 26.0
#define MIN_PAIRED_WIDTH 600.0

enum { MAX_SPACED_PANELS = 9 };

UcColor
uc_verdict_get_color (UcVerdict verdict)
{
  static const UcColor colors[] = {
    [UC_VERDICT_AC] = 0x1c7f45,  [UC_VERDICT_WA] = 0xc01c28, [UC_VERDICT_TLE] = 0xb85c00,
    [UC_VERDICT_MLE] = 0x1c66c0, [UC_VERDICT_RE] = 0x9141ac, [UC_VERDICT_OLE] = 0x0f7b84,
    [UC_VERDICT_CE] = 0x6b6770,
  };

  return colors[verdict];
}

/* A sign for no entry, on the way into the cell. */
static void
draw_missing_move (cairo_t *cr, const UcLevelLayout *levels, UcPoint corner, UcRun move)
{
  const UcBox box = uc_level_layout_locate_area (levels, (UcArea){ uc_run_get_end (move), 1, 1 });
  const UcCell back = uc_direction_is_vertical (move.direction)
                        ? (UcCell){ 0, -1, -1 }
                        : uc_cell_move ((UcCell){ 0 }, move.direction, -1);
  const double reach = uc_direction_is_vertical (move.direction) ? 0.32 : 0.5;
  const double radius = fmax (5, 0.19 * levels->cell);

  cairo_save (cr);
  cairo_translate (cr, corner.x + box.corner.x + (0.5 + reach * back.column) * box.size.x,
                   corner.y + box.corner.y + (0.5 + reach * back.row) * box.size.y);
  cairo_new_sub_path (cr);
  cairo_arc (cr, 0, 0, radius, 0, 2 * G_PI);
  uc_set_color (cr, uc_verdict_get_color (UC_VERDICT_WA), 1);
  cairo_fill_preserve (cr);
  uc_set_color (cr, 0xffffff, 1);
  cairo_set_line_width (cr, 1.5);
  cairo_stroke (cr);
  cairo_rectangle (cr, -0.62 * radius, -0.17 * radius, 1.24 * radius, 0.34 * radius);
  cairo_fill (cr);
  cairo_restore (cr);
}

/* In what the problem's answer counts. Free it. */
static char *
describe_length (const UcProblem *problem, int moves)
{
  if (moves == UC_TRAPPED)
    return g_strdup (_ ("no way out"));
  if (problem->counts_cells)
    return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%d cell", "%d cells", moves + 1),
                            moves + 1);
  return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%d move", "%d moves", moves), moves);
}

static char *
describe_route (const char *name, const UcReason *reason, const UcRoute *route)
{
  g_autofree char *answer = describe_length (
    reason->example->test->problem, uc_solution_get_minutes (uc_route_get_solution (route)));

  return g_strdup_printf (_ ("%s: %s"), name, answer);
}

static char *
make_title (const UcReason *reason, guint index, gboolean fails)
{
  if (reason->routes->len > 1)
    return g_strdup_printf (fails ? _ ("Dungeon %u, where it fails") : _ ("Dungeon %u"), index + 1);
  return fails ? describe_route (_ ("The program"), reason, reason->own.route)
               : describe_route (_ ("The right answer"), reason, reason->routes->pdata[0]);
}

static void
draw_panel (cairo_t *cr, const UcReason *reason, guint panel, UcScene scene, PangoLayout *layout,
            UcPoint room)
{
  const gboolean is_own = panel == reason->routes->len;
  const guint index = is_own ? 0 : panel;
  const guint wrong =
    reason->example->number > 0 ? (guint) reason->example->number : reason->routes->len;
  const gboolean fails = is_own || (reason->routes->len > 1 && index + 1 == wrong);
  g_autofree char *title = make_title (reason, index, fails);
  UcTextStyle style = { 0.9, TRUE, { 0.5, 0.5 } };
  UcLevelLayout levels;
  UcPoint corner;

  scene.dungeon = reason->example->test->dungeons->pdata[index];
  scene.route = is_own ? reason->own.route : reason->routes->pdata[index];
  scene.unreachable = is_own ? reason->own.unreached : NULL;
  scene.lattice = UC_LATTICE_OF_BLOCKS;
  cairo_rectangle (cr, 0, 0, room.x, room.y);
  uc_set_color (cr, fails ? uc_verdict_get_color (UC_VERDICT_WA) : scene.palette->text,
                fails ? 0.14 : 0.05);
  cairo_fill (cr);
  if (fmin (room.x, room.y) < MIN_TITLED_PANEL) {
    uc_draw_overview (cr, &scene, room);
    return;
  }
  uc_set_color (cr, scene.palette->text, 1);
  style.scale *= CLAMP ((room.x - 10) / uc_lay_out_text (layout, title, style).x, 0.75, 1);
  uc_draw_text_in (cr, layout, title, (UcPoint){ room.x / 2, TITLE_HEIGHT / 2 + 2 }, style,
                   (UcTextBox){ room.x - 4, 1 });
  cairo_translate (cr, 0, TITLE_HEIGHT);
  levels =
    uc_draw_captioned (cr, &scene, layout, (UcPoint){ room.x, room.y - TITLE_HEIGHT - 4 }, &corner);
  if (is_own && reason->own.missing_move.length > 0 && levels.cell > 0)
    draw_missing_move (cr, &levels, corner, reason->own.missing_move);
}

static int
count_panels (const UcReason *reason)
{
  return (int) reason->routes->len + (reason->own.route != NULL);
}

static double
get_gap (const UcReason *reason)
{
  return count_panels (reason) > MAX_SPACED_PANELS ? 1 : PANEL_GAP;
}

static void
draw_panels (cairo_t *cr, const UcReason *reason, UcScene scene, PangoLayout *layout, int across,
             UcPoint pitch)
{
  for (int i = 0; i < count_panels (reason); i++) {
    const int row = i / across;

    cairo_save (cr);
    cairo_translate (cr, i % across * pitch.x, row * pitch.y);
    draw_panel (
      cr, reason, i, scene, layout,
      (UcPoint){ fmax (pitch.x - get_gap (reason), 1), fmax (pitch.y - get_gap (reason), 1) });
    cairo_restore (cr);
  }
}

void
uc_draw_example (cairo_t *cr, const UcReason *reason, UcScene scene, PangoLayout *layout,
                 UcPoint room)
{
  const int n_panels = count_panels (reason);
  const double gap = get_gap (reason);
  UcPoint best = { 0 };
  int across = 1;

  for (int columns = 1; columns <= n_panels; columns++) {
    const int rows = (n_panels + columns - 1) / columns;
    const UcPoint pitch = { floor ((room.x + gap) / columns), floor ((room.y + gap) / rows) };

    if (fmin (pitch.x, PANEL_SHAPE * pitch.y) > fmin (best.x, PANEL_SHAPE * best.y)) {
      best = pitch;
      across = columns;
    }
  }
  draw_panels (cr, reason, scene, layout, across, best);
}

/* The height of the tallest panel at @width. It lowers @cell to the smallest that any has. */
static double
measure_panels (const UcReason *reason, double width, double *cell)
{
  const GPtrArray *dungeons = reason->example->test->dungeons;
  double height = MIN_TITLED_PANEL;

  for (guint i = 0; i < dungeons->len && i < MAX_SPACED_PANELS; i++) {
    UcLevelLayout levels =
      uc_level_layout_of_all (uc_dungeon_get_size (dungeons->pdata[i]), UC_LATTICE_OF_BLOCKS);
    double room = MIN_TITLED_PANEL - TITLE_HEIGHT;

    while (uc_level_layout_fit_whole (&levels, (UcPoint){ width - 2 * PANEL_GAP, room }) <
             MAX_COLUMN_CELL &&
           room < MAX_COLUMN_PANEL)
      room += PANEL_GAP;
    *cell = fmin (*cell, levels.cell);
    height = fmax (height, (levels.cell > 0 ? uc_level_layout_get_extent (&levels).y : room) +
                             TITLE_HEIGHT + 2 * PANEL_GAP);
  }
  return ceil (height);
}

double
uc_draw_example_down (cairo_t *cr, const UcReason *reason, UcScene scene, PangoLayout *layout,
                      double width)
{
  const int n_panels = count_panels (reason);
  const double gap = get_gap (reason);
  double cell = G_MAXDOUBLE;
  const double paired = measure_panels (reason, (width - gap) / 2, &cell);
  const int across = n_panels > 1 && (cell >= MIN_PAIRED_CELL || width >= MIN_PAIRED_WIDTH) ? 2 : 1;
  const int n_rows = (n_panels + across - 1) / across;
  const UcPoint pitch = { floor ((width + gap) / across),
                          (across > 1 ? paired : measure_panels (reason, width, &cell)) + gap };
  const double height = n_rows * pitch.y - gap;

  if (cr != NULL && height > MAX_COLUMN_HEIGHT)
    uc_draw_example (cr, reason, scene, layout, (UcPoint){ width, MAX_COLUMN_HEIGHT });
  else if (cr != NULL)
    draw_panels (cr, reason, scene, layout, across, pitch);
  return fmin (height, MAX_COLUMN_HEIGHT);
}
