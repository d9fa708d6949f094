#include "uc-queue-view.h"

#include "uc-replay-text.h"
#include "uc-resources.h"

#include <glib/gi18n.h>

/* No screen has room for more at either end, and the label drops what does not fit. */
enum { CELLS_AT_EACH_END = 16 };

#define PLAIN "background='#808080' bgalpha='22%'"
#define MARKED "background='#ffd52e' foreground='#000000'"

struct _UcQueueView {
  AdwBin parent_instance;

  GtkLabel *taken_name;
  GtkLabel *taken;
  GtkLabel *start_name;
  GtkLabel *start_cells;
  GtkLabel *exit_name;
  GtkLabel *exit_cells;
};

G_DEFINE_FINAL_TYPE (UcQueueView, uc_queue_view, ADW_TYPE_BIN)

static void
append_cell (GString *markup, const UcReplay *replay, UcCell cell, const char *style)
{
  g_autofree char *name = uc_replay_name_cell (replay, cell);

  g_string_append_printf (markup, "<span %s>%s</span> ", style, name);
}

static void
show_taken (UcQueueView *self, const UcReplay *replay, const UcMoment *moment)
{
  const gboolean is_stack = uc_replay_get_method (replay) == UC_DEPTH_FIRST;
  g_autoptr (GString) markup = g_string_new (NULL);

  if (moment->event == UC_EVENT_TAKE)
    append_cell (markup, replay, moment->cell, MARKED);
  else if (moment->event > UC_EVENT_TAKE && !is_stack)
    append_cell (markup, replay, moment->cell, PLAIN);
  gtk_label_set_text (self->taken_name, is_stack ? _ ("Popped") : _ ("Taken out"));
  gtk_label_set_markup (self->taken, markup->str);
}

static const char *
name_list (UcMethod method, UcMarker side)
{
  if (method == UC_BIDIRECTIONAL)
    return side == UC_START ? _ ("Queue of S") : _ ("Queue of E");
  return method == UC_DEPTH_FIRST ? _ ("Stack") : _ ("Queue");
}

static void
show_waiting (UcQueueView *self, const UcReplay *replay, const UcMoment *moment, UcMarker side)
{
  g_autoptr (GArray) cells = uc_replay_list_waiting (replay, moment, side);
  g_autoptr (GString) markup = g_string_new (NULL);
  const guint n_new = side == moment->side || moment->step == 0 ? moment->n_put : 0;

  for (guint i = 0; i < cells->len; i++) {
    if (i == CELLS_AT_EACH_END && cells->len > 2 * CELLS_AT_EACH_END) {
      i = cells->len - CELLS_AT_EACH_END;
      g_string_append (markup, "… ");
    }
    append_cell (markup, replay, g_array_index (cells, UcCell, i),
                 i + n_new >= cells->len ? MARKED : PLAIN);
  }
  gtk_label_set_text (side == UC_START ? self->start_name : self->exit_name,
                      name_list (uc_replay_get_method (replay), side));
  gtk_label_set_markup (side == UC_START ? self->start_cells : self->exit_cells, markup->str);
}

void
uc_queue_view_show (UcQueueView *self, const UcReplay *replay, int step)
{
  g_return_if_fail (UC_IS_QUEUE_VIEW (self));

  const gboolean is_shown = replay != NULL && uc_replay_get_pace (replay) == UC_BY_CELL;
  const gboolean has_sides = is_shown && uc_replay_get_method (replay) == UC_BIDIRECTIONAL;
  UcMoment moment;

  gtk_widget_set_visible (GTK_WIDGET (self), is_shown);
  gtk_widget_set_visible (GTK_WIDGET (self->exit_name), has_sides);
  gtk_widget_set_visible (GTK_WIDGET (self->exit_cells), has_sides);
  if (!is_shown)
    return;

  moment = uc_replay_get_moment (replay, step);
  show_taken (self, replay, &moment);
  show_waiting (self, replay, &moment, UC_START);
  if (has_sides)
    show_waiting (self, replay, &moment, UC_EXIT);
}

static void
uc_queue_view_class_init (UcQueueViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, UC_RESOURCE ("ui/queue-view.ui"));
  gtk_widget_class_bind_template_child (widget_class, UcQueueView, taken_name);
  gtk_widget_class_bind_template_child (widget_class, UcQueueView, taken);
  gtk_widget_class_bind_template_child (widget_class, UcQueueView, start_name);
  gtk_widget_class_bind_template_child (widget_class, UcQueueView, start_cells);
  gtk_widget_class_bind_template_child (widget_class, UcQueueView, exit_name);
  gtk_widget_class_bind_template_child (widget_class, UcQueueView, exit_cells);
}

static void
uc_queue_view_init (UcQueueView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
