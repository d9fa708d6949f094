/* The part of the reader that tells a damaged dungeon from prose. One damage leaves either the
 * header or the rows whole, so each of those is looked for beside something that only resembles the
 * other. In doubt it is a dungeon: a needless fault is seen, and a skipped dungeon is not. */

#pragma once

#include "uc-judge-rows.h"

/* Whether something like the first row of a dungeon of @size begins at the word @ahead. */
gboolean uc_damaged_rows_follow (UcScanner *scanner, int ahead, UcSize size);

/* Whether the next line is like a row of @columns cells, but for a few foreign characters. */
gboolean uc_damaged_spare_row_follows (UcScanner *scanner, int columns);

/* Watches skipped words for whole rows behind a damaged header. It begins as all zeroes. */
typedef struct {
  int numbers[4]; /* In each of the last words that were no cells, the latest first. */
  gboolean after_number;
  gboolean after_open_tag;
  UcPlace top; /* Of the run of cell words of one length since then. */
  int width;   /* That length, or 0 if there is no run. */
  gboolean is_apart;
  int n_markers;
  UcSeen seen;
} UcRowWatch;

/* Whether the next word completes such rows, which then begin at the watch's top. */
gboolean uc_row_watch_add (UcRowWatch *self, UcScanner *scanner);
