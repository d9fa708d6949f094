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

gint64 query_number (const char *archive, const char *sql);

enum { ARCHIVE_PAGE_SIZE = 4096 };

/* A write so large that part of it is in the file before it commits. */
#define HALF_A_WRITE \
  "PRAGMA cache_size = 1; BEGIN IMMEDIATE; UPDATE dungeons SET notes = hex(zeroblob(100000))"

/* Runs @sql, which begins a transaction, in the sqlite3 program, and returns once that is done. */
GSubprocess *hold_transaction (const char *archive, const char *sql);

/* Commits, and frees @holder. */
void end_transaction (GSubprocess *holder);

/* Leaves the file half written, with its journal beside it. */
void crash_in_write (const char *archive);

/* With cp, which writes into the file that is there, if one is. */
void copy_file (const char *from, const char *to);

/* Pages count from 1. */
void zero_page (const char *archive, gint64 page);

/* Runs undercroft-cli with @input on stdin. The outcome stays valid until the next call. */
const Outcome *run_cli (const char *input, const char *const *arguments);

/* Starts it, with pipes for stdout and stderr. @setup, if not NULL, runs in the child. */
GSubprocess *spawn_cli (const char *const *arguments, GSpawnChildSetupFunc setup);

/* Feeds and awaits a process from spawn_cli(). */
const Outcome *finish_cli (GSubprocess *process, const char *input);

#define CLI(...) run_cli ("", ARGUMENTS (__VA_ARGS__))
