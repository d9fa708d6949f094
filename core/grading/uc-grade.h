/* How one program has done on a set of tests, so far. */

#pragma once

#include "uc-program.h"
#include "uc-reason.h"

typedef enum {
  UC_GRADE_WAITING,
  UC_GRADE_RUNNING,
  UC_GRADE_CHECKING, /* It has passed the standard set, and the small dungeons may still fail it. */
  UC_GRADE_EXPLAINING, /* Its verdict is final. */
  UC_GRADE_DONE,
} UcGradeState;

/* Reference-counted. One that is shared no longer changes. */
typedef struct {
  UcProgram *program;
  GPtrArray *tests; /* UcTestFile */
  UcGradeState state;
  char *source;            /* A GRefString, or NULL. */
  const char *standard;    /* Such as "C++17", or NULL. */
  gboolean needs_standard; /* The usual one does not compile it. */
  char *compiler_messages; /* NULL unless it did not compile. */
  GPtrArray *attempts;     /* A UcAttempt for each test that has been run, in order. */
  int n_small; /* The small dungeons that it has got right. Negative until they have been tried. */
  UcAttempt *small_failure;     /* Or NULL. */
  gboolean counts_small;        /* Such a failure is its verdict, and costs it a test. */
  gboolean lacks_checked_build; /* One could not be made. */
  UcReason *reason;             /* NULL until it is done, and where nothing has been found. */
  GError *error;                /* Why judging stopped, through no fault of the program. */
} UcGrade;

typedef struct {
  gboolean has_verdict; /* Not until it has failed, or passed everything. */
  UcVerdict verdict;
  int n_passed;
  double score;             /* Out of 100. Negative if it has no verdict. */
  const UcAttempt *failure; /* The one that gives the verdict, or NULL. */
  const char *failed_test;  /* Its test's name, or "small". */
  double seconds;           /* The most that any test took. Both are negative if none was run. */
  double megabytes;
} UcGradeSummary;

/* Shares @program and @tests. */
UcGrade *uc_grade_new (const UcProgram *program, GPtrArray *tests);
UcGrade *uc_grade_copy (const UcGrade *self);
UcGrade *uc_grade_ref (const UcGrade *self);
void uc_grade_unref (UcGrade *self);

/* Ends a grade that was on its way, as cancelling does. */
void uc_grade_stop (UcGrade *self);
gboolean uc_grade_is_stopped (const UcGrade *self);

/* Whether judging it once more could add nothing. */
gboolean uc_grade_is_finished (const UcGrade *self);

/* Out of 100. Negative until it is final. */
double uc_grade_get_score (const UcGrade *self);

UcGradeSummary uc_grade_summarize (const UcGrade *self);

/* "4 of 20 tests passed", and what else its score rests on. Empty until that is final, and if no
 * test was run. Free it. */
char *uc_grade_describe_score (const UcGrade *self);

/* Its counterexample, or NULL if there is none. */
const UcTestFile *uc_grade_get_smallest (const UcGrade *self);

/* Its verdict in full, or else how far it has got. */
const char *uc_grade_get_title (const UcGrade *self);

/* Why it fails, what else has been found, or why there is no verdict. Or NULL. Free it. */
char *uc_grade_explain (const UcGrade *self);

/* Sentences on what else its author should know. Free them with g_strfreev(). */
GStrv uc_grade_list_notes (const UcGrade *self);

/* The lines of a CSV file. @smallest is the path of the shrunk input, or NULL.
 * Free them. */
char *uc_grade_make_csv_header (const GPtrArray *tests);
char *uc_grade_to_csv (const UcGrade *self, const char *smallest);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (UcGrade, uc_grade_unref)
