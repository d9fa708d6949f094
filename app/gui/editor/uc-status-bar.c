#include "uc-status-bar.h"

#include "uc-feedback.h"
#include "uc-problems.h"
#include "uc-resources.h"
#include "uc-speech.h"

#include <glib/gi18n.h>

struct _UcStatusBar {
  GtkBox parent_instance;

  GtkLabel *status;
  GtkWidget *dig_buttons;
  GtkButton *dig_button;
  GtkWidget *why_button;
  GtkWidget *stop_button;
  GtkInscription *position;
  GtkInscription *short_position;
  GtkWidget *answers_button;
  GtkWidget *replay_button;

  UcWorkspace *workspace;
  UcViewState *view_state;
};

G_DEFINE_FINAL_TYPE (UcStatusBar, uc_status_bar, GTK_TYPE_BOX)

static void
show_way_out (UcStatusBar *self, gboolean is_trapped)
{
  UcFactsMonitor *facts_monitor = uc_view_state_get_facts_monitor (self->view_state);
  const UcFacts *facts = uc_facts_monitor_get_facts (facts_monitor);
  const int n_rocks = is_trapped && facts != NULL ? (int) facts->rocks->len : 0;
  const gboolean asks = is_trapped && uc_facts_monitor_needs_request (facts_monitor);
  const gboolean has_walls =
    uc_editor_get_lattice (uc_view_state_get_editor (self->view_state)).has_walls;
  g_autofree char *label =
    g_strdup_printf (has_walls ? ngettext ("Make %d Opening", "Make %d Openings", n_rocks)
                               : ngettext ("Dig %d Rock", "Dig %d Rocks", n_rocks),
                     n_rocks);

  gtk_widget_set_visible (self->dig_buttons, n_rocks > 0);
  gtk_widget_set_visible (self->why_button, asks && !uc_facts_monitor_is_working (facts_monitor));
  gtk_widget_set_visible (self->stop_button, asks && uc_facts_monitor_is_working (facts_monitor));
  if (n_rocks > 0 && !g_str_equal (label, gtk_button_get_label (self->dig_button)))
    gtk_button_set_label (self->dig_button, label);
}

static void
show_game (UcStatusBar *self, const UcGame *game)
{
  g_autofree char *text = uc_describe_game (game);

  uc_label_show_answer (self->status, NULL, NULL, text);
  uc_widget_set_class (GTK_WIDGET (self->status), "dim-label", FALSE);
  uc_widget_set_class (GTK_WIDGET (self->status), "success", uc_game_is_out (game));
}

/* What its collection's problem makes of the dungeon, or NULL if that is as usual. */
static char *
describe_for_problem (UcStatusBar *self, int minutes)
{
  const UcProblem *problem = uc_workspace_get_shown_problem (self->workspace);
  g_autofree char *usual = uc_judge_line (minutes);
  g_autofree char *answer = NULL;
  g_autofree char *objection = NULL;

  if (problem == NULL || problem == uc_problem_get_default ())
    return NULL;
  answer = uc_problem_make_answer (problem, minutes);
  objection = uc_problem_object_to_shape (
    problem, uc_editor_get_dungeon (uc_view_state_get_editor (self->view_state)));
  if (objection == NULL && answer != NULL)
    return g_str_equal (answer, usual)
             ? NULL
             : g_strdup_printf (_ ("Answer for %s: %s"), problem->name, answer);
  if (objection == NULL)
    objection = uc_problem_object_to_trap (problem);
  return g_strconcat (usual, " · ", objection, NULL);
}

static void
update (UcStatusBar *self)
{
  UcDocument *document = uc_editor_get_document (uc_view_state_get_editor (self->view_state));
  const UcGame *game =
    uc_play_controller_get_game (uc_view_state_get_play_controller (self->view_state));
  const gboolean shows_answers = uc_view_state_shows_answers (self->view_state);
  const UcSolution *solution = shows_answers ? uc_view_state_get_solution (self->view_state) : NULL;
  g_autofree char *own_text = NULL;

  if (document == NULL)
    return;
  if (solution != NULL && game == NULL)
    own_text = describe_for_problem (self, uc_solution_get_minutes (solution));
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->status), own_text);
  if (game != NULL)
    show_game (self, game);
  else
    uc_label_show_answer (self->status, solution,
                          uc_route_monitor_get_error (uc_document_get_route_monitor (document)),
                          shows_answers ? _ ("Searching…") : _ ("The answer is hidden"));
  if (own_text != NULL)
    gtk_label_set_text (self->status, own_text);
  show_way_out (self, solution != NULL && uc_solution_get_minutes (solution) == UC_TRAPPED);
  gtk_widget_set_visible (self->answers_button, game == NULL);
  gtk_widget_set_visible (self->replay_button, game == NULL);
}

void
uc_status_bar_show_position (UcStatusBar *self, UcCell cell)
{
  g_return_if_fail (UC_IS_STATUS_BAR (self));

  const UcLattice lattice = uc_editor_get_lattice (uc_view_state_get_editor (self->view_state));
  g_autofree char *text = uc_describe_position (lattice, cell, FALSE);
  g_autofree char *numbers = uc_describe_position (lattice, cell, TRUE);

  uc_inscription_show_whole (self->position, text);
  uc_inscription_show_whole (self->short_position, numbers);
}

void
uc_status_bar_start (UcStatusBar *self, UcWorkspace *workspace, UcViewState *view_state)
{
  g_return_if_fail (UC_IS_STATUS_BAR (self));

  self->workspace = g_object_ref (workspace);
  self->view_state = g_object_ref (view_state);
  g_signal_connect_object (workspace, "notify::shown-problem", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (view_state, "scene-changed", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
}

static void
uc_status_bar_finalize (GObject *object)
{
  g_clear_object (&UC_STATUS_BAR (object)->view_state);
  g_clear_object (&UC_STATUS_BAR (object)->workspace);

  G_OBJECT_CLASS (uc_status_bar_parent_class)->finalize (object);
}

static void
uc_status_bar_class_init (UcStatusBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = uc_status_bar_finalize;

  gtk_widget_class_set_template_from_resource (widget_class, UC_RESOURCE ("ui/status-bar.ui"));
  gtk_widget_class_bind_template_child (widget_class, UcStatusBar, status);
  gtk_widget_class_bind_template_child (widget_class, UcStatusBar, dig_buttons);
  gtk_widget_class_bind_template_child (widget_class, UcStatusBar, dig_button);
  gtk_widget_class_bind_template_child (widget_class, UcStatusBar, why_button);
  gtk_widget_class_bind_template_child (widget_class, UcStatusBar, stop_button);
  gtk_widget_class_bind_template_child (widget_class, UcStatusBar, position);
  gtk_widget_class_bind_template_child (widget_class, UcStatusBar, short_position);
  gtk_widget_class_bind_template_child (widget_class, UcStatusBar, answers_button);
  gtk_widget_class_bind_template_child (widget_class, UcStatusBar, replay_button);
}

static void
uc_status_bar_init (UcStatusBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
