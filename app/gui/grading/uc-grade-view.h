/* Why one program fails: the reason, the counterexample, and its source with the line at fault. */

#pragma once

#include "uc-grade.h"

#include <gtk/gtk.h>

#define UC_TYPE_GRADE_VIEW (uc_grade_view_get_type ())
G_DECLARE_FINAL_TYPE (UcGradeView, uc_grade_view, UC, GRADE_VIEW, GtkBox)

void uc_grade_view_show (UcGradeView *self, const UcGrade *grade);
