#include "uc-replay-bar.h"

#include "uc-resources.h"
#include "uc-text.h"

#include <glib/gi18n.h>
#include <math.h>

struct _UcReplayBar {
  AdwBin parent_instance;

  GtkInscription *caption;

  GtkButton *backwards_button;
  GtkButton *forwards_button;
  GtkRange *scale;
  GtkDropDown *speed;
  GtkToggleButton *plain_button;
  GtkInscription *bidirectional_count;
  GtkInscription *plain_count;

  UcReplayController *replay_controller;
};

G_DEFINE_FINAL_TYPE (UcReplayBar, uc_replay_bar, ADW_TYPE_BIN)

static char *
describe_plain (UcMoment moment)
{
  const int depth = moment.depths[UC_START];

  switch (moment.phase) {
  case UC_PHASE_SEARCHING:
    return depth == 0 ? g_strdup (_ ("The search starts from S"))
                      : g_strdup_printf (_ ("S visits the cells at distance %d"), depth);
  case UC_PHASE_MET:
    return g_strdup_printf (_ ("S comes to E at distance %d"), depth);
  default:
    return g_strdup_printf (_ ("The route follows the distances back from %d to 0"), depth);
  }
}

static char *
describe_bidirectional (UcMoment moment)
{
  const int from_start = moment.depths[UC_START];
  const int from_exit = moment.depths[UC_EXIT];

  switch (moment.phase) {
  case UC_PHASE_SEARCHING:
    if (from_start == 0)
      return g_strdup (_ ("The search starts from both S and E"));
    return moment.side == UC_START
             ? g_strdup_printf (_ ("S visits the cells at distance %d"), from_start)
             : g_strdup_printf (_ ("E visits the cells at distance %d"), from_exit);
  case UC_PHASE_MET:
    return g_strdup_printf (_ ("The sides meet, %d from S and %d from E"), from_start, from_exit);
  default:
    return g_strdup_printf (_ ("The route joins the halves: %d + %d = %d"), from_start, from_exit,
                            from_start + from_exit);
  }
}

static char *
describe (UcReplayController *replay_controller)
{
  const UcReplay *replay = uc_replay_controller_get_replay (replay_controller);
  const GError *error = uc_replay_controller_get_error (replay_controller);
  UcMoment moment;

  if (replay == NULL)
    return error != NULL ? uc_text_capitalize (error->message)
                         : g_strdup (_ ("Recording the search…"));

  moment = uc_replay_get_moment (replay, uc_replay_controller_get_step (replay_controller));
  if (moment.phase == UC_PHASE_TRAPPED)
    return g_strdup_printf (_ ("%c finds no new cell, so there is no route"),
                            uc_marker_get_letter (moment.side));
  return moment.depths[UC_EXIT] < 0 ? describe_plain (moment) : describe_bidirectional (moment);
}

/* The method on show counts along, and the other gives its total. */
static void
show_count (UcReplayBar *self, GtkInscription *inscription, UcMethod method)
{
  const UcReplay *replay = uc_replay_controller_get_replay_by (self->replay_controller, method);
  g_autofree char *text = NULL;

  if (replay != NULL) {
    const int total = uc_replay_get_moment (replay, uc_replay_get_last_step (replay)).n_visited;
    const int so_far =
      uc_replay_get_moment (replay, uc_replay_controller_get_step (self->replay_controller))
        .n_visited;
    g_autofree char *total_text = uc_text_format_count (total);
    g_autofree char *so_far_text = uc_text_format_count (so_far);

    if (replay == uc_replay_controller_get_replay (self->replay_controller) && so_far < total)
      text = g_strdup_printf (_ ("%s of %s cells"), so_far_text, total_text);
    else
      text = g_strdup_printf (ngettext ("%s cell", "%s cells", total), total_text);
  }
  gtk_inscription_set_text (inscription, text);
}

static void
show_motion (UcReplayBar *self, GtkButton *button, UcMotion motion, const char *icon)
{
  if (uc_replay_controller_get_motion (self->replay_controller) == motion)
    icon = "uc-pause-symbolic";
  if (!g_str_equal (icon, gtk_button_get_icon_name (button)))
    gtk_button_set_icon_name (button, icon);
}

static void
update (UcReplayBar *self)
{
  const UcReplay *replay = uc_replay_controller_get_replay (self->replay_controller);
  g_autofree char *caption = describe (self->replay_controller);

  gtk_widget_set_visible (GTK_WIDGET (self),
                          uc_replay_controller_is_open (self->replay_controller));

  gtk_inscription_set_text (self->caption, caption);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->scale), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  caption, -1);
  gtk_range_set_range (self->scale, 0, replay != NULL ? uc_replay_get_last_step (replay) : 1);
  gtk_range_set_value (self->scale, uc_replay_controller_get_step (self->replay_controller));
  show_motion (self, self->backwards_button, UC_MOTION_BACKWARDS, "uc-play-back-symbolic");
  show_motion (self, self->forwards_button, UC_MOTION_FORWARDS, "uc-play-symbolic");
  show_count (self, self->bidirectional_count, UC_BIDIRECTIONAL);
  show_count (self, self->plain_count, UC_PLAIN);
}

static gboolean
on_scrubbed (UcReplayBar *self, GtkScrollType scroll, double value)
{
  uc_replay_controller_seek (self->replay_controller, (int) round (value));
  return GDK_EVENT_STOP;
}

static void
on_speed_chosen (UcReplayBar *self)
{
  static const double speeds[] = { 0.25, 0.5, 1, 2, 4 };

  if (self->replay_controller != NULL)
    uc_replay_controller_set_speed (self->replay_controller,
                                    speeds[gtk_drop_down_get_selected (self->speed)]);
}

void
uc_replay_bar_set_replay_controller (UcReplayBar *self, UcReplayController *replay_controller)
{
  g_return_if_fail (UC_IS_REPLAY_BAR (self));

  self->replay_controller = g_object_ref (replay_controller);
  g_object_bind_property (self->plain_button, "active", replay_controller, "plain",
                          G_BINDING_DEFAULT);
  g_signal_connect_object (replay_controller, "changed", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  update (self);
}

static gboolean
uc_replay_bar_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (UC_REPLAY_BAR (widget)->scale));
}

static void
uc_replay_bar_finalize (GObject *object)
{
  g_clear_object (&UC_REPLAY_BAR (object)->replay_controller);

  G_OBJECT_CLASS (uc_replay_bar_parent_class)->finalize (object);
}

static void
uc_replay_bar_class_init (UcReplayBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = uc_replay_bar_finalize;
  widget_class->grab_focus = uc_replay_bar_grab_focus;

  gtk_widget_class_set_template_from_resource (widget_class, UC_RESOURCE ("ui/replay-bar.ui"));
  gtk_widget_class_bind_template_child (widget_class, UcReplayBar, caption);
  gtk_widget_class_bind_template_child (widget_class, UcReplayBar, backwards_button);
  gtk_widget_class_bind_template_child (widget_class, UcReplayBar, forwards_button);
  gtk_widget_class_bind_template_child (widget_class, UcReplayBar, scale);
  gtk_widget_class_bind_template_child (widget_class, UcReplayBar, speed);
  gtk_widget_class_bind_template_child (widget_class, UcReplayBar, plain_button);
  gtk_widget_class_bind_template_child (widget_class, UcReplayBar, bidirectional_count);
  gtk_widget_class_bind_template_child (widget_class, UcReplayBar, plain_count);
  gtk_widget_class_bind_template_callback (widget_class, on_scrubbed);
  gtk_widget_class_bind_template_callback (widget_class, on_speed_chosen);
}

static void
uc_replay_bar_init (UcReplayBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
