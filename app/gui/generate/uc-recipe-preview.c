#include "uc-recipe-preview.h"

#include "uc-draw-stack.h"
#include "uc-feedback.h"
#include "uc-latest-task.h"
#include "uc-level-layout.h"
#include "uc-preview.h"
#include "uc-resources.h"
#include "uc-theme.h"

#include <glib/gi18n.h>

enum { MAX_LEVELS_SIDE_BY_SIDE = 9 };

struct _UcRecipePreview {
  GtkBox parent_instance;

  GtkWidget *area;
  GtkLabel *answer;

  UcLatestTask *task;
  UcPreview *sample;
};

G_DEFINE_FINAL_TYPE (UcRecipePreview, uc_recipe_preview, GTK_TYPE_BOX)

static gpointer
make_sample (gconstpointer recipe, GCancellable *cancellable, GError **error)
{
  g_autoptr (UcDungeon) dungeon = uc_generate (recipe, cancellable, error);
  UcRoute *route = dungeon != NULL ? uc_route_find (dungeon, cancellable, error) : NULL;

  return route != NULL ? uc_preview_new (dungeon, route) : NULL;
}

static void
show_sample (UcRecipePreview *self, UcPreview *sample)
{
  g_clear_pointer (&self->sample, uc_preview_free);
  self->sample = sample;
  gtk_widget_queue_draw (self->area);
}

static void
on_sampled (gpointer owner, gpointer answer, GError *failure)
{
  UcRecipePreview *self = owner;
  UcPreview *sample = answer;
  g_autoptr (GError) error = failure;

  uc_label_show_answer (self->answer, sample != NULL ? uc_route_get_solution (sample->route) : NULL,
                        error, "");
  show_sample (self, sample);
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const UcRecipePreview *self = data;
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (self->area, NULL);
  UcScene scene = { .palette = uc_theme_get_palette (),
                    .pixel_scale = gtk_widget_get_scale_factor (self->area) };
  UcLevelLayout level_layout = { .has_captions = TRUE };
  UcProjection projection;

  if (self->sample == NULL)
    return;

  scene.dungeon = self->sample->dungeon;
  scene.route = self->sample->route;
  level_layout.size = uc_dungeon_get_size (scene.dungeon);
  level_layout.n_levels = level_layout.size.levels;
  if (level_layout.n_levels <= MAX_LEVELS_SIDE_BY_SIDE &&
      uc_level_layout_fit_whole (&level_layout, (UcPoint){ width - 8, height - 8 }) > 0) {
    const UcPoint extent = uc_level_layout_get_extent (&level_layout);

    cairo_translate (cr, round ((width - extent.x) / 2), round ((height - extent.y) / 2));
    uc_level_layout_draw (&level_layout, cr, &scene, layout, -1);
  } else {
    projection =
      uc_projection_lay_out (level_layout.size, UC_CAMERA_DEFAULT, (UcPoint){ width, height });
    uc_draw_stack (cr, &scene, &projection, layout, -1, -1);
  }
}

void
uc_recipe_preview_set_recipe (UcRecipePreview *self, const UcRecipe *recipe)
{
  g_return_if_fail (UC_IS_RECIPE_PREVIEW (self));

  /* The last picture stays for the moment that a small dungeon takes. */
  if (recipe == NULL || !uc_size_suits_judge (recipe->size)) {
    show_sample (self, NULL);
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
  g_clear_pointer (&self->sample, uc_preview_free);

  G_OBJECT_CLASS (uc_recipe_preview_parent_class)->dispose (object);
}

static void
uc_recipe_preview_class_init (UcRecipePreviewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = uc_recipe_preview_dispose;

  gtk_widget_class_set_template_from_resource (widget_class, UC_RESOURCE ("ui/recipe-preview.ui"));
  gtk_widget_class_bind_template_child (widget_class, UcRecipePreview, area);
  gtk_widget_class_bind_template_child (widget_class, UcRecipePreview, answer);
}

static void
uc_recipe_preview_init (UcRecipePreview *self)
{
  static const UcLatestTaskKind kind = { make_sample, on_sampled, g_free,
                                         (GDestroyNotify) uc_preview_free };

  gtk_widget_init_template (GTK_WIDGET (self));

  self->task = uc_latest_task_new (&kind, self);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->area), draw, self, NULL);
  uc_theme_watch (self->area, G_CALLBACK (gtk_widget_queue_draw));
}
