/* Pictures of what a batch makes, which are worked out on a thread. A shape for people gets several
 * candidates, from the batch's seed on, and the user chooses one. A rising batch gets a few
 * examples.
 *
 * Signal: "refused", when the batch turns out to be one that cannot be made. */
#pragma once

#include "uc-batch.h"

#include <gtk/gtk.h>

#define UC_TYPE_RECIPE_PREVIEW (uc_recipe_preview_get_type ())
G_DECLARE_FINAL_TYPE (UcRecipePreview, uc_recipe_preview, UC, RECIPE_PREVIEW, GtkBox)

/* Routes are drawn only if the user asks, whatever @shows_minutes. */
void uc_recipe_preview_set_batch (UcRecipePreview *self, const UcBatch *batch,
                                  gboolean shows_minutes);

void uc_recipe_preview_clear (UcRecipePreview *self, const char *reason);

/* What the seed of the chosen candidate is above that of the batch. */
int uc_recipe_preview_get_choice (UcRecipePreview *self);
