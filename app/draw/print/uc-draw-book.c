#include "uc-draw-book.h"

#include "uc-draw-paper.h"
#include "uc-draw-stack.h"
#include "uc-draw-text.h"
#include "uc-queue-table.h"

#include <glib/gi18n-lib.h>
#include <pango/pangocairo.h>

#define PARAGRAPH_GAP 6.0
#define MIN_WIDTH_FOR_RESULT 600.0
#define NAME_WIDTH 230.0
#define CONTENTS_PITCH 22.0
#define COLUMN_GAP 36.0

enum { MAX_CONTENTS = 24, MAX_PICTURED_FLOORS = 3 };

/* Draws @label, with a line to write on in the place of its underscore. */
static void
draw_blank (cairo_t *cr, PangoLayout *layout, const char *label, double length, UcPoint place,
            UcTextStyle style)
{
  g_auto (GStrv) parts = g_strsplit (label, "_", 2);
  const char *after = parts[1] != NULL ? parts[1] : "";
  const UcPoint size = uc_lay_out_text (layout, parts[0], style);
  const double width = size.x + length + uc_lay_out_text (layout, after, style).x;
  const UcPoint start = { place.x - style.anchor.x * width, place.y };

  style.anchor = (UcPoint){ 0, 1 };
  uc_draw_text (cr, layout, parts[0], start, style);
  uc_draw_text (cr, layout, after, (UcPoint){ start.x + size.x + length, start.y }, style);
  cairo_rectangle (cr, start.x + size.x + 2, start.y - 2, length - 4, 0.7);
  cairo_fill (cr);
}

/* Draws at @pen and moves that down. With a NULL @cr it only measures, as do the two below. */
static void
draw_paragraph (cairo_t *cr, PangoLayout *layout, const char *text, gboolean is_bold, UcPoint *pen,
                double width)
{
  pen->y += PARAGRAPH_GAP + uc_draw_text_in (cr, layout, text, *pen, (UcTextStyle){ 0.95, is_bold },
                                             (UcTextBox){ width, 4 })
                              .y;
}

static double
draw_key (cairo_t *cr, PangoLayout *layout, UcSigns signs, UcPoint corner, double width)
{
  const UcScene scene = { .palette = uc_palette_get_paper (), .is_paper = TRUE };
  double height;

  if (cr == NULL)
    return uc_draw_key (NULL, &scene, signs, layout, width);
  cairo_save (cr);
  cairo_translate (cr, corner.x, corner.y);
  height = uc_draw_key (cr, &scene, signs, layout, width);
  cairo_restore (cr);
  return height;
}

static const char *
get_task (const UcBookLayout *book)
{
  return book->asks_distances
           ? _ ("Search breadth-first from S. Fill in each cell’s distance, and the queue.")
           : _ ("Find the quickest way from S to E.");
}

/* The queue depends on it. */
static char *
describe_order (const UcBookLayout *book)
{
  UcSize size = { 1 };

  for (guint i = 0; i < book->blocks->len; i++)
    size.levels = MAX (size.levels, g_array_index (book->blocks, UcBlock, i).levels.size.levels);
  return uc_order_describe (UC_ORDER_DEFAULT, size);
}

/* The rules in full, for a reader who has never seen such a puzzle. Gives their height. */
static double
draw_rules (cairo_t *cr, const UcBookLayout *book, PangoLayout *layout, UcPoint corner,
            double width)
{
  gboolean has_style[2] = { FALSE };
  gboolean has_stairs = FALSE;
  UcPoint pen = corner;

  for (guint i = 0; i < book->blocks->len; i++) {
    const UcLevelLayout *levels = &g_array_index (book->blocks, UcBlock, i).levels;

    has_style[levels->lattice.has_walls] = TRUE;
    has_stairs |= levels->size.levels > 1;
  }
  draw_paragraph (cr, layout, get_task (book), TRUE, &pen, width);
  if (book->asks_distances)
    draw_paragraph (
      cr, layout,
      _ ("Take the cells out of the queue in turn. Each neighbor that has no distance yet gets one "
         "more than the cell, and joins the queue. Go on past E, until the queue is empty."),
      FALSE, &pen, width);
  if (has_style[TRUE])
    draw_paragraph (cr, layout,
                    _ ("Between thin walls, go from square to square and cross no wall. Each step "
                       "or climb takes two minutes, unless the puzzle says otherwise."),
                    FALSE, &pen, width);
  if (has_style[FALSE])
    draw_paragraph (cr, layout,
                    _ ("Among rock, step north, south, east or west on the white floor. Each step "
                       "or climb takes a minute."),
                    FALSE, &pen, width);
  if (has_stairs)
    draw_paragraph (cr, layout,
                    _ ("Think of a puzzle’s plans as a stack, with number 1 at the bottom. Stairs "
                       "up lead to the same place on the next number, and stairs down on the one "
                       "before. You may walk past them."),
                    FALSE, &pen, width);
  if (book->has_trap)
    draw_paragraph (cr, layout, _ ("Beware: a dungeon may have no way out."), FALSE, &pen, width);
  pen.y += PARAGRAPH_GAP;
  return pen.y - corner.y +
         draw_key (cr, layout, uc_book_layout_find_signs (book, 0, book->first_answer_page - 1),
                   pen, width);
}

static void
draw_number (cairo_t *cr, PangoLayout *layout, int number, UcPoint place, UcPoint anchor)
{
  g_autofree char *digits = g_strdup_printf ("%d", number);

  uc_draw_text (cr, layout, digits, place, (UcTextStyle){ 0.95, FALSE, anchor });
}

/* In two columns of @n_lines each. */
static void
draw_contents (cairo_t *cr, const UcBookLayout *book, PangoLayout *layout, UcPoint corner,
               int n_lines)
{
  const double width = (book->size.x - 2 * corner.x - COLUMN_GAP) / 2;

  for (guint i = 0; i < book->blocks->len; i++) {
    const UcBlock *block = &g_array_index (book->blocks, UcBlock, i);
    const div_t slot = div (block->entry, n_lines);
    const UcPoint place = { corner.x + slot.quot * (width + COLUMN_GAP),
                            corner.y + (slot.rem + 0.5) * CONTENTS_PITCH };

    if (block->is_answer || !block->is_first)
      continue;
    draw_number (cr, layout, block->entry + 1, (UcPoint){ place.x + 18, place.y },
                 (UcPoint){ 1, 0.5 });
    uc_draw_text_in (cr, layout, uc_book_layout_get_entry (book, block)->content->name,
                     (UcPoint){ place.x + 28, place.y }, (UcTextStyle){ 0.95, FALSE, { 0, 0.5 } },
                     (UcTextBox){ width - 60, 1 });
    draw_number (cr, layout, block->page + 1, (UcPoint){ place.x + width, place.y },
                 (UcPoint){ 1, 0.5 });
    cairo_rectangle (cr, place.x, place.y + CONTENTS_PITCH / 2, width, 0.25);
    cairo_fill (cr);
  }
}

/* The first few floors of a maze, tilted and one above the other. */
static void
draw_floors (cairo_t *cr, const UcScene *scene, UcPoint room)
{
  const UcSize size = uc_dungeon_get_size (scene->dungeon);
  const int n_floors =
    MIN (uc_lattice_count_squares (scene->lattice, size).levels, MAX_PICTURED_FLOORS);
  const double cell = 32;
  const UcPoint level = uc_measure_level (scene->lattice, size, cell);
  const double slant = n_floors > 1 ? 0.5 : 0;
  const double squash = n_floors > 1 ? 0.5 : 1;
  const double rise = 1.08 * squash * level.y;
  const UcPoint extent = { level.x + slant * level.y, (n_floors - 1) * rise + squash * level.y };
  const double scale = fmin (fmin (room.x / extent.x, room.y / extent.y), 1.5);

  cairo_translate (cr, (room.x - scale * extent.x) / 2, (room.y - scale * extent.y) / 2);
  cairo_scale (cr, scale, scale);
  for (int i = 0; i < n_floors; i++) {
    cairo_save (cr);
    cairo_transform (
      cr, &(cairo_matrix_t){ 1, 0, -slant, squash, slant * level.y, (n_floors - 1 - i) * rise });
    uc_draw_paper_level (cr, scene, i * uc_lattice_get_stride (scene->lattice, UC_UP), cell);
    cairo_restore (cr);
  }
}

/* The first puzzle with two or three levels shows best how they lie. */
static void
draw_illustration (cairo_t *cr, const UcBookLayout *book, UcBox box)
{
  const UcBlock *chosen = &g_array_index (book->blocks, UcBlock, 0);
  UcProjection projection;
  UcScene scene;

  for (guint i = book->blocks->len; i-- > 0;) {
    const UcBlock *block = &g_array_index (book->blocks, UcBlock, i);
    const int n_levels =
      uc_lattice_count_squares (block->levels.lattice, block->levels.size).levels;

    if (!block->is_answer && n_levels > 1 && n_levels <= MAX_PICTURED_FLOORS)
      chosen = block;
  }
  scene = uc_book_layout_get_scene (book, chosen);
  projection = uc_projection_lay_out (chosen->levels.size, UC_CAMERA_DEFAULT, box.size);
  cairo_save (cr);
  cairo_translate (cr, box.corner.x, box.corner.y);
  if (scene.lattice.has_walls)
    draw_floors (cr, &scene, box.size);
  else
    uc_draw_bare_stack (cr, &scene, &projection);
  cairo_restore (cr);
}

static void
draw_title_page (cairo_t *cr, const UcBookLayout *book, PangoLayout *layout)
{
  const int n_entries = (int) book->book->entries->len;
  const int n_lines = n_entries > 1 && n_entries <= MAX_CONTENTS ? (n_entries + 1) / 2 : 0;
  const double margin = 1.5 * UC_BOOK_MARGIN;
  const double width = book->size.x - 2 * margin;
  const double contents_top = book->size.y - margin - n_lines * CONTENTS_PITCH;
  const double rules_top = contents_top - (n_lines > 0 ? CONTENTS_PITCH : 0) -
                           draw_rules (NULL, book, layout, (UcPoint){ 0 }, width);
  g_autofree char *count = uc_book_describe (book->book);
  g_autofree char *subtitle =
    book->first_answer_page < book->n_pages
      /* Translators: the first is a count of puzzles, as in "12 puzzles". */
      ? g_strdup_printf (_ ("%s · Answers on page %d"), count, book->first_answer_page + 1)
      : g_strdup (count);
  UcPoint pen = { book->size.x / 2, margin };

  pen.y += 8 + uc_draw_text_in (cr, layout, book->title, pen,
                                (UcTextStyle){ 2.8, TRUE, { 0.5, 0 } }, (UcTextBox){ width, 2 })
                 .y;
  if (*book->author != '\0')
    pen.y += 10 + uc_draw_text_in (cr, layout, book->author, pen,
                                   (UcTextStyle){ 1.5, FALSE, { 0.5, 0 } }, (UcTextBox){ width, 2 })
                    .y;
  pen.y += uc_draw_text_in (cr, layout, subtitle, pen, (UcTextStyle){ 1.15, FALSE, { 0.5, 0 } },
                            (UcTextBox){ width, 1 })
             .y;
  if (n_lines > 0)
    draw_contents (cr, book, layout, (UcPoint){ margin, contents_top }, n_lines);
  draw_rules (cr, book, layout, (UcPoint){ margin, rules_top }, width);
  draw_illustration (
    cr, book,
    (UcBox){ { margin, pen.y + COLUMN_GAP }, { width, rules_top - pen.y - 2 * COLUMN_GAP } });
}

static void
draw_puzzle_heading (cairo_t *cr, const UcBookLayout *book, PangoLayout *layout,
                     const UcBlock *block)
{
  g_autofree char *heading = uc_book_get_heading (book->book, block->entry);
  g_autofree char *description = uc_book_entry_describe (uc_book_layout_get_entry (book, block),
                                                         block->levels.lattice, !book->has_trap);
  const UcBox box = block->box;
  const gboolean is_wide = box.size.x >= MIN_WIDTH_FOR_RESULT;

  uc_draw_text_in (cr, layout, heading, (UcPoint){ box.corner.x, box.corner.y + 14 },
                   (UcTextStyle){ is_wide ? 1.7 : 1.35, TRUE, { 0, 0.5 } },
                   (UcTextBox){ box.size.x, 1 });
  uc_draw_text_in (cr, layout, description, (UcPoint){ box.corner.x, box.corner.y + 48 },
                   (UcTextStyle){ is_wide ? 1 : 0.85, FALSE, { 0, 1 } },
                   (UcTextBox){ box.size.x, 1 });
  if (is_wide)
    /* Translators: the underscore becomes a line to write on. */
    draw_blank (cr, layout, _ ("I escaped in _ minutes."), 70,
                (UcPoint){ box.corner.x + box.size.x, box.corner.y + 48 },
                (UcTextStyle){ 1, FALSE, { 1, 1 } });
}

static void
draw_answer_heading (cairo_t *cr, const UcBookLayout *book, PangoLayout *layout,
                     const UcBlock *block)
{
  const UcTextStyle style = UC_ANSWER_STYLE;
  g_autofree char *heading = uc_book_get_heading (book->book, block->entry);
  g_autofree char *answer = uc_book_layout_describe_answer (book, block);
  const double width =
    block->box.size.x - uc_lay_out_text (layout, answer, style).x - UC_ANSWER_GAP;
  UcPoint pen = { block->box.corner.x, block->box.corner.y + UC_ANSWER_HEADING_HEIGHT / 2 };

  pen.x +=
    UC_ANSWER_GAP +
    uc_draw_text_in (cr, layout, heading, pen, UC_ANSWER_HEADING_STYLE, (UcTextBox){ width, 1 }).x;
  uc_draw_text (cr, layout, answer, pen, style);
}

static void
draw_levels (cairo_t *cr, const UcScene *scene, PangoLayout *layout, const UcBlock *block)
{
  cairo_save (cr);
  cairo_translate (cr, block->levels_corner.x, block->levels_corner.y);
  uc_level_layout_draw (&block->levels, cr, scene, layout, -1);
  cairo_restore (cr);
}

/* In an answer, it fills in the grid and the table. */
static void
draw_exercise (cairo_t *cr, const UcBookLayout *book, PangoLayout *layout, const UcBlock *block)
{
  UcScene scene = uc_book_layout_get_scene (book, block);
  g_autoptr (UcReplay) replay =
    block->is_answer ? uc_replay_new_exhaustive (scene.dungeon, NULL, NULL) : NULL;
  g_autoptr (UcDistances) key =
    block->is_answer ? uc_distances_new (scene.dungeon, UC_START, NULL, NULL) : NULL;
  g_autofree char *heading = uc_book_get_heading (book->book, block->entry);

  if (block->is_answer)
    draw_answer_heading (cr, book, layout, block);
  else
    uc_draw_text_in (
      cr, layout, heading,
      (UcPoint){ block->box.corner.x, block->box.corner.y + UC_ANSWER_HEADING_HEIGHT / 2 },
      (UcTextStyle){ 1.2, TRUE, { 0, 0.5 } }, (UcTextBox){ block->box.size.x, 1 });
  if (block->is_first)
    uc_queue_table_draw (cr, layout, scene.dungeon, key, block->table);
  if (replay != NULL)
    uc_scene_set_replay (&scene, replay, G_MAXINT);
  draw_levels (cr, &scene, layout, block);
}

/* Puzzles that share a page would otherwise run together, as their levels do. */
static void
draw_dividers (cairo_t *cr, const UcBlock *block, const UcBlock *first_on_page)
{
  const UcBox box = block->box;

  if (box.corner.x > first_on_page->box.corner.x)
    cairo_rectangle (cr, box.corner.x - UC_BOOK_GUTTER / 2, box.corner.y, 0.6, box.size.y);
  if (box.corner.y > first_on_page->box.corner.y)
    cairo_rectangle (cr, box.corner.x, box.corner.y - UC_BOOK_GUTTER / 4, box.size.x, 0.6);
  uc_set_color (cr, uc_palette_get_paper ()->text, 0.45);
  cairo_fill (cr);
}

static void
draw_block (cairo_t *cr, const UcBookLayout *book, PangoLayout *layout, const UcBlock *block)
{
  const UcScene scene = uc_book_layout_get_scene (book, block);

  uc_set_color (cr, scene.palette->text, 1);
  if (book->asks_distances) {
    draw_exercise (cr, book, layout, block);
    return;
  }
  (block->is_answer ? draw_answer_heading : draw_puzzle_heading) (cr, book, layout, block);
  draw_levels (cr, &scene, layout, block);
}

static void
draw_notes (cairo_t *cr, const UcBookLayout *book, PangoLayout *layout, const UcNoteBlock *notes)
{
  g_autofree char *heading = uc_book_get_heading (book->book, notes->entry);
  UcPoint pen = notes->box.corner;

  uc_set_color (cr, uc_palette_get_paper ()->text, 1);
  if (notes->has_heading) {
    uc_draw_text_in (cr, layout, heading, (UcPoint){ pen.x, pen.y + 14 },
                     (UcTextStyle){ 1.7, TRUE, { 0, 0.5 } }, (UcTextBox){ notes->box.size.x, 1 });
    pen.y += UC_PUZZLE_HEADING_HEIGHT;
  }
  cairo_move_to (cr, pen.x, pen.y);
  pango_cairo_show_layout (cr, notes->text);
  cairo_new_path (cr);
}

/* What a page has besides its puzzles or answers: a line for a name, the task, the key and the
 * footer. */
static void
draw_surroundings (cairo_t *cr, const UcBookLayout *book, PangoLayout *layout, int page)
{
  const UcSigns signs = uc_book_layout_find_signs (book, page, page);
  const double width = book->size.x - 2 * UC_BOOK_MARGIN;
  const double bottom = book->size.y - UC_BOOK_MARGIN;
  const UcPoint key = { UC_BOOK_MARGIN, bottom - UC_BOOK_FOOTER_HEIGHT -
                                          draw_key (NULL, layout, signs, (UcPoint){ 0 }, width) };
  const gboolean has_puzzles = signs != 0 && page < book->first_answer_page;
  const UcTextStyle small = { 0.75, FALSE, { 0, 0.5 } };
  g_autofree char *order = describe_order (book);
  g_autofree char *credit =
    g_strjoin (" · ", book->title, *book->author != '\0' ? book->author : NULL, NULL);

  uc_set_color (cr, uc_palette_get_paper ()->text, 1);
  if (has_puzzles && book->has_name_line)
    /* Translators: a pupil's name. The underscore becomes a line to write on. */
    draw_blank (cr, layout, _ ("Name _"), NAME_WIDTH,
                (UcPoint){ UC_BOOK_MARGIN + width, UC_BOOK_MARGIN + 20 },
                (UcTextStyle){ 1, FALSE, { 1, 1 } });
  if (has_puzzles)
    uc_draw_text (cr, layout, get_task (book),
                  (UcPoint){ key.x, key.y - (0.5 + book->asks_distances) * UC_BOOK_TASK_HEIGHT },
                  (UcTextStyle){ 0.9, TRUE, { 0, 0.5 } });
  if (has_puzzles && book->asks_distances)
    uc_draw_text (cr, layout, order, (UcPoint){ key.x, key.y - 0.6 * UC_BOOK_TASK_HEIGHT },
                  (UcTextStyle){ 0.9, FALSE, { 0, 0.5 } });
  draw_key (cr, layout, signs, key, width);
  uc_draw_text_in (cr, layout, credit, (UcPoint){ UC_BOOK_MARGIN, bottom + 6 }, small,
                   (UcTextBox){ width - 2 * COLUMN_GAP, 1 });
  draw_number (cr, layout, page + 1, (UcPoint){ UC_BOOK_MARGIN + width, bottom + 6 },
               (UcPoint){ 1, 0.5 });
}

void
uc_draw_book_page (cairo_t *cr, const UcBookLayout *book, PangoLayout *layout, int page)
{
  g_return_if_fail (book != NULL && page >= 0 && page < book->n_pages);

  const UcBlock *first = NULL;

  uc_set_color (cr, uc_palette_get_paper ()->text, 1);
  if (page == 0 && book->has_cover) {
    draw_title_page (cr, book, layout);
    return;
  }
  if (page == book->first_answer_page || (page > book->first_answer_page && book->asks_distances))
    uc_draw_text (cr, layout, _ ("Answers"), (UcPoint){ UC_BOOK_MARGIN, UC_BOOK_MARGIN + 14 },
                  (UcTextStyle){ 1.7, TRUE, { 0, 0.5 } });
  for (guint i = 0; i < book->blocks->len; i++) {
    const UcBlock *block = &g_array_index (book->blocks, UcBlock, i);

    if (block->page != page)
      continue;
    first = first != NULL ? first : block;
    if (!block->is_answer || book->asks_distances)
      draw_dividers (cr, block, first);
    draw_block (cr, book, layout, block);
  }
  for (guint i = 0; i < book->notes->len; i++)
    if (g_array_index (book->notes, UcNoteBlock, i).page == page)
      draw_notes (cr, book, layout, &g_array_index (book->notes, UcNoteBlock, i));
  draw_surroundings (cr, book, layout, page);
}

void
uc_book_fit_page (cairo_t *cr, const UcBookLayout *book, UcPoint room)
{
  const double scale = fmin (room.x / book->size.x, room.y / book->size.y);

  cairo_translate (cr, (room.x - scale * book->size.x) / 2, (room.y - scale * book->size.y) / 2);
  cairo_scale (cr, scale, scale);
}
