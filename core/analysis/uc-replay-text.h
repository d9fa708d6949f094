/* What a replay says of its steps, in the user's language. */

#pragma once

#include "uc-replay.h"

enum { UC_MAX_PSEUDOCODE_LINES = 7 };

typedef struct {
  int indent;
  const char *text;
} UcPseudocodeLine;

const char *uc_method_get_name (UcMethod method);

/* FALSE past the method's last line. */
gboolean uc_method_get_line (UcMethod method, int index, UcPseudocodeLine *line);

/* The index of the line that a replay by cell has just carried out. */
int uc_method_find_line (UcMethod method, const UcMoment *moment);

/* "(2, 3)" for row 2 and column 3, after the level if there are several. Free it. */
char *uc_replay_name_cell (const UcReplay *replay, UcCell cell);

/* A sentence on what the step did. Free it. */
char *uc_replay_narrate (const UcReplay *replay, const UcMoment *moment);
