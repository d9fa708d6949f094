/* Programs that are judged on one set of tests, as their results come. It uses threads of its own,
 * and never the archive.
 *
 * Signals: "changed", when any grade may have. */

#pragma once

#include "uc-grader.h"

/* A program in a gradebook, with its latest grade.
 *
 * Signals: "changed". */
#define UC_TYPE_GRADE_ITEM (uc_grade_item_get_type ())
G_DECLARE_FINAL_TYPE (UcGradeItem, uc_grade_item, UC, GRADE_ITEM, GObject)

/* It lasts until the next change. */
const UcGrade *uc_grade_item_get_grade (UcGradeItem *self);

#define UC_TYPE_GRADEBOOK (uc_gradebook_get_type ())
G_DECLARE_FINAL_TYPE (UcGradebook, uc_gradebook, UC, GRADEBOOK, GObject)

/* Shares @tests, an array of UcTestFile. */
UcGradebook *uc_gradebook_new (GPtrArray *tests, const UcRules *rules);

/* The UcGradeItems. The gradebook keeps the list. */
GListModel *uc_gradebook_get_items (UcGradebook *self);

/* The index of the program at @path, which may be NULL, or -1. */
int uc_gradebook_find (UcGradebook *self, const char *path);

/* Judges @program in a new item, or again in the item that has its path. */
void uc_gradebook_grade (UcGradebook *self, const UcProgram *program);
void uc_gradebook_stop (UcGradebook *self);
gboolean uc_gradebook_is_busy (UcGradebook *self);

/* "12 of 30 accepted", or how far judging has got. Free it. */
char *uc_gradebook_summarize (UcGradebook *self);

/* The limits, and the allowance of each language among the programs. Free it. */
char *uc_gradebook_describe_limits (UcGradebook *self);

/* It begins with a byte-order mark, without which spreadsheets misread Chinese names. */
GBytes *uc_gradebook_to_csv (UcGradebook *self);
