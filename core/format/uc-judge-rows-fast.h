/* The reader's fast path: lines of nothing but # and ., turned into bits 32 at a time. */

#pragma once

#include "uc-bits.h"

/* This many bytes past the text may be read, and are ignored. */
enum { UC_PLAIN_ROWS_SLACK = UC_WORD_BITS };

/* Reads up to @n_rows lines of @columns cells and a line feed, which @text is long enough to hold,
 * into consecutive rows of bits. Gives how many were plain; the row after those is spoilt. */
int uc_parse_plain_rows (const char *text, int columns, int n_rows, UcBits *rows);
