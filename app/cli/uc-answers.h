/* Reads judge input as the judge does, for the commands that answer each dungeon in turn. */

#pragma once

#include "uc-inputs.h"
#include "uc-solution.h"

/* Gives the lines to print about one dungeon. It runs on any thread. */
typedef char *(*UcAnswerFunc) (const UcDungeon *dungeon, const UcSolution *solution,
                               GError **error);

/* Solves each dungeon, and prints what @func says of it. Without @func it prints the judge's line,
 * and traces no route. It stops at 0 0 0, or at the first fault, so that no answer lands on the
 * wrong line. A file is solved on all cores. Other input is answered before more is read, since its
 * writer may be waiting for that. */
UcStatus uc_answer_input (GInputStream *stream, const char *name, UcAnswerFunc func);
