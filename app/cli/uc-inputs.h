/* The judge files and test sets that a command reads, and what it says about them. */

#pragma once

#include "uc-cli.h"
#include "uc-file-set.h"
#include "uc-source.h"

/* Handles one input of a command. */
typedef UcStatus (*UcInputFunc) (GInputStream *stream, const char *name);

extern const GOptionEntry uc_input_options[];

/* What --encoding names, or NULL. */
const char *uc_cli_get_encoding (void);

/* Calls @func for each file, or for stdin, until one fails. */
UcStatus uc_cli_read_inputs (const char *const *paths, UcInputFunc func);

/* Unref it. That leaves the descriptor open. */
GInputStream *uc_cli_open_stdin (void);

/* @paths, or just "-" if it is empty. */
const char *const *uc_cli_default_to_stdin (const char *const *paths);

/* The name of an input in messages. Free it. */
char *uc_cli_name_input (const char *path);

/* Whether @stream is what someone types. */
gboolean uc_cli_is_typed (GInputStream *stream);

/* The length of @stream if it is a plain file, which never keeps its reader waiting, or else -1. */
goffset uc_cli_measure_file (GInputStream *stream);

/* Whether the rest of @stream is there, or comes within a moment. */
gboolean uc_cli_can_read_to_end (GInputStream *stream);

/* Each prints to stderr about the input called @name. */
UcStatus uc_cli_report_fault (const char *name, const UcReading *reading);
void uc_cli_report_faults (const char *name, const GPtrArray *faults, gint64 n_faults,
                           UcReadNotes notes);
void uc_cli_report_skipped (const char *name, const GPtrArray *skipped);
void uc_cli_report_notes (const char *name, UcReadNotes notes);
