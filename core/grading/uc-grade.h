/* How one program has done on a set of tests, so far. */

#pragma once

#include "uc-program.h"
#include "uc-shrinker.h"

typedef enum {
  UC_GRADE_WAITING,
  UC_GRADE_RUNNING,
  UC_GRADE_SHRINKING, /* Every test has been run. */
  UC_GRADE_DONE,
} UcGradeState;

typedef struct {
  UcProgram *program;
  GPtrArray *tests; /* UcTestFile */
  UcGradeState state;
  GPtrArray *attempts;     /* A UcAttempt for each test that has been run, in order. */
  char *compiler_messages; /* NULL unless it did not compile. */
  GError *error;           /* Why judging stopped, through no fault of the program. */
  UcCounterexample *smallest;
} UcGrade;

typedef struct {
  gboolean has_verdict; /* Not until it has failed, or passed everything. */
  UcVerdict verdict;
  int n_passed;
  const UcTestFile *failed_test; /* The first, or NULL. */
  const UcAttempt *failure;
  double seconds; /* The most that any test took. Both are negative if none was run. */
  double megabytes;
} UcGradeSummary;

/* Shares @program and @tests. */
UcGrade *uc_grade_new (const UcProgram *program, GPtrArray *tests);
UcGrade *uc_grade_copy (const UcGrade *self);
void uc_grade_free (UcGrade *self);

UcGradeSummary uc_grade_summarize (const UcGrade *self);

/* The shrunk input, or NULL if there is none. */
const UcTestFile *uc_grade_get_smallest (const UcGrade *self);

/* Its verdict in full, or else how far it has got. */
const char *uc_grade_get_title (const UcGrade *self);

/* What is evident about its failure, or why there is no verdict, or "". Free it. */
char *uc_grade_diagnose (const UcGrade *self);

/* Lines of CSV, in which no cell is a formula. @smallest is the path of the shrunk input, or NULL.
 * Free them. */
char *uc_grade_make_csv_header (const GPtrArray *tests);
char *uc_grade_to_csv (const UcGrade *self, const char *smallest);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (UcGrade, uc_grade_free)
