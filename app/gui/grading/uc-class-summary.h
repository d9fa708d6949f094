/* What stands above the table: the class's mistakes by cause, and what it is compared with.
 *
 * Signals: "cause-picked" (UcTally *); "compared", when the user has chosen another assignment. */

#pragma once

#include "uc-gradebook.h"
#include "uc-standings.h"

#include <gtk/gtk.h>

#define UC_TYPE_CLASS_SUMMARY (uc_class_summary_get_type ())
G_DECLARE_FINAL_TYPE (UcClassSummary, uc_class_summary, UC, CLASS_SUMMARY, GtkBox)

/* Shows the open assignment, if there is one, and gives its UcStandings or NULL. Call it after each
 * change of @gradebook. Unref the array. */
GArray *uc_class_summary_show (UcClassSummary *self, UcGradebook *gradebook);

/* The one that those are compared with, or NULL. */
const UcAssignmentSummary *uc_class_summary_get_earlier (UcClassSummary *self);
