/* Where judge input has blank lines. Judges differ in that, and a program that reads line by line
 * is right for one of them only. */

#pragma once

#include "uc-judge-writer.h"

enum { UC_NOT_SEEN = -1 };

#define UC_SPACING_AFTER_LEVELS ((UcSpacing){ 0, 1, 1, 1 })
#define UC_SPACING_NOT_SEEN ((UcSpacing){ UC_NOT_SEEN, UC_NOT_SEEN, UC_NOT_SEEN, UC_NOT_SEEN })

/* Sets what @text, a file that holds @dungeons, shows of its spacing. Gives its own lines, without
 * a byte-order mark, CRs or stray spaces, or NULL if it also has other lines or lacks some. */
GBytes *uc_spacing_read (UcSpacing *self, const UcProblem *problem, GBytes *text,
                         const GPtrArray *dungeons);

/* Takes from @other what has not been seen. */
void uc_spacing_merge (UcSpacing *self, UcSpacing other);

/* Gives what has still not been seen its likeliest value. */
void uc_spacing_complete (UcSpacing *self, const UcProblem *problem);
