/* The problems that are known: those in resources/problems, and the coaches' own that have been
 * read so far. Any thread may call these. */

#pragma once

#include "uc-problem.h"

#include <gio/gio.h>

#define UC_PROBLEM_ENDING "problem"

const UcProblem *uc_problem_get_default (void);

/* The shipped problem of this name, or NULL. */
const UcProblem *uc_problem_find (const char *name);

/* Every known UcProblem, the shipped ones first. Unref the array. */
GPtrArray *uc_problems_list (void);

/* The problem that is called @name, and has the key file @text. A fault begins with @place. */
const UcProblem *uc_problem_parse (const char *name, GBytes *text, const char *place,
                                   GError **error);

/* The same for the key file in @stream, which is named after @path. */
const UcProblem *uc_problem_read (GInputStream *stream, const char *path, GError **error);
const UcProblem *uc_problem_load (GFile *file, GError **error);

static inline const UcProblem *
uc_problem_or_default (const UcProblem *problem)
{
  return problem != NULL ? problem : uc_problem_get_default ();
}

/* The default problem's answer, which is how a dungeon's answer is shown. Free it. */
static inline char *
uc_judge_line (int minutes)
{
  return uc_problem_make_answer (uc_problem_get_default (), minutes);
}
