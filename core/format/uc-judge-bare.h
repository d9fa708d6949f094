/* The part of the reader that takes input with no header at all: only rows, with blank lines
 * between the levels. */

#pragma once

#include "uc-judge-rows.h"

/* Takes every line that is a row from the start of the input, and sets @seen. If they were all of
 * the input, it gives their dungeon or fills @flaw. Otherwise it gives NULL, and leaves @flaw
 * alone. */
UcDungeon *uc_judge_bare_read (UcScanner *scanner, UcSeen *seen, UcFlaw *flaw);
