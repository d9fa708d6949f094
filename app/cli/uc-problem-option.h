/* --problem, and what commands say about problems. */

#pragma once

#include "uc-cli.h"
#include "uc-problems.h"

extern const GOptionEntry uc_problem_options[];

/* Finds or reads what the option names. On failure it prints why. */
UcStatus uc_problem_option_check (void);

/* That problem, or NULL if none was named. */
const UcProblem *uc_cli_get_chosen_problem (void);

/* The same, or else the default. */
const UcProblem *uc_cli_get_problem (void);

/* The same, or else that of @collection, which may be NULL. On failure it prints why. */
const UcProblem *uc_cli_find_problem (UcArchive *archive, const char *collection);

/* Says that @suggested, unless it is NULL, reads the input called @name. */
void uc_cli_suggest_problem (const char *name, const UcProblem *suggested);
