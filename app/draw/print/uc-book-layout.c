#include "uc-book-layout.h"

#include "uc-draw-paper.h"
#include "uc-draw-text.h"

#define FOOTER_HEIGHT 20.0
#define GAP 24.0
#define RULES_STRIP_HEIGHT 84.0
#define MIN_RULES_WIDTH 250.0
#define MIN_RULES_HEIGHT 200.0
#define MIN_HALF_PAGE_CELL 32.0 /* A puzzle shares its page only if its cells stay this large. */
#define MAX_ANSWER_CELL 20.0
#define MIN_SHARING_CELL 13.0
#define MIN_ANSWER_CELL 9.0
#define MAX_SHORT_NOTES_HEIGHT 120.0
#define MIN_ANSWER_WIDTH 215.0 /* For its heading. */
#define MIN_RATED_ANSWER_WIDTH 330.0

static UcBox
get_page_box (const UcBookLayout *self)
{
  return (UcBox){ { UC_BOOK_MARGIN, UC_BOOK_MARGIN },
                  { self->size.x - 2 * UC_BOOK_MARGIN,
                    self->size.y - 2 * UC_BOOK_MARGIN - FOOTER_HEIGHT } };
}

static UcLevelLayout
lay_out_all_levels (const UcBookEntry *entry)
{
  const UcSize size = uc_dungeon_get_size (entry->content->dungeon);

  return (UcLevelLayout){ .size = size, .n_levels = size.levels, .has_captions = TRUE };
}

/* Puts the rules in the place of one more level, if that makes no cell smaller. */
static gboolean
place_rules_among_levels (UcBlock *block, UcPoint room)
{
  UcLevelLayout levels = block->levels;
  UcPoint extent;
  UcPoint place;

  levels.n_levels++;
  if (uc_level_layout_fit_whole (&levels, room) < block->levels.cell || levels.across == 1 ||
      block->levels.n_levels % levels.across == 0)
    return FALSE;
  extent = uc_level_layout_get_extent (&levels);
  place =
    uc_level_layout_locate (&levels, (UcCell){ .level = levels.first_level + levels.n_levels - 1 });
  if (extent.x - place.x < MIN_RULES_WIDTH || extent.y - place.y < MIN_RULES_HEIGHT)
    return FALSE;

  levels.n_levels--;
  block->levels = levels;
  block->rules =
    (UcBox){ { place.x + GAP / 2, place.y }, { extent.x - place.x - GAP / 2, extent.y - place.y } };
  return TRUE;
}

/* Places the levels from @first_level on that fit in @box, as large as they can be. */
static UcBlock
lay_out_puzzle (const UcBookLayout *self, int index, int first_level, UcBox box)
{
  const UcBookEntry *entry = self->book->entries->pdata[index];
  const UcPoint whole = { box.size.x, box.size.y - UC_PUZZLE_HEADING_HEIGHT };
  UcPoint room = { whole.x, whole.y - RULES_STRIP_HEIGHT - GAP / 2 };
  UcBlock block = {
    index, FALSE, first_level == 0, self->n_pages, box, lay_out_all_levels (entry)
  };
  gboolean has_strip;
  UcPoint extent;

  /* Without letters, a reader follows stairs by their row and column. */
  uc_level_layout_fit_page (&block.levels, room, entry->letters != NULL);
  if (block.levels.size.levels > 1 &&
      (entry->letters == NULL || block.levels.cell < UC_MIN_CELL_FOR_LETTERS)) {
    block.levels.has_numbers = TRUE;
    uc_level_layout_fit_page (&block.levels, room, FALSE);
  }
  block.levels.first_level = first_level;
  block.levels.n_levels = MIN (block.levels.n_levels, block.levels.size.levels - first_level);

  has_strip = !place_rules_among_levels (&block, whole);
  room = has_strip ? room : whole;
  extent = uc_level_layout_get_extent (&block.levels);
  block.levels_corner =
    (UcPoint){ box.corner.x + (room.x - extent.x) / 2,
               box.corner.y + UC_PUZZLE_HEADING_HEIGHT + fmin ((room.y - extent.y) / 2, 2 * GAP) };
  if (has_strip)
    block.rules = (UcBox){ { box.corner.x, block.levels_corner.y + extent.y +
                                             fmin (GAP / 2 + (room.y - extent.y) / 2, 1.5 * GAP) },
                           { box.size.x, RULES_STRIP_HEIGHT } };
  else
    block.rules.corner = (UcPoint){ block.levels_corner.x + block.rules.corner.x,
                                    block.levels_corner.y + block.rules.corner.y };
  return block;
}

static PangoLayout *
wrap_notes (const UcBookLayout *self, const char *text)
{
  return uc_lay_out_paragraphs (self->font, text, (UcTextStyle){ 0.95 },
                                get_page_box (self).size.x);
}

/* The notes of a puzzle, at the foot of @box if they are short. Its text is NULL if there are none.
 */
static UcNoteBlock
lay_out_notes (const UcBookLayout *self, int index, UcBox *box)
{
  const char *text = ((const UcBookEntry *) self->book->entries->pdata[index])->content->notes;
  UcNoteBlock block = { index, self->n_pages, *box };
  int height;

  if (self->font == NULL || *text == '\0')
    return block;
  block.text = wrap_notes (self, text);
  pango_layout_get_pixel_size (block.text, NULL, &height);
  block.has_heading = height > MAX_SHORT_NOTES_HEIGHT;
  if (!block.has_heading) {
    block.box.corner.y += box->size.y - height;
    box->size.y -= height + GAP;
  }
  return block;
}

/* Takes over the text of @notes. */
static void
add_notes (UcBookLayout *self, UcNoteBlock notes)
{
  const double room = notes.box.size.y - UC_PUZZLE_HEADING_HEIGHT;
  g_autoptr (PangoLayout) whole = notes.has_heading ? notes.text : NULL;
  g_autoptr (PangoLayoutIter) line = whole != NULL ? pango_layout_get_iter (whole) : NULL;

  if (notes.text != NULL && !notes.has_heading)
    g_array_append_val (self->notes, notes);
  for (gboolean has_more = line != NULL; has_more;) {
    const int start = pango_layout_iter_get_line_readonly (line)->start_index;
    const char *text = pango_layout_get_text (whole);
    g_autofree char *part = NULL;
    int top;
    int bottom;

    pango_layout_iter_get_line_yrange (line, &top, &bottom);
    while (has_more && pango_units_to_double (bottom - top) <= room) {
      has_more = pango_layout_iter_next_line (line);
      pango_layout_iter_get_line_yrange (line, NULL, &bottom);
    }
    part = g_strndup (text + start,
                      has_more
                        ? (gsize) (pango_layout_iter_get_line_readonly (line)->start_index - start)
                        : strlen (text + start));
    notes.page = self->n_pages++;
    notes.text = wrap_notes (self, part);
    g_array_append_val (self->notes, notes);
  }
}

static void
clear_notes (gpointer block)
{
  g_clear_object (&((UcNoteBlock *) block)->text);
}

static gboolean
add_pair_of_puzzles (UcBookLayout *self, int index)
{
  UcBox half = get_page_box (self);
  UcBlock blocks[2];
  UcNoteBlock notes[2];
  gboolean fits = TRUE;

  half.size.y = half.size.y / 2 - GAP / 2;
  for (int i = 0; i < 2; i++) {
    UcBox box = half;

    notes[i] = lay_out_notes (self, index + i, &box);
    blocks[i] = lay_out_puzzle (self, index + i, 0, box);
    fits &= !notes[i].has_heading && blocks[i].levels.cell >= MIN_HALF_PAGE_CELL &&
            blocks[i].levels.n_levels == blocks[i].levels.size.levels;
    half.corner.y += half.size.y + GAP;
  }
  for (int i = 0; i < 2; i++)
    if (fits)
      add_notes (self, notes[i]);
    else
      clear_notes (&notes[i]);
  g_array_append_vals (self->blocks, blocks, fits ? 2 : 0);
  self->n_pages += fits;
  return fits;
}

static void
add_puzzle (UcBookLayout *self, int index)
{
  UcBox box = get_page_box (self);
  const UcNoteBlock notes = lay_out_notes (self, index, &box);
  UcBlock block;
  int level = 0;

  do {
    block = lay_out_puzzle (self, index, level, box);
    g_array_append_val (self->blocks, block);
    self->n_pages++;
    level += block.levels.n_levels;
  } while (level < block.levels.size.levels);
  add_notes (self, notes);
}

static gboolean
visits_level (const UcRoute *route, int level)
{
  guint n_runs;

  uc_route_list_runs_on (route, level, &n_runs);
  return n_runs > 0;
}

/* The levels that the route visits, in one line if they can be read so. */
static UcLevelLayout
lay_out_answer (const UcBookEntry *entry, UcPoint room)
{
  UcLevelLayout levels = lay_out_all_levels (entry);
  UcLevelLayout one = levels;
  double least;

  while (entry->trap == NULL && !visits_level (entry->route, levels.first_level))
    levels.first_level++;
  levels.n_levels -= levels.first_level;
  while (entry->trap == NULL &&
         !visits_level (entry->route, levels.first_level + levels.n_levels - 1))
    levels.n_levels--;

  one.n_levels = 1;
  levels.cell = fmin (uc_level_layout_fit_whole (&one, room), MAX_ANSWER_CELL);
  least = entry->letters != NULL ? UC_MIN_CELL_FOR_LETTERS : MIN_ANSWER_CELL;
  levels.across = levels.n_levels;
  /* Two answers share a line where both stay legible. */
  for (one = levels; one.cell >= fmax (least, MIN_SHARING_CELL); one.cell--)
    if (uc_level_layout_get_extent (&one).x <= (room.x - GAP) / 2)
      return one;
  while (uc_level_layout_get_extent (&levels).x > room.x && levels.across > 1) {
    if (levels.cell > least)
      levels.cell--;
    else
      levels.across--;
  }
  return levels;
}

/* Answers are set like words: left to right, and then on the next line or page. */
typedef struct {
  UcPoint pen;
  double height;
} Line;

static void
place_answer (UcBookLayout *self, Line *line, UcBlock block)
{
  const UcBox page = get_page_box (self);
  const UcPoint extent = uc_level_layout_get_extent (&block.levels);
  const UcPoint size = { fmax (extent.x,
                               self->has_trap ? MIN_RATED_ANSWER_WIDTH : MIN_ANSWER_WIDTH),
                         extent.y + UC_ANSWER_HEADING_HEIGHT };

  if (line->pen.x > 0 && line->pen.x + size.x > page.size.x)
    *line = (Line){ { 0, line->pen.y + line->height + GAP } };
  if (line->pen.y + size.y > page.size.y) {
    *line = (Line){ { 0, 0 } };
    self->n_pages++;
  }
  block.page = self->n_pages - 1;
  block.box = (UcBox){ { page.corner.x + line->pen.x, page.corner.y + line->pen.y }, size };
  block.levels_corner =
    (UcPoint){ block.box.corner.x, block.box.corner.y + UC_ANSWER_HEADING_HEIGHT };
  g_array_append_val (self->blocks, block);
  line->pen.x += size.x + GAP;
  line->height = fmax (line->height, size.y);
}

/* Lowers n_levels to the lines that fit in @height. FALSE if the one that is left does not. */
static gboolean
keep_lines (UcLevelLayout *levels, double height)
{
  while (uc_level_layout_get_extent (levels).y > height && levels->n_levels > levels->across)
    levels->n_levels--;
  return uc_level_layout_get_extent (levels).y <= height;
}

static void
add_answers (UcBookLayout *self)
{
  const double top = 2 * UC_ANSWER_HEADING_HEIGHT;
  const UcBox page = get_page_box (self);
  const UcPoint room = { page.size.x, page.size.y - top - UC_ANSWER_HEADING_HEIGHT };
  Line line = { { 0, top } };

  self->n_pages++;
  for (guint i = 0; i < self->book->entries->len; i++) {
    UcLevelLayout levels = lay_out_answer (self->book->entries->pdata[i], room);
    const int first = levels.first_level;
    const int end = first + levels.n_levels;

    /* One of several lines begins in what is left of the page, if a line fits there. */
    for (; levels.first_level < end; levels.first_level += levels.n_levels) {
      const double left = page.size.y - line.pen.y - line.height - GAP - UC_ANSWER_HEADING_HEIGHT;

      levels.n_levels = end - levels.first_level;
      if (!keep_lines (&levels, left)) {
        levels.n_levels = end - levels.first_level;
        keep_lines (&levels, room.y);
      }
      place_answer (self, &line,
                    (UcBlock){ (int) i, TRUE, levels.first_level == first, .levels = levels });
    }
  }
}

UcBookLayout *
uc_book_layout_new (UcBook *book, const UcBookOptions *options)
{
  g_return_val_if_fail (book != NULL && options != NULL, NULL);

  const int n_entries = (int) book->entries->len;
  UcBookLayout *self = g_new0 (UcBookLayout, 1);

  self->book = uc_book_ref (book);
  self->title = g_strdup (options->title);
  self->size = uc_paper_get_size (options->paper);
  self->blocks = g_array_new (FALSE, FALSE, sizeof (UcBlock));
  self->notes = g_array_new (FALSE, FALSE, sizeof (UcNoteBlock));
  g_array_set_clear_func (self->notes, clear_notes);
  self->has_trap = uc_book_has_trap (book);
  self->font = options->has_notes ? uc_page_layout_new () : NULL;
  self->has_cover = options->part == UC_BOOK_WHOLE;
  self->n_pages = self->has_cover;

  for (int index = 0; index < n_entries && options->part != UC_BOOK_KEY; index++) {
    if (index + 1 < n_entries && add_pair_of_puzzles (self, index))
      index++;
    else
      add_puzzle (self, index);
  }
  self->first_answer_page = self->n_pages;
  if (options->part == UC_BOOK_KEY || (options->part == UC_BOOK_WHOLE && options->has_answers))
    add_answers (self);
  return self;
}

void
uc_book_layout_free (UcBookLayout *self)
{
  uc_book_unref (self->book);
  g_free (self->title);
  g_array_unref (self->blocks);
  g_array_unref (self->notes);
  g_clear_object (&self->font);
  g_free (self);
}
