/* Reads the key file of a problem. */

#pragma once

#include "uc-problem.h"

enum { UC_MAX_PROBLEM_FILE = 16 * 1024 };

/* Fills in all of @problem but its name, which it has, and its text. Its texts go into @strings. A
 * fault is "PLACE:LINE: cause", where @place names the file. */
gboolean uc_problem_file_parse (UcProblem *problem, GStringChunk *strings, GBytes *text,
                                const char *place, GError **error);
