#include "uc-grading-options.h"

#include "uc-choices.h"
#include "uc-chooser.h"
#include "uc-feedback.h"
#include "uc-problem-chooser.h"
#include "uc-resources.h"

#include <glib/gi18n.h>

/* All but UTF-16, which a source says of itself. */
enum { N_ENCODINGS = UC_N_ENCODING_CHOICES - 1 };

struct _UcGradingOptions {
  GtkBox parent_instance;

  UcProblemChooser *problem;
  GtkDropDown *tests;
  GtkSpinButton *seconds;
  GtkSpinButton *megabytes;
  GtkEditable *files;
  GtkEditable *flags;
  GtkBox *encodings;
  GtkCheckButton *contest;
  GtkCheckButton *encoding_buttons[N_ENCODINGS];

  UcDungeonList *dungeon_list;
  GArray *ids; /* Of the drop-down's choices. */
  char *name;  /* Of the chosen collection, or NULL. */
  gboolean has_assignment;
  gboolean is_updating;
  UcRules *rules;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (UcGradingOptions, uc_grading_options, GTK_TYPE_BOX)

/* NULL for an entry that is empty, or faulty. */
static char *
read_entry (UcGradingOptions *self, GtkEditable *entry,
            gboolean (*check) (const char *text, GError **error))
{
  g_autofree char *text = g_strstrip (g_strdup (gtk_editable_get_text (entry)));
  g_autoptr (GError) error = NULL;

  if (*text == '\0' || check (text, &error))
    return *text != '\0' ? g_steal_pointer (&text) : NULL;
  gtk_editable_set_text (entry, "");
  uc_alert (GTK_WIDGET (self), _ ("Cannot Use That Rule"), error->message);
  return NULL;
}

/* The command line can give seconds and encodings that the controls cannot show. Those stay. */
static UcRules *
read_rules (UcGradingOptions *self)
{
  UcRules *rules = g_new0 (UcRules, 1);
  const char *encoding = self->rules->encoding;

  gtk_spin_button_update (self->seconds);
  gtk_spin_button_update (self->megabytes);
  rules->problem = uc_problem_chooser_get_problem (self->problem);
  rules->seconds = gtk_spin_button_get_value (self->seconds);
  if (ABS (rules->seconds - self->rules->seconds) < 0.006)
    rules->seconds = self->rules->seconds;
  rules->megabytes = gtk_spin_button_get_value_as_int (self->megabytes);
  rules->files = read_entry (self, self->files, uc_rules_check_files);
  if (rules->files != NULL && strlen (rules->files) > strlen (".in") &&
      g_str_has_suffix (rules->files, ".in"))
    *strrchr (rules->files, '.') = '\0';
  rules->flags = read_entry (self, self->flags, uc_rules_check_flags);
  rules->is_contest = gtk_check_button_get_active (self->contest);
  for (int i = 0; i < N_ENCODINGS; i++)
    if (gtk_check_button_get_active (self->encoding_buttons[i]))
      encoding = uc_encoding_choices[i].name;
  rules->encoding = g_strdup (encoding);
  rules->has_standard_set = self->rules->has_standard_set;
  return rules;
}

static void
on_rules_edited (UcGradingOptions *self)
{
  g_autoptr (UcRules) old = NULL;

  if (self->is_updating)
    return;
  old = self->rules;
  self->rules = read_rules (self);
  if (!uc_rules_equal (self->rules, old))
    g_signal_emit (self, changed_signal, 0);
}

/* A problem brings its own limits, but those that the user has set stay if it has the same. */
static void
take_limits (UcGradingOptions *self)
{
  const UcProblem *problem = uc_problem_chooser_get_problem (self->problem);
  g_autoptr (UcRules) old = self->rules;

  if (old->problem->seconds != problem->seconds)
    gtk_spin_button_set_value (self->seconds, problem->seconds);
  if (old->problem->megabytes != problem->megabytes)
    gtk_spin_button_set_value (self->megabytes, problem->megabytes);
  gtk_entry_set_placeholder_text (GTK_ENTRY (self->files), uc_problem_get_files (problem));
  self->rules = read_rules (self);
}

static const UcCollection *
find_collection (UcGradingOptions *self, UcId id, const char *name)
{
  const UcCatalog *catalog = uc_dungeon_list_get_catalog (self->dungeon_list);

  for (guint i = 0; catalog != NULL && i < catalog->collections->len; i++) {
    const UcCollection *collection = catalog->collections->pdata[i];

    if (collection->id == id || g_strcmp0 (collection->name, name) == 0)
      return collection;
  }
  return NULL;
}

/* The tests go by the name of their collection, which lasts through generations and is all that an
 * assignment keeps. Where none has that name, it keeps its own; before there is one, the standard
 * set takes their place. */
static void
list_collections (UcGradingOptions *self)
{
  const UcCatalog *catalog = uc_dungeon_list_get_catalog (self->dungeon_list);
  const UcCollection *chosen = find_collection (self, 0, self->name);
  g_autoptr (GPtrArray) labels = g_ptr_array_new ();
  guint selected = 0;

  if (chosen == NULL && !self->has_assignment) {
    g_clear_pointer (&self->name, g_free);
    self->rules->has_standard_set = TRUE;
  }
  g_array_set_size (self->ids, 1);
  g_ptr_array_add (labels, _ ("Standard Set"));
  for (guint i = 0; catalog != NULL && i < catalog->collections->len; i++) {
    const UcCollection *collection = catalog->collections->pdata[i];

    if (chosen != NULL && collection->id == chosen->id)
      selected = labels->len;
    g_array_append_val (self->ids, collection->id);
    g_ptr_array_add (labels, collection->name);
  }
  if (chosen == NULL && !self->rules->has_standard_set) {
    selected = labels->len;
    g_array_append_vals (self->ids, &(UcId){ UC_KEPT_TESTS }, 1);
    g_ptr_array_add (labels, _ ("As Judged"));
  }
  self->is_updating = TRUE;
  uc_drop_down_set_choices (self->tests, labels, selected);
  self->is_updating = FALSE;
}

/* @collection is NULL for the standard set. */
static void
choose_tests (UcGradingOptions *self, const UcCollection *collection)
{
  g_free (self->name);
  self->name = g_strdup (collection != NULL ? collection->name : NULL);
  self->rules->has_standard_set = collection == NULL;
  if (collection != NULL && collection->problem != NULL &&
      collection->problem != self->rules->problem) {
    uc_problem_chooser_set_problem (self->problem, collection->problem);
    take_limits (self);
  }
}

/* Kept tests are made for their problem. */
static void
on_problem_chosen (UcGradingOptions *self)
{
  take_limits (self);
  if (uc_grading_options_get_collection (self) == UC_KEPT_TESTS) {
    choose_tests (self, NULL);
    list_collections (self);
  }
  g_signal_emit (self, changed_signal, 0);
}

static void
on_tests_chosen (UcGradingOptions *self)
{
  if (self->is_updating || uc_grading_options_get_collection (self) == UC_KEPT_TESTS)
    return;
  choose_tests (self, find_collection (self, uc_grading_options_get_collection (self), NULL));
  g_signal_emit (self, changed_signal, 0);
}

void
uc_grading_options_start (UcGradingOptions *self, UcDungeonList *dungeon_list)
{
  g_return_if_fail (UC_IS_GRADING_OPTIONS (self));

  self->dungeon_list = dungeon_list;
  g_signal_connect_object (dungeon_list, "refreshed", G_CALLBACK (list_collections), self,
                           G_CONNECT_SWAPPED);
  choose_tests (self,
                find_collection (self, uc_dungeon_list_get_query (dungeon_list)->collection, NULL));
  list_collections (self);
}

static void
show_rules (UcGradingOptions *self, const UcRules *rules)
{
  g_clear_pointer (&self->rules, uc_rules_free);
  self->rules = uc_rules_copy (rules);
  self->is_updating = TRUE;
  uc_problem_chooser_set_problem (self->problem, rules->problem);
  gtk_spin_button_set_value (self->seconds, rules->seconds);
  gtk_spin_button_set_value (self->megabytes, rules->megabytes);
  gtk_entry_set_placeholder_text (GTK_ENTRY (self->files), uc_problem_get_files (rules->problem));
  gtk_editable_set_text (self->files, rules->files != NULL ? rules->files : "");
  gtk_editable_set_text (self->flags, rules->flags != NULL ? rules->flags : "");
  gtk_check_button_set_active (self->contest, rules->is_contest);
  for (int i = 0; i < N_ENCODINGS; i++)
    gtk_check_button_set_active (self->encoding_buttons[i],
                                 g_strcmp0 (uc_encoding_choices[i].name, rules->encoding) == 0);
  self->is_updating = FALSE;
}

void
uc_grading_options_follow (UcGradingOptions *self, const UcAssignment *assignment)
{
  g_return_if_fail (UC_IS_GRADING_OPTIONS (self));

  const gboolean differs =
    assignment != NULL && (!uc_rules_equal (self->rules, assignment->rules) ||
                           g_strcmp0 (self->name, assignment->collection) != 0);

  if (!differs && self->has_assignment == (assignment != NULL))
    return;
  self->has_assignment = assignment != NULL;
  if (differs) {
    show_rules (self, assignment->rules);
    g_free (self->name);
    self->name = g_strdup (assignment->collection);
  }
  list_collections (self);
}

UcId
uc_grading_options_get_collection (UcGradingOptions *self)
{
  g_return_val_if_fail (UC_IS_GRADING_OPTIONS (self), 0);

  return g_array_index (self->ids, UcId, gtk_drop_down_get_selected (self->tests));
}

const char *
uc_grading_options_get_collection_name (UcGradingOptions *self)
{
  g_return_val_if_fail (UC_IS_GRADING_OPTIONS (self), NULL);

  return self->name;
}

UcGeneration
uc_grading_options_get_generation (UcGradingOptions *self)
{
  g_return_val_if_fail (UC_IS_GRADING_OPTIONS (self), 0);

  return uc_dungeon_list_get_generation (self->dungeon_list);
}

const UcRules *
uc_grading_options_get_rules (UcGradingOptions *self)
{
  g_return_val_if_fail (UC_IS_GRADING_OPTIONS (self), NULL);

  return self->rules;
}

static void
uc_grading_options_finalize (GObject *object)
{
  UcGradingOptions *self = UC_GRADING_OPTIONS (object);

  g_array_unref (self->ids);
  g_free (self->name);
  uc_rules_free (self->rules);

  G_OBJECT_CLASS (uc_grading_options_parent_class)->finalize (object);
}

static void
uc_grading_options_class_init (UcGradingOptionsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = uc_grading_options_finalize;
  changed_signal = g_signal_new ("changed", UC_TYPE_GRADING_OPTIONS, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);

  g_type_ensure (UC_TYPE_PROBLEM_CHOOSER);
  gtk_widget_class_set_template_from_resource (widget_class, UC_RESOURCE ("ui/grading-options.ui"));
  gtk_widget_class_bind_template_child (widget_class, UcGradingOptions, problem);
  gtk_widget_class_bind_template_child (widget_class, UcGradingOptions, tests);
  gtk_widget_class_bind_template_child (widget_class, UcGradingOptions, seconds);
  gtk_widget_class_bind_template_child (widget_class, UcGradingOptions, megabytes);
  gtk_widget_class_bind_template_child (widget_class, UcGradingOptions, files);
  gtk_widget_class_bind_template_child (widget_class, UcGradingOptions, flags);
  gtk_widget_class_bind_template_child (widget_class, UcGradingOptions, encodings);
  gtk_widget_class_bind_template_child (widget_class, UcGradingOptions, contest);
  gtk_widget_class_bind_template_callback (widget_class, on_problem_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_tests_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_rules_edited);
  gtk_widget_class_bind_template_callback (widget_class, gtk_popover_popdown);
}

static void
uc_grading_options_init (UcGradingOptions *self)
{
  UcRules rules;

  gtk_widget_init_template (GTK_WIDGET (self));
  self->ids = g_array_new (FALSE, TRUE, sizeof (UcId));
  for (int i = 0; i < N_ENCODINGS; i++) {
    self->encoding_buttons[i] =
      g_object_new (GTK_TYPE_CHECK_BUTTON, "label", _ (uc_encoding_choices[i].label), "group",
                    i > 0 ? self->encoding_buttons[0] : NULL, NULL);
    gtk_box_append (self->encodings, GTK_WIDGET (self->encoding_buttons[i]));
  }
  rules = uc_rules_for_problem (uc_problem_chooser_get_problem (self->problem));
  rules.encoding = (char *) uc_rules_get_usual_encoding ();
  show_rules (self, &rules);
}
