/* Several dungeons from one recipe, each with a seed 1 higher than the last. */
#pragma once

#include "uc-generator.h"

typedef struct {
  UcRecipe recipe;
  int count;
  /* For a shape for people: from small and easy to hard at the recipe's size, whatever difficulty
   * that has. */
  gboolean rises;
  int first_number; /* For the names. */
} UcBatch;

/* The UcRecipes, in order. Those of a rising batch are tried out, which fails as uc_generate()
 * does, and sorted by their word, their size and their wrong turns. */
GArray *uc_batch_list_recipes (const UcBatch *batch, GCancellable *cancellable, GError **error);
