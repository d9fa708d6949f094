/* The controls that choose the problem, the tests and the rules.
 *
 * Signals: "changed", once the user has chosen something else. */

#pragma once

#include "uc-assignment.h"
#include "uc-dungeon-list.h"

#include <gtk/gtk.h>

/* In place of a collection: the assignment's own tests, which no collection has any more. */
enum { UC_KEPT_TESTS = -1 };

#define UC_TYPE_GRADING_OPTIONS (uc_grading_options_get_type ())
G_DECLARE_FINAL_TYPE (UcGradingOptions, uc_grading_options, UC, GRADING_OPTIONS, GtkBox)

/* Offers the collections of @dungeon_list, and begins with the one that it shows. */
void uc_grading_options_start (UcGradingOptions *self, UcDungeonList *dungeon_list);

/* Shows the rules and tests of @assignment, without a signal. For NULL they stay as they are, and
 * are those of the next. */
void uc_grading_options_follow (UcGradingOptions *self, const UcAssignment *assignment);

/* 0 for the standard set, or UC_KEPT_TESTS. The name may be NULL for either. */
UcId uc_grading_options_get_collection (UcGradingOptions *self);
const char *uc_grading_options_get_collection_name (UcGradingOptions *self);
UcGeneration uc_grading_options_get_generation (UcGradingOptions *self);

/* They last until the next change. Their isolation is not set. */
const UcRules *uc_grading_options_get_rules (UcGradingOptions *self);
