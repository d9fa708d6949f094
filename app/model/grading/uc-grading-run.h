/* Programs that are being judged on other threads, as the main thread sees them. */

#pragma once

#include "uc-assignment.h"

typedef struct UcGradingRun UcGradingRun;

/* It judges by the present tests and rules of @assignment. */
UcGradingRun *uc_grading_run_new (const UcAssignment *assignment, UcIsolation isolation);

/* Cancels what is left, and does not wait for it. */
void uc_grading_run_free (UcGradingRun *self);

/* It does nothing for a program that is on its way. */
void uc_grading_run_add (UcGradingRun *self, const UcProgram *program);

/* Offers @assignment the grades that have come, and cancels the programs that it no longer has.
 * Tells whether more are to come. */
gboolean uc_grading_run_deliver (UcGradingRun *self, UcAssignment *assignment);

/* UC_GRADE_DONE for a program that is not on its way. */
UcGradeState uc_grading_run_get_state (const UcGradingRun *self, const UcProgram *program);
