/* A class's folder of programs, made from those in tests/programs. */

#pragma once

#include "uc-sandbox.h"

/* Writes class/@name, in the test's folder. Each gives its path. */
char *write_program (const char *name, const char *source);
/* @mistake is one of those in solver.c. */
char *write_solver (const char *name, const char *mistake);
char *copy_program (const char *name);

/* Whether the sandbox starts here. In CI it must. */
gboolean has_sandbox (void);

/* The same, but it marks the test as skipped, with the reason. */
gboolean require_sandbox (void);
