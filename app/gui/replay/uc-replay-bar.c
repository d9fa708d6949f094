#include "uc-replay-bar.h"

#include "uc-menus.h"
#include "uc-replay-text.h"
#include "uc-resources.h"
#include "uc-text.h"

#include <glib/gi18n.h>
#include <math.h>

/* Each further speed in the list is twice the last. */
#define SLOWEST_SPEED 0.25

struct _UcReplayBar {
  AdwBin parent_instance;

  GtkInscription *caption;

  GtkButton *backwards_button;
  GtkButton *forwards_button;
  GtkRange *scale;
  GtkDropDown *speed;
  GtkToggleButton *pace_button;
  GtkMenuButton *comparison_button;
  GtkInscription *bidirectional_count;
  GtkInscription *breadth_first_count;
  GtkInscription *depth_first_count;

  UcReplayController *replay_controller;
};

G_DEFINE_FINAL_TYPE (UcReplayBar, uc_replay_bar, ADW_TYPE_BIN)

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
  return uc_replay_narrate (replay, &moment);
}

/* The method on show counts along, and the others give their totals. */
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
  UcMethod methods[2];

  gtk_widget_set_visible (GTK_WIDGET (self),
                          uc_replay_controller_is_open (self->replay_controller));

  /* Side by side, each method has its own. */
  gtk_widget_set_visible (
    GTK_WIDGET (self->caption),
    replay == NULL || uc_replay_controller_list_methods (self->replay_controller, methods) == 1);
  gtk_inscription_set_text (self->caption, caption);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->scale), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  caption, -1);
  gtk_range_set_range (self->scale, 0,
                       MAX (uc_replay_controller_get_last_step (self->replay_controller), 1));
  gtk_range_set_value (self->scale, uc_replay_controller_get_step (self->replay_controller));
  gtk_drop_down_set_selected (
    self->speed, ilogb (uc_replay_controller_get_speed (self->replay_controller) / SLOWEST_SPEED));
  show_motion (self, self->backwards_button, UC_MOTION_BACKWARDS, "uc-play-back-symbolic");
  show_motion (self, self->forwards_button, UC_MOTION_FORWARDS, "uc-play-symbolic");
  show_count (self, self->bidirectional_count, UC_BIDIRECTIONAL);
  show_count (self, self->breadth_first_count, UC_BREADTH_FIRST);
  show_count (self, self->depth_first_count, UC_DEPTH_FIRST);
  gtk_toggle_button_set_active (
    self->pace_button, uc_replay_controller_get_pace (self->replay_controller) == UC_BY_CELL);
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
  if (self->replay_controller != NULL)
    uc_replay_controller_set_speed (
      self->replay_controller,
      ldexp (SLOWEST_SPEED, (int) gtk_drop_down_get_selected (self->speed)));
}

void
uc_replay_bar_set_replay_controller (UcReplayBar *self, UcReplayController *replay_controller)
{
  g_return_if_fail (UC_IS_REPLAY_BAR (self));

  self->replay_controller = g_object_ref (replay_controller);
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
focus_slider (gpointer self)
{
  gtk_widget_grab_focus (self);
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
  gtk_widget_class_bind_template_child (widget_class, UcReplayBar, pace_button);
  gtk_widget_class_bind_template_child (widget_class, UcReplayBar, comparison_button);
  gtk_widget_class_bind_template_child (widget_class, UcReplayBar, bidirectional_count);
  gtk_widget_class_bind_template_child (widget_class, UcReplayBar, breadth_first_count);
  gtk_widget_class_bind_template_child (widget_class, UcReplayBar, depth_first_count);
  gtk_widget_class_bind_template_callback (widget_class, on_scrubbed);
  gtk_widget_class_bind_template_callback (widget_class, on_speed_chosen);
}

static void
uc_replay_bar_init (UcReplayBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  uc_widget_prepare_menus (GTK_WIDGET (self));
  uc_menu_button_after_closing (self->comparison_button, focus_slider, self);
}
