#include "uc-queue-table.h"

#include "uc-frontier.h"
#include "uc-replay-text.h"

#include <glib/gi18n-lib.h>

#define CAPTION_HEIGHT 20.0
#define BOX_HEIGHT 31.0
#define FLAT_BOX_WIDTH 53.0
#define BOX_WIDTH 66.0

/* Whoever has got so far has understood it. */
enum { MOST_BOXES = 60 };

/* It stops one past the most. */
static int
count_floor (const UcDungeon *dungeon)
{
  const UcSize size = uc_dungeon_get_size (dungeon);
  int count = 0;

  for (int i = 0; i < uc_size_count_cells (size) && count <= MOST_BOXES; i++)
    count += uc_dungeon_is_floor (dungeon, uc_size_cell_at (size, i));
  return count;
}

static int
count_across (const UcDungeon *dungeon, double width)
{
  return (int) (width / (uc_dungeon_get_size (dungeon).levels > 1 ? BOX_WIDTH : FLAT_BOX_WIDTH));
}

double
uc_queue_table_measure (const UcDungeon *dungeon, double width)
{
  const int n_boxes = MIN (count_floor (dungeon), MOST_BOXES);

  return CAPTION_HEIGHT + BOX_HEIGHT * ceil ((double) n_boxes / count_across (dungeon, width));
}

static void
draw_caption (cairo_t *cr, PangoLayout *layout, const UcDungeon *dungeon, UcBox box)
{
  const char *form =
    uc_dungeon_get_size (dungeon).levels > 1 ? _ ("(level, row, column)") : _ ("(row, column)");
  g_autofree char *caption =
    count_floor (dungeon) > MOST_BOXES
      /* Translators: %s is how a cell is written, such as "(row, column)". */
      ? g_strdup_printf (_ ("The first %d cells of the queue, as %s"), MOST_BOXES, form)
      : g_strdup_printf (_ ("The queue, as %s"), form);

  uc_draw_text_in (cr, layout, caption, box.corner, (UcTextStyle){ 0.85 },
                   (UcTextBox){ box.size.x, 1 });
}

void
uc_queue_table_draw (cairo_t *cr, PangoLayout *layout, const UcDungeon *dungeon,
                     const UcDistances *key, UcBox box)
{
  const int n_boxes = MIN (count_floor (dungeon), MOST_BOXES);
  const int across = count_across (dungeon, box.size.x);
  const double width = box.size.x / across;

  draw_caption (cr, layout, dungeon, box);
  cairo_set_line_width (cr, 0.6);
  for (int i = 0; i < n_boxes; i++) {
    const div_t place = div (i, across);
    const UcPoint corner = { box.corner.x + place.rem * width,
                             box.corner.y + CAPTION_HEIGHT + place.quot * BOX_HEIGHT };
    g_autofree char *number = g_strdup_printf ("%d", i);
    g_autofree char *name = NULL;

    cairo_rectangle (cr, corner.x, corner.y, width, BOX_HEIGHT);
    cairo_stroke (cr);
    uc_draw_text (cr, layout, number, (UcPoint){ corner.x + 2, corner.y + 1 },
                  (UcTextStyle){ 0.55 });
    if (i > 0 && (key == NULL || i >= (int) key->order->len))
      continue;
    name = uc_replay_name_cell (uc_dungeon_get_size (dungeon),
                                i > 0 ? uc_frontier_get (key->order, i)
                                      : uc_dungeon_get_marker (dungeon, UC_START));
    uc_draw_text (cr, layout, name, (UcPoint){ corner.x + width / 2, corner.y + 0.62 * BOX_HEIGHT },
                  (UcTextStyle){
                    fmin (0.9, 0.92 * width / uc_lay_out_text (layout, name, (UcTextStyle){ 1 }).x),
                    FALSE,
                    { 0.5, 0.5 } });
  }
}
