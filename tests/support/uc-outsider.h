/* Another program's view of an archive: plain SQLite, and the real command line. */

#pragma once

#include "uc-fixtures.h"

typedef struct {
  int status;
  char *out;
  char *err;
} Outcome;

/* The rows as text, with | between columns and a line end between rows. It stays valid until the
 * next call. */
const char *query (const char *archive, const char *sql);

/* Runs undercroft-cli with @input on stdin. The outcome stays valid until the next call. */
const Outcome *run_cli (const char *input, const char *const *arguments);

/* Starts it, with pipes for stdout and stderr. @setup, if not NULL, runs in the child. */
GSubprocess *spawn_cli (const char *const *arguments, GSpawnChildSetupFunc setup);

/* Feeds and awaits a process from spawn_cli(). */
const Outcome *finish_cli (GSubprocess *process, const char *input);

#define CLI(...) run_cli ("", ARGUMENTS (__VA_ARGS__))
