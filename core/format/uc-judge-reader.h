/* The one reader of judge input, for files, pipes and the clipboard. It reads leniently and never
 * guesses; docs/judge-format.md has the rules. Its memory depends only on the largest dungeon. */

#pragma once

#include "uc-scanner.h"

typedef enum {
  UC_READ_DUNGEON,
  UC_READ_FAULT, /* Reading goes on at the next header. */
  /* 0 0 0, or the last of as many dungeons as the input should have. The caller decides whether to
   * read on. */
  UC_READ_TERMINATOR,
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
  const UcProblem *problem; /* That it was read as. NULL unless it is judge input. */
  gint64 prose_line;        /* The first line with text that was skipped, or 0. */
  UcSize bare_size;         /* The size that was read from rows with no header, or all zeroes. */
  UcSize model_size;        /* The same for a voxel model with no marks of its extent. */
  int n_unended; /* Inputs that lack their 0 0 0 or their count, and so may have been cut. */
  gboolean has_damaged_rows;  /* Some fault was in rows of cells, and not just in numbers. */
  gboolean lacks_levels;      /* Some header had no number of levels, though the problem has one. */
  const UcProblem *suggested; /* Another that reads all of it better, or NULL. */
  gboolean has_lasting_faults; /* Some are faults for that one too. */
} UcReadNotes;

typedef struct UcJudgeReader UcJudgeReader;

UcJudgeReader *uc_judge_reader_new (GInputStream *stream, const UcProblem *problem,
                                    GCancellable *cancellable);
void uc_judge_reader_free (UcJudgeReader *self);

/* Counts lines from @line, for a stream that is part of a file. Call it before anything is read. */
void uc_judge_reader_set_first_line (UcJudgeReader *self, gint64 line);

/* Makes it keep a copy of the input, until a dungeon shows that the problem is the right one. Call
 * it before anything is read. */
void uc_judge_reader_keep_input (UcJudgeReader *self);

/* Reads to the end, and gives that copy. NULL if it has none, or the input is long. */
GBytes *uc_judge_reader_take_input (UcJudgeReader *self);

/* The next thing in the input, which the reader keeps until the next call. NULL if the stream
 * failed or the work was cancelled. */
const UcReading *uc_judge_reader_next (UcJudgeReader *self, GError **error);

UcReadNotes uc_judge_reader_get_notes (const UcJudgeReader *self);

/* The bytes read so far, for progress. */
goffset uc_judge_reader_get_offset (const UcJudgeReader *self);

/* "NAME:LINE[:COLUMN]: dungeon N: cause", or "NAME: cause" for line 0. Free it. */
char *uc_fault_to_string (const char *name, UcPlace place, gint64 number, const char *cause);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (UcJudgeReader, uc_judge_reader_free)
