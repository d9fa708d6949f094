/* The controls that choose the tests and the limits.
 *
 * Signals: "changed", once the user has chosen something else. */

#pragma once

#include "uc-dungeon-list.h"
#include "uc-submission.h"

#include <gtk/gtk.h>

#define UC_TYPE_JUDGE_OPTIONS (uc_judge_options_get_type ())
G_DECLARE_FINAL_TYPE (UcJudgeOptions, uc_judge_options, UC, JUDGE_OPTIONS, GtkBox)

/* Offers the collections of @dungeon_list, and begins with the one that it shows. */
void uc_judge_options_start (UcJudgeOptions *self, UcDungeonList *dungeon_list);

/* 0 for the standard set. */
UcId uc_judge_options_get_collection (UcJudgeOptions *self);

/* Its string lasts until the next change. */
UcJudgeSettings uc_judge_options_get_settings (UcJudgeOptions *self);
