/* The puzzle shape. */

#pragma once

#include "uc-recipe.h"

UcDungeon *uc_generate_puzzle (const UcRecipe *recipe, GCancellable *cancellable, GError **error);
