/* Cuts judge input into words, for the reader. It drops white space, indentation, comment
 * margins and markup, and holds a fixed amount of the input however long its lines are. */

#pragma once

#include "uc-problems.h"

#include <gio/gio.h>

typedef struct {
  gint64 line;    /* From 1. */
  gint64 column;  /* From 1, in characters. 0 stands for the whole line. */
  goffset offset; /* In bytes. The first word of a line has the offset of the line's start. */
} UcPlace;

typedef enum {
  UC_WORD_CELLS,
  UC_WORD_NUMBER,
  UC_WORD_TEXT,
  UC_WORD_NUL, /* Any word with a NUL byte in it. */
  UC_WORD_END, /* The end of the input, or a failure to read it. */
} UcWordKind;

typedef struct {
  UcMarker marker;
  int index; /* Among the word's cells. */
  gint64 column;
} UcMarkerPosition;

enum {
  /* Only this many characters of a word are examined, so that an endless word cannot hold up the
   * reader. */
  UC_WORD_MAX_LENGTH = 4 * UC_MAX_SIDE,
  /* Enough to show a repeated marker, whichever it is. */
  UC_WORD_MAX_MARKERS = UC_N_MARKERS + 1,
  /* Enough for a header, two stray words, a spaced row and the word after it. */
  UC_SCANNER_MAX_PEEK = 5 + UC_MAX_SIDE,
  UC_SCANNER_HEAD_SIZE = 4096,
  UC_SCANNER_MAX_KEPT = 4 << 20,
};

typedef struct {
  UcWordKind kind;
  UcPlace place;
  gboolean starts_line;
  /* Markup is HTML tags, the brackets of CDATA, backticks and double quotes. Whether some was
   * dropped just before the word on its line, just after it, or on lines of its own since the last
   * word. */
  gboolean follows_markup;
  gboolean precedes_markup;
  gboolean follows_markup_line;
  char text[24]; /* Its first bytes, for messages. */
  int number;    /* Saturates instead of wrapping. */

  /* The cells at the start of the word, whatever its kind. */
  int n_cells;
  UcBits floor[UC_MAX_SIDE / UC_WORD_BITS];
  int n_markers;
  UcMarkerPosition markers[UC_WORD_MAX_MARKERS];

  /* The word's first character that is not a cell. */
  gunichar foreign;
  gint64 foreign_column;

  /* Of all its characters, to tell a damaged row from prose. A sign is a cell that is no small
   * letter. */
  int length;
  int n_foreign;
  int n_signs;
  int longest_run; /* Of signs. */
  int n_numbers;   /* Runs of up to three digits, which a year is not. */
} UcWord;

typedef struct UcScanner UcScanner;

/* Its cells have the letters of @problem. */
UcScanner *uc_scanner_new (GInputStream *stream, const UcProblem *problem,
                           GCancellable *cancellable);
void uc_scanner_free (UcScanner *self);

const UcProblem *uc_scanner_get_problem (const UcScanner *self);

/* Counts lines from @line. Call it before anything is read. */
void uc_scanner_set_first_line (UcScanner *self, gint64 line);

/* Looks @ahead words past the next word; 0 gives the next word itself. The result is valid until
 * that word is skipped. */
const UcWord *uc_scanner_peek (UcScanner *self, int ahead);
void uc_scanner_skip (UcScanner *self, int n_words);

/* The fast path: takes up to @n_rows lines that hold exactly @columns cells, all rock or floor,
 * writes them to consecutive rows of bits, and returns how many there were. */
int uc_scanner_take_plain_rows (UcScanner *self, UcBits *rows, int columns, int n_rows);

/* The first line on which markup was dropped, or 0. */
gint64 uc_scanner_get_markup_line (const UcScanner *self);

/* The first bytes of the input, as far as they have been read. The scanner keeps them. */
const GString *uc_scanner_get_head (const UcScanner *self);

/* Whether it keeps a copy of the input. That can begin only before anything is read. */
void uc_scanner_set_keeps_input (UcScanner *self, gboolean keeps);
gboolean uc_scanner_keeps_input (const UcScanner *self);

/* Reads to the end, and gives that copy. NULL if there is none, or the input is longer than
 * UC_SCANNER_MAX_KEPT. */
GBytes *uc_scanner_take_input (UcScanner *self);

/* Why the input ended early, or NULL. */
const GError *uc_scanner_get_error (const UcScanner *self);

/* The bytes scanned so far. */
goffset uc_scanner_get_offset (const UcScanner *self);

static inline gboolean
uc_word_is_marked_up (const UcWord *word)
{
  return word->follows_markup || word->precedes_markup;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (UcScanner, uc_scanner_free)
