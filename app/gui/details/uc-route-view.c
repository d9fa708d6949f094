#include "uc-route-view.h"

#include "uc-feedback.h"
#include "uc-resources.h"
#include "uc-run-list.h"
#include "uc-text.h"

#include <glib/gi18n.h>

struct _UcRouteView {
  AdwBin parent_instance;

  GtkStack *stack;
  GtkLabel *absence;
  UcRunList *runs;
  GtkSingleSelection *selection;

  UcViewState *view_state;
  UcEditor *editor; /* The view state's. */
};

G_DEFINE_FINAL_TYPE (UcRouteView, uc_route_view, ADW_TYPE_BIN)

static char *
describe_run (UcRun run)
{
  switch (run.direction) {
  case UC_NORTH:
    return g_strdup_printf (_ ("North %d"), run.length);
  case UC_SOUTH:
    return g_strdup_printf (_ ("South %d"), run.length);
  case UC_EAST:
    return g_strdup_printf (_ ("East %d"), run.length);
  case UC_WEST:
    return g_strdup_printf (_ ("West %d"), run.length);
  case UC_UP:
    return g_strdup_printf (_ ("Up %d"), run.length);
  default:
    return g_strdup_printf (_ ("Down %d"), run.length);
  }
}

static void
show_run (GtkListItem *item, UcRunList *runs)
{
  const UcLattice lattice = uc_run_list_get_lattice (runs);
  GtkWidget *row = gtk_list_item_get_child (item);
  g_autofree char *move = NULL;
  g_autofree char *level = NULL;
  g_autofree char *both = NULL;
  UcRun run;

  if (!uc_run_list_get_run (runs, gtk_list_item_get_position (item), &run))
    return;
  level = lattice.has_floors ? g_strdup_printf (_ ("floor %d"), uc_run_get_end (run).level / 2 + 1)
                             : g_strdup_printf (_ ("level %d"), uc_run_get_end (run).level + 1);
  run.length /= uc_lattice_get_stride (lattice, run.direction);
  move = describe_run (run);
  gtk_inscription_set_text (GTK_INSCRIPTION (gtk_widget_get_first_child (row)), move);
  gtk_inscription_set_text (GTK_INSCRIPTION (gtk_widget_get_last_child (row)), level);
  both = g_strjoin (_ (", "), move, level, NULL);
  uc_widget_name_parent (row, both);
}

/* Inscriptions, because new text in a label would lay the whole window out again. */
static void
on_setup (UcRouteView *self, GtkListItem *item)
{
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);
  GtkWidget *level = g_object_new (GTK_TYPE_INSCRIPTION, "xalign", 1.0, "hexpand", TRUE, NULL);

  gtk_widget_add_css_class (level, "dim-label");
  gtk_box_append (GTK_BOX (row), g_object_new (GTK_TYPE_INSCRIPTION, "hexpand", TRUE, NULL));
  gtk_box_append (GTK_BOX (row), level);
  gtk_list_item_set_child (item, row);
  g_signal_connect_object (self->runs, "rerouted", G_CALLBACK (show_run), item, G_CONNECT_SWAPPED);
}

static void
on_bind (UcRouteView *self, GtkListItem *item)
{
  show_run (item, self->runs);
}

static void
on_activated (UcRouteView *self, guint position)
{
  UcRun run;

  if (uc_run_list_get_run (self->runs, position, &run))
    uc_editor_move_cursor (self->editor, uc_run_get_end (run), FALSE);
}

static void
on_selected (UcRouteView *self)
{
  on_activated (self, gtk_single_selection_get_selected (self->selection));
}

static void
unselect (UcRouteView *self)
{
  gtk_single_selection_set_selected (self->selection, GTK_INVALID_LIST_POSITION);
}

static void
explain_absence (UcRouteView *self, gboolean is_known)
{
  const UcFacts *facts =
    uc_facts_monitor_get_facts (uc_view_state_get_facts_monitor (self->view_state));
  g_autoptr (GString) text = g_string_new (is_known ? _ ("No route leads from S to E.") : "");

  if (is_known && uc_view_state_shows_route (self->view_state) && facts != NULL &&
      uc_facts_is_trapped (facts)) {
    g_autofree char *from_start = uc_text_format_count (facts->n_reachable);
    g_autofree char *from_exit = uc_text_format_count (facts->n_exit_side);

    g_string_append_printf (g_string_append (text, "\n\n"),
                            ngettext ("S reaches %s cell, shaded green.",
                                      "S reaches %s cells, shaded green.", facts->n_reachable),
                            from_start);
    g_string_append_printf (g_string_append (text, "\n"),
                            ngettext ("E reaches %s cell, orange and dotted.",
                                      "E reaches %s cells, orange and dotted.", facts->n_exit_side),
                            from_exit);
    g_string_append_printf (g_string_append (text, "\n\n"),
                            ngettext ("Digging %u rock, marked ×, joins them. F8 goes there.",
                                      "Digging %u rocks, marked ×, joins them. F8 goes to each.",
                                      facts->rocks->len),
                            facts->rocks->len);
  }
  if (!uc_view_state_shows_answers (self->view_state))
    g_string_assign (text, _ ("Turn Answers on to see it."));
  if (!g_str_equal (text->str, gtk_label_get_text (self->absence)))
    gtk_label_set_text (self->absence, text->str);
}

/* During a stroke the list waits, so that the frame's time goes to the grid. */
static void
update (UcRouteView *self)
{
  UcDocument *document = uc_editor_get_document (self->editor);
  UcRouteMonitor *route_monitor =
    document != NULL ? uc_document_get_route_monitor (document) : NULL;
  const gboolean is_hidden = !uc_view_state_shows_answers (self->view_state);
  const UcRoute *route =
    route_monitor != NULL && !is_hidden ? uc_route_monitor_get_route (route_monitor) : NULL;
  const gboolean is_current = route != NULL && uc_route_monitor_is_current (route_monitor);
  const gboolean waits = document != NULL && uc_document_is_previewing (document);

  gtk_widget_set_opacity (GTK_WIDGET (self), is_hidden || (is_current && !waits) ? 1 : 0.4);
  if (waits)
    return;

  uc_run_list_set_route (self->runs, route,
                         route != NULL ? uc_editor_get_fitting_lattice (self->editor)
                                       : UC_LATTICE_OF_BLOCKS);
  explain_absence (self, is_current);
  gtk_stack_set_visible_child_name (
    self->stack, route != NULL && uc_route_count_runs (route) > 0 ? "runs" : "none");
}

void
uc_route_view_set_view_state (UcRouteView *self, UcViewState *view_state)
{
  g_return_if_fail (UC_IS_ROUTE_VIEW (self));

  self->view_state = g_object_ref (view_state);
  self->editor = uc_view_state_get_editor (view_state);
  g_signal_connect_object (self->runs, "rerouted", G_CALLBACK (unselect), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (view_state, "scene-changed", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
}

static void
uc_route_view_finalize (GObject *object)
{
  g_clear_object (&UC_ROUTE_VIEW (object)->view_state);

  G_OBJECT_CLASS (uc_route_view_parent_class)->finalize (object);
}

static void
uc_route_view_class_init (UcRouteViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = uc_route_view_finalize;

  g_type_ensure (UC_TYPE_RUN_LIST);
  gtk_widget_class_set_template_from_resource (widget_class, UC_RESOURCE ("ui/route-view.ui"));
  gtk_widget_class_bind_template_child (widget_class, UcRouteView, stack);
  gtk_widget_class_bind_template_child (widget_class, UcRouteView, absence);
  gtk_widget_class_bind_template_child (widget_class, UcRouteView, runs);
  gtk_widget_class_bind_template_child (widget_class, UcRouteView, selection);
  gtk_widget_class_bind_template_callback (widget_class, on_setup);
  gtk_widget_class_bind_template_callback (widget_class, on_bind);
  gtk_widget_class_bind_template_callback (widget_class, on_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_selected);
}

static void
uc_route_view_init (UcRouteView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
