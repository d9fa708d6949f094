/* A row of the class's table: a student or another of their sources, the verdict and score, and a
 * cell for each test.
 *
 * Signals: "test-picked" (int), when a cell is clicked. */

#pragma once

#include "uc-standings.h"

#include <gtk/gtk.h>

typedef struct {
  const UcStanding *standing;
  const UcGrade *grade; /* The standing's own, which may be NULL, or one that does not count. */
  gboolean is_compared;
  gboolean may_change; /* It is being judged, and has no final verdict from this run yet. */
} UcGradeLine;

#define UC_TYPE_GRADE_ROW (uc_grade_row_get_type ())
G_DECLARE_FINAL_TYPE (UcGradeRow, uc_grade_row, UC, GRADE_ROW, GtkBox)

void uc_grade_row_show (UcGradeRow *self, const UcGradeLine *line);

/* Makes it the row above the table, which names the columns and numbers the tests. */
void uc_grade_row_show_heading (UcGradeRow *self, guint n_tests, gboolean is_compared);

/* Outlines the cell of test @index, or none for -1. */
void uc_grade_row_mark_test (UcGradeRow *self, int index);
