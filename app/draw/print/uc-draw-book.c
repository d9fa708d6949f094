#include "uc-draw-book.h"

#include "uc-draw-marks.h"
#include "uc-draw-paper.h"
#include "uc-draw-stack.h"
#include "uc-draw-text.h"
#include "uc-text.h"

#include <glib/gi18n-lib.h>
#include <pango/pangocairo.h>

#define SIGN_SIDE 28.0
#define SIGN_PITCH 32.0
#define SIGN_INDENT 38.0

static const UcTextStyle plain = { 0.95, FALSE, { 0, 0 } };
static const UcTextStyle beside_sign = { 0.95, FALSE, { 0, 0.5 } };

#define NAME_WIDTH 230.0
#define CONTENTS_PITCH 22.0
#define COLUMN_GAP 36.0
#define RULES_HEIGHT 230.0

enum { MAX_CONTENTS = 24 };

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

static double
explain_sign (cairo_t *cr, PangoLayout *layout, const char *text, UcPoint pen, double width)
{
  uc_set_color (cr, uc_palette_get_paper ()->text, 1);
  uc_draw_text_in (cr, layout, text, (UcPoint){ pen.x + SIGN_INDENT, pen.y + SIGN_SIDE / 2 },
                   beside_sign, (UcTextBox){ width - SIGN_INDENT, 2 });
  return SIGN_PITCH;
}

static double
explain_stairs (cairo_t *cr, PangoLayout *layout, gboolean has_letters, UcPoint pen, double width)
{
  static const char *const meanings[2][2] = {
    { N_ ("Climb up, to the same row and column"), N_ ("Climb down, to the same row and column") },
    { N_ ("Climb up to the same letter"), N_ ("Climb down to the same letter") },
  };

  for (int i = 0; i < 2; i++) {
    uc_draw_paper_stairs (cr, layout, i == 0 ? UC_STAIRS_UP : UC_STAIRS_DOWN,
                          has_letters ? 'A' : '\0',
                          (UcPoint){ pen.x + SIGN_SIDE / 2, pen.y + SIGN_SIDE / 2 }, SIGN_SIDE);
    pen.y += explain_sign (cr, layout, _ (meanings[has_letters][i]), pen, width);
  }
  return 2 * SIGN_PITCH;
}

static double
draw_task (cairo_t *cr, PangoLayout *layout, gboolean has_stairs, UcPoint pen, double width)
{
  const double height =
    4 + uc_draw_text_in (cr, layout, _ ("Find the quickest way from S to E."), pen,
                         (UcTextStyle){ 0.95, TRUE }, (UcTextBox){ width, 2 })
          .y;

  return height + uc_draw_text_in (cr, layout,
                                   has_stairs ? _ ("Each step or climb takes a minute.")
                                              : _ ("Each step takes a minute."),
                                   (UcPoint){ pen.x, pen.y + height }, plain,
                                   (UcTextBox){ width, 2 })
                    .y;
}

/* The rules in short, with a line for the reader's result. A low @box takes them in two columns.
 * @scene and
 * @cell are those of the puzzle's levels. */
static void
draw_short_rules (cairo_t *cr, PangoLayout *layout, const UcScene *scene, double cell, UcBox box)
{
  const gboolean has_stairs = uc_dungeon_get_size (scene->dungeon).levels > 1;
  const gboolean is_strip = box.size.y < 4 * SIGN_PITCH;
  const double width = is_strip ? box.size.x / 2 : box.size.x;
  UcPoint pen = box.corner;

  uc_set_color (cr, scene->palette->text, 1);
  pen.y += draw_task (cr, layout, has_stairs, pen, width) + SIGN_PITCH / 2;
  if (has_stairs)
    explain_stairs (cr, layout, uc_scene_shows_letters (scene, cell),
                    is_strip ? (UcPoint){ box.corner.x + width, box.corner.y } : pen, width);
  /* Translators: the underscore becomes a line to write on. */
  draw_blank (cr, layout, _ ("I escaped in _ minutes."), 70,
              (UcPoint){ box.corner.x, box.corner.y + box.size.y }, plain);
}

/* The rules in full, for a reader who has never seen such a puzzle. */
static void
draw_rules (cairo_t *cr, PangoLayout *layout, const UcBook *book, UcBox box)
{
  const UcPalette *palette = uc_palette_get_paper ();
  const double width = box.size.x / 2;
  UcPoint pen = box.corner;

  uc_set_color (cr, palette->text, 1);
  pen.y += draw_task (cr, layout, TRUE, pen, box.size.x) + 4;
  pen.y += uc_draw_text_in (
             cr, layout,
             _ ("Step north, south, east or west on the white floor. The levels lie one above the "
                "other, with Level 1 at the bottom. You may walk past stairs without taking them."),
             pen, plain, (UcTextBox){ box.size.x, 4 })
             .y +
           4;
  if (uc_book_has_trap (book))
    pen.y += uc_draw_text_in (cr, layout, _ ("Beware: a dungeon may have no way out."), pen, plain,
                              (UcTextBox){ box.size.x, 1 })
               .y;
  pen.y += SIGN_PITCH / 3;

  explain_stairs (cr, layout, TRUE, (UcPoint){ pen.x + width, pen.y }, width);
  for (UcMarker marker = UC_START; marker <= UC_EXIT; marker++) {
    uc_draw_marker (cr, palette, marker, pen.x + SIGN_SIDE / 2, pen.y + SIGN_SIDE / 2, SIGN_SIDE);
    pen.y += explain_sign (cr, layout, marker == UC_START ? _ ("Start") : _ ("Exit"), pen, width);
  }
  cairo_rectangle (cr, pen.x + 2, pen.y + 2, SIGN_SIDE - 4, SIGN_SIDE - 4);
  uc_set_color (cr, UC_PAPER_ROCK, 1);
  cairo_fill (cr);
  explain_sign (cr, layout, _ ("Rock"), pen, width);
  pen.x += width;
  uc_draw_paper_stairs (cr, layout, UC_STAIRS_BOTH, 'A',
                        (UcPoint){ pen.x + SIGN_SIDE / 2, pen.y + SIGN_SIDE / 2 }, SIGN_SIDE);
  explain_sign (cr, layout, _ ("Climb either way"), pen, width);
}

static UcScene
make_scene (const UcBookEntry *entry, gboolean is_answer)
{
  return (UcScene){
    .dungeon = entry->content->dungeon,
    .route = is_answer ? entry->route : NULL,
    .trap = is_answer ? entry->trap : NULL,
    .palette = uc_palette_get_paper (),
    .pixel_scale = 4,
    .is_vector = TRUE,
    .is_paper = TRUE,
    .letters = entry->letters,
  };
}

char *
uc_book_block_get_heading (const UcBookLayout *book, const UcBlock *block)
{
  g_autofree char *name = uc_text_ellipsize (uc_book_layout_get_entry (book, block)->content->name);

  return g_strdup_printf ("%d  %s", block->entry + 1, name);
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

/* The first puzzle of two levels shows best how they lie. */
static void
draw_illustration (cairo_t *cr, const UcBookLayout *book, UcBox box)
{
  const GPtrArray *entries = book->book->entries;
  const UcBookEntry *chosen = entries->pdata[0];
  UcProjection projection;
  UcScene scene;

  for (guint i = entries->len; i-- > 0;) {
    const UcBookEntry *entry = entries->pdata[i];

    if (uc_dungeon_get_size (entry->content->dungeon).levels == 2)
      chosen = entry;
  }
  scene = make_scene (chosen, FALSE);
  projection =
    uc_projection_lay_out (uc_dungeon_get_size (scene.dungeon), UC_CAMERA_DEFAULT, box.size);
  cairo_save (cr);
  cairo_translate (cr, box.corner.x, box.corner.y);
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
  const double rules_top = contents_top - RULES_HEIGHT;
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
  pen.y += uc_draw_text_in (cr, layout, subtitle, pen, (UcTextStyle){ 1.15, FALSE, { 0.5, 0 } },
                            (UcTextBox){ width, 1 })
             .y;
  if (n_lines > 0)
    draw_contents (cr, book, layout, (UcPoint){ margin, contents_top }, n_lines);
  draw_rules (cr, layout, book->book, (UcBox){ { margin, rules_top }, { width, RULES_HEIGHT } });
  draw_illustration (cr, book, (UcBox){ { margin, pen.y }, { width, rules_top - pen.y } });
}

static void
draw_puzzle_heading (cairo_t *cr, const UcBookLayout *book, PangoLayout *layout,
                     const UcBlock *block)
{
  g_autofree char *heading = uc_book_block_get_heading (book, block);
  g_autofree char *description =
    uc_book_entry_describe (uc_book_layout_get_entry (book, block), !book->has_trap);
  const UcBox box = block->box;

  uc_draw_text_in (cr, layout, heading, (UcPoint){ box.corner.x, box.corner.y + 14 },
                   (UcTextStyle){ 1.7, TRUE, { 0, 0.5 } }, (UcTextBox){ box.size.x, 1 });
  uc_draw_text (cr, layout, description, (UcPoint){ box.corner.x, box.corner.y + 54 },
                (UcTextStyle){ 1, FALSE, { 0, 1 } });
  /* Translators: a pupil's name. The underscore becomes a line to write on. */
  draw_blank (cr, layout, _ ("Name _"), NAME_WIDTH,
              (UcPoint){ box.corner.x + box.size.x, box.corner.y + 54 },
              (UcTextStyle){ 1, FALSE, { 1, 1 } });
}

static void
draw_answer_heading (cairo_t *cr, const UcBookLayout *book, PangoLayout *layout,
                     const UcBlock *block)
{
  const UcBookEntry *entry = uc_book_layout_get_entry (book, block);
  const int minutes = uc_solution_get_minutes (uc_route_get_solution (entry->route));
  const UcTextStyle style = { 0.95, FALSE, { 0, 0.5 } };
  g_autofree char *heading = uc_book_block_get_heading (book, block);
  g_autofree char *result =
    entry->trap != NULL
      ? g_strdup (_ ("No way out"))
      : g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%d minute", "%d minutes", minutes),
                         minutes);
  /* Beside the puzzles, the ratings would give away those that have none. */
  g_autofree char *answer =
    g_strjoin (" · ", result, book->has_trap ? uc_book_entry_get_rating (entry) : NULL, NULL);
  const double width = block->box.size.x - uc_lay_out_text (layout, answer, style).x - 12;
  UcPoint pen = { block->box.corner.x, block->box.corner.y + UC_ANSWER_HEADING_HEIGHT / 2 };

  pen.x += 12 + uc_draw_text_in (cr, layout, heading, pen, (UcTextStyle){ 1, TRUE, { 0, 0.5 } },
                                 (UcTextBox){ width, 1 })
                  .x;
  uc_draw_text (cr, layout, answer, pen, style);
}

static void
draw_block (cairo_t *cr, const UcBookLayout *book, PangoLayout *layout, const UcBlock *block)
{
  const UcScene scene = make_scene (uc_book_layout_get_entry (book, block), block->is_answer);

  if (block->is_answer) {
    draw_answer_heading (cr, book, layout, block);
  } else {
    draw_puzzle_heading (cr, book, layout, block);
    draw_short_rules (cr, layout, &scene, block->levels.cell, block->rules);
  }
  cairo_save (cr);
  cairo_translate (cr, block->levels_corner.x, block->levels_corner.y);
  uc_level_layout_draw (&block->levels, cr, &scene, layout, -1);
  cairo_restore (cr);
}

static void
draw_notes (cairo_t *cr, const UcBookLayout *book, PangoLayout *layout, const UcNoteBlock *notes)
{
  g_autofree char *heading = uc_book_block_get_heading (book, &(UcBlock){ notes->entry });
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

void
uc_draw_book_page (cairo_t *cr, const UcBookLayout *book, PangoLayout *layout, int page)
{
  g_return_if_fail (book != NULL && page >= 0 && page < book->n_pages);

  uc_set_color (cr, uc_palette_get_paper ()->text, 1);
  if (page == 0 && book->has_cover) {
    draw_title_page (cr, book, layout);
    return;
  }
  if (page == book->first_answer_page)
    uc_draw_text (cr, layout, _ ("Answers"), (UcPoint){ UC_BOOK_MARGIN, UC_BOOK_MARGIN + 14 },
                  (UcTextStyle){ 1.7, TRUE, { 0, 0.5 } });
  for (guint i = 0; i < book->blocks->len; i++)
    if (g_array_index (book->blocks, UcBlock, i).page == page)
      draw_block (cr, book, layout, &g_array_index (book->blocks, UcBlock, i));
  for (guint i = 0; i < book->notes->len; i++)
    if (g_array_index (book->notes, UcNoteBlock, i).page == page)
      draw_notes (cr, book, layout, &g_array_index (book->notes, UcNoteBlock, i));
  draw_number (cr, layout, page + 1, (UcPoint){ book->size.x / 2, book->size.y - UC_BOOK_MARGIN },
               (UcPoint){ 0.5, 0.5 });
}

void
uc_book_fit_page (cairo_t *cr, const UcBookLayout *book, UcPoint room)
{
  const double scale = fmin (room.x / book->size.x, room.y / book->size.y);

  cairo_translate (cr, (room.x - scale * book->size.x) / 2, (room.y - scale * book->size.y) / 2);
  cairo_scale (cr, scale, scale);
}
