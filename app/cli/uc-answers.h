/* Reads judge input as the judge does, for the commands that answer each dungeon in turn. */

#pragma once

#include "uc-inputs.h"
#include "uc-solution.h"

/* Prints what there is to say about one dungeon. */
typedef gboolean (*UcAnswerFunc) (const UcDungeon *dungeon, const UcSolution *solution,
                                  GError **error);

/* Solves each dungeon and passes it to @func. It stops at 0 0 0, or at the first fault, so that no
 * answer lands on the wrong line. */
UcStatus uc_answer_input (GInputStream *stream, const char *name, UcAnswerFunc func);
