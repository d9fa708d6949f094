#include "uc-draw-3d-shafts.h"

#define MIN_CELL 4.0

enum { MAX_LINES_PER_LEVEL = 48, MAX_PACKED_LINES = 150, MAX_WORKSHEET_SHAFTS = 1000 };

/* Stops soon after @limit are found. */
static void
find_above (const UcScene *scene, int level, guint limit, GArray *shafts)
{
  const UcSize size = uc_dungeon_get_size (scene->dungeon);
  const int n_words = uc_bits_count_words (size.columns);
  const UcBits *lower = uc_dungeon_get_row (scene->dungeon, level, 0);
  const UcBits *upper = uc_dungeon_get_row (scene->dungeon, level + 1, 0);

  for (int i = 0; i < size.rows * n_words && shafts->len <= limit; i++) {
    for (UcBits both = lower[i] & upper[i]; both != 0; both &= both - 1) {
      const UcCell cell = { level, i / n_words, i % n_words * UC_WORD_BITS + __builtin_ctz (both) };

      if (uc_scene_shows_cell (scene, cell) ||
          uc_scene_shows_cell (scene, uc_cell_move (cell, UC_UP, 1)))
        g_array_append_val (shafts, cell);
    }
  }
}

GArray *
uc_find_3d_shafts (const UcStackDrawing *drawing)
{
  const UcProjection *projection = drawing->projection;
  /* A worksheet has no route to hide, and cannot be solved without its shafts. */
  const gboolean is_worksheet =
    drawing->current_level < 0 && drawing->scene->route == NULL && !projection->is_packed;
  GArray *shafts = g_array_new (FALSE, FALSE, sizeof (UcCell));

  if (projection->cell < MIN_CELL || projection->stride > 1)
    return shafts;
  for (int level = 0; level < MIN (projection->top_level + 1, projection->size.levels - 1);
       level++) {
    const guint before = shafts->len;
    const guint limit = projection->is_packed ? MAX_PACKED_LINES
                        : is_worksheet        ? before + MAX_WORKSHEET_SHAFTS
                                              : before + MAX_LINES_PER_LEVEL;

    find_above (drawing->scene, level, limit, shafts);
    if (shafts->len > limit && projection->is_packed)
      return g_array_set_size (shafts, 0);
    if (shafts->len > limit)
      g_array_set_size (shafts, before);
  }
  return shafts;
}

void
uc_draw_3d_shaft_lines (const UcStackDrawing *drawing, const GArray *shafts, int level)
{
  cairo_t *cr = drawing->cr;
  int n_lines = 0;

  for (guint i = 0; i < shafts->len; i++) {
    const UcCell cell = g_array_index (shafts, UcCell, i);

    if (cell.level != level - 1)
      continue;
    cairo_new_sub_path (cr);
    uc_projection_line_to (drawing->projection, cr, cell);
    uc_projection_line_to (drawing->projection, cr, uc_cell_move (cell, UC_UP, 1));
    n_lines++;
  }
  if (n_lines > MAX_LINES_PER_LEVEL)
    cairo_new_path (cr);
  cairo_save (cr);
  uc_set_color (cr, drawing->scene->palette->text, 0.7);
  cairo_set_dash (cr, (double[]){ 5, 4 }, 2, 0);
  cairo_set_line_width (cr, 1.2);
  cairo_stroke (cr);
  cairo_restore (cr);
}

static void
draw_ends (const UcStackDrawing *drawing, const GArray *shafts, int level, gboolean is_upper)
{
  const UcProjection *projection = drawing->projection;
  cairo_t *cr = drawing->cr;

  for (guint i = 0; i < shafts->len; i++) {
    const UcCell cell = uc_cell_move (g_array_index (shafts, UcCell, i), UC_UP, is_upper);
    const UcPoint centre = uc_projection_locate (projection, cell);

    if (cell.level != level || uc_stack_drawing_shade (drawing, cell) == UC_SHADE_ROCK)
      continue;
    cairo_save (cr);
    cairo_translate (cr, centre.x, centre.y);
    cairo_scale (cr, 1, sin (projection->pitch));
    cairo_new_sub_path (cr);
    /* The lower end is the larger, so that it shows as a rim where a cell has both. */
    cairo_arc (cr, 0, 0, (is_upper ? 0.22 : 0.3) * projection->cell, 0, 2 * G_PI);
    cairo_restore (cr);
  }
  uc_set_color (cr, drawing->scene->palette->shadow, is_upper ? 0.72 : 0.24);
  cairo_fill (cr);
}

void
uc_draw_3d_shaft_ends (const UcStackDrawing *drawing, const GArray *shafts, int level)
{
  /* A replay has numbers in their place, and a game has arrows on the player's level. */
  if (drawing->scene->replay != NULL ||
      (drawing->scene->game != NULL && level == drawing->current_level))
    return;
  draw_ends (drawing, shafts, level, FALSE);
  draw_ends (drawing, shafts, level, TRUE);
}
