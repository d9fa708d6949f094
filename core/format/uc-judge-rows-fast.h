/* The reader's fast path: lines of nothing but rock and floor, turned into bits 32 at a time. */

#pragma once

#include "uc-bits.h"
#include "uc-problem.h"

/* This many bytes past the text may be read, and are ignored. */
enum { UC_PLAIN_ROWS_SLACK = UC_WORD_BITS };

/* Reads up to @n_rows lines into consecutive rows of bits. A plain line is @columns cells and a
 * line feed, and @text must be long enough for @n_rows of them. Gives the number of plain lines
 * read; the row of bits after those may hold rubbish. */
int uc_parse_plain_rows (const char *text, UcLetters letters, int columns, int n_rows,
                         UcBits *rows);
