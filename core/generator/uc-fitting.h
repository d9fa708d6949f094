/* Dungeons that keep the guarantees of a problem. */

#pragma once

#include "uc-problem.h"
#include "uc-recipe.h"

/* @size with each side within the limits of @problem. */
UcSize uc_fit_size (const UcProblem *problem, UcSize size);

/* The nearest dungeon that @problem allows. It is filled up with rock or cut off, its markers go to
 * their corners, and a way out is dug if it needs one or has lost it. It takes over @dungeon. */
UcDungeon *uc_fit_dungeon (const UcProblem *problem, UcDungeon *dungeon);

/* Generates one of the nearest size, and fits it. */
UcDungeon *uc_fit_recipe (const UcProblem *problem, UcRecipe recipe);

/* One long corridor, as far as the places of the markers let it be. */
UcDungeon *uc_fit_snake (const UcProblem *problem, UcSize size, guint64 seed);

/* All floor. If it @is_walled, the neighbours of the exit are rock. It is not fitted yet. */
UcDungeon *uc_make_hall (UcSize size, UcCell start, UcCell exit, gboolean is_walled);

/* An input that is easy to read: the dungeon of @text, and a tiny one after it where there is room.
 * That is trapped if it may be. Unref the array. */
GPtrArray *uc_fit_sample (const UcProblem *problem, const char *text);

/* Appends the dungeons of @text, which is sound input of the default problem. */
void uc_dungeon_array_add_text (GPtrArray *dungeons, const char *text);
