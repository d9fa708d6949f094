#include "uc-queue-view.h"

#include "uc-cell-row.h"
#include "uc-resources.h"
#include "uc-text.h"

#include <glib/gi18n.h>

struct _UcQueueView {
  AdwBin parent_instance;

  GtkLabel *taken_name;
  UcCellRow *taken;
  GtkLabel *ends;
  GtkLabel *start_name;
  UcCellRow *start_cells;
  GtkLabel *start_length;
  GtkLabel *exit_name;
  UcCellRow *exit_cells;
  GtkLabel *exit_length;
};

G_DEFINE_FINAL_TYPE (UcQueueView, uc_queue_view, ADW_TYPE_BIN)

static void
show_taken (UcQueueView *self, const UcReplay *replay, const UcMoment *moment, UcNotation notation)
{
  const gboolean is_stack = uc_method_has_stack (uc_replay_get_method (replay));
  const gboolean is_new = moment->event == UC_EVENT_TAKE;
  g_autofree char *ends =
    g_strdup_printf ("head=%d tail=%d", moment->heads[moment->side], moment->tails[moment->side]);

  gtk_label_set_text (self->taken_name, is_stack ? _ ("Popped") : _ ("Taken out"));
  uc_cell_row_show (self->taken, uc_replay_get_size (replay), &moment->cell,
                    is_new || (moment->event > UC_EVENT_TAKE && !is_stack), is_new);
  gtk_label_set_text (self->ends, notation == UC_CPP && !is_stack ? ends : "");
}

static const char *
name_list (UcMethod method, UcMarker side)
{
  if (method == UC_BIDIRECTIONAL)
    return side == UC_START ? _ ("Queue of S") : _ ("Queue of E");
  return uc_method_has_stack (method) ? _ ("Stack") : _ ("Queue");
}

static void
show_waiting (UcQueueView *self, const UcReplay *replay, const UcMoment *moment, UcMarker side)
{
  g_autoptr (GArray) cells = uc_replay_list_waiting (replay, moment, side);
  g_autofree char *length = uc_text_format_count (cells->len);

  gtk_label_set_text (side == UC_START ? self->start_name : self->exit_name,
                      name_list (uc_replay_get_method (replay), side));
  uc_cell_row_show (side == UC_START ? self->start_cells : self->exit_cells,
                    uc_replay_get_size (replay), (const UcCell *) cells->data, (int) cells->len,
                    side == moment->side || moment->step == 0 ? moment->n_put : 0);
  gtk_label_set_text (side == UC_START ? self->start_length : self->exit_length, length);
}

void
uc_queue_view_show (UcQueueView *self, const UcReplay *replay, int step, UcNotation notation)
{
  g_return_if_fail (UC_IS_QUEUE_VIEW (self));

  const gboolean is_shown = replay != NULL && uc_replay_get_pace (replay) == UC_BY_CELL;
  const gboolean has_sides = is_shown && uc_replay_get_method (replay) == UC_BIDIRECTIONAL;
  UcMoment moment;

  gtk_widget_set_visible (GTK_WIDGET (self), is_shown);
  gtk_widget_set_visible (GTK_WIDGET (self->exit_name), has_sides);
  gtk_widget_set_visible (GTK_WIDGET (self->exit_cells), has_sides);
  gtk_widget_set_visible (GTK_WIDGET (self->exit_length), has_sides);
  if (!is_shown)
    return;

  moment = uc_replay_get_moment (replay, step);
  show_taken (self, replay, &moment, notation);
  show_waiting (self, replay, &moment, UC_START);
  if (has_sides)
    show_waiting (self, replay, &moment, UC_EXIT);
}

static void
uc_queue_view_class_init (UcQueueViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (UC_TYPE_CELL_ROW);
  gtk_widget_class_set_template_from_resource (widget_class, UC_RESOURCE ("ui/queue-view.ui"));
  gtk_widget_class_bind_template_child (widget_class, UcQueueView, taken_name);
  gtk_widget_class_bind_template_child (widget_class, UcQueueView, taken);
  gtk_widget_class_bind_template_child (widget_class, UcQueueView, ends);
  gtk_widget_class_bind_template_child (widget_class, UcQueueView, start_name);
  gtk_widget_class_bind_template_child (widget_class, UcQueueView, start_cells);
  gtk_widget_class_bind_template_child (widget_class, UcQueueView, start_length);
  gtk_widget_class_bind_template_child (widget_class, UcQueueView, exit_name);
  gtk_widget_class_bind_template_child (widget_class, UcQueueView, exit_cells);
  gtk_widget_class_bind_template_child (widget_class, UcQueueView, exit_length);
}

static void
uc_queue_view_init (UcQueueView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
