/* The controls that choose the problem, the tests and the rules.
 *
 * Signals: "changed", once the user has chosen something else. */

#pragma once

#include "uc-dungeon-list.h"
#include "uc-rules.h"

#include <gtk/gtk.h>

#define UC_TYPE_GRADING_OPTIONS (uc_grading_options_get_type ())
G_DECLARE_FINAL_TYPE (UcGradingOptions, uc_grading_options, UC, GRADING_OPTIONS, GtkBox)

/* Offers the collections of @dungeon_list, and begins with the one that it shows. */
void uc_grading_options_start (UcGradingOptions *self, UcDungeonList *dungeon_list);

/* 0 for the standard set. */
UcId uc_grading_options_get_collection (UcGradingOptions *self);

/* They last until the next change. Their isolation is not set. */
const UcRules *uc_grading_options_get_rules (UcGradingOptions *self);
