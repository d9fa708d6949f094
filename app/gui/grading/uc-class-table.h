/* The open assignment's students, each with their other sources below, and the chosen test's
 * output. The selection follows its student as rows come and go.
 *
 * Signals: "selected", when the user has chosen another row. */

#pragma once

#include "uc-gradebook.h"
#include "uc-standings.h"

#include <gtk/gtk.h>

#define UC_TYPE_CLASS_TABLE (uc_class_table_get_type ())
G_DECLARE_FINAL_TYPE (UcClassTable, uc_class_table, UC, CLASS_TABLE, GtkBox)

/* Shares @standings, which are those of the open assignment, or NULL if none is open. Call it after
 * each change of @gradebook, since they borrow from it. */
void uc_class_table_show (UcClassTable *self, UcGradebook *gradebook, GArray *standings,
                          gboolean is_compared);

/* Those of the selected row. Each may be NULL. */
const UcStanding *uc_class_table_get_standing (UcClassTable *self);
const UcGrade *uc_class_table_get_grade (UcClassTable *self);

/* Selects the row of @grade, or keeps the selection for NULL, and gives it the keyboard. */
void uc_class_table_focus (UcClassTable *self, const UcGrade *grade);

/* Goes to the test @offset places from the chosen one. */
void uc_class_table_step (UcClassTable *self, int offset);
