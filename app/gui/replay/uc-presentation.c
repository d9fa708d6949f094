#include "uc-presentation.h"

#include "uc-action-table.h"
#include "uc-key-layouts.h"
#include "uc-replay-actions.h"
#include "uc-replay-bar.h"
#include "uc-resources.h"
#include "uc-search-pane.h"

#define MAGNIFICATION 1.5

struct _UcPresentation {
  AdwWindow parent_instance;

  UcSearchPane *first;
  UcSearchPane *second;
  UcReplayBar *replay_bar;
};

G_DEFINE_FINAL_TYPE (UcPresentation, uc_presentation, ADW_TYPE_WINDOW)

static const UcAction editor_actions[] = {
  { "turn-level", G_CALLBACK (uc_editor_turn_level), 0, .choices = uc_direction_get_type },
  { NULL },
};

static const UcAction own_actions[] = {
  { "present", G_CALLBACK (gtk_window_close) },
  { NULL },
};

static void
add_actions (UcPresentation *self, UcViewState *view_state)
{
  g_autoptr (GSimpleActionGroup) replay = g_simple_action_group_new ();
  g_autoptr (GSimpleActionGroup) editor = g_simple_action_group_new ();

  uc_replay_actions_add (G_ACTION_MAP (replay), uc_view_state_get_replay_controller (view_state),
                         self->replay_bar);
  uc_actions_add (own_actions, G_ACTION_MAP (replay), self);
  uc_actions_add (editor_actions, G_ACTION_MAP (editor), uc_view_state_get_editor (view_state));
  uc_actions_add_property (G_ACTION_MAP (editor), "view", view_state, "view");
  gtk_widget_insert_action_group (GTK_WIDGET (self), "replay", G_ACTION_GROUP (replay));
  gtk_widget_insert_action_group (GTK_WIDGET (self), "editor", G_ACTION_GROUP (editor));
}

void
uc_presentation_show (GtkWindow *parent, UcViewState *view_state)
{
  g_return_if_fail (UC_IS_VIEW_STATE (view_state));

  UcReplayController *controller = uc_view_state_get_replay_controller (view_state);
  /* Not transient: that makes it a dialog, which Openbox and others will not let fill the screen.
   */
  UcPresentation *self = g_object_new (UC_TYPE_PRESENTATION, "modal", TRUE, NULL);

  uc_editor_end (uc_view_state_get_editor (view_state));
  g_object_set (controller, "open", TRUE, NULL);
  uc_replay_controller_set_motion (controller, UC_MOTION_PAUSED);
  add_actions (self, view_state);
  uc_search_panes_start (self->first, self->second, view_state, MAGNIFICATION);
  uc_replay_bar_set_replay_controller (self->replay_bar, controller);
  g_signal_connect_object (controller, "notify::open", G_CALLBACK (gtk_window_destroy), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (parent, "unmap", G_CALLBACK (gtk_window_destroy), self,
                           G_CONNECT_SWAPPED);
  gtk_window_fullscreen_on_monitor (
    GTK_WINDOW (self),
    gdk_display_get_monitor_at_surface (gtk_widget_get_display (GTK_WIDGET (parent)),
                                        gtk_native_get_surface (GTK_NATIVE (parent))));
  gtk_widget_grab_focus (GTK_WIDGET (self->replay_bar));
  gtk_window_present (GTK_WINDOW (self));
}

static gboolean
on_key_pressed (GtkEventController *controller, guint keyval, guint code, GdkModifierType keys,
                GtkWindow *window)
{
  return uc_key_activate_translated (window, gtk_event_controller_get_current_event (controller));
}

static void
uc_presentation_class_init (UcPresentationClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (UC_TYPE_REPLAY_BAR);
  g_type_ensure (UC_TYPE_SEARCH_PANE);
  gtk_widget_class_set_template_from_resource (widget_class, UC_RESOURCE ("ui/presentation.ui"));
  gtk_widget_class_bind_template_child (widget_class, UcPresentation, first);
  gtk_widget_class_bind_template_child (widget_class, UcPresentation, second);
  gtk_widget_class_bind_template_child (widget_class, UcPresentation, replay_bar);
}

static void
uc_presentation_init (UcPresentation *self)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect (keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
}
