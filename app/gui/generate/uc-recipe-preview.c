#include "uc-recipe-preview.h"

#include "uc-dungeon-picture.h"
#include "uc-feedback.h"
#include "uc-latest-task.h"
#include "uc-resources.h"

#include <glib/gi18n.h>

typedef struct {
  UcDungeon *dungeon;
  UcRoute *route;
} Sample;

struct _UcRecipePreview {
  GtkBox parent_instance;

  UcDungeonPicture *area;
  GtkLabel *answer;

  UcLatestTask *task;
  gboolean shows_answer;
};

G_DEFINE_FINAL_TYPE (UcRecipePreview, uc_recipe_preview, GTK_TYPE_BOX)

static void
sample_free (Sample *sample)
{
  uc_dungeon_unref (sample->dungeon);
  uc_route_unref (sample->route);
  g_free (sample);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Sample, sample_free)

static gpointer
make_sample (gconstpointer recipe, GCancellable *cancellable, GError **error)
{
  g_autoptr (UcDungeon) dungeon = uc_generate (recipe, cancellable, error);
  UcRoute *route = dungeon != NULL ? uc_route_find (dungeon, cancellable, error) : NULL;

  return route != NULL ? g_memdup2 (&(Sample){ g_steal_pointer (&dungeon), route }, sizeof (Sample))
                       : NULL;
}

static void
on_sampled (gpointer owner, gpointer answer, GError *failure)
{
  UcRecipePreview *self = owner;
  g_autoptr (Sample) sample = answer;
  g_autoptr (GError) error = failure;
  const UcRoute *route = sample != NULL && self->shows_answer ? sample->route : NULL;

  uc_label_show_answer (self->answer, route != NULL ? uc_route_get_solution (route) : NULL, error,
                        "");
  uc_dungeon_picture_show (self->area, sample != NULL ? sample->dungeon : NULL, route);
}

void
uc_recipe_preview_set_recipe (UcRecipePreview *self, const UcRecipe *recipe, gboolean shows_answer)
{
  g_return_if_fail (UC_IS_RECIPE_PREVIEW (self));

  self->shows_answer = shows_answer;
  /* The last picture stays for the moment that a small dungeon takes. */
  if (recipe == NULL || !uc_size_suits_judge (recipe->size)) {
    uc_dungeon_picture_show (self->area, NULL, NULL);
    uc_label_show_answer (self->answer, NULL, NULL, recipe != NULL ? _ ("Generating…") : "");
  }
  if (recipe != NULL)
    uc_latest_task_run (self->task, g_memdup2 (recipe, sizeof *recipe));
  else
    uc_latest_task_cancel (self->task);
}

static void
uc_recipe_preview_dispose (GObject *object)
{
  UcRecipePreview *self = UC_RECIPE_PREVIEW (object);

  g_clear_pointer (&self->task, uc_latest_task_free);

  G_OBJECT_CLASS (uc_recipe_preview_parent_class)->dispose (object);
}

static void
uc_recipe_preview_class_init (UcRecipePreviewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = uc_recipe_preview_dispose;

  g_type_ensure (UC_TYPE_DUNGEON_PICTURE);
  gtk_widget_class_set_template_from_resource (widget_class, UC_RESOURCE ("ui/recipe-preview.ui"));
  gtk_widget_class_bind_template_child (widget_class, UcRecipePreview, area);
  gtk_widget_class_bind_template_child (widget_class, UcRecipePreview, answer);
}

static void
uc_recipe_preview_init (UcRecipePreview *self)
{
  static const UcLatestTaskKind kind = { make_sample, on_sampled, g_free,
                                         (GDestroyNotify) sample_free };

  gtk_widget_init_template (GTK_WIDGET (self));

  self->task = uc_latest_task_new (&kind, self);
}
