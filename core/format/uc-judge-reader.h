/* The one reader of judge input, for files, pipes and the clipboard. It reads leniently and never
 * guesses; docs/judge-format.md has the rules. Its memory depends only on the largest dungeon. */

#pragma once

#include "uc-scanner.h"

typedef enum {
  UC_READ_DUNGEON,
  UC_READ_FAULT,      /* Reading goes on at the next header. */
  UC_READ_TERMINATOR, /* 0 0 0. The caller decides whether to read on. */
  UC_READ_END,
} UcReadKind;

typedef struct {
  UcReadKind kind;
  gint64 number;      /* The dungeon's place in the input, from 1, counting faulty ones. */
  UcPlace begin;      /* Where its text begins. */
  UcSize size;        /* As its header says, or all zeroes if it has none. */
  UcDungeon *dungeon; /* For UC_READ_DUNGEON. */
  UcPlace place;      /* For UC_READ_FAULT: where it is. Line 0 is the whole input. */
  char *cause;        /* For UC_READ_FAULT: what was found, and what was expected. */
} UcReading;

/* What the user should know about the input, beside its faults. */
typedef struct {
  gint64 prose_line; /* The first line with text that was skipped, or 0. */
  UcSize bare_size;  /* The size that was read from rows with no header, or all zeroes. */
  UcSize model_size; /* The same for a voxel model with no marks of its extent. */
  int n_unended;     /* Inputs that have several dungeons and no 0 0 0, and so may have been cut. */
  gboolean has_damaged_rows; /* Some fault was in rows of cells, and not just in numbers. */
} UcReadNotes;

typedef struct UcJudgeReader UcJudgeReader;

UcJudgeReader *uc_judge_reader_new (GInputStream *stream, GCancellable *cancellable);
void uc_judge_reader_free (UcJudgeReader *self);

/* Counts lines from @line, for a stream that is part of a file. Call it before anything is read. */
void uc_judge_reader_set_first_line (UcJudgeReader *self, gint64 line);

/* The next thing in the input, which the reader keeps until the next call. NULL if the stream
 * failed or the work was cancelled. */
const UcReading *uc_judge_reader_next (UcJudgeReader *self, GError **error);

UcReadNotes uc_judge_reader_get_notes (const UcJudgeReader *self);

/* The bytes read so far, for progress. */
goffset uc_judge_reader_get_offset (const UcJudgeReader *self);

/* "NAME:LINE[:COLUMN]: dungeon N: cause", or "NAME: cause" for line 0. Free it. */
char *uc_fault_to_string (const char *name, UcPlace place, gint64 number, const char *cause);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (UcJudgeReader, uc_judge_reader_free)
