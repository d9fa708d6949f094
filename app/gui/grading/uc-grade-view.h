/* Why one program fails: the reason, the counterexample, and its source with the line at fault.
 * Below it is the coach's comment on its student.
 *
 * Signals: "commented" (const char *), when the user has edited that. */

#pragma once

#include "uc-standings.h"

#include <gtk/gtk.h>

#define UC_TYPE_GRADE_VIEW (uc_grade_view_get_type ())
G_DECLARE_FINAL_TYPE (UcGradeView, uc_grade_view, UC, GRADE_VIEW, GtkBox)

/* @grade is one of the student's, or NULL if there is none. */
void uc_grade_view_show (UcGradeView *self, const UcStanding *standing, const UcGrade *grade);
