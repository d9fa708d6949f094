/* Generating dungeons from a seed. A recipe gives the same dungeon on every machine. People keep
 * seeds in place of files, so a release that changes one must say so. */

#pragma once

#include "uc-recipe.h"

#define UC_TYPE_SHAPE (uc_shape_get_type ())
GType uc_shape_get_type (void);

/* The shape's name as the command line spells it. */
const char *uc_shape_get_name (UcShape shape);

/* Fails when cancelled or out of memory, and for a size, minutes or a difficulty that the shape
 * cannot have. Any thread may call it. */
UcDungeon *uc_generate (const UcRecipe *recipe, GCancellable *cancellable, GError **error);

/* The arguments with which undercroft-cli generates the same dungeon. Free it. */
char *uc_recipe_to_arguments (const UcRecipe *recipe);
