#include "uc-judge-damage.h"

#include <string.h>

/* The words that may have been one row: those up to a line end, markup or a number. */
typedef struct {
  int n_words;
  int n_single_cells;
  int length;
  int n_foreign;
  int n_signs;
  int longest_run;
  gboolean has_marker;
} Stretch;

static Stretch
measure (UcScanner *scanner, int ahead, int columns)
{
  Stretch stretch = { 0 };

  for (; stretch.n_words <= columns && ahead + stretch.n_words < UC_SCANNER_MAX_PEEK;
       stretch.n_words++) {
    const UcWord *word = uc_scanner_peek (scanner, ahead + stretch.n_words);

    if (word->kind == UC_WORD_END || word->kind == UC_WORD_NUL ||
        (stretch.n_words > 0 &&
         (word->starts_line || word->follows_markup || word->kind == UC_WORD_NUMBER)))
      break;
    stretch.n_single_cells += word->kind == UC_WORD_CELLS && word->n_cells == 1;
    stretch.length += word->length;
    stretch.n_foreign += word->n_foreign;
    stretch.n_signs += word->n_signs;
    stretch.longest_run = MAX (stretch.longest_run, word->longest_run);
    stretch.has_marker |= word->n_markers > 0;
  }
  return stretch;
}

static gboolean
is_like_row (Stretch stretch, int columns)
{
  if (stretch.n_foreign <= 1 && stretch.length > stretch.n_foreign)
    /* "Yes" and "set" have one foreign letter too. */
    return stretch.n_foreign == 0 || stretch.n_signs > 0 || ABS (stretch.length - columns) <= 1;
  /* Text may touch a whole row, as when a margin is damaged. */
  return 2 * stretch.n_signs > stretch.length || stretch.longest_run >= MAX (columns, 2) ||
         (stretch.n_single_cells >= MAX (columns - 1, 1) && stretch.n_words <= columns + 1);
}

/* Cells that touch what is left of a tag, as in "br>S.E". */
static gboolean
is_broken_tag (const UcWord *word)
{
  const char *text = word->text;

  return strpbrk (text, "<>") != NULL && strpbrk (text, "ABCDFGHIJKLMNOPQRTUVWXYZ") == NULL &&
         (word->n_cells > 0 || strchr ("#.SE", text[strlen (text) - 1]) != NULL);
}

gboolean
uc_damaged_rows_follow (UcScanner *scanner, int ahead, UcSize size)
{
  const UcWord *word = uc_scanner_peek (scanner, ahead);
  Stretch first;

  if (!uc_size_check (size, NULL) || word->kind == UC_WORD_END ||
      (word->kind == UC_WORD_NUMBER && !word->starts_line && !word->follows_markup))
    return FALSE;
  if (is_broken_tag (word) || is_broken_tag (uc_scanner_peek (scanner, ahead + 1)))
    return TRUE;
  /* The second row is whole, even where the damage has cut the first in two. */
  if (uc_judge_rows_follow (scanner, ahead + 1, size.columns) ||
      (word->kind == UC_WORD_TEXT && uc_scanner_peek (scanner, ahead + 1)->kind == UC_WORD_TEXT &&
       uc_judge_rows_follow (scanner, ahead + 2, size.columns)))
    return TRUE;

  first = measure (scanner, ahead, size.columns);
  /* A ruler under a title, or an ellipsis, has no second row after it. */
  if (first.n_foreign == 0 && first.n_single_cells == 0 && !first.has_marker &&
      size.levels * size.rows > 1)
    return uc_scanner_peek (scanner, ahead + first.n_words)->kind == UC_WORD_CELLS;
  return is_like_row (first, size.columns);
}

gboolean
uc_damaged_spare_row_follows (UcScanner *scanner, int columns)
{
  const UcWord *word = uc_scanner_peek (scanner, 0);
  Stretch line;

  /* The first word alone rules out most lines, so that typed input is not waited for. */
  if (word->kind == UC_WORD_NUMBER || (word->length > 1 && word->n_signs == 0))
    return FALSE;
  line = measure (scanner, 0, columns);
  return line.n_foreign > 0 && 2 * line.n_signs > line.length && ABS (line.length - columns) <= 1;
}

/* As in "2 3S.E", where a line end was lost or became another character. */
static gboolean
is_number_and_row (const UcWord *word)
{
  const int n_digits = (int) strspn (word->text, "0123456789");

  if (n_digits == 0 || word->starts_line)
    return FALSE;
  return is_broken_tag (word) ||
         (word->n_numbers == 1 && word->n_foreign <= n_digits + 1 && word->number > 0 &&
          (word->longest_run > 1 || strpbrk (word->text, "#SE") != NULL));
}

gboolean
uc_row_watch_add (UcRowWatch *self, UcScanner *scanner)
{
  const UcWord *word = uc_scanner_peek (scanner, 0);
  int n_numbers = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (self->numbers); i++)
    n_numbers += self->numbers[i];
  if ((self->after_number && is_number_and_row (word)) ||
      (n_numbers > 1 && is_broken_tag (word) && self->after_open_tag)) {
    self->top = word->place;
    return TRUE;
  }
  self->after_number = word->kind == UC_WORD_NUMBER;
  if (word->kind != UC_WORD_CELLS) {
    memmove (self->numbers + 1, self->numbers, sizeof self->numbers - sizeof *self->numbers);
    self->numbers[0] = word->n_numbers;
    self->width = 0;
    self->after_open_tag = strchr (word->text, '<') != NULL;
    return FALSE;
  }
  if (word->n_cells != self->width) {
    self->top = word->place;
    self->width = word->n_cells;
    self->is_apart = word->starts_line || word->follows_markup;
    self->n_markers = 0;
    self->seen = UC_SEEN_NONE;
  }
  self->n_markers += word->n_markers;
  self->seen |= uc_word_get_seen (word);

  /* "Java 8 SE" is prose. */
  return self->seen == UC_SEEN_BOTH && self->n_markers == UC_N_MARKERS &&
         n_numbers >=
           (self->is_apart && (word->precedes_markup || uc_scanner_peek (scanner, 1)->starts_line)
              ? 1
              : 2);
}
