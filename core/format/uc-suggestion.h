/* Finding the problem that some input was written for, once it has been read as another. */

#pragma once

#include "uc-problems.h"

/* How well a problem reads all of some input. */
typedef enum {
  UC_MATCH_NONE,
  UC_MATCH_LOOSE, /* It skips some text, or misses the count or the zeros. */
  UC_MATCH_CLEAN,
  UC_MATCH_CANONICAL,
} UcMatch;

/* A problem with levels also reads flat input, but that counts only for the one that was @tried. */
UcMatch uc_problem_match (const UcProblem *problem, GBytes *input, const UcProblem *tried);

/* The problem that reads @input best, or NULL if @tried does as well. Any match from @enough on
 * is as good as another. @input may be NULL. */
const UcProblem *uc_suggest_problem (GBytes *input, const UcProblem *tried, UcMatch enough);

/* Copies all of @stream if that is short enough for a suggestion, and leaves it unread. Or NULL. */
GBytes *uc_stream_peek_whole (GBufferedInputStream *stream, GCancellable *cancellable);
