/* All that is known of one program: a test's result, and the smallest input that it fails on. */

#pragma once

#include "uc-grade.h"

#include <gtk/gtk.h>

#define UC_TYPE_GRADE_VIEW (uc_grade_view_get_type ())
G_DECLARE_FINAL_TYPE (UcGradeView, uc_grade_view, UC, GRADE_VIEW, GtkBox)

/* @test is the index of the test to tell of, or -1 for none. */
void uc_grade_view_show (UcGradeView *self, const UcGrade *grade, int test);
