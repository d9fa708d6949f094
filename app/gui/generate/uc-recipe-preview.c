#include "uc-recipe-preview.h"

#include "uc-dungeon-picture.h"
#include "uc-feedback.h"
#include "uc-latest-task.h"
#include "uc-problems.h"
#include "uc-resources.h"

#include <glib/gi18n.h>

enum { N_CANDIDATES = 4, MAX_CELLS_OF_CANDIDATES = 100000 };

typedef struct {
  UcDungeon *dungeon;
  UcRoute *route;
  double turns;
} Sample;

struct _UcRecipePreview {
  GtkBox parent_instance;

  GtkFlowBox *cards;
  GtkLabel *answer;
  GtkCheckButton *routes;

  UcLatestTask *task;
  GArray *samples; /* NULL for none. */
  gboolean shows_minutes;
  const char *remark; /* On the samples that are being made. */
};

static guint refused_signal;

G_DEFINE_FINAL_TYPE (UcRecipePreview, uc_recipe_preview, GTK_TYPE_BOX)

static void
sample_clear (gpointer data)
{
  Sample *sample = data;

  g_clear_pointer (&sample->dungeon, uc_dungeon_unref);
  g_clear_pointer (&sample->route, uc_route_unref);
}

static gpointer
make_samples (gconstpointer batch, GCancellable *cancellable, GError **error)
{
  g_autoptr (GArray) recipes = uc_batch_list_recipes (batch, cancellable, error);
  g_autoptr (GArray) samples = g_array_new (FALSE, TRUE, sizeof (Sample));

  if (recipes == NULL)
    return NULL;
  g_array_set_clear_func (samples, sample_clear);
  g_array_set_size (samples, recipes->len);
  for (guint i = 0; i < recipes->len; i++) {
    Sample *sample = &g_array_index (samples, Sample, i);

    sample->dungeon = uc_generate (&g_array_index (recipes, UcRecipe, i), cancellable, error);
    sample->route =
      sample->dungeon != NULL ? uc_route_find (sample->dungeon, cancellable, error) : NULL;
    if (sample->route == NULL || !uc_rate (sample->dungeon, &sample->turns, cancellable, error))
      return NULL;
  }
  return g_steal_pointer (&samples);
}

static void
show_card (UcRecipePreview *self, GtkFlowBoxChild *card, const Sample *sample)
{
  GtkWidget *picture = gtk_widget_get_first_child (gtk_flow_box_child_get_child (card));
  GtkWidget *label = gtk_widget_get_next_sibling (picture);
  g_autofree char *minutes =
    uc_describe_minutes (uc_solution_get_minutes (uc_route_get_solution (sample->route)));
  const char *rating = uc_rating_get_title (sample->turns);
  g_autofree char *caption =
    g_strjoin (" · ", rating != NULL ? rating : "", self->shows_minutes ? minutes : NULL, NULL);

  uc_dungeon_picture_set_style (UC_DUNGEON_PICTURE (picture), UC_WALLS_AS_SUITS,
                                self->samples->len == 1);
  uc_dungeon_picture_show (UC_DUNGEON_PICTURE (picture), sample->dungeon,
                           gtk_check_button_get_active (self->routes) ? sample->route : NULL);
  gtk_label_set_text (GTK_LABEL (label), caption);
  gtk_widget_set_visible (label, self->samples->len > 1);
  gtk_accessible_update_property (GTK_ACCESSIBLE (card), GTK_ACCESSIBLE_PROPERTY_LABEL, caption,
                                  -1);
}

static void
show_samples (UcRecipePreview *self)
{
  const int n_samples = self->samples != NULL ? (int) self->samples->len : 0;

  gtk_flow_box_set_min_children_per_line (self->cards, n_samples > 1 ? 2 : 1);
  gtk_flow_box_set_max_children_per_line (self->cards, n_samples > 1 ? 2 : 1);
  for (int i = 0; i < N_CANDIDATES; i++) {
    GtkFlowBoxChild *card = gtk_flow_box_get_child_at_index (self->cards, i);

    gtk_widget_set_visible (GTK_WIDGET (card), i < n_samples);
    if (i < n_samples)
      show_card (self, card, &g_array_index (self->samples, Sample, i));
  }
}

/* Takes over @samples. */
static void
take_samples (UcRecipePreview *self, GArray *samples, const GError *error, const char *remark)
{
  const gboolean has_answer = samples != NULL && samples->len == 1 && self->shows_minutes;

  g_clear_pointer (&self->samples, g_array_unref);
  self->samples = samples;
  uc_label_show_answer (
    self->answer,
    has_answer ? uc_route_get_solution (g_array_index (samples, Sample, 0).route) : NULL, error,
    remark);
  show_samples (self);
}

static void
on_sampled (gpointer owner, gpointer samples, GError *failure)
{
  UcRecipePreview *self = owner;
  g_autoptr (GError) error = failure;

  take_samples (self, samples, error, self->remark);
  if (error != NULL)
    g_signal_emit (self, refused_signal, 0);
}

void
uc_recipe_preview_set_batch (UcRecipePreview *self, const UcBatch *batch, gboolean shows_minutes)
{
  g_return_if_fail (UC_IS_RECIPE_PREVIEW (self));

  const gboolean has_several = uc_shape_is_for_people (batch->recipe.shape) &&
                               uc_size_count_cells (batch->recipe.size) <= MAX_CELLS_OF_CANDIDATES;
  const gboolean has_choice = has_several && !batch->rises;
  UcBatch shown = *batch;

  self->shows_minutes = shows_minutes;
  self->remark = has_choice ? _ ("Choose the one that you like") : "";
  if (batch->rises)
    self->remark = _ ("Examples; the series will have its own");
  /* The last pictures stay for the moment that small dungeons take. */
  if (!uc_problem_allows_size (uc_problem_get_default (), batch->recipe.size))
    take_samples (self, NULL, NULL, _ ("Generating…"));
  shown.count = has_several ? N_CANDIDATES : 1;
  uc_latest_task_run (self->task, g_memdup2 (&shown, sizeof shown));
  gtk_flow_box_set_selection_mode (self->cards,
                                   has_choice ? GTK_SELECTION_BROWSE : GTK_SELECTION_NONE);
  gtk_flow_box_select_child (self->cards, gtk_flow_box_get_child_at_index (self->cards, 0));
}

void
uc_recipe_preview_clear (UcRecipePreview *self, const char *reason)
{
  g_return_if_fail (UC_IS_RECIPE_PREVIEW (self));

  uc_latest_task_cancel (self->task);
  gtk_flow_box_set_selection_mode (self->cards, GTK_SELECTION_NONE);
  take_samples (self, NULL, NULL, reason);
}

int
uc_recipe_preview_get_choice (UcRecipePreview *self)
{
  g_return_val_if_fail (UC_IS_RECIPE_PREVIEW (self), 0);

  g_autoptr (GList) chosen = gtk_flow_box_get_selected_children (self->cards);

  return chosen != NULL ? gtk_flow_box_child_get_index (chosen->data) : 0;
}

static void
on_activated (GtkWidget *self)
{
  gtk_widget_activate_default (self);
}

static void
uc_recipe_preview_dispose (GObject *object)
{
  UcRecipePreview *self = UC_RECIPE_PREVIEW (object);

  g_clear_pointer (&self->task, uc_latest_task_free);
  g_clear_pointer (&self->samples, g_array_unref);

  G_OBJECT_CLASS (uc_recipe_preview_parent_class)->dispose (object);
}

static void
uc_recipe_preview_class_init (UcRecipePreviewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = uc_recipe_preview_dispose;

  refused_signal = g_signal_new ("refused", UC_TYPE_RECIPE_PREVIEW, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class, UC_RESOURCE ("ui/recipe-preview.ui"));
  gtk_widget_class_bind_template_child (widget_class, UcRecipePreview, cards);
  gtk_widget_class_bind_template_child (widget_class, UcRecipePreview, routes);
  gtk_widget_class_bind_template_child (widget_class, UcRecipePreview, answer);
  gtk_widget_class_bind_template_callback (widget_class, show_samples);
  gtk_widget_class_bind_template_callback (widget_class, on_activated);
}

static void
uc_recipe_preview_init (UcRecipePreview *self)
{
  static const UcLatestTaskKind kind = { make_samples, on_sampled, g_free,
                                         (GDestroyNotify) g_array_unref };

  gtk_widget_init_template (GTK_WIDGET (self));

  self->task = uc_latest_task_new (&kind, self);
  for (int i = 0; i < N_CANDIDATES; i++) {
    GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 4);

    gtk_box_append (GTK_BOX (box),
                    g_object_new (UC_TYPE_DUNGEON_PICTURE, "vexpand", TRUE, "content-width", 140,
                                  "content-height", 100, "accessible-role",
                                  GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
    gtk_box_append (GTK_BOX (box), gtk_label_new (NULL));
    gtk_flow_box_append (self->cards, box);
  }
}
