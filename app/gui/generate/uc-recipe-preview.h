/* A picture of what a recipe makes, and its answer. Both are worked out on a thread. */

#pragma once

#include "uc-generator.h"

#include <gtk/gtk.h>

#define UC_TYPE_RECIPE_PREVIEW (uc_recipe_preview_get_type ())
G_DECLARE_FINAL_TYPE (UcRecipePreview, uc_recipe_preview, UC, RECIPE_PREVIEW, GtkBox)

/* NULL shows nothing. */
void uc_recipe_preview_set_recipe (UcRecipePreview *self, const UcRecipe *recipe,
                                   gboolean shows_answer);
