#include "uc-draw-overview.h"

#include "uc-difference.h"
#include "uc-draw-level.h"
#include "uc-draw-marks.h"
#include "uc-draw-stack.h"
#include "uc-draw-text.h"
#include "uc-level-layout.h"

#include <glib/gi18n-lib.h>

#define MAX_CELL 36.0
#define MIN_OVERVIEW_CELL 2.0
#define MIN_COMPARED_CELL 4.0
#define MIN_MARK 3.0
#define MIN_MARKER 12.0

enum { MIN_STACKED_LEVELS = 5, MAX_COMPARED_LEVELS = 36 };

/* Equal tiles in rows, of which the last is centred. */
typedef struct {
  int n_tiles;
  UcPoint gap;
  UcPoint least; /* The smallest size of a tile, for the sake of its caption. */
  int across;
  double cell;
} Tiling;

static int
count_lines (const Tiling *tiling)
{
  return (tiling->n_tiles + tiling->across - 1) / tiling->across;
}

static void
fit_tiles (Tiling *tiling, const UcScene *scene, UcPoint room)
{
  const UcSize size = uc_dungeon_get_size (scene->dungeon);
  Tiling trial = *tiling;

  tiling->across = 1;
  tiling->cell = 0;
  for (trial.across = 1; trial.across <= trial.n_tiles; trial.across++) {
    const double width = (room.x + trial.gap.x) / trial.across - trial.gap.x;
    const double height = (room.y + trial.gap.y) / count_lines (&trial) - trial.gap.y;

    trial.cell = fmin (uc_fit_level (scene->lattice, size, (UcPoint){ width, height }), MAX_CELL);
    /* Whole pixels keep the cells equal, but would shrink the smallest too much. */
    if (trial.cell * scene->pixel_scale >= 2)
      trial.cell = floor (trial.cell * scene->pixel_scale) / scene->pixel_scale;
    if (trial.cell >= tiling->cell && width >= trial.least.x)
      *tiling = trial;
  }
}

static void
move_to_tile (cairo_t *cr, const UcScene *scene, const Tiling *tiling, int index, UcPoint room)
{
  const UcPoint level =
    uc_measure_level (scene->lattice, uc_dungeon_get_size (scene->dungeon), tiling->cell);
  const UcPoint pitch = { fmax (level.x, tiling->least.x) + tiling->gap.x,
                          level.y + tiling->gap.y };
  const div_t place = div (index, tiling->across);
  const int n_in_line = MIN (tiling->across, tiling->n_tiles - place.quot * tiling->across);

  cairo_translate (
    cr,
    uc_scene_snap (scene, (room.x + tiling->gap.x - n_in_line * pitch.x) / 2 + place.rem * pitch.x),
    uc_scene_snap (scene, (room.y + tiling->gap.y - count_lines (tiling) * pitch.y) / 2 +
                            place.quot * pitch.y));
}

static void
draw_tile (cairo_t *cr, const UcScene *scene, int level, double cell)
{
  const UcPoint size =
    uc_measure_level (scene->lattice, uc_dungeon_get_size (scene->dungeon), cell);

  uc_set_color (cr, scene->palette->lines, fmin (1, 2 * scene->palette->line_alpha));
  cairo_rectangle (cr, -1, -1, round (size.x) + 2, round (size.y) + 2);
  cairo_fill (cr);
  uc_draw_level (cr, scene, level, cell);
}

void
uc_draw_overview (cairo_t *cr, const UcScene *scene, UcPoint room)
{
  const UcSize size = uc_dungeon_get_size (scene->dungeon);
  const double gap = size.levels <= MIN_STACKED_LEVELS ? 6 : 4;
  const UcProjection projection = uc_projection_fill (size, room);
  const int stride = uc_lattice_get_stride (scene->lattice, UC_UP);
  Tiling tiling = { uc_lattice_count_squares (scene->lattice, size).levels, { gap, gap } };

  fit_tiles (&tiling, scene, room);
  if (size.levels >= MIN_STACKED_LEVELS && tiling.cell < MIN_OVERVIEW_CELL &&
      1.2 * tiling.cell < projection.cell) {
    uc_draw_bare_stack (cr, scene, &projection);
    return;
  }
  for (int level = 0; level < size.levels; level += stride) {
    cairo_save (cr);
    move_to_tile (cr, scene, &tiling, level / stride, room);
    draw_tile (cr, scene, level, tiling.cell);
    cairo_restore (cr);
  }
  for (UcMarker marker = UC_START; marker <= UC_EXIT && tiling.cell < MIN_MARKER; marker++) {
    const UcCell cell = uc_dungeon_get_marker (scene->dungeon, marker);
    const UcPoint centre = uc_locate_centre (scene->lattice, cell, tiling.cell);

    cairo_save (cr);
    move_to_tile (cr, scene, &tiling, cell.level / stride, room);
    uc_draw_marker (cr, scene->palette, marker, centre.x, centre.y, MIN_MARKER);
    cairo_restore (cr);
  }
}

/* Small cells get a solid mark. Larger ones get a frame, through which the cell still shows. */
static void
mark_differences (cairo_t *cr, const UcScene *scene, const UcDungeon *other, int level, double cell)
{
  const UcSize size = uc_dungeon_get_size (scene->dungeon);
  const double grown = fmax (MIN_MARK - cell, 0) / 2;
  const double frame = cell < 8 ? 0 : fmax (2, round (cell / 7));
  UcBits bits[UC_MAX_SIDE / UC_WORD_BITS] = { 0 };

  uc_set_color (cr, scene->palette->difference, 1);
  cairo_set_fill_rule (cr, CAIRO_FILL_RULE_EVEN_ODD);
  for (int row = 0; row < size.rows; row++) {
    uc_difference_find_in_row (scene->dungeon, other, level, row, bits);
    for (int column = 0; (column = uc_bits_find (bits, column, size.columns, TRUE)) < size.columns;
         column++) {
      cairo_rectangle (cr, uc_scene_snap (scene, column * cell - grown),
                       uc_scene_snap (scene, row * cell - grown), fmax (cell, MIN_MARK),
                       fmax (cell, MIN_MARK));
      if (frame > 0)
        cairo_rectangle (cr, column * cell + frame, row * cell + frame, cell - 2 * frame,
                         cell - 2 * frame);
      cairo_fill (cr);
    }
  }
}

/* Sets @levels to those to show, and @tiling to their layout. */
static void
choose_levels (const UcScene *scene, const UcDungeon *other, UcPoint room, GArray *levels,
               Tiling *tiling)
{
  const int n_levels = uc_dungeon_get_size (scene->dungeon).levels;
  gboolean shows_all;

  tiling->n_tiles = n_levels;
  fit_tiles (tiling, scene, room);
  shows_all = tiling->cell >= MIN_COMPARED_CELL;
  for (int level = 0; level < n_levels && (shows_all || levels->len < MAX_COMPARED_LEVELS); level++)
    if (shows_all || uc_difference_count_on_level (scene->dungeon, other, level) > 0)
      g_array_append_val (levels, level);
  if (levels->len == 0)
    g_array_append_vals (levels, &(int){ uc_dungeon_get_marker (scene->dungeon, UC_START).level },
                         1);

  for (tiling->n_tiles = (int) levels->len;; tiling->n_tiles--) {
    fit_tiles (tiling, scene, room);
    if (tiling->n_tiles == 1 || tiling->cell >= 2)
      return;
  }
}

void
uc_draw_comparison (cairo_t *cr, const UcScene *scene, const UcDungeon *other, PangoLayout *layout,
                    UcPoint room)
{
  const UcPoint inner = { room.x, room.y - UC_CAPTION_HEIGHT };
  g_autoptr (GArray) levels = g_array_new (FALSE, FALSE, sizeof (int));
  Tiling tiling = { .gap = { 14, UC_CAPTION_HEIGHT + 6 }, .least = { 66 } };

  choose_levels (scene, other, inner, levels, &tiling);
  for (int i = 0; i < tiling.n_tiles; i++) {
    const int level = g_array_index (levels, int, i);
    g_autofree char *caption = g_strdup_printf (_ ("Level %d"), level + 1);

    cairo_save (cr);
    cairo_translate (cr, 0, UC_CAPTION_HEIGHT);
    move_to_tile (cr, scene, &tiling, i, inner);
    uc_set_color (cr, scene->palette->text, 1);
    uc_draw_text (cr, layout, caption, (UcPoint){ 0, -3 }, (UcTextStyle){ 0.85, FALSE, { 0, 1 } });
    draw_tile (cr, scene, level, tiling.cell);
    mark_differences (cr, scene, other, level, tiling.cell);
    cairo_restore (cr);
  }
}

UcLevelLayout
uc_draw_captioned (cairo_t *cr, const UcScene *scene, PangoLayout *layout, UcPoint room,
                   UcPoint *corner)
{
  enum { MAX_LEVELS_SIDE_BY_SIDE = 9, MARGIN = 8 };
  UcLevelLayout levels =
    uc_level_layout_of_all (uc_dungeon_get_size (scene->dungeon), scene->lattice);

  cairo_save (cr);
  if (levels.n_levels <= MAX_LEVELS_SIDE_BY_SIDE &&
      uc_level_layout_fit_whole (&levels, (UcPoint){ room.x - MARGIN, room.y - MARGIN }) > 0) {
    const UcPoint extent = uc_level_layout_get_extent (&levels);

    *corner = (UcPoint){ round ((room.x - extent.x) / 2), round ((room.y - extent.y) / 2) };
    cairo_translate (cr, corner->x, corner->y);
    uc_level_layout_draw (&levels, cr, scene, layout, -1);
  } else {
    const UcProjection projection = uc_projection_lay_out (levels.size, UC_CAMERA_DEFAULT, room);

    uc_draw_stack (cr, scene, &projection, layout, -1, -1);
  }
  cairo_restore (cr);
  return levels;
}
