/* A program in a gradebook, with its latest grade.
 *
 * Signals: "changed". */

#pragma once

#include "uc-grader.h"

#define UC_TYPE_GRADE_ITEM (uc_grade_item_get_type ())
G_DECLARE_FINAL_TYPE (UcGradeItem, uc_grade_item, UC, GRADE_ITEM, GObject)

UcGradeItem *uc_grade_item_new (const UcProgram *program, GPtrArray *tests);

/* It lasts until the next change. */
const UcGrade *uc_grade_item_get_grade (UcGradeItem *self);

/* Has @grader judge the program from the start, in place of any run before. */
void uc_grade_item_start (UcGradeItem *self, UcGrader *grader);
void uc_grade_item_cancel (UcGradeItem *self);

/* Takes in what the grader has found since the last call, and tells whether more is to come. */
gboolean uc_grade_item_poll (UcGradeItem *self);
