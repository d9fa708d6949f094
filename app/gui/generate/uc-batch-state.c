#include "uc-batch-state.h"

#include "uc-state.h"

static const UcStateField fields[] = {
  { "generate-shape", G_STRUCT_OFFSET (UcBatch, recipe.shape), UC_N_SHAPES },
  { "generate-levels", G_STRUCT_OFFSET (UcBatch, recipe.size.levels), UC_MAX_SIDE },
  { "generate-rows", G_STRUCT_OFFSET (UcBatch, recipe.size.rows), UC_MAX_SIDE },
  { "generate-columns", G_STRUCT_OFFSET (UcBatch, recipe.size.columns), UC_MAX_SIDE },
  { "generate-rock", G_STRUCT_OFFSET (UcBatch, recipe.rock_percent), 100 },
  { "generate-solvable", G_STRUCT_OFFSET (UcBatch, recipe.solvable), TRUE },
  { "generate-difficulty", G_STRUCT_OFFSET (UcBatch, recipe.difficulty), UC_DIFFICULTY_HARD },
  { "generate-least-minutes", G_STRUCT_OFFSET (UcBatch, recipe.minutes.least), UC_MAX_CELLS },
  { "generate-most-minutes", G_STRUCT_OFFSET (UcBatch, recipe.minutes.most), UC_MAX_CELLS },
  { "generate-count", G_STRUCT_OFFSET (UcBatch, count), G_MAXINT },
  { "generate-rises", G_STRUCT_OFFSET (UcBatch, rises), TRUE },
  { NULL },
};

UcBatch
uc_batch_restore (void)
{
  UcBatch batch = { { UC_SHAPE_PUZZLE,
                      { 3, 11, 11 },
                      .rock_percent = UC_DEFAULT_ROCK_PERCENT,
                      .difficulty = UC_DIFFICULTY_MEDIUM },
                    .count = 1 };

  uc_state_get_fields (UC_STATE_GLOBAL, fields, &batch);
  return batch;
}

void
uc_batch_remember (const UcBatch *batch)
{
  uc_state_set_fields (UC_STATE_GLOBAL, fields, batch);
}
