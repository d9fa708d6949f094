/* Running a compiled program on dungeons of our choice. An error, as when it is cancelled, is
 * sticky: every run after it seems to crash at once, so an experiment needs no checks of its own.
 */

#pragma once

#include "uc-submission.h"

typedef struct {
  UcSubmission *submission;
  const UcProblem *problem;
  UcSpacing spacing; /* That of the tests. */
  GCancellable *cancellable;
  GError **error;
  gboolean runs_each_alone; /* Then nothing is left over from one dungeon for the next. */
  const char *dropped;      /* A pattern for line ends that the input is to lack, or NULL. */
} UcExaminer;

#define UC_AS_JUDGED ((UcRunOptions){ 0 })

UcAttempt *uc_examine_test (const UcExaminer *self, const UcTestFile *test, UcRunOptions options);

/* With more dungeons than a run may have, it makes several runs, and the result stands for all. Its
 * input is then none to show. */
UcAttempt *uc_examine (const UcExaminer *self, GPtrArray *dungeons, UcRunOptions options);

/* Only on @count of @dungeons, from @first on. */
UcAttempt *uc_examine_some (const UcExaminer *self, const GPtrArray *dungeons, guint first,
                            guint count, UcRunOptions options);

/* The most that one run gets. */
static inline int
uc_examiner_count_per_run (const UcExaminer *self)
{
  return self->runs_each_alone ? 1 : self->problem->most_cases;
}

/* On one dungeon, which it takes over and fits to the problem. */
UcAttempt *uc_examine_one (const UcExaminer *self, UcDungeon *dungeon, UcRunOptions options);

/* Whether the program is right on dungeon @index when it is the only one. */
gboolean uc_examiner_passes_alone (const UcExaminer *self, const GPtrArray *dungeons, guint index);
