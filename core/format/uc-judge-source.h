/* Judge input as a source. It reads on past a fault, and past 0 0 0. */

#pragma once

#include "uc-source.h"

typedef enum {
  UC_JUDGE_SOURCE_PLAIN = 0,
  UC_JUDGE_SOURCE_SUGGESTS = 1 << 0,   /* At the end, its notes name a problem that suits better. */
  UC_JUDGE_SOURCE_KEEPS_TEXT = 1 << 1, /* As that of its test. Only a buffered source can. */
} UcJudgeSourceFlags;

/* @size is the length of @stream in bytes, for progress, or 0 if it is unknown. */
UcSource *uc_judge_source_new (GInputStream *stream, const UcProblem *problem, goffset size,
                               UcJudgeSourceFlags flags, GCancellable *cancellable);

/* The same. The text of a fault is read a second time, so a short stream that cannot seek is first
 * taken into memory, and even a long one if its text is kept. Do not use it where someone is
 * typing. */
UcSource *uc_judge_source_new_buffered (GInputStream *stream, const UcProblem *problem,
                                        goffset size, UcJudgeSourceFlags flags,
                                        GCancellable *cancellable, GError **error);
