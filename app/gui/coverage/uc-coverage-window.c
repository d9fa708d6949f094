#include "uc-coverage-window.h"

#include "uc-archive-jobs.h"
#include "uc-import-flow.h"
#include "uc-resources.h"
#include "uc-text.h"

#include <glib/gi18n.h>

struct _UcCoverageWindow {
  AdwWindow parent_instance;

  AdwWindowTitle *title;
  GtkWidget *add_button;
  GtkStack *stack;
  GtkListBox *rows;

  UcWorkspace *workspace; /* Of the window that this one is destroyed with. */
  UcGeneration generation;
  UcId collection;
  char *name;
  const UcProblem *problem;
  UcJob *job;
  UcTraits missing;
};

G_DEFINE_FINAL_TYPE (UcCoverageWindow, uc_coverage_window, ADW_TYPE_WINDOW)

static void
add_row (UcCoverageWindow *self, const UcSink *coverage, UcTrait trait)
{
  g_autoptr (GPtrArray) tests = uc_coverage_list_tests (coverage, trait);
  g_autofree char *names = uc_coverage_describe_tests (tests);
  g_autofree char *shown = uc_text_ellipsize (names);
  g_autofree char *purpose = g_markup_escape_text (uc_trait_get_purpose (trait), -1);
  g_autofree char *title = uc_trait_describe (trait, self->problem);
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "title", title, "subtitle", purpose, NULL);
  GtkWidget *icon = gtk_image_new_from_icon_name (tests->len > 0 ? "object-select-symbolic"
                                                                 : "uc-warning-symbolic");
  GtkWidget *label =
    g_object_new (GTK_TYPE_LABEL, "label", shown, "ellipsize", PANGO_ELLIPSIZE_END, "width-chars",
                  10, "max-width-chars", 20, "xalign", 1.0, "tooltip-text", shown, NULL);

  gtk_widget_add_css_class (icon, tests->len > 0 ? "success" : "warning");
  gtk_widget_add_css_class (label, tests->len > 0 ? "dim-label" : "warning");
  gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, shown,
                                  -1);
  adw_action_row_add_prefix (row, icon);
  adw_action_row_add_suffix (row, label);
  gtk_list_box_append (self->rows, GTK_WIDGET (row));
}

static void
show_coverage (UcCoverageWindow *self, const UcSink *coverage)
{
  g_autofree char *name = uc_text_ellipsize (self->name);
  g_autofree char *subtitle = NULL;
  const UcTraits possible = uc_traits_get_possible (self->problem);
  GtkListBoxRow *row;

  while ((row = gtk_list_box_get_row_at_index (self->rows, 0)) != NULL)
    gtk_list_box_remove (self->rows, GTK_WIDGET (row));
  self->missing = uc_coverage_find_missing (coverage);
  /* The gaps come first. */
  for (int i = 0; i < 2 * UC_N_TRAITS; i++)
    if (uc_traits_contain (possible, i % UC_N_TRAITS) &&
        uc_traits_contain (self->missing, i % UC_N_TRAITS) == (i < UC_N_TRAITS))
      add_row (self, coverage, i % UC_N_TRAITS);

  subtitle =
    g_strdup_printf (_ ("“%s” has %d of %d traits"), name,
                     __builtin_popcount (possible & ~self->missing), __builtin_popcount (possible));
  adw_window_title_set_subtitle (self->title, subtitle);
  gtk_widget_set_sensitive (self->add_button, self->missing != 0);
  gtk_stack_set_visible_child_name (self->stack, "traits");
}

static void
on_checked (UcCoverageWindow *self, UcJob *job)
{
  if (job != self->job)
    return;
  if (uc_job_get_error (job) == NULL)
    show_coverage (self, uc_coverage_job_get_result (job));
  else
    gtk_window_close (GTK_WINDOW (self));
}

static void
check (UcCoverageWindow *self)
{
  if (!gtk_widget_get_visible (GTK_WIDGET (self)))
    return;
  g_clear_object (&self->job);
  self->job = uc_coverage_job_new (self->generation, self->collection, self->problem);
  g_signal_connect_object (self->job, "finished", G_CALLBACK (on_checked), self, G_CONNECT_SWAPPED);
  uc_workspace_run (self->workspace, g_object_ref (self->job),
                    (UcJobInfo){ NULL, _ ("Could Not Check the Tests") });
}

static void
add_missing (UcCoverageWindow *self)
{
  gtk_widget_set_sensitive (self->add_button, FALSE);
  gtk_stack_set_visible_child_name (self->stack, "waiting");
  g_signal_connect_object (
    uc_import_standard_set (self->workspace, self->problem, 1, self->missing, self->name),
    "finished", G_CALLBACK (check), self, G_CONNECT_SWAPPED);
}

void
uc_coverage_window_show (UcWorkspace *workspace, const UcCollection *collection)
{
  g_return_if_fail (UC_IS_WORKSPACE (workspace));

  UcCoverageWindow *self = g_object_new (UC_TYPE_COVERAGE_WINDOW, "transient-for",
                                         uc_workspace_get_window (workspace), NULL);

  self->workspace = workspace;
  self->generation = uc_workspace_get_generation (workspace);
  self->collection = collection->id;
  self->name = g_strdup (collection->name);
  self->problem = collection->problem;
  /* The id may be another collection's after that. */
  g_signal_connect_object (uc_workspace_get_queue (workspace), "reopened",
                           G_CALLBACK (gtk_window_close), self, G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (self));
  check (self);
}

static void
uc_coverage_window_dispose (GObject *object)
{
  UcCoverageWindow *self = UC_COVERAGE_WINDOW (object);

  if (self->job != NULL)
    uc_job_cancel (self->job);
  g_clear_object (&self->job);
  g_clear_pointer (&self->name, g_free);

  G_OBJECT_CLASS (uc_coverage_window_parent_class)->dispose (object);
}

static void
uc_coverage_window_class_init (UcCoverageWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = uc_coverage_window_dispose;

  gtk_widget_class_set_template_from_resource (widget_class, UC_RESOURCE ("ui/coverage-window.ui"));
  gtk_widget_class_bind_template_child (widget_class, UcCoverageWindow, title);
  gtk_widget_class_bind_template_child (widget_class, UcCoverageWindow, add_button);
  gtk_widget_class_bind_template_child (widget_class, UcCoverageWindow, stack);
  gtk_widget_class_bind_template_child (widget_class, UcCoverageWindow, rows);
  gtk_widget_class_bind_template_callback (widget_class, add_missing);
}

static void
uc_coverage_window_init (UcCoverageWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
