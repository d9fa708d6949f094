/* Every small dungeon that a problem allows, and the check of a program on them. */

#pragma once

#include "uc-examiner.h"

enum {
  UC_N_TINY_DUNGEONS = 42, /* The first few. By default they are those of up to 3 cells. */
  UC_SMALL_CHECK_SECONDS = 10,
};

typedef struct {
  int n_tried; /* Those that it got right, before a failure or the end of its time. */
  /* On the smallest that it gets wrong alone, or else on a few in a row. Or NULL. */
  UcAttempt *failure;
} UcSmallCheck;

/* Fewest cells first, and of those the fewest rocks, up to as many cells as keep them under 50,000.
 * They are made once, and kept. */
const GPtrArray *uc_small_dungeons_get (const UcProblem *problem);

/* One row with these @cells, such as "S.#E". */
UcDungeon *uc_small_dungeon_new_row (const char *cells);

/* Tries as many as fit the CPU time above. Slowness is no failure, and neither is one that needs
 * more dungeons in a run than a test would have. */
UcSmallCheck uc_check_small_dungeons (const UcExaminer *examiner);
