/* A row of the judge's table: a program, its verdict, and a cell for each test.
 *
 * Signals: "test-picked" (int), when a cell is clicked. */

#pragma once

#include "uc-gradebook.h"

#include <gtk/gtk.h>

#define UC_TYPE_GRADE_ROW (uc_grade_row_get_type ())
G_DECLARE_FINAL_TYPE (UcGradeRow, uc_grade_row, UC, GRADE_ROW, GtkBox)

GtkWidget *uc_grade_row_new (UcGradeItem *item);

/* The row above the table, which numbers the tests. */
GtkWidget *uc_grade_row_new_heading (guint n_tests);

/* Outlines the cell of test @index, or none for -1. */
void uc_grade_row_mark_test (UcGradeRow *self, int index);
