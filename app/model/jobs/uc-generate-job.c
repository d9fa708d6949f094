#include "uc-generate-job.h"

#include "uc-series-source.h"
#include "uc-standard-set.h"

#include <glib/gi18n-lib.h>

typedef struct {
  UcBatch batch;
  GArray *recipes; /* NULL until the first dungeon is wanted. */
} Series;

typedef struct {
  guint64 seed;
  UcTraits missing;
} StandardSet;

const char *
uc_shape_get_title (UcShape shape)
{
  static const char *const titles[UC_N_SHAPES] = {
    [UC_SHAPE_EMPTY] = N_ ("Empty"), [UC_SHAPE_RANDOM] = N_ ("Random"),
    [UC_SHAPE_MAZE] = N_ ("Maze"),   [UC_SHAPE_ROOMS] = N_ ("Rooms"),
    [UC_SHAPE_SNAKE] = N_ ("Snake"), [UC_SHAPE_PUZZLE] = N_ ("Puzzle"),
  };

  return _ (titles[shape]);
}

static UcContent *
generate (int index, gpointer data, GCancellable *cancellable, GError **error)
{
  Series *series = data;
  UcRecipe recipe;
  g_autoptr (UcDungeon) dungeon = NULL;
  g_autofree char *name = NULL;
  g_autofree char *arguments = NULL;
  g_autofree char *notes = NULL;

  if (series->recipes == NULL)
    series->recipes = uc_batch_list_recipes (&series->batch, cancellable, error);
  if (series->recipes == NULL)
    return NULL;

  recipe = g_array_index (series->recipes, UcRecipe, index);
  dungeon = uc_generate (&recipe, cancellable, error);
  name = g_strdup_printf ("%s %" G_GUINT64_FORMAT, uc_shape_get_title (recipe.shape), recipe.seed);
  arguments = uc_recipe_to_arguments (&recipe);
  notes = g_strconcat ("undercroft-cli ", arguments, NULL);
  return dungeon != NULL ? uc_content_new (dungeon, name, "", notes) : NULL;
}

static void
series_free (gpointer data)
{
  g_autofree Series *series = data;

  g_clear_pointer (&series->recipes, g_array_unref);
}

static UcSource *
open_series (gpointer data, GCancellable *cancellable)
{
  Series *series = data;

  return uc_series_source_new ((UcSeries){ series->batch.count, generate, series }, cancellable);
}

UcJob *
uc_generate_job_new (UcArchiveQueue *queue, const UcBatch *batch, const char *collection)
{
  const Series series = { *batch };

  return uc_import_job_new_for_source (
    queue, (UcSourceMaker){ open_series, g_memdup2 (&series, sizeof series), series_free },
    &(UcImportOptions){ .collection = collection });
}

static UcSource *
open_standard_set (gpointer data, GCancellable *cancellable)
{
  const StandardSet *set = data;

  return set->missing != 0 ? uc_standard_set_new_for_traits (set->seed, set->missing)
                           : uc_standard_set_new (set->seed);
}

UcJob *
uc_standard_set_job_new (UcArchiveQueue *queue, guint64 seed, UcTraits missing,
                         const char *collection)
{
  const StandardSet set = { seed, missing };

  return uc_import_job_new_for_source (
    queue, (UcSourceMaker){ open_standard_set, g_memdup2 (&set, sizeof set), g_free },
    &(UcImportOptions){ collection == NULL ? _ ("Standard Test Set") : NULL, collection });
}
