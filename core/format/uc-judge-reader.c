/* What lies between dungeons: headers, prose, stray rows, and the way back in after a fault. */

#include "uc-judge-reader.h"

#include "uc-judge-bare.h"
#include "uc-judge-damage.h"
#include "uc-other-input.h"

#include <glib/gi18n-lib.h>

typedef enum {
  AT_LINE_START,
  AT_HEADER,       /* What comes next must be a header, wherever it is on its line. */
  IN_RECOVERY,     /* Skipping the rest of a faulty dungeon. */
  AFTER_EXTRA_ROW, /* The same, but the rows may be a further dungeon whose header is lost. */
  IN_BINARY,       /* The same after a NUL byte, where what looks like a row is chance. */
  GIVEN_UP,        /* The input is a file of another kind. */
} State;

/* What a line outside any dungeon held, up to its end or a header in it. */
typedef struct {
  UcPlace place;
  gboolean has_text;
  gboolean has_cells;
  gboolean has_nul;
  gboolean ends_in_header;
  gboolean may_be_row; /* It holds only cells, or is one word that begins with some. */
  UcSeen seen;
  gboolean ends_dungeon; /* It completes rows that stand behind a damaged header. */
} Line;

struct UcJudgeReader {
  const UcProblem *problem;
  UcScanner *scanner;
  UcReading reading;
  State state;
  UcSeen seen;       /* In the dungeon being read or skipped. */
  gint64 n_dungeons; /* Faulty ones too. */
  gboolean has_reported;
  gboolean has_begun; /* A dungeon or a fault has been reported. */
  gboolean is_terminated;
  gint64 last_number; /* Of the dungeon that a count or the problem makes the last one, or 0. */
  gint64 count_line;  /* 0 if there has been no count. */
  gboolean has_fault;
  UcRowWatch watch;
  UcReadNotes notes;
  gboolean is_flat; /* The last header had two numbers. */
  UcPlace top_row;  /* Of the lines just skipped that may be rows. Its line is 0 for none. */
  int last_cells;   /* The length of the last word if that was a cell word, or else 0. */

  /* A line that was read to settle the dungeon before it, and is still to be judged. */
  gboolean has_held_line;
  Line held_line;
};

UcJudgeReader *
uc_judge_reader_new (GInputStream *stream, const UcProblem *problem, GCancellable *cancellable)
{
  g_return_val_if_fail (G_IS_INPUT_STREAM (stream), NULL);

  UcJudgeReader *self = g_new0 (UcJudgeReader, 1);

  self->problem = self->notes.problem = problem;
  self->scanner = uc_scanner_new (stream, problem, cancellable);
  self->is_flat = !problem->has_levels;
  self->last_number = problem->framing == UC_CASES_ONE;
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

void
uc_judge_reader_keep_input (UcJudgeReader *self)
{
  uc_scanner_set_keeps_input (self->scanner, TRUE);
}

GBytes *
uc_judge_reader_take_input (UcJudgeReader *self)
{
  return uc_scanner_take_input (self->scanner);
}

UcReadNotes
uc_judge_reader_get_notes (const UcJudgeReader *self)
{
  const gint64 markup_line = uc_scanner_get_markup_line (self->scanner);
  UcReadNotes notes = self->notes;

  if (markup_line != 0 && (notes.prose_line == 0 || markup_line < notes.prose_line))
    notes.prose_line = markup_line;
  return notes;
}

goffset
uc_judge_reader_get_offset (const UcJudgeReader *self)
{
  return uc_scanner_get_offset (self->scanner);
}

char *
uc_fault_to_string (const char *name, UcPlace place, gint64 number, const char *cause)
{
  GString *text;

  if (place.line == 0)
    return g_strconcat (name, ": ", cause, NULL);
  text = g_string_new (name);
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

/* How many zeros that end the input come next, or 0. Flat dungeons end with two. */
static int
measure_terminator (const UcJudgeReader *self)
{
  const int n_numbers = count_numbers (self);

  for (int i = 0; i < n_numbers; i++)
    if (peek (self, i)->number != 0)
      return 0;
  return n_numbers == 3 || (n_numbers == 2 && self->is_flat) ? n_numbers : 0;
}

static gboolean
at_terminator (const UcJudgeReader *self)
{
  return measure_terminator (self) > 0;
}

static gboolean
at_flat_header (const UcJudgeReader *self)
{
  return count_numbers (self) == 2 && peek (self, 0)->number > 0 &&
         uc_judge_rows_follow (self->scanner, 2, peek (self, 1)->number);
}

/* Whether @n_numbers come next, and then a first row that is damaged. */
static gboolean
at_header_with_damage (const UcJudgeReader *self, int n_numbers)
{
  return count_numbers (self) == n_numbers &&
         uc_damaged_rows_follow (self->scanner, n_numbers,
                                 (UcSize){ n_numbers == 3 ? peek (self, 0)->number : 1,
                                           peek (self, n_numbers - 2)->number,
                                           peek (self, n_numbers - 1)->number });
}

/* A line that starts so must be a header. Numbers in markup need a row to make them one. */
static gboolean
at_plain_numbers (const UcJudgeReader *self)
{
  return count_numbers (self) >= 2 && !uc_word_is_marked_up (peek (self, 0)) &&
         !uc_word_is_marked_up (peek (self, 1));
}

static gboolean
at_header_with_row (const UcJudgeReader *self)
{
  return count_numbers (self) == 3 &&
         uc_judge_rows_follow (self->scanner, 3, peek (self, 2)->number);
}

/* In text that is otherwise skipped. */
static gboolean
at_header (const UcJudgeReader *self, gboolean starts_line)
{
  return at_header_with_row (self) || at_header_with_damage (self, 3) ||
         (starts_line && count_numbers (self) == 2 &&
          (peek (self, 2)->starts_line || peek (self, 2)->n_cells > 0) &&
          (at_flat_header (self) || at_header_with_damage (self, 2)));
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

static void
report_nul (UcJudgeReader *self, UcPlace place)
{
  g_autofree char *cause = uc_describe_nul ();

  report (self, IN_BINARY, place, "%s", cause);
}

/* A cell word inside markup is prose, as in <b>S</b>, unless it is a whole dungeon or one of
 * several of one length. */
static gboolean
at_cells (const UcJudgeReader *self)
{
  const UcWord *word = peek (self, 0);

  if (word->kind != UC_WORD_CELLS || !word->follows_markup)
    return word->kind == UC_WORD_CELLS;
  if (word->n_cells > UC_N_MARKERS && word->n_markers == UC_N_MARKERS &&
      uc_word_get_seen (word) == UC_SEEN_BOTH)
    return TRUE;
  return word->n_cells > 1 &&
         (word->n_cells == self->last_cells ||
          (peek (self, 1)->kind == UC_WORD_CELLS && peek (self, 1)->n_cells == word->n_cells));
}

/* Where no marker has a letter, any row may hold them, and so is no prose. */
static UcSeen
find_markers (const UcJudgeReader *self, const UcWord *word)
{
  return uc_problem_fixes_marker (self->problem, UC_START) &&
             uc_problem_fixes_marker (self->problem, UC_EXIT) && word->n_cells > 1 &&
             !g_str_equal (word->text, "...")
           ? UC_SEEN_BOTH
           : uc_word_get_seen (word);
}

static Line
read_line (UcJudgeReader *self)
{
  Line line = { .place = peek (self, 0)->place };
  int n_words = 0;

  do {
    const UcWord *word = peek (self, 0);
    const gboolean is_cells = at_cells (self);

    if (at_header (self, n_words == 0) || (line.has_cells && at_terminator (self))) {
      line.ends_in_header = TRUE;
      break;
    }
    line.has_nul = word->kind == UC_WORD_NUL;
    line.has_text |= !is_cells;
    line.has_cells |= is_cells;
    line.may_be_row = n_words++ == 0 ? word->n_cells > 0 : !line.has_text;
    line.seen |= is_cells ? find_markers (self, word) : UC_SEEN_NONE;
    self->last_cells = word->kind == UC_WORD_CELLS ? word->n_cells : 0;
    line.ends_dungeon = uc_row_watch_add (&self->watch, self->scanner);
    uc_scanner_skip (self->scanner, 1);
  } while (!line.has_nul && !line.ends_dungeon && !peek (self, 0)->starts_line);
  return line;
}

/* The fault is at the top row, since that is where the header belongs. */
static void
report_stray_rows (UcJudgeReader *self, State state, UcPlace top_row)
{
  begin_reading (self, UC_READ_FAULT, top_row);
  report (
    self, state, top_row, "%s",
    self->problem->has_levels
      ? _ ("found cells that belong to no dungeon, expected a header of three numbers before them")
      : _ ("found cells that belong to no dungeon, expected a header of two numbers before them"));
  self->n_dungeons += self->seen != UC_SEEN_NONE;
  self->notes.has_damaged_rows |= self->seen == UC_SEEN_BOTH;
  self->top_row.line = 0;
  self->watch = (UcRowWatch){ 0 };
}

/* Reports what is wrong with @line, or else skips it as prose and gives FALSE. */
static gboolean
judge_line (UcJudgeReader *self, Line line)
{
  begin_reading (self, UC_READ_FAULT, line.place);
  self->state = line.ends_in_header ? AT_HEADER : AT_LINE_START;
  self->seen = line.seen;
  if (!line.may_be_row || self->top_row.line == 0)
    self->top_row = line.place;

  if (line.has_nul) {
    report_nul (self, line.place);
    return TRUE;
  }
  if (line.ends_in_header ? line.has_cells : !line.has_text && line.seen != UC_SEEN_NONE) {
    report_stray_rows (self, line.ends_in_header ? AT_HEADER : IN_RECOVERY, self->top_row);
    return TRUE;
  }
  if (line.ends_dungeon) {
    self->seen = UC_SEEN_BOTH;
    report_stray_rows (self, IN_RECOVERY, self->watch.top);
    return TRUE;
  }
  if (!line.may_be_row)
    self->top_row.line = 0;
  if (self->notes.prose_line == 0)
    self->notes.prose_line = line.place.line;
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

  self->state = (word->starts_line || word->follows_markup) && !at_terminator (self) ? AT_LINE_START
                                                                                     : AT_HEADER;
  if (self->state == AT_LINE_START
        ? uc_damaged_spare_row_follows (self->scanner, self->reading.size.columns)
        : word->kind == UC_WORD_TEXT &&
            uc_judge_rows_follow (self->scanner, 1, self->reading.size.columns)) {
    report_extra_row (self, word->place, UC_SEEN_NONE);
    return;
  }
  if (word->kind != UC_WORD_CELLS)
    return;
  /* Markup often ends a sample, so behind it only a row of the same length counts. */
  if ((word->follows_markup || word->follows_markup_line) &&
      !uc_judge_rows_follow (self->scanner, 0, self->reading.size.columns))
    return;
  self->last_cells = self->reading.size.columns;
  if (!word->starts_line ||
      (word->follows_markup && (word->precedes_markup || word->n_cells == 1))) {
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
  const char *numbers = self->problem->has_levels ? _ ("three numbers: levels, rows and columns")
                                                  : _ ("two numbers: rows and columns");

  if (n_numbers == 3)
    report (self, IN_RECOVERY, place, _ ("found a header of three numbers, expected %s"), numbers);
  else if (n_numbers > 0 && word->starts_line)
    report (self, IN_RECOVERY, place, _ ("found a header that ends early, expected %s"), numbers);
  else if (word->kind == UC_WORD_NUL)
    report_nul (self, place);
  else
    report (self, IN_RECOVERY, place, _ ("found %s, expected a header of %s"), quoted, numbers);
  uc_scanner_skip (self->scanner, MAX (n_numbers, 1));
}

/* Takes the numbers of a header as a size, or reports why they are none. */
static gboolean
take_size (UcJudgeReader *self, int n_numbers)
{
  const UcWord *rows = peek (self, n_numbers - 2);
  const UcWord *columns = peek (self, n_numbers - 1);
  UcSize *size = &self->reading.size;
  g_autoptr (GError) error = NULL;

  self->is_flat = n_numbers == 2;
  self->notes.lacks_levels |= self->is_flat && self->problem->has_levels;
  *size = (UcSize){ self->is_flat ? 1 : peek (self, 0)->number, rows->number, columns->number };
  if (!uc_size_check (*size, &error)) {
    g_autofree char *sides = g_strjoin (" × ", peek (self, 0)->text, peek (self, 1)->text,
                                        self->is_flat ? NULL : columns->text, NULL);

    report (self, IN_RECOVERY, self->reading.begin, _ ("found the size %s, but %s"), sides,
            error->message);
  }
  uc_scanner_skip (self->scanner, n_numbers);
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
  self->notes.has_damaged_rows |= self->seen != UC_SEEN_NONE || peek (self, 0)->n_cells > 0;
  self->state = peek (self, 0)->kind == UC_WORD_NUL ? IN_BINARY : IN_RECOVERY;
  self->reading.kind = UC_READ_FAULT;
  self->reading.place = flaw.place;
  self->reading.cause = flaw.cause;
}

static gboolean
has_whole_header (const UcJudgeReader *self, int n_numbers)
{
  if (!self->problem->has_levels)
    return n_numbers == 2;
  /* Before a row of another length, two numbers are more likely a header that has lost one. */
  return n_numbers == 3 || at_flat_header (self) ||
         ((self->is_flat || peek (self, n_numbers)->kind == UC_WORD_TEXT) &&
          at_header_with_damage (self, 2));
}

/* Reports it if the input ends short of its count. After a fault, dungeons may have been missed. */
static gboolean
falls_short (UcJudgeReader *self)
{
  const gint64 n_missing = self->last_number - self->n_dungeons;

  if (self->count_line == 0 || n_missing <= 0 || self->has_fault)
    return FALSE;
  begin_reading (self, UC_READ_FAULT, peek (self, 0)->place);
  report (self, AT_LINE_START, (UcPlace){ self->count_line },
          g_dngettext (GETTEXT_PACKAGE, "found %lld dungeon fewer than this line announces",
                       "found %lld dungeons fewer than this line announces", n_missing),
          (long long) n_missing);
  return TRUE;
}

/* Takes a number that stands alone on the line before a header, if a count is due. */
static gboolean
take_count (UcJudgeReader *self)
{
  if (self->problem->framing != UC_CASES_COUNTED || self->last_number != 0 ||
      count_numbers (self) != 1 || peek (self, 0)->number < 1 ||
      peek (self, 1)->kind != UC_WORD_NUMBER)
    return FALSE;
  self->last_number = self->n_dungeons + peek (self, 0)->number;
  self->count_line = peek (self, 0)->place.line;
  uc_scanner_skip (self->scanner, 1);
  return TRUE;
}

static gboolean
ends_by_count (UcJudgeReader *self)
{
  if (self->last_number == 0 || self->n_dungeons < self->last_number)
    return FALSE;
  self->last_number = 0;
  begin_reading (self, UC_READ_TERMINATOR, peek (self, 0)->place);
  return TRUE;
}

static void
read_from_header (UcJudgeReader *self)
{
  const int n_numbers = count_numbers (self);

  self->top_row.line = 0;
  self->watch = (UcRowWatch){ 0 };
  self->is_terminated = at_terminator (self);
  if (self->is_terminated && falls_short (self))
    return;
  if (self->is_terminated) {
    begin_reading (self, UC_READ_TERMINATOR, peek (self, 0)->place);
    uc_scanner_skip (self->scanner, n_numbers);
    self->state = AT_LINE_START;
    return;
  }

  begin_reading (self, UC_READ_DUNGEON, peek (self, 0)->place);
  self->n_dungeons++;
  self->seen = UC_SEEN_NONE;
  if (!has_whole_header (self, n_numbers))
    report_bad_header (self, n_numbers);
  else if (take_size (self, n_numbers))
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
    if (at_header_with_row (self) || (!is_binary && at_header (self, word->starts_line)) ||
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

  self->notes.has_damaged_rows |= !is_binary && self->seen == UC_SEEN_BOTH;
  self->n_dungeons += self->state == AFTER_EXTRA_ROW && self->seen == UC_SEEN_BOTH;
  self->state = state;
}

/* Where the first thing found is a fault, the input may be something else altogether. */
static void
recognize_other_input (UcJudgeReader *self, UcOtherInput least)
{
  g_autofree char *cause = NULL;
  const UcOtherInput kind =
    uc_other_input_recognize (uc_scanner_get_head (self->scanner), self->problem, &cause);

  if (kind >= least)
    report (self, kind == UC_OTHER_BINARY ? GIVEN_UP : IN_BINARY, (UcPlace){ 0 }, "%s", cause);
}

static void
read_end (UcJudgeReader *self)
{
  if (falls_short (self))
    return;
  begin_reading (self, UC_READ_END, peek (self, 0)->place);
  if (self->problem->framing == UC_CASES_UNTIL_ZEROS)
    self->notes.n_unended = self->n_dungeons > 1 && !self->is_terminated;
  else if (self->problem->framing == UC_CASES_COUNTED)
    self->notes.n_unended = self->n_dungeons > 0 && self->count_line == 0;
  if (!self->has_reported) {
    self->reading.begin = (UcPlace){ .line = 1 };
    report (self, AT_LINE_START, self->reading.begin, "%s",
            self->problem->has_levels
              ? _ ("found no dungeon, expected a header of three numbers and then its rows")
              : _ ("found no dungeon, expected a header of two numbers and then its rows"));
    recognize_other_input (self, UC_OTHER_TEXT);
  }
}

/* For input that begins with a row. FALSE if its first rows turn out to be prose. */
static gboolean
read_bare (UcJudgeReader *self)
{
  const UcPlace top_row = peek (self, 0)->place;
  UcFlaw flaw = { 0 };

  begin_reading (self, UC_READ_DUNGEON, top_row);
  self->reading.dungeon = uc_judge_bare_read (self->scanner, &self->seen, &flaw);
  if (self->reading.dungeon != NULL) {
    self->notes.bare_size = self->reading.size = uc_dungeon_get_size (self->reading.dungeon);
  } else if (flaw.cause != NULL) {
    self->reading.kind = UC_READ_FAULT;
    self->reading.place = flaw.place;
    self->reading.cause = flaw.cause;
  } else if (self->seen != UC_SEEN_NONE) {
    report_stray_rows (self, IN_RECOVERY, top_row);
  } else {
    self->top_row = top_row;
    self->notes.prose_line = top_row.line;
    return FALSE;
  }
  return TRUE;
}

static void
read_next (UcJudgeReader *self)
{
  if (self->state == GIVEN_UP) {
    begin_reading (self, UC_READ_END, self->reading.begin);
    return;
  }
  if (!self->has_reported && uc_judge_rows_count_bare_words (self->scanner) > 0 && read_bare (self))
    return;
  if (self->has_held_line) {
    self->has_held_line = FALSE;
    if (judge_line (self, self->held_line))
      return;
  }
  if (self->state != AT_LINE_START && self->state != AT_HEADER)
    recover (self);
  if (ends_by_count (self))
    return;

  while (peek (self, 0)->kind != UC_WORD_END) {
    if (take_count (self))
      continue;
    if (self->state == AT_HEADER || at_plain_numbers (self)) {
      read_from_header (self);
      return;
    }
    if (judge_line (self, read_line (self)))
      return;
  }
  read_end (self);
}

/* Whether a dungeon has just been read that no other problem is likely to read better. The flat
 * ones differ only in what stands around their dungeons. */
static gboolean
confirms_problem (const UcJudgeReader *self)
{
  return self->reading.kind == UC_READ_DUNGEON && !self->has_fault && !self->is_flat;
}

const UcReading *
uc_judge_reader_next (UcJudgeReader *self, GError **error)
{
  clear_reading (self);
  read_next (self);
  if (self->reading.kind == UC_READ_FAULT && self->reading.place.line > 0 && !self->has_begun)
    recognize_other_input (self, UC_OTHER_NUMBERS);
  self->has_begun |= self->reading.kind != UC_READ_TERMINATOR;
  self->has_reported = TRUE;
  self->has_fault |= self->reading.kind == UC_READ_FAULT;
  if (uc_scanner_keeps_input (self->scanner) && confirms_problem (self))
    uc_scanner_set_keeps_input (self->scanner, FALSE);

  if (uc_scanner_get_error (self->scanner) != NULL) {
    g_propagate_error (error, g_error_copy (uc_scanner_get_error (self->scanner)));
    return NULL;
  }
  return &self->reading;
}
