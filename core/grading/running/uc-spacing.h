/* Where judge input has blank lines. Judges differ in that, and a program that reads line by line
 * is right for one of them only. */

#pragma once

#include "uc-dungeon.h"

/* Numbers of blank lines. */
typedef struct {
  int after_header;
  int between_levels;
  int between_dungeons;
  int before_end;
} UcSpacing;

enum { UC_NOT_SEEN = -1 };

#define UC_SPACING_CANONICAL ((UcSpacing){ 0, 1, 1, 1 })
#define UC_SPACING_NOT_SEEN ((UcSpacing){ UC_NOT_SEEN, UC_NOT_SEEN, UC_NOT_SEEN, UC_NOT_SEEN })

/* @dungeons as input, with its 0 0 0. */
GBytes *uc_spacing_write (UcSpacing self, const GPtrArray *dungeons);

/* Sets what @text, a file that holds @dungeons, shows of its spacing. Gives its own lines, without
 * a byte-order mark, CRs or stray spaces, or NULL if it also has other lines or lacks some. */
GBytes *uc_spacing_read (UcSpacing *self, GBytes *text, const GPtrArray *dungeons);

/* Takes from @other what has not been seen. */
void uc_spacing_merge (UcSpacing *self, UcSpacing other);

/* Gives what has still not been seen its likeliest value. */
void uc_spacing_complete (UcSpacing *self);
