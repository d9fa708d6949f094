#include "uc-judge-rows.h"

#include "uc-text.h"

#include <glib/gi18n-lib.h>
#include <string.h>

typedef struct {
  UcScanner *scanner;
  const UcProblem *problem;
  UcSize size;
  UcBuilder *builder;
  UcPlace header;
  UcPlace markers[UC_N_MARKERS];
  UcSeen *seen;
  UcFlaw *flaw;
} Rows;

G_GNUC_PRINTF (3, 4)
static gboolean
refuse (const Rows *rows, UcPlace place, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  *rows->flaw = (UcFlaw){ place, g_strdup_vprintf (format, arguments) };
  va_end (arguments);
  return FALSE;
}

static UcPlace
at_column (UcPlace place, gint64 column)
{
  place.column = column;
  return place;
}

char *
uc_describe_nul (void)
{
  return g_strdup (_ ("found a NUL byte, expected plain text"));
}

char *
uc_describe_missing_marker (const UcProblem *problem, UcMarker marker)
{
  if (uc_problem_fixes_marker (problem, marker))
    return g_strdup (marker == UC_START
                       ? _ ("found rock in the first cell, expected floor, since that is the start")
                       : _ ("found rock in the last cell, expected floor, since that is the exit"));
  return g_strdup_printf (marker == UC_START ? _ ("found no start, expected one %c")
                                             : _ ("found no exit, expected one %c"),
                          problem->letters.markers[marker]);
}

UcSeen
uc_word_get_seen (const UcWord *word)
{
  UcSeen seen = UC_SEEN_NONE;

  for (int i = 0; i < word->n_markers; i++)
    seen |= 1U << word->markers[i].marker;
  return seen;
}

char *
uc_word_quote (const UcWord *word)
{
  g_autofree char *valid = g_utf8_make_valid (word->text, -1);
  g_autofree char *escaped = uc_text_escape_controls (valid);

  return g_strdup_printf ("“%s%s”", escaped,
                          strlen (word->text) == sizeof word->text - 1 ? "…" : "");
}

static gboolean
is_single_cell (const UcWord *word)
{
  return word->kind == UC_WORD_CELLS && word->n_cells == 1;
}

/* The one-cell words that begin a line from @ahead on, counting no further than @most. */
static int
count_spaced_cells (UcScanner *scanner, int ahead, int most)
{
  int count = 0;

  for (; count < most; count++) {
    const UcWord *word = uc_scanner_peek (scanner, ahead + count);

    if (!is_single_cell (word) || word->starts_line != (count == 0))
      break;
  }
  return count;
}

gboolean
uc_judge_rows_follow (UcScanner *scanner, int ahead, int columns)
{
  const UcWord *word = uc_scanner_peek (scanner, ahead);

  if (word->kind != UC_WORD_CELLS)
    return FALSE;
  return word->n_cells == columns || (columns > 1 && columns <= UC_MAX_SIDE &&
                                      count_spaced_cells (scanner, ahead, columns) == columns &&
                                      uc_scanner_peek (scanner, ahead + columns)->starts_line);
}

int
uc_judge_rows_count_bare_words (UcScanner *scanner)
{
  const int n_words = MAX (count_spaced_cells (scanner, 0, UC_MAX_SIDE), 1);

  for (int i = 0; i < n_words; i++) {
    const UcWord *word = uc_scanner_peek (scanner, i);

    if (word->kind != UC_WORD_CELLS || uc_word_is_marked_up (word) || word->follows_markup_line)
      return 0;
  }
  return uc_scanner_peek (scanner, n_words)->starts_line ? n_words : 0;
}

static gboolean
refuse_foreign (const Rows *rows, const UcWord *word)
{
  char character[8] = { 0 };
  g_autofree char *letters = uc_problem_list_letters (rows->problem);
  g_autofree char *escaped = NULL;

  g_unichar_to_utf8 (word->foreign, character);
  escaped = uc_text_escape_controls (character);
  return refuse (rows, at_column (word->place, word->foreign_column),
                 _ ("found “%s”, expected a cell: %s"), escaped, letters);
}

static gboolean
refuse_width (const Rows *rows, UcPlace place, int width)
{
  if (width > UC_MAX_SIDE)
    return refuse (rows, at_column (place, 0), _ ("found a row of over 1,024 cells, expected %d"),
                   rows->size.columns);
  return refuse (rows, at_column (place, 0),
                 g_dngettext (GETTEXT_PACKAGE, "found a row of %d cell, expected %d",
                              "found a row of %d cells, expected %d", width),
                 width, rows->size.columns);
}

/* Explains why the next words are not row @row of level @level. */
static gboolean
refuse_row (const Rows *rows, int level, int row)
{
  const int n_spaced = count_spaced_cells (rows->scanner, 0, UC_MAX_SIDE + 1);
  const UcWord *first = uc_scanner_peek (rows->scanner, 0);
  const UcWord *word = uc_scanner_peek (rows->scanner, n_spaced);
  const int n_read = level * rows->size.rows + row;
  const int n_rows = rows->size.levels * rows->size.rows;

  if (n_spaced > 0 && (word->starts_line || n_spaced > UC_MAX_SIDE))
    return refuse_width (rows, first->place, n_spaced);
  if (word->kind == UC_WORD_NUL) {
    *rows->flaw = (UcFlaw){ at_column (word->place, 0), uc_describe_nul () };
    return FALSE;
  }
  if (word->kind == UC_WORD_END)
    return refuse (rows, at_column (rows->header, 0),
                   _ ("found the end of the input after %d of this dungeon’s rows, expected %d"),
                   n_read, n_rows);
  if (word->kind == UC_WORD_NUMBER && n_spaced == 0)
    return refuse (rows, at_column (word->place, 0),
                   _ ("found a number after %d of this dungeon’s rows, expected %d"), n_read,
                   n_rows);
  if (word->kind != UC_WORD_CELLS)
    return refuse_foreign (rows, word);
  return refuse_width (rows, first->place, first->n_cells);
}

/* Takes the next word as the cells from @first on. */
static gboolean
take_cells (Rows *rows, UcCell first)
{
  const UcWord *word = uc_scanner_peek (rows->scanner, 0);

  for (int i = 0; i < word->n_markers; i++) {
    const UcMarkerPosition position = word->markers[i];
    const UcPlace place = at_column (word->place, position.column);
    const UcCell cell = uc_cell_move (first, UC_EAST, position.index);
    const UcPlace earlier = rows->markers[position.marker];

    if (*rows->seen & 1U << position.marker)
      return refuse (rows, place,
                     _ ("found a second %c, expected only the one at line %lld, column %lld"),
                     rows->problem->letters.markers[position.marker], (long long) earlier.line,
                     (long long) earlier.column);
    if (uc_problem_fixes_marker (rows->problem, uc_marker_get_other (position.marker)) &&
        uc_cell_equal (cell,
                       uc_size_get_corner (rows->size, uc_marker_get_other (position.marker))))
      return refuse (rows, place, _ ("found the start and the exit in one cell, expected two"));
    *rows->seen |= 1U << position.marker;
    rows->markers[position.marker] = place;
    uc_builder_set_marker (rows->builder, position.marker, cell);
  }

  uc_bits_copy (uc_builder_edit_row (rows->builder, first.level, first.row), first.column,
                word->floor, 0, word->n_cells);
  uc_scanner_skip (rows->scanner, 1);
  return TRUE;
}

static gboolean
refuse_marker (const Rows *rows, UcPlace line, UcMarker marker)
{
  *rows->flaw = (UcFlaw){ at_column (line, 0), uc_describe_missing_marker (rows->problem, marker) };
  return FALSE;
}

/* Whether the problem has @marker in a corner on this row. */
static gboolean
has_corner (const Rows *rows, UcMarker marker, int level, int row)
{
  const UcCell corner = uc_size_get_corner (rows->size, marker);

  return uc_problem_fixes_marker (rows->problem, marker) && corner.level == level &&
         corner.row == row;
}

static gboolean
take_corner (Rows *rows, UcMarker marker, UcPlace line)
{
  const UcCell corner = uc_size_get_corner (rows->size, marker);

  if (!uc_bits_get (uc_builder_edit_row (rows->builder, corner.level, corner.row), corner.column))
    return refuse_marker (rows, line, marker);
  *rows->seen |= 1U << marker;
  uc_builder_set_marker (rows->builder, marker, corner);
  return TRUE;
}

static gboolean
read_row (Rows *rows, int level, int row)
{
  const int columns = rows->size.columns;
  const UcPlace line = uc_scanner_peek (rows->scanner, 0)->place;
  const int width = uc_scanner_peek (rows->scanner, 0)->n_cells;

  if (!uc_judge_rows_follow (rows->scanner, 0, columns))
    return refuse_row (rows, level, row);
  for (int column = 0; column < columns; column += width)
    if (!take_cells (rows, (UcCell){ level, row, column }))
      return FALSE;
  for (UcMarker marker = UC_START; marker <= UC_EXIT; marker++)
    if (has_corner (rows, marker, level, row) && !take_corner (rows, marker, line))
      return FALSE;
  return TRUE;
}

/* A row with a corner in it is not taken as a plain one, since its fault needs a place. */
static gboolean
read_level (Rows *rows, int level)
{
  const UcSize size = rows->size;
  const int n_plain = size.rows - has_corner (rows, UC_EXIT, level, size.rows - 1);

  for (int row = 0; row < size.rows;) {
    if (!has_corner (rows, UC_START, level, row))
      row +=
        uc_scanner_take_plain_rows (rows->scanner, uc_builder_edit_row (rows->builder, level, row),
                                    size.columns, n_plain - row);
    if (row < size.rows && !read_row (rows, level, row++))
      return FALSE;
  }
  return TRUE;
}

static gboolean
read_levels (Rows *rows)
{
  if (rows->builder == NULL)
    return refuse (rows, at_column (rows->header, 0),
                   _ ("there is not enough memory to hold this dungeon"));
  for (int level = 0; level < rows->size.levels; level++)
    if (!read_level (rows, level))
      return FALSE;

  for (UcMarker marker = UC_START; marker <= UC_EXIT; marker++)
    if (!(*rows->seen & 1U << marker))
      return refuse_marker (rows, rows->header, marker);
  return TRUE;
}

UcDungeon *
uc_judge_rows_read (UcScanner *scanner, UcSize size, UcPlace header, UcSeen *seen, UcFlaw *flaw)
{
  g_autoptr (UcBuilder) builder = uc_builder_try_new (size);
  Rows rows = { scanner,     uc_scanner_get_problem (scanner), size, builder, header, .seen = seen,
                .flaw = flaw };

  *seen = UC_SEEN_NONE;
  return read_levels (&rows) ? uc_builder_finish (g_steal_pointer (&builder)) : NULL;
}
