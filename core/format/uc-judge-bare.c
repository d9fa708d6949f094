#include "uc-judge-bare.h"

#include <glib/gi18n-lib.h>

typedef struct {
  UcScanner *scanner;
  const UcProblem *problem;
  UcSize size; /* So far. Its rows are 0 until the first level has ended. */
  GArray *bits;
  UcCell next;
  UcPlace level_place;
  UcCell markers[UC_N_MARKERS];
  UcSeen seen;
  UcFlaw flaw; /* The first. From then on rows are only skipped. */
} Bare;

G_GNUC_PRINTF (3, 4)
static void
refuse (Bare *self, gint64 line, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  if (self->flaw.cause == NULL)
    self->flaw = (UcFlaw){ { line }, g_strdup_vprintf (format, arguments) };
  va_end (arguments);
}

static void
end_level (Bare *self)
{
  if (self->size.rows == 0)
    self->size.rows = self->next.row;
  if (self->next.row != self->size.rows)
    refuse (self, self->level_place.line,
            g_dngettext (GETTEXT_PACKAGE, "found a level of %d row, expected %d as in the first",
                         "found a level of %d rows, expected %d as in the first", self->next.row),
            self->next.row, self->size.rows);
  self->next = (UcCell){ .level = self->flaw.cause == NULL ? ++self->size.levels : 0 };
}

static void
take_markers (Bare *self, const UcWord *word, int column)
{
  for (int i = 0; i < word->n_markers; i++) {
    const UcMarker marker = word->markers[i].marker;

    if (self->seen & 1U << marker)
      refuse (self, word->place.line, _ ("found a second %c, expected only one"),
              self->problem->letters.markers[marker]);
    self->seen |= 1U << marker;
    self->markers[marker] = uc_cell_move (self->next, UC_EAST, column + word->markers[i].index);
  }
}

static void
take_row (Bare *self, int n_words)
{
  const UcWord *first = uc_scanner_peek (self->scanner, 0);
  const int width = n_words * first->n_cells;
  const UcSize reach = { self->next.level + 1, MAX (self->size.rows, self->next.row + 1),
                         MAX (width, 2) };
  const guint offset = self->bits->len;
  g_autoptr (GError) error = NULL;

  self->size.columns = self->size.columns == 0 ? width : self->size.columns;
  if (width != self->size.columns)
    refuse (self, first->place.line,
            g_dngettext (GETTEXT_PACKAGE, "found a row of %d cell, expected %d",
                         "found a row of %d cells, expected %d", width),
            width, self->size.columns);
  if (self->flaw.cause == NULL && !uc_size_check (reach, &error))
    refuse (self, first->place.line, _ ("found more cells, but %s"), error->message);
  if (self->flaw.cause == NULL)
    g_array_set_size (self->bits, offset + uc_bits_count_words (width));

  for (int i = 0; i < n_words; i++) {
    const UcWord *word = uc_scanner_peek (self->scanner, i);

    take_markers (self, word, i);
    if (self->flaw.cause == NULL)
      uc_bits_copy (&g_array_index (self->bits, UcBits, offset), i, word->floor, 0, word->n_cells);
  }
  self->next.row += self->flaw.cause == NULL;
  uc_scanner_skip (self->scanner, n_words);
}

static void
check_markers (Bare *self, gint64 line)
{
  for (UcMarker marker = UC_START; marker <= UC_EXIT && self->flaw.cause == NULL; marker++) {
    const UcCell corner = uc_size_get_corner (self->size, marker);
    const gsize row = (gsize) corner.level * self->size.rows + corner.row;
    const UcBits *bits =
      &g_array_index (self->bits, UcBits, row * uc_bits_count_words (self->size.columns));

    if (uc_problem_fixes_marker (self->problem, marker) && uc_bits_get (bits, corner.column))
      self->markers[marker] = corner;
    else if (!(self->seen & 1U << marker))
      self->flaw = (UcFlaw){ { line }, uc_describe_missing_marker (self->problem, marker) };
  }
  if (uc_cell_equal (self->markers[UC_START], self->markers[UC_EXIT]))
    refuse (self, line, _ ("found the start and the exit in one cell, expected two"));
}

static UcDungeon *
build (const Bare *self)
{
  const gsize level_words = (gsize) self->size.rows * uc_bits_count_words (self->size.columns);
  UcBuilder *builder = uc_builder_new (self->size, UC_ROCK);

  for (int level = 0; level < self->size.levels; level++)
    memcpy (uc_builder_edit_row (builder, level, 0),
            &g_array_index (self->bits, UcBits, level * level_words),
            level_words * sizeof (UcBits));
  for (UcMarker marker = UC_START; marker <= UC_EXIT; marker++)
    uc_builder_set_marker (builder, marker, self->markers[marker]);
  return uc_builder_finish (builder);
}

UcDungeon *
uc_judge_bare_read (UcScanner *scanner, UcSeen *seen, UcFlaw *flaw)
{
  g_autoptr (GArray) bits = g_array_new (FALSE, TRUE, sizeof (UcBits));
  const UcPlace top = uc_scanner_peek (scanner, 0)->place;
  Bare self = { scanner, uc_scanner_get_problem (scanner), .bits = bits, .level_place = top };
  const UcWord *word;

  for (gint64 last_line = top.line, n_words;
       (n_words = uc_judge_rows_count_bare_words (scanner)) > 0;) {
    word = uc_scanner_peek (scanner, 0);
    if (word->place.line > last_line + 1) {
      end_level (&self);
      self.level_place = word->place;
      if (!self.problem->has_levels)
        refuse (&self, word->place.line, _ ("found a second level, expected only one"));
    }
    last_line = word->place.line;
    take_row (&self, (int) n_words);
  }
  *seen = self.seen;
  word = uc_scanner_peek (scanner, 0);
  if (word->kind != UC_WORD_END || word->follows_markup || word->follows_markup_line) {
    g_free (self.flaw.cause);
    return NULL;
  }

  end_level (&self);
  check_markers (&self, top.line);
  *flaw = self.flaw;
  return flaw->cause == NULL ? build (&self) : NULL;
}
