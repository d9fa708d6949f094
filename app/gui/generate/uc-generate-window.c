#include "uc-generate-window.h"

#include "uc-batch.h"
#include "uc-choices.h"
#include "uc-dialog-buttons.h"
#include "uc-feedback.h"
#include "uc-import-flow.h"
#include "uc-import-jobs.h"
#include "uc-menus.h"
#include "uc-problem-chooser.h"
#include "uc-recipe-preview.h"
#include "uc-resources.h"
#include "uc-size-fields.h"
#include "uc-state.h"

#include <glib/gi18n.h>

static const UcStateField fields[] = {
  { "generate-kind", G_STRUCT_OFFSET (UcBatch, recipe.shape), UC_N_SHAPES },
  { "generate-height", G_STRUCT_OFFSET (UcBatch, recipe.size.levels), UC_MAX_SIDE },
  { "generate-length", G_STRUCT_OFFSET (UcBatch, recipe.size.rows), UC_MAX_SIDE },
  { "generate-width", G_STRUCT_OFFSET (UcBatch, recipe.size.columns), UC_MAX_SIDE },
  { "generate-rock", G_STRUCT_OFFSET (UcBatch, recipe.rock_percent), 100 },
  { "generate-solvable", G_STRUCT_OFFSET (UcBatch, recipe.solvable), TRUE },
  { "generate-difficulty", G_STRUCT_OFFSET (UcBatch, recipe.difficulty), UC_DIFFICULTY_HARD },
  { "generate-least-minutes", G_STRUCT_OFFSET (UcBatch, recipe.minutes.least), UC_MAX_CELLS },
  { "generate-most-minutes", G_STRUCT_OFFSET (UcBatch, recipe.minutes.most), UC_MAX_CELLS },
  { "generate-count", G_STRUCT_OFFSET (UcBatch, count), G_MAXINT },
  { "generate-rises", G_STRUCT_OFFSET (UcBatch, rises), TRUE },
  { NULL },
};

enum { SEEDS_OFFERED = 100000, RISING = UC_N_DIFFICULTIES, RISING_COUNT = 6 };

struct _UcGenerateWindow {
  AdwWindow parent_instance;

  GtkDropDown *shape;
  GtkLabel *promise;
  UcSizeFields size;
  GtkSpinButton *rock;
  GtkCheckButton *solvable;
  GtkDropDown *difficulty;
  GtkEditable *least_minutes;
  GtkEditable *most_minutes;
  GtkSpinButton *seed;
  GtkSpinButton *count;
  GtkEntry *collection;
  GtkMenuButton *collections_button;
  GtkNoSelection *collections;
  UcRecipePreview *preview;
  GtkWidget *standard_page;
  UcProblemChooser *problem;

  /* These two outlive us, since we are destroyed with their window. */
  UcWorkspace *workspace;
  UcDungeonList *dungeon_list;
  gboolean is_refused;
  char *listed; /* The name of the collection that the list shows. */
};

G_DEFINE_FINAL_TYPE (UcGenerateWindow, uc_generate_window, ADW_TYPE_WINDOW)

/* In the order of the list. The standard test set comes after them. */
static const UcShape shapes[UC_N_SHAPES + 1] = { UC_SHAPE_FLOORS, UC_SHAPE_PUZZLE,
                                                 UC_SHAPE_EMPTY,  UC_SHAPE_RANDOM,
                                                 UC_SHAPE_MAZE,   UC_SHAPE_ROOMS,
                                                 UC_SHAPE_SNAKE,  (UcShape) UC_N_SHAPES };

static const char *const promises[UC_N_SHAPES] = {
  [UC_SHAPE_EMPTY] = N_ ("All floor, from corner to corner."),
  [UC_SHAPE_RANDOM] = N_ ("Rock scattered by chance."),
  [UC_SHAPE_MAZE] = N_ ("Many dead ends, and exactly one route."),
  [UC_SHAPE_ROOMS] = N_ ("Rooms on every other level, with a few shafts between."),
  [UC_SHAPE_SNAKE] = N_ ("One corridor, for a very long route."),
  [UC_SHAPE_PUZZLE] = N_ ("For people: ragged caves with one route through every level."),
  [UC_SHAPE_FLOORS] = N_ ("For people: thin walls, stairs, and exactly one route."),
};

/* The settings of Generate, but for the seed, are kept between runs. The shape after the last
 * stands for the standard test set. */
static UcBatch
restore_batch (void)
{
  UcBatch batch = { { UC_SHAPE_FLOORS,
                      { 5, 21, 21 },
                      .rock_percent = UC_DEFAULT_ROCK_PERCENT,
                      .difficulty = UC_DIFFICULTY_MEDIUM },
                    .count = 1 };

  uc_state_get_fields (UC_STATE_GLOBAL, fields, &batch);
  return batch;
}

static void
remember_batch (const UcBatch *batch)
{
  uc_state_set_fields (UC_STATE_GLOBAL, fields, batch);
}

/* It is the choice after the shapes. */
static gboolean
wants_standard_set (UcGenerateWindow *self)
{
  return gtk_drop_down_get_selected (self->shape) == UC_N_SHAPES;
}

static UcBatch
read_batch (UcGenerateWindow *self)
{
  const guint difficulty = gtk_drop_down_get_selected (self->difficulty);
  const UcRecipe recipe = {
    shapes[gtk_drop_down_get_selected (self->shape)],
    uc_size_fields_get (&self->size),
    uc_spin_read (self->seed),
    uc_spin_read (self->rock),
    gtk_check_button_get_active (self->solvable),
    .difficulty = difficulty == RISING ? UC_DIFFICULTY_EASY : difficulty,
    .minutes = { uc_entry_read_bound (self->least_minutes),
                 uc_entry_read_bound (self->most_minutes) },
  };

  return (UcBatch){ recipe, uc_spin_read (self->count),
                    uc_shape_is_for_people (recipe.shape) && difficulty == RISING };
}

static gboolean
has_minutes_reversed (const UcRecipe *recipe)
{
  return uc_shape_is_for_people (recipe->shape) && recipe->minutes.most != 0 &&
         recipe->minutes.most < recipe->minutes.least;
}

static gboolean
check_minutes (UcGenerateWindow *self)
{
  const UcRecipe recipe = read_batch (self).recipe;

  if (has_minutes_reversed (&recipe))
    gtk_widget_add_css_class (GTK_WIDGET (self->most_minutes), "error");
  return !uc_shape_is_for_people (recipe.shape) ||
         !(gtk_widget_has_css_class (GTK_WIDGET (self->least_minutes), "error") ||
           gtk_widget_has_css_class (GTK_WIDGET (self->most_minutes), "error"));
}

/* Marks a number that is out of its range. */
static gboolean
check_number (GtkSpinButton *spin)
{
  double least;
  double most;
  gboolean is_legal;

  gtk_spin_button_get_range (spin, &least, &most);
  is_legal = uc_spin_read (spin) >= least && uc_spin_read (spin) <= most;
  uc_widget_set_class (GTK_WIDGET (spin), "error", !is_legal);
  return is_legal;
}

static const char *
suggest_collection (UcGenerateWindow *self)
{
  if (wants_standard_set (self))
    return _ ("Standard Test Set");
  return uc_spin_read (self->count) > 1 ? uc_shape_get_title (read_batch (self).recipe.shape)
                                        : NULL;
}

/* Tells whether the recipe is legal. */
static gboolean
check_fields (UcGenerateWindow *self)
{
  const char *suggestion = suggest_collection (self);
  const gboolean is_legal = uc_size_fields_check (&self->size) & check_number (self->seed) &
                            check_number (self->rock) & check_minutes (self);

  gtk_entry_set_placeholder_text (self->collection, suggestion != NULL ? suggestion : _ ("None"));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "generate.accept",
                                 wants_standard_set (self)
                                   ? check_number (self->seed)
                                   : check_number (self->count) && is_legal && !self->is_refused);
  return is_legal;
}

static void
on_recipe_changed (UcGenerateWindow *self)
{
  const UcBatch batch = read_batch (self);
  const UcRecipe recipe = batch.recipe;
  const gboolean is_set = wants_standard_set (self);
  GtkSpinButton *of_a_shape[] = { self->size.levels, self->size.rows, self->size.columns,
                                  self->count };

  gtk_label_set_text (self->promise,
                      is_set ? _ ("For a judge, or for a class.") : _ (promises[recipe.shape]));
  gtk_widget_set_visible (GTK_WIDGET (self->rock), recipe.shape == UC_SHAPE_RANDOM);
  gtk_widget_set_visible (GTK_WIDGET (self->difficulty), uc_shape_is_for_people (recipe.shape));
  for (gsize i = 0; i < G_N_ELEMENTS (of_a_shape); i++)
    gtk_widget_set_sensitive (GTK_WIDGET (of_a_shape[i]), !is_set);
  gtk_widget_set_visible (GTK_WIDGET (self->preview), !is_set);
  gtk_widget_set_visible (self->standard_page, is_set);
  self->is_refused = FALSE;
  if (check_fields (self) && !is_set)
    uc_recipe_preview_set_batch (self->preview, &batch,
                                 uc_workspace_shows_answers (self->workspace));
  else
    uc_recipe_preview_clear (self->preview, has_minutes_reversed (&recipe)
                                              ? _ ("The lower number of minutes comes first")
                                              : "");
}

static void
on_refused (UcGenerateWindow *self)
{
  self->is_refused = TRUE;
  check_fields (self);
}

static void
on_shape_chosen (UcGenerateWindow *self)
{
  const UcRecipe recipe = read_batch (self).recipe;

  if (self->size.is_for_maze != (recipe.shape == UC_SHAPE_FLOORS))
    uc_size_fields_set (&self->size, recipe.size, recipe.shape == UC_SHAPE_FLOORS);
  on_recipe_changed (self);
}

static void
on_difficulty_chosen (UcGenerateWindow *self)
{
  if (read_batch (self).rises && uc_spin_read (self->count) == 1)
    gtk_spin_button_set_value (self->count, RISING_COUNT);
  on_recipe_changed (self);
}

static void
randomize_seed (UcGenerateWindow *self)
{
  gtk_spin_button_set_value (self->seed, g_random_int_range (1, SEEDS_OFFERED));
}

static void
on_collection_chosen (UcGenerateWindow *self, guint position)
{
  g_autoptr (GtkStringObject) chosen =
    g_list_model_get_item (G_LIST_MODEL (self->collections), position);

  gtk_editable_set_text (GTK_EDITABLE (self->collection), gtk_string_object_get_string (chosen));
  gtk_menu_button_popdown (self->collections_button);
  gtk_widget_grab_focus (GTK_WIDGET (self->collection));
}

/* Those in the collection of this @name, or in the archive if that is NULL. */
static int
count_dungeons (UcGenerateWindow *self, const char *name)
{
  const UcCatalog *catalog = uc_dungeon_list_get_catalog (self->dungeon_list);

  for (guint i = 0; catalog != NULL && name != NULL && i < catalog->collections->len; i++) {
    const UcCollection *collection = catalog->collections->pdata[i];

    if (g_str_equal (collection->name, name))
      return collection->n_dungeons;
  }
  return catalog != NULL && name == NULL ? catalog->n_dungeons : 0;
}

static void
accept (GtkWidget *widget, const char *name, GVariant *parameter)
{
  UcGenerateWindow *self = UC_GENERATE_WINDOW (widget);
  UcBatch batch = read_batch (self);
  g_autofree char *typed =
    g_strstrip (g_strdup (gtk_editable_get_text (GTK_EDITABLE (self->collection))));
  const char *collection = *typed != '\0' ? typed : suggest_collection (self);

  remember_batch (&batch);
  batch.recipe.seed += uc_recipe_preview_get_choice (self->preview);
  batch.first_number = count_dungeons (self, collection) + 1;
  if (wants_standard_set (self))
    uc_import_standard_set (self->workspace, uc_problem_chooser_get_problem (self->problem),
                            batch.recipe.seed, 0, *typed != '\0' ? typed : NULL);
  else
    uc_import_generated (self->workspace, &batch, collection, g_str_equal (typed, self->listed));
  gtk_window_close (GTK_WINDOW (self));
}

void
uc_generate_window_show (UcWorkspace *workspace, UcDungeonList *dungeon_list)
{
  g_return_if_fail (UC_IS_WORKSPACE (workspace));

  g_autoptr (GPtrArray) names = uc_dungeon_list_list_collection_names (dungeon_list);
  g_autoptr (GtkStringList) choices = uc_string_list_new (names);
  UcGenerateWindow *self = g_object_new (UC_TYPE_GENERATE_WINDOW, "transient-for",
                                         uc_workspace_get_window (workspace), NULL);

  self->workspace = workspace;
  uc_problem_chooser_set_problem (self->problem, uc_workspace_get_problem (workspace));
  self->dungeon_list = dungeon_list;
  self->listed = g_strdup (uc_dungeon_list_get_collection_name (dungeon_list));
  gtk_editable_set_text (GTK_EDITABLE (self->collection), self->listed);
  gtk_no_selection_set_model (self->collections, G_LIST_MODEL (choices));
  gtk_widget_set_visible (GTK_WIDGET (self->collections_button), names->len > 0);
  on_recipe_changed (self);
  gtk_window_present (GTK_WINDOW (self));
  gtk_widget_grab_focus (GTK_WIDGET (self->shape));
}

static void
uc_generate_window_finalize (GObject *object)
{
  g_free (UC_GENERATE_WINDOW (object)->listed);

  G_OBJECT_CLASS (uc_generate_window_parent_class)->finalize (object);
}

static void
uc_generate_window_class_init (UcGenerateWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = uc_generate_window_finalize;

  g_type_ensure (UC_TYPE_RECIPE_PREVIEW);
  g_type_ensure (UC_TYPE_PROBLEM_CHOOSER);
  gtk_widget_class_set_template_from_resource (widget_class, UC_RESOURCE ("ui/generate-window.ui"));
  uc_size_fields_bind (widget_class, offsetof (UcGenerateWindow, size));
  gtk_widget_class_bind_template_child (widget_class, UcGenerateWindow, shape);
  gtk_widget_class_bind_template_child (widget_class, UcGenerateWindow, promise);
  gtk_widget_class_bind_template_child (widget_class, UcGenerateWindow, rock);
  gtk_widget_class_bind_template_child (widget_class, UcGenerateWindow, solvable);
  gtk_widget_class_bind_template_child (widget_class, UcGenerateWindow, seed);
  gtk_widget_class_bind_template_child (widget_class, UcGenerateWindow, difficulty);
  gtk_widget_class_bind_template_child (widget_class, UcGenerateWindow, least_minutes);
  gtk_widget_class_bind_template_child (widget_class, UcGenerateWindow, most_minutes);
  gtk_widget_class_bind_template_child (widget_class, UcGenerateWindow, count);
  gtk_widget_class_bind_template_child (widget_class, UcGenerateWindow, collection);
  gtk_widget_class_bind_template_child (widget_class, UcGenerateWindow, collections_button);
  gtk_widget_class_bind_template_child (widget_class, UcGenerateWindow, collections);
  gtk_widget_class_bind_template_child (widget_class, UcGenerateWindow, preview);
  gtk_widget_class_bind_template_child (widget_class, UcGenerateWindow, standard_page);
  gtk_widget_class_bind_template_child (widget_class, UcGenerateWindow, problem);
  gtk_widget_class_bind_template_callback (widget_class, on_collection_chosen);
  gtk_widget_class_bind_template_callback (widget_class, randomize_seed);
  gtk_widget_class_bind_template_callback (widget_class, uc_button_click_now);
  gtk_widget_class_install_action (widget_class, "generate.accept", NULL, accept);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
uc_generate_window_init (UcGenerateWindow *self)
{
  const GCallback changed = G_CALLBACK (on_recipe_changed);
  const UcBatch batch = restore_batch ();

  gtk_widget_init_template (GTK_WIDGET (self));
  uc_widget_prepare_menus (GTK_WIDGET (self));

  for (guint i = 0; i <= UC_N_SHAPES; i++) {
    gtk_string_list_append (GTK_STRING_LIST (gtk_drop_down_get_model (self->shape)),
                            i < UC_N_SHAPES ? uc_shape_get_title (shapes[i])
                                            : _ ("Standard Test Set"));
    if (shapes[i] == batch.recipe.shape)
      gtk_drop_down_set_selected (self->shape, i);
  }
  gtk_spin_button_set_value (self->rock, batch.recipe.rock_percent);
  gtk_check_button_set_active (self->solvable, batch.recipe.solvable);
  gtk_drop_down_set_selected (self->difficulty, batch.rises ? RISING : batch.recipe.difficulty);
  uc_entry_show_bound (self->least_minutes, batch.recipe.minutes.least);
  uc_entry_show_bound (self->most_minutes, batch.recipe.minutes.most);
  gtk_spin_button_set_value (self->count, batch.count);
  randomize_seed (self);

  uc_size_fields_prepare (&self->size, batch.recipe.size, batch.recipe.shape == UC_SHAPE_FLOORS,
                          changed, self);
  uc_spin_prepare (self->rock, changed, self);
  uc_spin_prepare (self->seed, changed, self);
  uc_spin_prepare (self->count, G_CALLBACK (check_fields), self);
  g_signal_connect_object (self->shape, "notify::selected", G_CALLBACK (on_shape_chosen), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->preview, "refused", G_CALLBACK (on_refused), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->solvable, "toggled", changed, self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->difficulty, "notify::selected", G_CALLBACK (on_difficulty_chosen),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->least_minutes, "changed", changed, self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->most_minutes, "changed", changed, self, G_CONNECT_SWAPPED);
}
