#include "uc-scanner.h"

#include "uc-judge-rows-fast.h"

#include <string.h>

enum {
  BUFFER_SIZE = 64 * 1024,
  /* Deciding on a margin looks two words past the last one asked for. */
  QUEUE_SIZE = UC_SCANNER_MAX_PEEK + 3,
  MAX_TAG_LENGTH = 4096,
  END_OF_INPUT = 0x110000,
  CONTROL_Z = 0x1a,
  NEXT_LINE = 0x85,
  ZERO_WIDTH_SPACE = 0x200b,
  ELLIPSIS = 0x2026,
  LINE_SEPARATOR = 0x2028,
  PARAGRAPH_SEPARATOR = 0x2029,
  BYTE_ORDER_MARK = 0xfeff,
  REPLACEMENT = 0xfffd,
};

typedef struct {
  gunichar value;
  int n_bytes;
} Character;

typedef enum {
  NO_CELL,
  ROCK,
  FLOOR,
  START, /* These two are in the order of UcMarker. */
  EXIT,
} Meaning;

struct UcScanner {
  const UcProblem *problem;
  guint8 meanings[128]; /* The Meaning of each character of ASCII. */
  GInputStream *stream;
  GCancellable *cancellable;
  GError *error;
  gboolean drained;
  GString *head;
  GByteArray *kept; /* Or NULL. */

  char *next;
  char *end;
  goffset end_offset;
  UcPlace place;         /* Of next. */
  gboolean line_is_bare; /* No word has begun on this line. */
  gboolean in_long_word;
  gboolean in_margin;
  gboolean after_markup; /* On this line, since the last word. */
  gboolean after_markup_line;
  gint64 first_markup_line;

  /* A ring of scanned words. The first n_settled have had their margins dropped. */
  int front;
  int n_queued;
  int n_settled;
  UcWord queue[QUEUE_SIZE];
  char buffer[BUFFER_SIZE + UC_PLAIN_ROWS_SLACK];
};

/* A letter counts in either case, unless the other case is another cell's. */
static void
learn_letters (UcScanner *self, UcLetters letters)
{
  const char all[] = { [ROCK] = letters.rock,
                       [FLOOR] = letters.floor,
                       [START] = letters.markers[UC_START],
                       [EXIT] = letters.markers[UC_EXIT] };

  for (int meaning = EXIT; meaning >= ROCK; meaning--) {
    self->meanings[(guchar) g_ascii_tolower (all[meaning])] = meaning;
    self->meanings[(guchar) g_ascii_toupper (all[meaning])] = meaning;
  }
  for (int meaning = EXIT; meaning >= ROCK; meaning--)
    self->meanings[(guchar) all[meaning]] = meaning;
}

UcScanner *
uc_scanner_new (GInputStream *stream, const UcProblem *problem, GCancellable *cancellable)
{
  UcScanner *self = g_new0 (UcScanner, 1);

  self->problem = problem;
  learn_letters (self, problem->letters);

  self->stream = g_object_ref (stream);
  g_set_object (&self->cancellable, cancellable);
  self->next = self->end = self->buffer;
  self->place = (UcPlace){ .line = 1, .column = 1 };
  self->line_is_bare = TRUE;
  self->head = g_string_new (NULL);
  return self;
}

void
uc_scanner_free (UcScanner *self)
{
  g_clear_object (&self->stream);
  g_clear_object (&self->cancellable);
  g_clear_error (&self->error);
  g_string_free (self->head, TRUE);
  g_clear_pointer (&self->kept, g_byte_array_unref);
  g_free (self);
}

const UcProblem *
uc_scanner_get_problem (const UcScanner *self)
{
  return self->problem;
}

void
uc_scanner_set_keeps_input (UcScanner *self, gboolean keeps)
{
  g_clear_pointer (&self->kept, g_byte_array_unref);
  self->kept = keeps ? g_byte_array_new () : NULL;
}

gboolean
uc_scanner_keeps_input (const UcScanner *self)
{
  return self->kept != NULL;
}

void
uc_scanner_set_first_line (UcScanner *self, gint64 line)
{
  self->place.line = line;
}

const GError *
uc_scanner_get_error (const UcScanner *self)
{
  return self->error;
}

const GString *
uc_scanner_get_head (const UcScanner *self)
{
  return self->head;
}

gint64
uc_scanner_get_markup_line (const UcScanner *self)
{
  return self->first_markup_line;
}

goffset
uc_scanner_get_offset (const UcScanner *self)
{
  return self->end_offset - (self->end - self->next);
}

/* Whether @wanted bytes are at hand, after reading more if need be. */
static gboolean
ensure (UcScanner *self, int wanted)
{
  while (self->end - self->next < wanted && !self->drained) {
    const gsize kept = self->end - self->next;
    gssize got = -1;

    memmove (self->buffer, self->next, kept);
    self->next = self->buffer;
    if (!g_cancellable_set_error_if_cancelled (self->cancellable, &self->error))
      got = g_input_stream_read (self->stream, self->buffer + kept, BUFFER_SIZE - kept,
                                 self->cancellable, &self->error);
    self->drained = got <= 0;
    self->end = self->buffer + kept + MAX (got, 0);
    self->end_offset += MAX (got, 0);
    g_string_append_len (self->head, self->buffer + kept,
                         CLAMP (got, 0, UC_SCANNER_HEAD_SIZE - (gssize) self->head->len));
    if (got < 0 || self->end_offset > UC_SCANNER_MAX_KEPT)
      g_clear_pointer (&self->kept, g_byte_array_unref);
    if (self->kept != NULL)
      g_byte_array_append (self->kept, (const guint8 *) self->buffer + kept, got);
  }
  return self->end - self->next >= wanted;
}

GBytes *
uc_scanner_take_input (UcScanner *self)
{
  while (self->kept != NULL && ensure (self, 1))
    self->next = self->end;
  return self->kept != NULL ? g_byte_array_free_to_bytes (g_steal_pointer (&self->kept)) : NULL;
}

/* A byte that is not UTF-8 is a character of its own, so prose may be in any encoding. */
static Character
peek_character (UcScanner *self)
{
  int n_bytes;
  gunichar value;

  if (!ensure (self, 1))
    return (Character){ END_OF_INPUT, 0 };
  if ((guchar) *self->next < 0x80)
    return (Character){ (guchar) *self->next, 1 };

  n_bytes = (int) (g_utf8_next_char (self->next) - self->next);
  ensure (self, n_bytes);
  value = g_utf8_get_char_validated (self->next, self->end - self->next);
  return g_unichar_validate (value) ? (Character){ value, n_bytes } : (Character){ REPLACEMENT, 1 };
}

static gboolean
is_line_end (gunichar value)
{
  return value == '\n' || value == '\r' || value == NEXT_LINE || value == LINE_SEPARATOR ||
         value == PARAGRAPH_SEPARATOR;
}

static gboolean
is_space (gunichar value)
{
  if (value < 0x80)
    return value == ' ' || (value >= '\t' && value <= '\r') || value == CONTROL_Z;
  return value == BYTE_ORDER_MARK || value == ZERO_WIDTH_SPACE || value == NEXT_LINE ||
         g_unichar_isspace (value);
}

static Meaning
get_meaning (const UcScanner *self, gunichar value)
{
  return value < G_N_ELEMENTS (self->meanings) ? self->meanings[value] : NO_CELL;
}

static gboolean
is_three_dots (const UcScanner *self, gunichar value)
{
  return value == ELLIPSIS && self->problem->letters.floor == '.';
}

static gboolean
is_indentation (const UcScanner *self, gunichar value)
{
  return (value == '*' || value == '>' || value == '/') && get_meaning (self, value) == NO_CELL;
}

static void
begin_line (UcScanner *self, int lines_passed)
{
  self->place = (UcPlace){ self->place.line + lines_passed, 1, uc_scanner_get_offset (self) };
  self->line_is_bare = TRUE;
  self->after_markup = FALSE;
}

static void
advance (UcScanner *self, Character character)
{
  self->next += character.n_bytes;
  if (character.value == '\r' && ensure (self, 1) && *self->next == '\n')
    self->next++;

  if (is_line_end (character.value)) {
    self->after_markup_line |= self->after_markup && self->line_is_bare;
    begin_line (self, 1);
  } else if (character.value != BYTE_ORDER_MARK) {
    self->place.column++;
  }
}

/* The bytes of the HTML tag that begins at the next "<" and ends on its line, or 0. */
static int
measure_tag (UcScanner *self)
{
  int length = ensure (self, 2) && self->next[1] == '/' ? 2 : 1;

  if (!ensure (self, length + 1) || !g_ascii_isalpha (self->next[length]))
    return 0;
  while (length < MAX_TAG_LENGTH && ensure (self, length + 1) &&
         g_ascii_isalnum (self->next[length]))
    length++;
  if (!ensure (self, length + 1) || strchr (" \t/>-", self->next[length]) == NULL)
    return 0;
  for (; length < MAX_TAG_LENGTH && ensure (self, length + 1); length++) {
    if (self->next[length] == '>')
      return length + 1;
    /* This finds a NUL byte too. */
    if (strchr ("\r\n<", self->next[length]) != NULL)
      break;
  }
  return 0;
}

/* The bytes of @text if that comes next, or 0. It waits for no more input than it must. */
static int
measure_text (UcScanner *self, const char *text)
{
  int length = 0;

  for (; text[length] != '\0'; length++)
    if (!ensure (self, length + 1) || self->next[length] != text[length])
      return 0;
  return length;
}

/* The bytes of the markup that begins with the next character, which is @value, or 0. */
static int
measure_markup (UcScanner *self, gunichar value)
{
  if (value == '<')
    return measure_tag (self) + measure_text (self, "<![CDATA[");
  return value == ']' ? measure_text (self, "]]>") : value == '`' || value == '"';
}

static gboolean
skip_markup (UcScanner *self, gunichar value)
{
  const int length = measure_markup (self, value);

  if (length == 0)
    return FALSE;
  for (const char *end = self->next + length; self->next < end; self->next++)
    self->place.column += (*self->next & 0xc0) != 0x80;
  self->after_markup = TRUE;
  self->in_long_word = FALSE;
  if (self->first_markup_line == 0)
    self->first_markup_line = self->place.line;
  return TRUE;
}

/* It never passes a line end, so typed input is not waited for. */
static gboolean
skip_markup_after_word (UcScanner *self)
{
  for (;;) {
    const Character character = peek_character (self);

    if (is_space (character.value) && !is_line_end (character.value))
      advance (self, character);
    else if (!skip_markup (self, character.value))
      return self->after_markup;
  }
}

static void
skip_to_word (UcScanner *self)
{
  for (;;) {
    const Character character = peek_character (self);

    if (skip_markup (self, character.value))
      continue;
    if (is_space (character.value))
      self->in_long_word = FALSE;
    else if (character.value == END_OF_INPUT || character.value == '\0' ||
             !(self->in_long_word ||
               (self->line_is_bare && is_indentation (self, character.value))))
      return;
    advance (self, character);
  }
}

static void
add_cells (UcWord *word, int count, gboolean floor)
{
  for (int i = 0; i < count; i++, word->n_cells++)
    if (word->n_cells < UC_MAX_SIDE)
      uc_bits_set (word->floor, word->n_cells, floor);
}

static void
add_marker (UcWord *word, UcMarker marker, gint64 column)
{
  if (word->n_markers < UC_WORD_MAX_MARKERS)
    word->markers[word->n_markers++] = (UcMarkerPosition){ marker, word->n_cells, column };
  add_cells (word, 1, TRUE);
}

static void
read_as_cell (const UcScanner *self, UcWord *word, gunichar value)
{
  const Meaning meaning = get_meaning (self, value);

  if (meaning == ROCK || meaning == FLOOR) {
    add_cells (word, 1, meaning == FLOOR);
  } else if (meaning != NO_CELL) {
    add_marker (word, (UcMarker) (meaning - START), self->place.column);
  } else if (is_three_dots (self, value)) {
    add_cells (word, 3, TRUE);
  } else {
    word->kind = UC_WORD_TEXT;
    word->foreign = value;
    word->foreign_column = self->place.column;
  }
}

/* @run is the number of signs just before @value. Gives that number for the next character. */
static int
count_character (const UcScanner *self, UcWord *word, gunichar value, int run)
{
  const gboolean is_cell = get_meaning (self, value) != NO_CELL;
  const int n_signs = is_cell ? !g_ascii_islower (value) : 3 * is_three_dots (self, value);

  word->length += MAX (n_signs, 1);
  word->n_signs += n_signs;
  word->n_foreign += n_signs == 0 && !is_cell;
  word->longest_run = MAX (word->longest_run, run + n_signs);
  return n_signs > 0 ? run + n_signs : 0;
}

/* A signed number is a number too, so that -1 is refused as a side and never skipped as prose. */
static void
settle_number (UcWord *word, int length, int n_digits)
{
  const gboolean has_sign = word->text[0] == '-' || word->text[0] == '+';

  if (n_digits > 0 && n_digits == length - (has_sign ? 1 : 0)) {
    word->kind = UC_WORD_NUMBER;
    word->number = word->text[0] == '-' ? -word->number : word->number;
  }
}

static void
scan_word (UcScanner *self, UcWord *word)
{
  gsize n_bytes = 0;
  int n_digits = 0;
  int length = 0;
  int run = 0;
  int digit_run = 0;

  skip_to_word (self);
  *word = (UcWord){ .kind = UC_WORD_CELLS,
                    .place = self->place,
                    .starts_line = self->line_is_bare,
                    .follows_markup = self->after_markup,
                    .follows_markup_line = self->after_markup_line };
  if (!word->starts_line)
    word->place.offset = uc_scanner_get_offset (self);
  self->line_is_bare = self->after_markup = self->after_markup_line = FALSE;

  for (; length < UC_WORD_MAX_LENGTH && word->kind != UC_WORD_NUL; length++) {
    const Character character = peek_character (self);
    const gboolean is_digit = character.value >= '0' && character.value <= '9';

    if (character.value == END_OF_INPUT || is_space (character.value) ||
        measure_markup (self, character.value) > 0)
      break;
    if (n_bytes + character.n_bytes < sizeof word->text)
      memcpy (word->text + n_bytes, self->next, character.n_bytes);
    n_bytes += character.n_bytes;

    if (character.value == '\0')
      word->kind = UC_WORD_NUL;
    else if (word->kind == UC_WORD_CELLS)
      read_as_cell (self, word, character.value);
    run = count_character (self, word, character.value, run);
    digit_run = is_digit ? digit_run + 1 : 0;
    word->n_numbers += (digit_run == 1) - (digit_run == 4);
    if (is_digit) {
      word->number = MIN (word->number, G_MAXINT / 100) * 10 + (int) (character.value - '0');
      n_digits++;
    }
    advance (self, character);
  }

  self->in_long_word = length == UC_WORD_MAX_LENGTH;
  word->precedes_markup =
    !self->in_long_word && word->kind != UC_WORD_NUL && skip_markup_after_word (self);
  settle_number (word, length, n_digits);
  if (length == 0) {
    word->kind = UC_WORD_END;
    word->starts_line = TRUE;
  }
}

static UcWord *
get_queued (UcScanner *self, int index)
{
  while (self->n_queued <= index)
    scan_word (self, &self->queue[(self->front + self->n_queued++) % QUEUE_SIZE]);
  return &self->queue[(self->front + index) % QUEUE_SIZE];
}

static gboolean
continues_with_number (UcScanner *self, int index)
{
  const UcWord *word = get_queued (self, index);

  return word->kind == UC_WORD_NUMBER && !word->starts_line;
}

/* Decides whether the first unsettled word is the # of a comment, and drops it if so. */
static void
settle_word (UcScanner *self)
{
  const int index = self->n_settled;
  const UcWord *word = get_queued (self, index);

  if (word->starts_line)
    self->in_margin = word->kind != UC_WORD_NUL && g_str_equal (word->text, "#") &&
                      (self->in_margin || (continues_with_number (self, index + 1) &&
                                           continues_with_number (self, index + 2)));

  if (!word->starts_line || !self->in_margin) {
    self->n_settled++;
    return;
  }

  /* Its successor starts the line now. If it did so already, it may be a margin itself. */
  if (!get_queued (self, index + 1)->starts_line) {
    get_queued (self, index + 1)->starts_line = TRUE;
    get_queued (self, index + 1)->place.offset = word->place.offset;
    self->n_settled++;
  }
  for (int i = index; i + 1 < self->n_queued; i++)
    *get_queued (self, i) = *get_queued (self, i + 1);
  self->n_queued--;
}

const UcWord *
uc_scanner_peek (UcScanner *self, int ahead)
{
  g_assert (ahead <= UC_SCANNER_MAX_PEEK);

  while (self->n_settled <= ahead)
    settle_word (self);
  return get_queued (self, ahead);
}

void
uc_scanner_skip (UcScanner *self, int n_words)
{
  uc_scanner_peek (self, n_words - 1);
  self->n_settled -= n_words;
  self->n_queued -= n_words;
  self->front = self->n_queued > 0 ? (self->front + n_words) % QUEUE_SIZE : 0;
}

int
uc_scanner_take_plain_rows (UcScanner *self, UcBits *rows, int columns, int n_rows)
{
  int taken = 0;

  if (self->n_queued > 0 || self->in_margin || self->in_long_word || self->after_markup_line)
    return 0;

  while (taken < n_rows && self->end - self->next > columns) {
    int n_lines = 1;

    if (*self->next == '\n') {
      self->next++;
    } else {
      const int n_at_hand = (int) (self->end - self->next) / (columns + 1);

      n_lines = self->line_is_bare
                  ? uc_parse_plain_rows (self->next, self->problem->letters, columns,
                                         MIN (n_rows - taken, n_at_hand),
                                         rows + (gsize) taken * uc_bits_count_words (columns))
                  : 0;
      if (n_lines == 0)
        break;
      self->next += (gsize) n_lines * (columns + 1);
      taken += n_lines;
    }
    begin_line (self, n_lines);
  }
  return taken;
}
