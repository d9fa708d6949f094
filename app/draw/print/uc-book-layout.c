#include "uc-book-layout.h"

#include "uc-draw-marks.h"
#include "uc-draw-text.h"
#include "uc-queue-table.h"

#include <glib/gi18n-lib.h>

#define GAP 24.0
#define NAME_LINE_HEIGHT 40.0
#define LEVEL_SPACING 14.0
#define MOST_SPACING 44.0
/* Unasked, a puzzle shares its page only if its cells stay this large. */
#define MIN_HALF_PAGE_CELL 32.0
#define MAX_SHORT_NOTES_HEIGHT 120.0
#define MIN_SHARING_CELL 13.0
#define MIN_ANSWER_CELL 9.0
#define MIN_WRITTEN_CELL 21.0 /* A pen can write two digits in it. */
#define MAX_WRITTEN_CELL 44.0

enum { LARGEST_ANSWER_CELL = 22, SMALLEST_ANSWER_CELL = 14, MOST_PER_PAGE = 4 };

/* What setting a book takes. */
typedef struct {
  UcBookLayout *layout;
  const UcBookOptions *options;
  PangoLayout *font;
  UcBox page; /* What the heads and feet of the pages that are being set leave. */
  gboolean is_answer;
} Setter;

/* Answers are set like words: left to right, and then on the next line or page. */
typedef struct {
  UcPoint pen;
  double height;
} Line;

UcScene
uc_book_layout_get_scene (const UcBookLayout *self, const UcBlock *block)
{
  const UcBookEntry *entry = uc_book_layout_get_entry (self, block);

  return (UcScene){
    .dungeon = entry->content->dungeon,
    .route = block->is_answer && !self->asks_distances ? entry->route : NULL,
    .trap = block->is_answer && !self->asks_distances ? entry->trap : NULL,
    .lattice = block->levels.lattice,
    .letters = entry->letters,
    .palette = uc_palette_get_paper (),
    .pixel_scale = 4,
    .is_vector = TRUE,
    .is_paper = TRUE,
    .is_exercise = self->asks_distances,
  };
}

UcSigns
uc_book_layout_find_signs (const UcBookLayout *self, int first, int last)
{
  UcSigns signs = 0;

  for (guint i = 0; i < self->blocks->len; i++) {
    const UcBlock *block = &g_array_index (self->blocks, UcBlock, i);

    if (block->page >= first && block->page <= last)
      signs |= block->signs;
  }
  return signs;
}

char *
uc_book_layout_describe_answer (const UcBookLayout *self, const UcBlock *block)
{
  const UcBookEntry *entry = uc_book_layout_get_entry (self, block);
  const UcLattice lattice = block->levels.lattice;
  const int minutes = uc_solution_get_minutes (uc_route_get_solution (entry->route));
  GString *text = g_string_new (NULL);

  if (entry->trap != NULL)
    return g_string_free (g_string_assign (text, _ ("No way out")), FALSE);
  if (lattice.has_floors && uc_lattice_fits (lattice, entry->content->dungeon)) {
    g_string_printf (text, g_dngettext (GETTEXT_PACKAGE, "%d step", "%d steps", minutes / 2),
                     minutes / 2);
    g_string_append (text, " · ");
  }
  g_string_append_printf (text, g_dngettext (GETTEXT_PACKAGE, "%d minute", "%d minutes", minutes),
                          minutes);
  /* Beside the puzzles, the ratings would give away those that have none. */
  if (self->has_trap && entry->difficulty != UC_UNRATED)
    g_string_append_printf (text, " · %s", uc_rating_get_title (entry->difficulty));
  return g_string_free (text, FALSE);
}

static const UcBookEntry *
get_entry (const Setter *self, int index)
{
  return self->layout->book->entries->pdata[index];
}

static UcLevelLayout
lay_out_all_levels (const Setter *self, int index)
{
  const UcDungeon *dungeon = get_entry (self, index)->content->dungeon;

  return uc_level_layout_of_all (uc_dungeon_get_size (dungeon),
                                 uc_lattice_choose (dungeon, self->layout->asks_distances
                                                               ? UC_WALLS_BLOCKS
                                                               : self->options->walls));
}

static double
get_least_cell (const Setter *self, const UcBlock *block)
{
  if (self->layout->asks_distances)
    return MIN_WRITTEN_CELL;
  return uc_level_layout_get_least_cell (&block->levels,
                                         get_entry (self, block->entry)->letters != NULL);
}

/* Spreads the levels over what @room has to spare, and puts them in its middle. */
static void
spread_levels (UcBlock *block, UcBox room)
{
  UcLevelLayout *levels = &block->levels;
  const int n_lines = (levels->n_levels + levels->across - 1) / levels->across;
  UcPoint extent = uc_level_layout_get_extent (levels);

  levels->spacing.x +=
    floor (CLAMP ((room.size.x - extent.x) / (levels->across + 1), 0, MOST_SPACING));
  levels->spacing.y += floor (CLAMP ((room.size.y - extent.y) / (n_lines + 1), 0, MOST_SPACING));
  levels->is_centred = TRUE;
  extent = uc_level_layout_get_extent (levels);
  block->levels_corner = (UcPoint){ room.corner.x + (room.size.x - extent.x) / 2,
                                    room.corner.y + (room.size.y - extent.y) / 2 };
}

/* From the foot of @room. */
static UcBox
take_table (const UcDungeon *dungeon, UcBox *room)
{
  const double height = uc_queue_table_measure (dungeon, room->size.x);

  room->size.y -= height + GAP / 3;
  return (UcBox){ { room->corner.x, room->corner.y + room->size.y + GAP / 3 },
                  { room->size.x, height } };
}

/* Places the levels from the shown one at @first on that fit in @box, as large as they can be. */
static UcBlock
lay_out_puzzle (const Setter *self, int index, int first, UcBox box)
{
  const double heading =
    self->layout->asks_distances ? UC_EXERCISE_HEADING_HEIGHT : UC_PUZZLE_HEADING_HEIGHT;
  UcBox room = { { box.corner.x, box.corner.y + heading }, { box.size.x, box.size.y - heading } };
  UcBlock block = { index,      self->is_answer,
                    first == 0, self->layout->n_pages,
                    box,        lay_out_all_levels (self, index) };
  UcLevelLayout *levels = &block.levels;
  const int n_levels = levels->n_levels;

  if (self->layout->asks_distances) {
    levels->has_numbers = TRUE;
    levels->has_captions = n_levels > 1;
  }
  if (self->layout->asks_distances && first == 0)
    block.table = take_table (get_entry (self, index)->content->dungeon, &room);
  levels->spacing.x = LEVEL_SPACING;
  uc_level_layout_fit_page (levels, room.size, get_least_cell (self, &block));
  if (self->layout->asks_distances)
    levels->cell = fmin (levels->cell, MAX_WRITTEN_CELL);
  /* Without letters, a reader follows stairs by their row and column. */
  if (n_levels > 1 && !levels->has_numbers &&
      (get_entry (self, index)->letters == NULL || levels->cell < UC_MIN_CELL_FOR_LETTERS)) {
    levels->has_numbers = TRUE;
    levels->n_levels = n_levels;
    uc_level_layout_fit_page (levels, room.size, uc_level_layout_get_least_cell (levels, FALSE));
  }
  levels->first_level = uc_level_layout_get_level (levels, first);
  levels->n_levels = MIN (levels->n_levels, n_levels - first);
  levels->across = MIN (levels->across, levels->n_levels);
  spread_levels (&block, room);
  return block;
}

static PangoLayout *
wrap_notes (const Setter *self, const char *text, UcBox box)
{
  return uc_lay_out_paragraphs (self->font, text, (UcTextStyle){ 0.95 }, box.size.x);
}

/* The notes of a puzzle, at the foot of @box if they are short. Its text is NULL if there are none.
 */
static UcNoteBlock
lay_out_notes (const Setter *self, int index, UcBox *box)
{
  const char *text = get_entry (self, index)->content->notes;
  UcNoteBlock block = { index, self->layout->n_pages, *box };
  int height;

  if (!self->options->has_notes || self->is_answer || *text == '\0')
    return block;
  block.text = wrap_notes (self, text, *box);
  pango_layout_get_pixel_size (block.text, NULL, &height);
  block.has_heading = height > MAX_SHORT_NOTES_HEIGHT;
  if (!block.has_heading) {
    block.box.corner.y += box->size.y - height;
    box->size.y -= height + GAP / 2;
  }
  return block;
}

/* Takes over the text of @notes. */
static void
add_notes (const Setter *setter, UcNoteBlock notes)
{
  UcBookLayout *self = setter->layout;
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
    notes.text = wrap_notes (setter, part, notes.box);
    g_array_append_val (self->notes, notes);
  }
}

static void
clear_notes (gpointer block)
{
  g_clear_object (&((UcNoteBlock *) block)->text);
}

/* Place @index of a page that is divided into two or four. */
static UcBox
divide_page (UcBox page, int n_places, int index)
{
  const int across = n_places / 2;
  const UcPoint size = { (page.size.x - (across - 1) * UC_BOOK_GUTTER) / across,
                         (page.size.y - GAP) / 2 };
  const div_t place = div (index, across);

  return (UcBox){ { page.corner.x + place.rem * (page.size.x - size.x),
                    page.corner.y + place.quot * (page.size.y - size.y) },
                  size };
}

/* Adds a page with the puzzles from @first on, if more than half of its places can be filled with
 * whole and legible ones. Gives their number. */
static int
add_shared_page (const Setter *self, int first, int n_places)
{
  const int n_left = (int) self->layout->book->entries->len - first;
  UcBlock blocks[MOST_PER_PAGE];
  UcNoteBlock notes[MOST_PER_PAGE] = { 0 };
  int n_fitting = 0;

  for (; n_fitting < MIN (n_places, n_left); n_fitting++) {
    UcBox box = divide_page (self->page, n_places, n_fitting);
    UcBlock *block = &blocks[n_fitting];

    notes[n_fitting] = lay_out_notes (self, first + n_fitting, &box);
    *block = lay_out_puzzle (self, first + n_fitting, 0, box);
    if (notes[n_fitting].has_heading ||
        block->levels.n_levels < lay_out_all_levels (self, block->entry).n_levels ||
        block->levels.cell < (self->options->per_page == 0 && !self->layout->asks_distances
                                ? MIN_HALF_PAGE_CELL
                                : get_least_cell (self, block)))
      break;
  }
  n_fitting = 2 * n_fitting > n_places ? n_fitting : 0;
  for (int i = 0; i < MOST_PER_PAGE; i++)
    if (i < n_fitting)
      add_notes (self, notes[i]);
    else
      clear_notes (&notes[i]);
  g_array_append_vals (self->layout->blocks, blocks, n_fitting);
  self->layout->n_pages += n_fitting > 0;
  return n_fitting;
}

static void
add_puzzle (const Setter *self, int index)
{
  UcBox box = self->page;
  const UcNoteBlock notes = lay_out_notes (self, index, &box);
  const int n_levels = lay_out_all_levels (self, index).n_levels;

  for (int first = 0; first < n_levels; self->layout->n_pages++) {
    const UcBlock block = lay_out_puzzle (self, index, first, box);

    g_array_append_val (self->layout->blocks, block);
    first += block.levels.n_levels;
  }
  add_notes (self, notes);
}

static void
add_puzzles (const Setter *self)
{
  const int unasked = self->layout->asks_distances ? MOST_PER_PAGE : 2;

  for (int index = 0, n_added; index < (int) self->layout->book->entries->len;
       index += MAX (n_added, 1)) {
    n_added = 0;
    for (int n_places = self->options->per_page != 0 ? self->options->per_page : unasked;
         n_places > 1 && n_added == 0; n_places /= 2)
      n_added = add_shared_page (self, index, n_places);
    if (n_added == 0)
      add_puzzle (self, index);
  }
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
lay_out_answer (const Setter *self, int index, UcPoint room, double largest_cell)
{
  const UcBookEntry *entry = get_entry (self, index);
  const double least = entry->letters != NULL ? UC_MIN_CELL_FOR_LETTERS : MIN_ANSWER_CELL;
  UcLevelLayout levels = lay_out_all_levels (self, index);
  UcLevelLayout one = levels;

  for (; entry->trap == NULL && !visits_level (entry->route, levels.first_level); levels.n_levels--)
    levels.first_level = uc_level_layout_get_level (&levels, 1);
  while (entry->trap == NULL &&
         !visits_level (entry->route, uc_level_layout_get_level (&levels, levels.n_levels - 1)))
    levels.n_levels--;

  one.n_levels = 1;
  levels.cell = fmin (uc_level_layout_fit_whole (&one, room), largest_cell);
  levels.across = levels.n_levels;
  levels.spacing.x = LEVEL_SPACING / 2;
  /* Two answers share a line where both stay legible. */
  for (one = levels; one.cell >= MIN_SHARING_CELL; one.cell--)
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

/* A third, a half or all of a line, so that answers stand in columns. */
static double
choose_column (const Setter *self, const UcBlock *block)
{
  g_autofree char *heading = uc_book_get_heading (self->layout->book, block->entry);
  g_autofree char *answer = uc_book_layout_describe_answer (self->layout, block);
  const double needed =
    fmax (uc_level_layout_get_extent (&block->levels).x,
          uc_lay_out_text (self->font, heading, UC_ANSWER_HEADING_STYLE).x + UC_ANSWER_GAP +
            uc_lay_out_text (self->font, answer, UC_ANSWER_STYLE).x + 1);
  const double line = self->page.size.x + GAP;

  return floor (line / CLAMP (floor (line / (needed + GAP)), 1, 3) - GAP);
}

static void
place_answer (const Setter *self, Line *line, UcBlock block)
{
  const UcBox page = self->page;
  const UcPoint size = { choose_column (self, &block),
                         uc_level_layout_get_extent (&block.levels).y + UC_ANSWER_HEADING_HEIGHT };

  if (line->pen.x > 0 && line->pen.x + size.x > page.size.x)
    *line = (Line){ { 0, line->pen.y + line->height + GAP } };
  if (line->pen.y + size.y > page.size.y) {
    *line = (Line){ { 0, 0 } };
    self->layout->n_pages++;
  }
  block.page = self->layout->n_pages - 1;
  block.box = (UcBox){ { page.corner.x + line->pen.x, page.corner.y + line->pen.y }, size };
  block.levels_corner =
    (UcPoint){ block.box.corner.x, block.box.corner.y + UC_ANSWER_HEADING_HEIGHT };
  g_array_append_val (self->layout->blocks, block);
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

/* The answer to puzzle @on_new_page begins one, unless that is the first. */
static void
flow_answers (const Setter *self, double largest_cell, int on_new_page)
{
  const double top = 2 * UC_ANSWER_HEADING_HEIGHT;
  const UcBox page = self->page;
  const UcPoint room = { page.size.x, page.size.y - top - UC_ANSWER_HEADING_HEIGHT };
  Line line = { { 0, top } };

  self->layout->n_pages++;
  for (int i = 0; i < (int) self->layout->book->entries->len; i++) {
    UcLevelLayout levels = lay_out_answer (self, i, room, largest_cell);
    const int n_levels = levels.n_levels;

    if (i > 0 && i == on_new_page)
      line = (Line){ { 0, page.size.y } };
    /* One that no page can hold begins in what is left of this one, if a line fits there. */
    for (int first = 0; first < n_levels; first += levels.n_levels) {
      const double left = page.size.y - line.pen.y - line.height - GAP - UC_ANSWER_HEADING_HEIGHT;

      levels.n_levels = n_levels - first;
      if (uc_level_layout_get_extent (&levels).y > room.y && !keep_lines (&levels, left)) {
        levels.n_levels = n_levels - first;
        keep_lines (&levels, room.y);
      }
      place_answer (self, &line, (UcBlock){ i, TRUE, first == 0, .levels = levels });
      levels.first_level = uc_level_layout_get_level (&levels, levels.n_levels);
    }
  }
}

/* Sets the answers anew, after the first @n_blocks. FALSE if the last page has one alone. */
static gboolean
try_answers (const Setter *self, guint n_blocks, double largest_cell, int on_new_page)
{
  UcBookLayout *layout = self->layout;
  const UcBlock *last;

  g_array_set_size (layout->blocks, n_blocks);
  layout->n_pages = layout->first_answer_page;
  flow_answers (self, largest_cell, on_new_page);
  last = &g_array_index (layout->blocks, UcBlock, layout->blocks->len - 1);
  return last->page == layout->first_answer_page || last[-1].page == last->page;
}

/* To spare the last page a lone answer, they all shrink a little, or else it gets another. Answers
 * that each fill a page stay as they are. */
static void
add_answers (const Setter *self)
{
  const guint n_blocks = self->layout->blocks->len;
  const int n_entries = (int) self->layout->book->entries->len;

  for (int cell = LARGEST_ANSWER_CELL; cell >= SMALLEST_ANSWER_CELL; cell--)
    if (try_answers (self, n_blocks, cell, 0))
      return;
  if (!try_answers (self, n_blocks, LARGEST_ANSWER_CELL, n_entries - 2))
    try_answers (self, n_blocks, LARGEST_ANSWER_CELL, 0);
}

static UcSigns
find_signs (const UcBookLayout *self, const UcBlock *block)
{
  const UcScene scene = uc_book_layout_get_scene (self, block);

  return uc_key_find_signs (&scene, &block->levels);
}

/* What is left of a page by the longest key that its puzzles or answers could need. */
static UcBox
measure_page (const Setter *self)
{
  const UcBookLayout *layout = self->layout;
  const double width = layout->size.x - 2 * UC_BOOK_MARGIN;
  const gboolean is_answer = self->is_answer;
  const gboolean has_head = is_answer ? layout->asks_distances : layout->has_name_line;
  const double top = UC_BOOK_MARGIN + (has_head ? NAME_LINE_HEIGHT : 0);
  double foot = UC_BOOK_MARGIN + UC_BOOK_FOOTER_HEIGHT + GAP / 2 +
                (is_answer ? 0 : (1 + layout->asks_distances) * UC_BOOK_TASK_HEIGHT);
  UcSigns signs = 0;

  for (int i = 0; i < (int) layout->book->entries->len; i++) {
    UcBlock block = { i, is_answer, .levels = lay_out_all_levels (self, i) };

    uc_level_layout_fit_page (&block.levels, (UcPoint){ width, width },
                              get_least_cell (self, &block));
    block.levels.n_levels = lay_out_all_levels (self, i).n_levels;
    signs |= find_signs (layout, &block);
  }
  foot += uc_draw_key (NULL, NULL, signs, self->font, width);
  return (UcBox){ { UC_BOOK_MARGIN, top }, { width, layout->size.y - top - foot } };
}

UcBookLayout *
uc_book_layout_new (UcBook *book, const UcBookOptions *options, PangoLayout *font)
{
  g_return_val_if_fail (book != NULL && options != NULL, NULL);

  UcBookLayout *self = g_new0 (UcBookLayout, 1);
  Setter setter = { self, options, font };

  self->book = uc_book_ref (book);
  self->title = g_strdup (options->title);
  self->author = g_strdup (options->author != NULL ? options->author : "");
  self->size = uc_paper_get_size (options->paper);
  self->blocks = g_array_new (FALSE, FALSE, sizeof (UcBlock));
  self->notes = g_array_new (FALSE, FALSE, sizeof (UcNoteBlock));
  g_array_set_clear_func (self->notes, clear_notes);
  self->has_trap = uc_book_has_trap (book);
  self->has_name_line = options->has_name_line;
  self->asks_distances = options->exercise == UC_EXERCISE_DISTANCES;
  self->has_cover = options->part == UC_BOOK_WHOLE;
  self->n_pages = self->has_cover;

  if (options->part != UC_BOOK_KEY) {
    setter.page = measure_page (&setter);
    add_puzzles (&setter);
  }
  self->first_answer_page = self->n_pages;
  if (options->part == UC_BOOK_KEY || (options->part == UC_BOOK_WHOLE && options->has_answers)) {
    setter.is_answer = TRUE;
    setter.page = measure_page (&setter);
    (self->asks_distances ? add_puzzles : add_answers) (&setter);
  }
  for (guint i = 0; i < self->blocks->len; i++)
    g_array_index (self->blocks, UcBlock, i).signs =
      find_signs (self, &g_array_index (self->blocks, UcBlock, i));
  return self;
}

void
uc_book_layout_free (UcBookLayout *self)
{
  uc_book_unref (self->book);
  g_free (self->title);
  g_array_unref (self->blocks);
  g_array_unref (self->notes);
  g_free (self->author);
  g_free (self);
}
