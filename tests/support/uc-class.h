/* A class's folder of programs, made from those in tests/programs. */

#pragma once

#include "uc-sandbox.h"

/* Writes class/@name, in the test's folder. Each gives its path. */
char *write_program (const char *name, const char *source);
/* @mistake is one of those in solver.c. */
char *write_solver (const char *name, const char *mistake);
/* The same for flat-solver.c, and a @problem such as "1256". */
char *write_flat_solver (const char *name, const char *problem, const char *mistake);
char *copy_program (const char *name);

/* Copies the archive of format 3, which has two assignments, to @name in the test's folder. */
void copy_sample (const char *name);

/* Whether the sandbox starts here. In CI it must. */
gboolean has_sandbox (void);

/* The same, but it marks the test as skipped, with the reason. */
gboolean require_sandbox (void);

/* Runs the judge command. These programs are ours, so they may run where the sandbox cannot. */
#define JUDGE(...) CLI ("judge", has_sandbox () ? "--memory=64" : "--no-sandbox", __VA_ARGS__)

/* Whether the compiler for the file @name is here. In CI it must be; elsewhere the test is skipped.
 */
gboolean require_compiler (const char *name);
