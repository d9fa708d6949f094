/* How one run failed: the lines that differ or the way that it ended, and what it wrote to stderr.
 */

#pragma once

#include "uc-grade.h"

#include <gtk/gtk.h>

#define UC_TYPE_ATTEMPT_VIEW (uc_attempt_view_get_type ())
G_DECLARE_FINAL_TYPE (UcAttemptView, uc_attempt_view, UC, ATTEMPT_VIEW, GtkBox)

/* Either may be NULL. @messages take the place of the attempt's own. */
void uc_attempt_view_show (UcAttemptView *self, const UcAttempt *attempt, const char *messages);

/* Test @index of @grade with its name, time and memory, or for -1 the most that any took. */
void uc_attempt_view_show_test (UcAttemptView *self, const UcGrade *grade, int index);
