/* The shape of floors: a maze on UC_LATTICE_OF_FLOORS that uses every square and has no loop. */
#pragma once

#include "uc-recipe.h"

/* Whether a legal @size has room for the lattice. The error names the nearest size that has. */
gboolean uc_floors_check_size (UcSize size, GError **error);

UcDungeon *uc_generate_floors (const UcRecipe *recipe, GCancellable *cancellable, GError **error);
