#include "uc-facts-view.h"

#include "uc-feedback.h"
#include "uc-resources.h"
#include "uc-text.h"

#include <glib/gi18n.h>

/* The values are inscriptions, because new text in a label would lay the whole window out again. */
struct _UcFactsView {
  GtkBox parent_instance;

  GtkWidget *table;
  GtkInscription *floor;
  GtkInscription *unreachable;
  GtkInscription *level_changes;
  GtkInscription *routes;
  GtkInscription *dead_ends;
  GtkInscription *loops;
  GtkInscription *difficulty;
  GtkWidget *request;
  GtkLabel *remark;
  GtkWidget *start_button;
  GtkWidget *cancel_button;

  UcViewState *view_state;
};

G_DEFINE_FINAL_TYPE (UcFactsView, uc_facts_view, GTK_TYPE_BOX)

static void
show_count (GtkInscription *inscription, int count)
{
  g_autofree char *text = uc_text_format_count (count);

  uc_inscription_show_whole (inscription, text);
}

static void
show_facts (UcFactsView *self, const UcFacts *facts)
{
  const gboolean shows_answers = uc_view_state_shows_answers (self->view_state);
  const UcSolution *solution = uc_view_state_get_solution (self->view_state);
  const int stride = uc_lattice_get_stride (
    uc_editor_get_lattice (uc_view_state_get_editor (self->view_state)), UC_UP);
  const char *word = uc_rating_get_title (facts->blind_difficulty);
  g_autofree char *routes = uc_facts_abbreviate_routes (facts);
  g_autofree char *all_routes = uc_facts_describe_routes (facts);
  g_autofree char *difficulty = uc_facts_describe_difficulty (facts);

  show_count (self->floor, facts->n_floor);
  show_count (self->unreachable, facts->n_floor - facts->n_reachable);
  show_count (self->dead_ends, facts->n_dead_ends);
  show_count (self->loops, facts->n_loops);
  if (solution != NULL && shows_answers)
    show_count (self->level_changes, uc_solution_count_level_changes (solution) / stride);
  else
    uc_inscription_show_whole (self->level_changes, shows_answers ? "…" : "–");
  /* Without answers, the lack of a route or of a difficulty would give a trap away. */
  uc_widget_set_class (GTK_WIDGET (self->routes), "unique",
                       shows_answers && facts->n_routes == 1 && facts->n_loops == 0);
  uc_inscription_show_whole (self->routes, shows_answers ? routes : "–");
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->routes), shows_answers ? all_routes : NULL);
  uc_inscription_show_whole (self->difficulty, shows_answers || word == NULL ? difficulty : word);
}

static void
show_request (UcFactsView *self, UcFactsMonitor *facts_monitor)
{
  const GError *error = uc_facts_monitor_get_error (facts_monitor);
  const gboolean is_working = uc_facts_monitor_is_working (facts_monitor);
  g_autofree char *failure = error != NULL ? uc_text_capitalize (error->message) : NULL;

  if (failure != NULL)
    gtk_label_set_text (self->remark, failure);
  else
    gtk_label_set_text (self->remark, is_working
                                        ? _ ("Analyzing…")
                                        : _ ("A dungeon this large is analyzed on request."));
  gtk_widget_set_visible (self->start_button, !is_working);
  gtk_widget_set_visible (self->cancel_button, is_working);
}

/* The last facts stay while a small dungeon is analysed, which takes no longer than a blink. They
 * also wait for a stroke to end, so that the frame's time goes to the grid. */
static void
update (UcFactsView *self)
{
  UcFactsMonitor *facts_monitor = uc_view_state_get_facts_monitor (self->view_state);
  const UcFacts *facts = uc_facts_monitor_get_facts (facts_monitor);
  const gboolean asks = uc_facts_monitor_needs_request (facts_monitor);

  gtk_widget_set_visible (self->table, !asks);
  gtk_widget_set_visible (self->request, asks);
  if (asks)
    show_request (self, facts_monitor);
  else if (uc_facts_monitor_is_current (facts_monitor) &&
           !uc_editor_is_gesturing (uc_view_state_get_editor (self->view_state)))
    show_facts (self, facts);
}

void
uc_facts_view_set_view_state (UcFactsView *self, UcViewState *view_state)
{
  g_return_if_fail (UC_IS_FACTS_VIEW (self));

  self->view_state = g_object_ref (view_state);
  g_signal_connect_object (view_state, "scene-changed", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
}

static void
uc_facts_view_finalize (GObject *object)
{
  g_clear_object (&UC_FACTS_VIEW (object)->view_state);

  G_OBJECT_CLASS (uc_facts_view_parent_class)->finalize (object);
}

static void
uc_facts_view_class_init (UcFactsViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = uc_facts_view_finalize;

  gtk_widget_class_set_template_from_resource (widget_class, UC_RESOURCE ("ui/facts-view.ui"));
  gtk_widget_class_bind_template_child (widget_class, UcFactsView, table);
  gtk_widget_class_bind_template_child (widget_class, UcFactsView, floor);
  gtk_widget_class_bind_template_child (widget_class, UcFactsView, unreachable);
  gtk_widget_class_bind_template_child (widget_class, UcFactsView, level_changes);
  gtk_widget_class_bind_template_child (widget_class, UcFactsView, routes);
  gtk_widget_class_bind_template_child (widget_class, UcFactsView, dead_ends);
  gtk_widget_class_bind_template_child (widget_class, UcFactsView, loops);
  gtk_widget_class_bind_template_child (widget_class, UcFactsView, difficulty);
  gtk_widget_class_bind_template_child (widget_class, UcFactsView, request);
  gtk_widget_class_bind_template_child (widget_class, UcFactsView, remark);
  gtk_widget_class_bind_template_child (widget_class, UcFactsView, start_button);
  gtk_widget_class_bind_template_child (widget_class, UcFactsView, cancel_button);
}

static void
uc_facts_view_init (UcFactsView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
