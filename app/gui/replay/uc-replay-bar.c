#include "uc-replay-bar.h"

#include "uc-enum.h"
#include "uc-menus.h"
#include "uc-order-list.h"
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
  GtkMenuButton *method_button;
  GtkLabel *work;
  GtkToggleButton *cpp_button;
  GtkMenuButton *order_button;
  UcOrderList *order_list;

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

static char *
describe_work (UcReplayBar *self, UcMethod method, int step)
{
  const UcReplay *replay = uc_replay_controller_get_replay_by (self->replay_controller, method);
  UcMoment moment;

  if (replay == NULL)
    return g_strdup (uc_method_get_name (method));
  moment = uc_replay_get_moment (replay, step);
  return uc_replay_describe_work (replay, &moment);
}

/* Each method with the work that it takes in all. */
static void
list_methods (UcReplayBar *self, GMenu *menu, const char *action)
{
  for (UcMethod method = UC_BREADTH_FIRST; method <= UC_LATE_MARKING; method++) {
    g_autofree char *label = describe_work (self, method, G_MAXINT);
    g_autofree char *choice =
      g_strjoin ("::", action, uc_enum_get_nick (UC_TYPE_METHOD, (int) method), NULL);

    g_menu_append (menu, label, choice);
  }
}

static void
fill_menu (GtkMenuButton *button, gpointer data)
{
  UcReplayBar *self = data;
  GMenu *menu = G_MENU (gtk_menu_button_get_menu_model (button));

  g_menu_remove_all (menu);
  if (button == self->comparison_button)
    g_menu_append (menu, _ ("No Second Method"), "replay.comparison::");
  list_methods (self, menu,
                button == self->comparison_button ? "replay.comparison" : "replay.method");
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
  g_autofree char *work = NULL;
  UcMethod methods[2];
  const int n_methods = uc_replay_controller_list_methods (self->replay_controller, methods);

  gtk_widget_set_visible (GTK_WIDGET (self),
                          uc_replay_controller_is_open (self->replay_controller));

  /* Side by side, each method has its own. */
  gtk_widget_set_visible (GTK_WIDGET (self->caption), replay == NULL || n_methods == 1);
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
  work = describe_work (self, methods[0], uc_replay_controller_get_step (self->replay_controller));
  gtk_label_set_text (self->work, work);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->method_button),
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, work, -1);
  gtk_toggle_button_set_active (
    self->cpp_button, uc_replay_controller_get_notation (self->replay_controller) == UC_CPP);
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

/* Layers are the same in any order, so the change would not be seen. */
static void
on_order_chosen (UcReplayBar *self)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (self->order_list)))
    g_object_set (self->replay_controller, "by-cell", TRUE, NULL);
}

void
uc_replay_bar_choose_order (UcReplayBar *self)
{
  g_return_if_fail (UC_IS_REPLAY_BAR (self));

  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    gtk_menu_button_popup (self->order_button);
}

void
uc_replay_bar_set_replay_controller (UcReplayBar *self, UcReplayController *replay_controller)
{
  g_return_if_fail (UC_IS_REPLAY_BAR (self));

  self->replay_controller = g_object_ref (replay_controller);
  g_signal_connect_object (replay_controller, "changed", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  g_object_bind_property (replay_controller, "order", self->order_list, "order",
                          G_BINDING_BIDIRECTIONAL | G_BINDING_SYNC_CREATE);
  g_signal_connect_object (self->order_list, "notify::order", G_CALLBACK (on_order_chosen), self,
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
prepare_menu (UcReplayBar *self, GtkMenuButton *button)
{
  g_autoptr (GMenu) menu = g_menu_new ();

  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
  gtk_menu_button_set_create_popup_func (button, fill_menu, self, NULL);
  uc_menu_button_after_closing (button, focus_slider, self);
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

  g_type_ensure (UC_TYPE_ORDER_LIST);
  gtk_widget_class_set_template_from_resource (widget_class, UC_RESOURCE ("ui/replay-bar.ui"));
  gtk_widget_class_bind_template_child (widget_class, UcReplayBar, caption);
  gtk_widget_class_bind_template_child (widget_class, UcReplayBar, backwards_button);
  gtk_widget_class_bind_template_child (widget_class, UcReplayBar, forwards_button);
  gtk_widget_class_bind_template_child (widget_class, UcReplayBar, scale);
  gtk_widget_class_bind_template_child (widget_class, UcReplayBar, speed);
  gtk_widget_class_bind_template_child (widget_class, UcReplayBar, pace_button);
  gtk_widget_class_bind_template_child (widget_class, UcReplayBar, comparison_button);
  gtk_widget_class_bind_template_child (widget_class, UcReplayBar, method_button);
  gtk_widget_class_bind_template_child (widget_class, UcReplayBar, work);
  gtk_widget_class_bind_template_child (widget_class, UcReplayBar, cpp_button);
  gtk_widget_class_bind_template_child (widget_class, UcReplayBar, order_button);
  gtk_widget_class_bind_template_child (widget_class, UcReplayBar, order_list);
  gtk_widget_class_bind_template_callback (widget_class, on_scrubbed);
  gtk_widget_class_bind_template_callback (widget_class, on_speed_chosen);
}

static void
uc_replay_bar_init (UcReplayBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  prepare_menu (self, self->method_button);
  prepare_menu (self, self->comparison_button);
  uc_widget_prepare_menus (GTK_WIDGET (self));
  uc_menu_button_after_closing (self->order_button, focus_slider, self);
}
