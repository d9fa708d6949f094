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

  GArray *ids;               /* Of the drop-down's choices, */
  GPtrArray *problems;       /* and theirs. That of the standard set is NULL. */
  const UcProblem *followed; /* That of the chosen collection, as last seen. */
  gboolean is_listing;
  UcGeneration generation;
  UcId collection;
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

static UcRules *
read_rules (UcGradingOptions *self)
{
  UcRules *rules = g_new0 (UcRules, 1);

  gtk_spin_button_update (self->seconds);
  gtk_spin_button_update (self->megabytes);
  rules->problem = uc_problem_chooser_get_problem (self->problem);
  rules->seconds = gtk_spin_button_get_value (self->seconds);
  rules->megabytes = gtk_spin_button_get_value_as_int (self->megabytes);
  rules->files = read_entry (self, self->files, uc_rules_check_files);
  if (rules->files != NULL && strlen (rules->files) > strlen (".in") &&
      g_str_has_suffix (rules->files, ".in"))
    *strrchr (rules->files, '.') = '\0';
  rules->flags = read_entry (self, self->flags, uc_rules_check_flags);
  rules->is_contest = gtk_check_button_get_active (self->contest);
  for (int i = 0; i < N_ENCODINGS; i++)
    if (gtk_check_button_get_active (self->encoding_buttons[i]))
      rules->encoding = g_strdup (uc_encoding_choices[i].name);
  return rules;
}

static void
on_rules_edited (UcGradingOptions *self)
{
  g_autoptr (UcRules) old = self->rules;

  self->rules = read_rules (self);
  if (!uc_rules_equal (self->rules, old))
    g_signal_emit (self, changed_signal, 0);
}

/* A problem brings its own limits, but those that the user has set stay if it has the same. */
static void
take_limits (UcGradingOptions *self)
{
  const UcProblem *problem = uc_problem_chooser_get_problem (self->problem);
  const UcProblem *old = self->rules != NULL ? self->rules->problem : NULL;

  if (old == NULL || old->seconds != problem->seconds)
    gtk_spin_button_set_value (self->seconds, problem->seconds);
  if (old == NULL || old->megabytes != problem->megabytes)
    gtk_spin_button_set_value (self->megabytes, problem->megabytes);
  gtk_entry_set_placeholder_text (GTK_ENTRY (self->files), uc_problem_get_files (problem));
  g_clear_pointer (&self->rules, uc_rules_free);
  self->rules = read_rules (self);
}

static void
on_problem_chosen (UcGradingOptions *self)
{
  take_limits (self);
  g_signal_emit (self, changed_signal, 0);
}

/* Takes the problem of the chosen collection, and tells whether that is another. */
static gboolean
follow_collection (UcGradingOptions *self)
{
  self->followed = self->problems->pdata[gtk_drop_down_get_selected (self->tests)];
  if (self->followed == NULL || self->followed == self->rules->problem)
    return FALSE;
  uc_problem_chooser_set_problem (self->problem, self->followed);
  take_limits (self);
  return TRUE;
}

static void
on_tests_chosen (UcGradingOptions *self)
{
  const guint index = gtk_drop_down_get_selected (self->tests);

  if (self->is_listing || index >= self->ids->len ||
      g_array_index (self->ids, UcId, index) == self->collection)
    return;
  self->collection = g_array_index (self->ids, UcId, index);
  follow_collection (self);
  g_signal_emit (self, changed_signal, 0);
}

/* If the chosen collection has gone, the standard set takes its place. In another generation, it is
 * known by its name. */
static void
list_collections (UcGradingOptions *self, UcDungeonList *dungeon_list)
{
  const UcCatalog *catalog = uc_dungeon_list_get_catalog (dungeon_list);
  g_autoptr (GPtrArray) labels = g_ptr_array_new ();
  const gboolean is_reopened = self->generation != uc_dungeon_list_get_generation (dungeon_list);
  GtkStringObject *chosen = gtk_drop_down_get_selected_item (self->tests);
  guint selected = 0;

  g_array_set_size (self->ids, 1);
  g_ptr_array_set_size (self->problems, 1);
  g_ptr_array_add (labels, _ ("Standard Set"));
  for (guint i = 0; catalog != NULL && i < catalog->collections->len; i++) {
    const UcCollection *collection = catalog->collections->pdata[i];

    g_array_append_val (self->ids, collection->id);
    g_ptr_array_add (self->problems, (gpointer) collection->problem);
    g_ptr_array_add (labels, collection->name);
    if (is_reopened && self->collection != 0
          ? g_str_equal (collection->name, gtk_string_object_get_string (chosen))
          : collection->id == self->collection)
      selected = i + 1;
  }
  self->collection = g_array_index (self->ids, UcId, selected);
  self->generation = uc_dungeon_list_get_generation (dungeon_list);
  self->is_listing = TRUE;
  uc_drop_down_set_choices (self->tests, labels, selected);
  self->is_listing = FALSE;
  if (self->problems->pdata[selected] != self->followed && follow_collection (self))
    g_signal_emit (self, changed_signal, 0);
}

void
uc_grading_options_start (UcGradingOptions *self, UcDungeonList *dungeon_list)
{
  g_return_if_fail (UC_IS_GRADING_OPTIONS (self));

  self->generation = uc_dungeon_list_get_generation (dungeon_list);
  self->collection = uc_dungeon_list_get_query (dungeon_list)->collection;
  g_signal_connect_object (dungeon_list, "refreshed", G_CALLBACK (list_collections), self,
                           G_CONNECT_SWAPPED);
  list_collections (self, dungeon_list);
}

UcId
uc_grading_options_get_collection (UcGradingOptions *self)
{
  g_return_val_if_fail (UC_IS_GRADING_OPTIONS (self), 0);

  return self->collection;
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
  g_ptr_array_unref (self->problems);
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
  gtk_widget_init_template (GTK_WIDGET (self));
  self->ids = g_array_new (FALSE, TRUE, sizeof (UcId));
  self->problems = g_ptr_array_new ();
  for (int i = 0; i < N_ENCODINGS; i++) {
    self->encoding_buttons[i] =
      g_object_new (GTK_TYPE_CHECK_BUTTON, "label", _ (uc_encoding_choices[i].label), "group",
                    i > 0 ? self->encoding_buttons[0] : NULL, NULL);
    gtk_box_append (self->encodings, GTK_WIDGET (self->encoding_buttons[i]));
    /* Translators: the encoding that your students' editors use besides UTF-8, as in uc-chooser.c.
     */
    if (i == 0 || g_str_equal (uc_encoding_choices[i].name, C_ ("encoding of sources", "UTF-8")))
      gtk_check_button_set_active (self->encoding_buttons[i], TRUE);
  }
  take_limits (self);
}
