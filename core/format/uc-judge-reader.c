/* What lies between dungeons: headers, prose, stray rows, and the way back in after a fault. */

#include "uc-judge-reader.h"

#include "uc-judge-rows.h"

#include <glib/gi18n-lib.h>

typedef enum {
  AT_LINE_START,
  AT_HEADER,       /* What comes next must be a header, wherever it is on its line. */
  IN_RECOVERY,     /* Skipping the rest of a faulty dungeon. */
  AFTER_EXTRA_ROW, /* The same, but the rows may be a further dungeon whose header is lost. */
  IN_BINARY,       /* The same after a NUL byte, where what looks like a row is chance. */
} State;

/* What a line outside any dungeon held, up to its end or a header in it. */
typedef struct {
  UcPlace place;
  gboolean has_text;
  gboolean has_cells;
  gboolean has_nul;
  gboolean ends_in_header;
  UcSeen seen;
} Line;

struct UcJudgeReader {
  UcScanner *scanner;
  UcReading reading;
  State state;
  UcSeen seen;       /* In the dungeon being read or skipped. */
  gint64 n_dungeons; /* Faulty ones too. */
  gboolean has_reported;
  gint64 prose_line;

  /* A line that was read to settle the dungeon before it, and is still to be judged. */
  gboolean has_held_line;
  Line held_line;
};

UcJudgeReader *
uc_judge_reader_new (GInputStream *stream, GCancellable *cancellable)
{
  g_return_val_if_fail (G_IS_INPUT_STREAM (stream), NULL);

  UcJudgeReader *self = g_new0 (UcJudgeReader, 1);

  self->scanner = uc_scanner_new (stream, cancellable);
  return self;
}

static void
clear_reading (UcJudgeReader *self)
{
  g_clear_pointer (&self->reading.dungeon, uc_dungeon_unref);
  g_clear_pointer (&self->reading.cause, g_free);
}

void
uc_judge_reader_free (UcJudgeReader *self)
{
  clear_reading (self);
  uc_scanner_free (self->scanner);
  g_free (self);
}

void
uc_judge_reader_set_first_line (UcJudgeReader *self, gint64 line)
{
  uc_scanner_set_first_line (self->scanner, line);
}

gint64
uc_judge_reader_get_prose_line (const UcJudgeReader *self)
{
  return self->prose_line;
}

goffset
uc_judge_reader_get_offset (const UcJudgeReader *self)
{
  return uc_scanner_get_offset (self->scanner);
}

char *
uc_fault_to_string (const char *name, UcPlace place, gint64 number, const char *cause)
{
  GString *text = g_string_new (name);

  g_string_append_printf (text, ":%" G_GINT64_FORMAT ":", place.line);
  if (place.column > 0)
    g_string_append_printf (text, "%" G_GINT64_FORMAT ":", place.column);
  g_string_append_c (text, ' ');
  g_string_append_printf (text, _ ("dungeon %lld: %s"), (long long) number, cause);
  return g_string_free (text, FALSE);
}

static const UcWord *
peek (const UcJudgeReader *self, int ahead)
{
  return uc_scanner_peek (self->scanner, ahead);
}

/* How many of the next three words are numbers in a row on one line. */
static int
count_numbers (const UcJudgeReader *self)
{
  int count = 0;

  while (count < 3 && peek (self, count)->kind == UC_WORD_NUMBER &&
         (count == 0 || !peek (self, count)->starts_line))
    count++;
  return count;
}

static gboolean
at_terminator (const UcJudgeReader *self)
{
  return count_numbers (self) == 3 && peek (self, 0)->number == 0 && peek (self, 1)->number == 0 &&
         peek (self, 2)->number == 0;
}

static gboolean
at_header_with_row (const UcJudgeReader *self)
{
  return count_numbers (self) == 3 &&
         uc_judge_rows_follow (self->scanner, 3, peek (self, 2)->number);
}

static void
begin_reading (UcJudgeReader *self, UcReadKind kind, UcPlace begin)
{
  self->reading = (UcReading){ .kind = kind, .number = self->n_dungeons + 1, .begin = begin };
}

/* Turns the current reading into a fault on the line of @place. */
G_GNUC_PRINTF (4, 5)
static void
report (UcJudgeReader *self, State state, UcPlace place, const char *format, ...)
{
  va_list arguments;

  clear_reading (self);
  self->state = state;
  self->reading.kind = UC_READ_FAULT;
  self->reading.place = place;
  self->reading.place.column = 0;
  va_start (arguments, format);
  self->reading.cause = g_strdup_vprintf (format, arguments);
  va_end (arguments);
}

static Line
read_line (UcJudgeReader *self)
{
  Line line = { .place = peek (self, 0)->place };

  do {
    const UcWord *word = peek (self, 0);

    if (at_header_with_row (self) || (line.has_cells && at_terminator (self))) {
      line.ends_in_header = TRUE;
      break;
    }
    line.has_nul = word->kind == UC_WORD_NUL;
    line.has_text |= word->kind != UC_WORD_CELLS;
    line.has_cells |= word->kind == UC_WORD_CELLS;
    line.seen |= word->kind == UC_WORD_CELLS ? uc_word_get_seen (word) : UC_SEEN_NONE;
    uc_scanner_skip (self->scanner, 1);
  } while (!line.has_nul && !peek (self, 0)->starts_line);
  return line;
}

/* Reports what is wrong with @line, or else skips it as prose and gives FALSE. */
static gboolean
judge_line (UcJudgeReader *self, Line line)
{
  begin_reading (self, UC_READ_FAULT, line.place);
  self->state = line.ends_in_header ? AT_HEADER : AT_LINE_START;
  self->seen = line.seen;

  if (line.has_nul) {
    report (self, IN_BINARY, line.place, "%s", uc_describe_nul ());
    return TRUE;
  }
  if (line.ends_in_header ? line.has_cells : !line.has_text && line.seen != UC_SEEN_NONE) {
    report (
      self, line.ends_in_header ? AT_HEADER : IN_RECOVERY, line.place,
      _ ("found cells that belong to no dungeon, expected a header of three numbers before them"));
    self->n_dungeons += line.seen != UC_SEEN_NONE;
    return TRUE;
  }
  if (self->prose_line == 0)
    self->prose_line = line.place.line;
  return FALSE;
}

static void
report_extra_row (UcJudgeReader *self, UcPlace place, UcSeen seen)
{
  const UcSize size = self->reading.size;

  self->seen = seen;
  report (self, AFTER_EXTRA_ROW, place,
          _ ("found another row, expected only the %d that the header announces"),
          size.levels * size.rows);
}

/* A dungeon stands only if no further row follows it, since that row may have been meant for it. */
static void
check_after_rows (UcJudgeReader *self)
{
  const UcWord *word = peek (self, 0);
  Line line;

  self->state = word->starts_line ? AT_LINE_START : AT_HEADER;
  if (word->kind != UC_WORD_CELLS)
    return;
  if (!word->starts_line) {
    report_extra_row (self, word->place, UC_SEEN_NONE);
    return;
  }

  line = read_line (self);
  if (line.has_text) {
    self->held_line = line;
    self->has_held_line = TRUE;
  } else {
    report_extra_row (self, line.place, line.seen);
  }
}

static void
report_bad_header (UcJudgeReader *self, int n_numbers)
{
  const UcWord *word = peek (self, n_numbers);
  const UcPlace place = self->reading.begin;
  g_autofree char *quoted = uc_word_quote (word);

  if (n_numbers > 0 && word->starts_line)
    report (self, IN_RECOVERY, place,
            _ ("found a header that ends early, expected three numbers: levels, rows and columns"));
  else if (word->kind == UC_WORD_NUL)
    report (self, IN_BINARY, place, "%s", uc_describe_nul ());
  else
    report (self, IN_RECOVERY, place,
            _ ("found %s, expected a header of three numbers: levels, rows and columns"), quoted);
  uc_scanner_skip (self->scanner, MAX (n_numbers, 1));
}

/* Takes three numbers as a size, or reports why they are none. */
static gboolean
take_size (UcJudgeReader *self)
{
  UcSize *size = &self->reading.size;
  g_autoptr (GError) error = NULL;

  *size = (UcSize){ peek (self, 0)->number, peek (self, 1)->number, peek (self, 2)->number };
  if (!uc_size_check (*size, &error))
    report (self, IN_RECOVERY, self->reading.begin, _ ("found the size %s × %s × %s, but %s"),
            peek (self, 0)->text, peek (self, 1)->text, peek (self, 2)->text, error->message);
  uc_scanner_skip (self->scanner, 3);
  return error == NULL;
}

static void
read_body (UcJudgeReader *self)
{
  UcFlaw flaw = { 0 };

  self->reading.dungeon =
    uc_judge_rows_read (self->scanner, self->reading.size, self->reading.begin, &self->seen, &flaw);
  if (self->reading.dungeon != NULL) {
    check_after_rows (self);
    return;
  }
  self->state = peek (self, 0)->kind == UC_WORD_NUL ? IN_BINARY : IN_RECOVERY;
  self->reading.kind = UC_READ_FAULT;
  self->reading.place = flaw.place;
  self->reading.cause = flaw.cause;
}

static void
read_from_header (UcJudgeReader *self)
{
  const int n_numbers = count_numbers (self);

  if (at_terminator (self)) {
    begin_reading (self, UC_READ_TERMINATOR, peek (self, 0)->place);
    uc_scanner_skip (self->scanner, 3);
    self->state = AT_LINE_START;
    return;
  }

  begin_reading (self, UC_READ_DUNGEON, peek (self, 0)->place);
  self->n_dungeons++;
  self->seen = UC_SEEN_NONE;
  if (n_numbers < 3)
    report_bad_header (self, n_numbers);
  else if (take_size (self))
    read_body (self);
}

/* Skips to the next header, sound or not. Once S and E have gone by, any line that is no row also
 * ends the dungeon, so that a second fault does not hide behind the first. */
static void
recover (UcJudgeReader *self)
{
  const gboolean is_binary = self->state == IN_BINARY;
  gboolean after_cells = FALSE;
  State state = AT_LINE_START;

  for (const UcWord *word; (word = peek (self, 0))->kind != UC_WORD_END;) {
    if (at_header_with_row (self) ||
        (!is_binary && (word->starts_line || after_cells) && count_numbers (self) >= 2)) {
      state = AT_HEADER;
      break;
    }
    if (!is_binary && word->starts_line && word->n_cells == 0 && self->seen == UC_SEEN_BOTH)
      break;
    after_cells = word->n_cells > 0;
    self->seen |= word->kind == UC_WORD_CELLS ? uc_word_get_seen (word) : UC_SEEN_NONE;
    uc_scanner_skip (self->scanner, 1);
  }

  self->n_dungeons += self->state == AFTER_EXTRA_ROW && self->seen == UC_SEEN_BOTH;
  self->state = state;
}

static void
read_end (UcJudgeReader *self)
{
  begin_reading (self, UC_READ_END, peek (self, 0)->place);
  if (!self->has_reported) {
    self->reading.begin = (UcPlace){ .line = 1 };
    report (self, AT_LINE_START, self->reading.begin,
            _ ("found no dungeon, expected a header of three numbers and then its rows"));
  }
}

static void
read_next (UcJudgeReader *self)
{
  if (self->has_held_line) {
    self->has_held_line = FALSE;
    if (judge_line (self, self->held_line))
      return;
  }
  if (self->state != AT_LINE_START && self->state != AT_HEADER)
    recover (self);

  while (peek (self, 0)->kind != UC_WORD_END) {
    if (self->state == AT_HEADER || count_numbers (self) >= 2) {
      read_from_header (self);
      return;
    }
    if (judge_line (self, read_line (self)))
      return;
  }
  read_end (self);
}

const UcReading *
uc_judge_reader_next (UcJudgeReader *self, GError **error)
{
  clear_reading (self);
  read_next (self);
  self->has_reported = TRUE;

  if (uc_scanner_get_error (self->scanner) != NULL) {
    g_propagate_error (error, g_error_copy (uc_scanner_get_error (self->scanner)));
    return NULL;
  }
  return &self->reading;
}
