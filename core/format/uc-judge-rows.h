/* The part of the reader that takes a dungeon's rows from a scanner. */

#pragma once

#include "uc-scanner.h"

/* What is wrong with a dungeon, and where. */
typedef struct {
  UcPlace place;
  char *cause;
} UcFlaw;

/* Which markers have been read, as bits. */
typedef enum {
  UC_SEEN_NONE = 0,
  UC_SEEN_START = 1 << UC_START,
  UC_SEEN_EXIT = 1 << UC_EXIT,
  UC_SEEN_BOTH = UC_SEEN_START | UC_SEEN_EXIT,
} UcSeen;

/* Reads the rows of a dungeon whose header was at @header. At the first thing wrong it stops, fills
 * @flaw and gives NULL. Either way, @seen tells which markers it read. */
UcDungeon *uc_judge_rows_read (UcScanner *scanner, UcSize size, UcPlace header, UcSeen *seen,
                               UcFlaw *flaw);

/* Whether a row of @columns cells begins at the word that uc_scanner_peek() gives for @ahead. */
gboolean uc_judge_rows_follow (UcScanner *scanner, int ahead, int columns);

/* The words of the next line if that is one row with no markup, or else 0. */
int uc_judge_rows_count_bare_words (UcScanner *scanner);

/* The markers in @word. */
UcSeen uc_word_get_seen (const UcWord *word);

/* @word in quotation marks, shortened and safe to show. Free it. */
char *uc_word_quote (const UcWord *word);

/* The text that explains a fault at a NUL byte. Free it. */
char *uc_describe_nul (void);

/* The same for a dungeon that lacks @marker. */
char *uc_describe_missing_marker (const UcProblem *problem, UcMarker marker);
