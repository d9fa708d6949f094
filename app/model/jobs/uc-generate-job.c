#include "uc-generate-job.h"

#include "uc-series-source.h"
#include "uc-standard-set.h"

#include <glib/gi18n-lib.h>

typedef struct {
  UcRecipe recipe;
  int count;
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

static UcSource *
open_series (gpointer data, GCancellable *cancellable)
{
  Series *series = data;

  return uc_series_source_new ((UcSeries){ series->count, generate, &series->recipe }, cancellable);
}

UcJob *
uc_generate_job_new (UcArchiveQueue *queue, const UcRecipe *recipe, int count,
                     const char *collection)
{
  const Series series = { *recipe, count };

  return uc_import_job_new_for_source (
    queue, (UcSourceMaker){ open_series, g_memdup2 (&series, sizeof series), g_free },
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
