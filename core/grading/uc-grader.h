/* Judges programs on a set of tests, one on each core.  */

#pragma once

#include "uc-grade.h"
#include "uc-rules.h"

/* Called on a worker whenever a grade has changed, with a copy that it takes over. The last call
 * for a program has UC_GRADE_DONE, even if it was cancelled. */
typedef void (*UcGradeFunc) (UcGrade *grade, gpointer user_data);

typedef struct UcGrader UcGrader;

typedef struct {
  /* From this state on, each step waits behind the programs that have not come so far. Then
   * verdicts come first. With UC_GRADE_DONE, each program is finished before the next begins. */
  UcGradeState waits_from;
  gboolean needs_examples; /* As in UcEvidence. */
} UcGraderPlan;

/* Shares @tests, an array of UcTestFile, and copies @rules. */
UcGrader *uc_grader_new (GPtrArray *tests, const UcRules *rules, UcGraderPlan plan);

/* Waits until every program is done. Cancel them first to make that quick. */
void uc_grader_free (UcGrader *self);

void uc_grader_add (UcGrader *self, const UcProgram *program, GCancellable *cancellable,
                    UcGradeFunc func, gpointer user_data);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (UcGrader, uc_grader_free)
