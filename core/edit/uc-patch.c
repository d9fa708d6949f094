#include "uc-patch.h"

#include "uc-error.h"
#include "uc-judge-rows.h"
#include "uc-judge-writer.h"

#include <glib/gi18n-lib.h>
#include <string.h>

static UcPatch *
patch_alloc (int rows, int columns)
{
  UcPatch *self = g_malloc (sizeof (UcPatch) + (gsize) rows * columns);

  self->rows = rows;
  self->columns = columns;
  return self;
}

/* From rows that each end in a line feed. */
static UcPatch *
patch_new_from_lines (const char *lines, int rows, int columns)
{
  UcPatch *self = patch_alloc (rows, columns);

  for (gsize row = 0; row < (gsize) rows; row++)
    memcpy (self->cells + row * columns, lines + row * (columns + 1), columns);
  return self;
}

UcPatch *
uc_patch_new (const UcDungeon *dungeon, UcArea area)
{
  g_return_val_if_fail (uc_size_contains (uc_dungeon_get_size (dungeon), area.corner), NULL);

  g_autoptr (GString) lines = g_string_new (NULL);

  uc_write_area (lines, uc_problem_get_default (), dungeon, area);
  return patch_new_from_lines (lines->str, area.rows, area.columns);
}

static UcScanner *
scan_text (const char *text)
{
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_data (text, -1, NULL);

  return uc_scanner_new (stream, uc_problem_get_default (), NULL);
}

gboolean
uc_text_is_judge_input (const char *text)
{
  g_autoptr (UcScanner) scanner = scan_text (text);
  int n_numbers = 0;

  for (const UcWord *word;
       n_numbers < 2 && (word = uc_scanner_peek (scanner, 0))->kind != UC_WORD_END;
       uc_scanner_skip (scanner, 1))
    n_numbers = word->kind == UC_WORD_NUMBER ? (word->starts_line ? 0 : n_numbers) + 1 : 0;
  return n_numbers == 2;
}

static void
append_word (GString *lines, const UcWord *word)
{
  const gsize first = lines->len;

  for (int i = 0; i < word->n_cells; i++)
    g_string_append_c (lines, uc_bits_get (word->floor, i) ? '.' : '#');
  for (int i = 0; i < word->n_markers; i++)
    lines->str[first + word->markers[i].index] = uc_marker_get_letter (word->markers[i].marker);
}

/* Appends the cells of the next line, and gives their number, or 0 with an error. */
static int
read_line (UcScanner *scanner, GString *lines, GError **error)
{
  int width = 0;

  do {
    const UcWord *word = uc_scanner_peek (scanner, 0);
    g_autofree char *quoted = word->kind != UC_WORD_CELLS ? uc_word_quote (word) : NULL;

    width += word->n_cells;
    if (quoted != NULL)
      g_set_error (error, UC_ERROR, UC_ERROR_INVALID, _ ("found %s, expected only #, ., S and E"),
                   quoted);
    else if (width > UC_MAX_SIDE)
      g_set_error_literal (error, UC_ERROR, UC_ERROR_INVALID, _ ("found over 1,024 cells"));
    if (quoted != NULL || width > UC_MAX_SIDE)
      return 0;
    append_word (lines, word);
    uc_scanner_skip (scanner, 1);
  } while (!uc_scanner_peek (scanner, 0)->starts_line);

  g_string_append_c (lines, '\n');
  return width;
}

static gboolean
check_whole (const GString *lines, int rows, GError **error)
{
  const char *flaw = NULL;

  if (rows == 0)
    flaw = _ ("found no cells");
  else if (rows > UC_MAX_SIDE)
    flaw = _ ("found over 1,024 rows");
  else if (strchr (lines->str, 'S') != strrchr (lines->str, 'S') ||
           strchr (lines->str, 'E') != strrchr (lines->str, 'E'))
    flaw = _ ("found S or E twice, expected each at most once");

  if (flaw != NULL)
    g_set_error_literal (error, UC_ERROR, UC_ERROR_INVALID, flaw);
  return flaw == NULL;
}

UcPatch *
uc_patch_parse (const char *text, GError **error)
{
  g_autoptr (UcScanner) scanner = scan_text (text);
  g_autoptr (GString) lines = g_string_new (NULL);
  int columns = 0;
  int rows = 0;

  for (; rows <= UC_MAX_SIDE && uc_scanner_peek (scanner, 0)->kind != UC_WORD_END; rows++) {
    const gint64 line = uc_scanner_peek (scanner, 0)->place.line;
    const int width = read_line (scanner, lines, error);

    columns = rows == 0 ? width : columns;
    if (width > 0 && width != columns)
      g_set_error (error, UC_ERROR, UC_ERROR_INVALID,
                   _ ("found a row of length %d, expected %d like the first"), width, columns);
    if (width == 0 || width != columns) {
      g_prefix_error (error, _ ("line %lld: "), (long long) line);
      return NULL;
    }
  }
  return check_whole (lines, rows, error) ? patch_new_from_lines (lines->str, rows, columns) : NULL;
}

/* The patch whose cell (r, c) is the cell @first + r * @row_step + c * @column_step of @self. */
static UcPatch *
rearrange (const UcPatch *self, UcSize size, int first, int row_step, int column_step)
{
  UcPatch *result = patch_alloc (size.rows, size.columns);

  for (int row = 0; row < size.rows; row++)
    for (int column = 0; column < size.columns; column++)
      result->cells[row * size.columns + column] =
        self->cells[first + row * row_step + column * column_step];
  return result;
}

UcPatch *
uc_patch_copy (const UcPatch *self)
{
  return g_memdup2 (self, sizeof (UcPatch) + (gsize) self->rows * self->columns);
}

UcPatch *
uc_patch_flip (const UcPatch *self, UcFlip flip)
{
  const UcSize size = { 1, self->rows, self->columns };

  if (flip == UC_FLIP_ROWS)
    return rearrange (self, size, (self->rows - 1) * self->columns, -self->columns, 1);
  return rearrange (self, size, self->columns - 1, self->columns, -1);
}

UcPatch *
uc_patch_rotate (const UcPatch *self, UcTurn turn)
{
  const UcSize size = { 1, self->columns, self->rows };

  if (turn == UC_CLOCKWISE)
    return rearrange (self, size, (self->rows - 1) * self->columns, 1, -self->columns);
  return rearrange (self, size, self->columns - 1, -1, self->columns);
}

UcDungeon *
uc_patch_stamp (const UcPatch *self, const UcDungeon *dungeon, UcArea vacated, UcCell corner)
{
  const UcArea area =
    uc_area_clip ((UcArea){ corner, self->rows, self->columns }, uc_dungeon_get_size (dungeon));
  UcCell markers[] = { uc_dungeon_get_marker (dungeon, UC_START),
                       uc_dungeon_get_marker (dungeon, UC_EXIT) };
  UcBuilder *builder = uc_builder_new_from (dungeon);

  for (int row = 0; row < vacated.rows; row++)
    uc_bits_fill (uc_builder_edit_row (builder, vacated.corner.level, vacated.corner.row + row),
                  vacated.corner.column, vacated.columns, FALSE);

  for (int row = area.corner.row; row < area.corner.row + area.rows; row++) {
    UcBits *bits = uc_builder_edit_row (builder, corner.level, row);

    for (int column = area.corner.column; column < area.corner.column + area.columns; column++) {
      const char cell = self->cells[(row - corner.row) * self->columns + column - corner.column];

      uc_bits_set (bits, column, cell != '#');
      if (cell == 'S' || cell == 'E')
        markers[cell == 'S' ? UC_START : UC_EXIT] = (UcCell){ corner.level, row, column };
    }
  }

  if (!uc_cell_equal (markers[UC_START], markers[UC_EXIT])) {
    uc_builder_set_marker (builder, UC_START, markers[UC_START]);
    uc_builder_set_marker (builder, UC_EXIT, markers[UC_EXIT]);
  }
  return uc_builder_finish (builder);
}
