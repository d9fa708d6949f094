#include "uc-generate-job.h"

#include <glib/gi18n-lib.h>

const char *
uc_shape_get_title (UcShape shape)
{
  static const char *const titles[UC_N_SHAPES] = {
    [UC_SHAPE_EMPTY] = N_ ("Empty"), [UC_SHAPE_RANDOM] = N_ ("Random"),
    [UC_SHAPE_MAZE] = N_ ("Maze"),   [UC_SHAPE_ROOMS] = N_ ("Rooms"),
    [UC_SHAPE_SNAKE] = N_ ("Snake"),
  };

  return _ (titles[shape]);
}

static UcContent *
generate (int index, gpointer data, GCancellable *cancellable, GError **error)
{
  UcRecipe recipe = *(const UcRecipe *) data;
  g_autoptr (UcDungeon) dungeon = NULL;
  g_autofree char *name = NULL;
  g_autofree char *arguments = NULL;
  g_autofree char *notes = NULL;

  recipe.seed += index;
  dungeon = uc_generate (&recipe, cancellable, error);
  name = g_strdup_printf ("%s %" G_GUINT64_FORMAT, uc_shape_get_title (recipe.shape), recipe.seed);
  arguments = uc_recipe_to_arguments (&recipe);
  notes = g_strconcat ("undercroft-cli ", arguments, NULL);
  return dungeon != NULL ? uc_content_new (dungeon, name, "", notes) : NULL;
}

UcJob *
uc_generate_job_new (UcArchiveQueue *queue, const UcRecipe *recipe, int count,
                     const char *collection)
{
  g_return_val_if_fail (UC_IS_ARCHIVE_QUEUE (queue), NULL);

  return uc_import_job_new_for_series (
    queue, (UcSeries){ count, generate, g_memdup2 (recipe, sizeof *recipe) }, g_free,
    &(UcImportOptions){ .collection = collection });
}
