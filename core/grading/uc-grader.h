/* Judges programs on a set of tests, one on each core. Shrinking waits behind the programs that are
 * still to be run, so that verdicts come first. */

#pragma once

#include "uc-grade.h"
#include "uc-submission.h"

/* Called on a worker whenever a grade has changed, with a copy that it takes over. The last call
 * for a program has UC_GRADE_DONE, even if it was cancelled. */
typedef void (*UcGradeFunc) (UcGrade *grade, gpointer user_data);

typedef struct UcGrader UcGrader;

/* Shares @tests, an array of UcTestFile, and copies @settings. */
UcGrader *uc_grader_new (GPtrArray *tests, const UcGradingSettings *settings, gboolean shrinks);

/* Waits until every program is done. Cancel them first to make that quick. */
void uc_grader_free (UcGrader *self);

void uc_grader_add (UcGrader *self, const UcProgram *program, GCancellable *cancellable,
                    UcGradeFunc func, gpointer user_data);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (UcGrader, uc_grader_free)
