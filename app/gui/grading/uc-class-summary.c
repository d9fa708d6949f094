#include "uc-class-summary.h"

#include "uc-assignments.h"
#include "uc-choices.h"
#include "uc-resources.h"

#include <glib/gi18n.h>

struct _UcClassSummary {
  GtkBox parent_instance;

  GtkFlowBox *causes;
  GtkWidget *comparison;
  GtkDropDown *others;

  GArray *tallies;
  GPtrArray *choices; /* The UcAssignmentSummary of each of the drop-down's. The first is NULL. */
  char *chosen;       /* The UUID that the user has chosen, "" for none, or NULL until then. */
  gboolean is_listing;
};

enum { CAUSE_PICKED, COMPARED, N_SIGNALS };

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (UcClassSummary, uc_class_summary, GTK_TYPE_BOX)

static void
on_cause_activated (UcClassSummary *self, GtkFlowBoxChild *child)
{
  UcTally tally = g_array_index (self->tallies, UcTally, gtk_flow_box_child_get_index (child));

  g_signal_emit (self, signals[CAUSE_PICKED], 0, &tally);
}

const UcAssignmentSummary *
uc_class_summary_get_earlier (UcClassSummary *self)
{
  g_return_val_if_fail (UC_IS_CLASS_SUMMARY (self), NULL);

  const guint index = gtk_drop_down_get_selected (self->others);

  return index < self->choices->len ? self->choices->pdata[index] : NULL;
}

static void
on_other_chosen (UcClassSummary *self)
{
  const UcAssignmentSummary *earlier = uc_class_summary_get_earlier (self);

  if (self->is_listing)
    return;
  g_free (self->chosen);
  self->chosen = g_strdup (earlier != NULL ? earlier->uuid : "");
  g_signal_emit (self, signals[COMPARED], 0);
}

static void
list_others (UcClassSummary *self, const UcAssignment *assignment, const GPtrArray *summaries)
{
  g_autoptr (GPtrArray) labels = g_ptr_array_new ();
  const UcAssignmentSummary *earlier = NULL;
  guint selected = 0;

  g_ptr_array_set_size (self->choices, 1);
  g_ptr_array_add (labels, (gpointer) C_ ("compared with", "Nothing"));
  if (summaries != NULL)
    earlier = self->chosen != NULL ? uc_assignment_summaries_find (summaries, NULL, self->chosen)
                                   : uc_standings_find_earlier (assignment, summaries);
  for (guint i = summaries != NULL ? summaries->len : 0; i-- > 0;) {
    UcAssignmentSummary *summary = summaries->pdata[i];

    if (!g_str_equal (summary->uuid, assignment->uuid)) {
      g_ptr_array_add (self->choices, summary);
      g_ptr_array_add (labels, summary->name);
    }
  }
  g_ptr_array_find (self->choices, earlier, &selected);
  self->is_listing = TRUE;
  uc_drop_down_set_choices (self->others, labels, selected);
  self->is_listing = FALSE;
  gtk_widget_set_visible (self->comparison, labels->len > 1);
}

static void
list_causes (UcClassSummary *self)
{
  for (guint i = 0; i < UC_N_CAUSES; i++) {
    GtkFlowBoxChild *child = gtk_flow_box_get_child_at_index (self->causes, (int) i);
    const UcTally *tally =
      i < self->tallies->len ? &g_array_index (self->tallies, UcTally, i) : NULL;
    g_autofree char *text = tally != NULL ? uc_tally_describe (tally) : NULL;

    gtk_widget_set_visible (GTK_WIDGET (child), tally != NULL);
    if (tally == NULL)
      continue;
    gtk_label_set_text (GTK_LABEL (gtk_flow_box_child_get_child (child)), text);
    gtk_accessible_update_property (GTK_ACCESSIBLE (child), GTK_ACCESSIBLE_PROPERTY_LABEL, text,
                                    -1);
    gtk_widget_set_tooltip_text (GTK_WIDGET (child),
                                 uc_grade_get_smallest (tally->example) != NULL
                                   ? _ ("Replay the Search on Its Counterexample")
                                   : _ ("Show Such a Program"));
  }
}

GArray *
uc_class_summary_show (UcClassSummary *self, UcGradebook *gradebook)
{
  g_return_val_if_fail (UC_IS_CLASS_SUMMARY (self), NULL);

  const UcAssignment *assignment = uc_gradebook_get_assignment (gradebook);
  GArray *standings;

  g_clear_pointer (&self->tallies, g_array_unref);
  if (assignment == NULL) {
    g_ptr_array_set_size (self->choices, 1);
    g_clear_pointer (&self->chosen, g_free);
    return NULL;
  }
  list_others (self, assignment, uc_gradebook_get_summaries (gradebook));
  standings = uc_standings_list (assignment, uc_class_summary_get_earlier (self));
  self->tallies = uc_standings_tally (standings);
  list_causes (self);
  gtk_widget_set_visible (GTK_WIDGET (self), self->tallies->len > 0 || self->choices->len > 1);
  return standings;
}

static void
uc_class_summary_finalize (GObject *object)
{
  UcClassSummary *self = UC_CLASS_SUMMARY (object);

  g_clear_pointer (&self->tallies, g_array_unref);
  g_ptr_array_unref (self->choices);
  g_free (self->chosen);

  G_OBJECT_CLASS (uc_class_summary_parent_class)->finalize (object);
}

static void
uc_class_summary_class_init (UcClassSummaryClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = uc_class_summary_finalize;
  signals[CAUSE_PICKED] = g_signal_new ("cause-picked", UC_TYPE_CLASS_SUMMARY, G_SIGNAL_RUN_LAST, 0,
                                        NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
  signals[COMPARED] = g_signal_new ("compared", UC_TYPE_CLASS_SUMMARY, G_SIGNAL_RUN_LAST, 0, NULL,
                                    NULL, NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class, UC_RESOURCE ("ui/class-summary.ui"));
  gtk_widget_class_bind_template_child (widget_class, UcClassSummary, causes);
  gtk_widget_class_bind_template_child (widget_class, UcClassSummary, comparison);
  gtk_widget_class_bind_template_child (widget_class, UcClassSummary, others);
  gtk_widget_class_bind_template_callback (widget_class, on_cause_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_other_chosen);
}

static void
uc_class_summary_init (UcClassSummary *self)
{
  self->choices = g_ptr_array_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
  for (int i = 0; i < UC_N_CAUSES; i++)
    gtk_flow_box_insert (
      self->causes,
      g_object_new (GTK_TYPE_LABEL, "xalign", 0.0F, "ellipsize", PANGO_ELLIPSIZE_END, NULL), -1);
}
