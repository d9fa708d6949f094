/* Several dungeons from one recipe, each with a seed 1 higher than the last. */

#pragma once

#include "uc-generator.h"

typedef struct {
  UcRecipe recipe;
  int count;
  gboolean rises; /* Puzzles from easy to hard, whatever difficulty the recipe has. */
} UcBatch;

/* The UcRecipes, in order. Those of a rising batch are tried out and sorted by their rating, which
 * fails as uc_generate() does. */
GArray *uc_batch_list_recipes (const UcBatch *batch, GCancellable *cancellable, GError **error);
