#include "uc-editor-pane.h"

#include "uc-action-table.h"
#include "uc-editor-actions.h"
#include "uc-finish-bar.h"
#include "uc-level-strip.h"
#include "uc-listing-panel.h"
#include "uc-menus.h"
#include "uc-presentation.h"
#include "uc-queue-view.h"
#include "uc-replay-actions.h"
#include "uc-replay-bar.h"
#include "uc-replay-choices.h"
#include "uc-resources.h"
#include "uc-search-pane.h"
#include "uc-status-bar.h"
#include "uc-toaster.h"

#include <glib/gi18n.h>

struct _UcEditorPane {
  GtkBox parent_instance;

  GtkWidget *paint_tools;
  GtkButton *rock_button;
  GtkButton *floor_button;
  GtkWidget *play_tools;
  GtkMenuButton *edit_button;
  UcLevelStrip *strip;
  GtkStack *views;
  UcCanvas *canvas;
  UcStackView *stack_view;
  UcSearchPane *first_pane;
  UcSearchPane *second_pane;
  UcListingPanel *listing;
  UcQueueView *queue_view;
  UcReplayBar *replay_bar;
  UcFinishBar *finish_bar;
  UcStatusBar *status_bar;

  UcEditorContext context;
  GSimpleActionGroup *editor_actions;
  GSimpleActionGroup *view_actions; /* All that a player has of the editor's. */
  GSimpleActionGroup *replay_actions;
  GSimpleActionGroup *play_actions;
  UcCell last_cursor;
  gboolean follows_pointer; /* The pointer has moved since the cursor last did. */
};

G_DEFINE_FINAL_TYPE (UcEditorPane, uc_editor_pane, GTK_TYPE_BOX)

static gboolean
is_3d (UcEditorPane *self)
{
  return uc_view_state_get_view (self->context.view_state) == UC_VIEW_3D;
}

static UcReplayController *
get_replay_controller (UcEditorPane *self)
{
  return uc_view_state_get_replay_controller (self->context.view_state);
}

static gboolean
is_comparing (UcEditorPane *self)
{
  UcMethod methods[2];

  return uc_replay_controller_is_open (get_replay_controller (self)) &&
         uc_replay_controller_list_methods (get_replay_controller (self), methods) > 1;
}

static void
update_position (UcEditorPane *self)
{
  const UcPoint *pointer =
    self->follows_pointer ? uc_canvas_input_get_pointer (self->context.input) : NULL;
  gboolean is_hovered;
  UcCell cell;

  if (uc_editor_get_document (self->context.editor) == NULL)
    return;
  is_hovered = pointer != NULL && uc_canvas_pick (self->canvas, *pointer, &cell);
  uc_canvas_set_hovered (self->canvas, is_hovered ? &cell : NULL);
  uc_status_bar_show_position (self->status_bar,
                               is_hovered ? cell : uc_editor_get_cursor (self->context.editor));
}

static void
on_hovered (UcEditorPane *self)
{
  self->follows_pointer = TRUE;
  update_position (self);
}

static void
name_paint (GtkButton *button, const char *label, const char *tooltip)
{
  if (g_str_equal (label, gtk_button_get_label (button)))
    return;
  gtk_button_set_label (button, label);
  gtk_widget_set_tooltip_text (GTK_WIDGET (button), tooltip);
}

static void
name_paints (UcEditorPane *self)
{
  if (uc_editor_get_lattice (self->context.editor).has_walls) {
    name_paint (self->rock_button, _ ("Wall"), _ ("Drag Along the Grid to Set Walls (1)"));
    name_paint (self->floor_button, _ ("Way"), _ ("Drag Through Walls to Clear Them (2)"));
  } else {
    name_paint (self->rock_button, _ ("Rock"), _ ("Paint Rock (1)"));
    name_paint (self->floor_button, _ ("Floor"), _ ("Paint Floor (2)"));
  }
}

static void
on_cursor_changed (UcEditorPane *self)
{
  const UcCell cursor = uc_editor_get_cursor (self->context.editor);

  self->follows_pointer &= uc_cell_equal (self->last_cursor, cursor);
  self->last_cursor = cursor;
  name_paints (self);
  update_position (self);
}

static gboolean
is_replay_focused (UcEditorPane *self)
{
  return gtk_widget_get_focus_child (GTK_WIDGET (self)) == GTK_WIDGET (self->replay_bar);
}

static void
show_view (UcEditorPane *self)
{
  const char *page = is_comparing (self) ? "comparison" : is_3d (self) ? "3d" : "grid";
  const gboolean can_paint = g_str_equal (page, "grid");

  if (g_str_equal (page, gtk_stack_get_visible_child_name (self->views)))
    return;
  gtk_stack_set_visible_child_name (self->views, page);
  gtk_widget_set_sensitive (self->paint_tools, can_paint);
  if (is_comparing (self))
    gtk_widget_grab_focus (GTK_WIDGET (self->replay_bar));
  /* A stroke from the keyboard would go on unseen. */
  if (!can_paint)
    uc_editor_end (self->context.editor);
}

static void
on_replay_changed (UcEditorPane *self, UcReplayController *controller)
{
  const UcReplay *replay =
    is_comparing (self) ? NULL : uc_replay_controller_get_replay (controller);
  const UcNotation notation = uc_replay_controller_get_notation (controller);
  const int step = uc_replay_controller_get_step (controller);

  uc_listing_panel_show (self->listing, replay, step, notation, FALSE);
  uc_queue_view_show (self->queue_view, replay, step, notation);
  show_view (self);
}

/* The replay keeps the focus, or Space would go from pausing it to painting. */
static void
on_view_changed (UcEditorPane *self)
{
  show_view (self);
  if (gtk_widget_get_mapped (GTK_WIDGET (self)) && !is_replay_focused (self))
    uc_editor_pane_focus_grid (self);
}

/* Space and the arrows work the replay at once, and the grid has them back afterwards. */
static void
on_replay_toggled (UcEditorPane *self)
{
  if (uc_replay_controller_is_open (get_replay_controller (self)))
    gtk_widget_grab_focus (GTK_WIDGET (self->replay_bar));
  else if (is_replay_focused (self))
    uc_editor_pane_focus_grid (self);
}

static gboolean
is_playing (UcEditorPane *self)
{
  return uc_view_state_get_mode (self->context.view_state) == UC_MODE_PLAYING;
}

static void
on_game_toggled (UcEditorPane *self)
{
  gtk_menu_button_popdown (self->edit_button);
  gtk_widget_set_visible (self->paint_tools, !is_playing (self));
  gtk_widget_set_visible (GTK_WIDGET (self->edit_button), !is_playing (self));
  gtk_widget_set_visible (self->play_tools, is_playing (self));
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    uc_editor_pane_focus_grid (self);
}

static void
on_notice (UcEditorPane *self, const char *notice)
{
  uc_toast (GTK_WIDGET (self), "%s", notice);
}

static void
show_menu (GtkWidget *widget, const char *name, GVariant *parameter)
{
  if (!is_playing (UC_EDITOR_PANE (widget)))
    gtk_menu_button_popup (UC_EDITOR_PANE (widget)->edit_button);
}

UcViewState *
uc_editor_pane_get_view_state (UcEditorPane *self)
{
  g_return_val_if_fail (UC_IS_EDITOR_PANE (self), NULL);

  return self->context.view_state;
}

UcCamera
uc_editor_pane_get_camera (UcEditorPane *self)
{
  g_return_val_if_fail (UC_IS_EDITOR_PANE (self), (UcCamera){ 0 });

  return uc_stack_view_get_camera (self->stack_view);
}

static void
present (UcEditorPane *self)
{
  if (uc_editor_get_document (self->context.editor) != NULL)
    uc_presentation_show (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))),
                          self->context.view_state);
}

static void
make_actions (UcEditorPane *self)
{
  static const UcAction presenting[] = { { "present", G_CALLBACK (present) }, { NULL } };

  self->editor_actions = g_simple_action_group_new ();
  self->view_actions = g_simple_action_group_new ();
  self->replay_actions = g_simple_action_group_new ();
  self->play_actions = g_simple_action_group_new ();
  uc_editor_actions_add (G_ACTION_MAP (self->editor_actions), &self->context);
  uc_facts_actions_add (G_ACTION_MAP (self->editor_actions), &self->context);
  uc_view_actions_add (G_ACTION_MAP (self->editor_actions), &self->context);
  uc_view_actions_add (G_ACTION_MAP (self->view_actions), &self->context);
  uc_replay_actions_add (G_ACTION_MAP (self->replay_actions), get_replay_controller (self),
                         self->replay_bar);
  uc_actions_add (presenting, G_ACTION_MAP (self->replay_actions), self);
  uc_play_actions_add (G_ACTION_MAP (self->play_actions), &self->context);
}

void
uc_editor_pane_offer_actions (UcEditorPane *self, GtkWidget *window, gboolean offers)
{
  g_return_if_fail (UC_IS_EDITOR_PANE (self));

  GSimpleActionGroup *editor_actions =
    is_playing (self) ? self->view_actions : self->editor_actions;

  gtk_widget_insert_action_group (window, "editor",
                                  offers ? G_ACTION_GROUP (editor_actions) : NULL);
  gtk_widget_insert_action_group (
    window, "replay", offers && !is_playing (self) ? G_ACTION_GROUP (self->replay_actions) : NULL);
  gtk_widget_insert_action_group (window, "play",
                                  offers ? G_ACTION_GROUP (self->play_actions) : NULL);
}

void
uc_editor_pane_focus_grid (UcEditorPane *self)
{
  g_return_if_fail (UC_IS_EDITOR_PANE (self));

  if (is_comparing (self))
    gtk_widget_grab_focus (GTK_WIDGET (self->replay_bar));
  else
    gtk_widget_grab_focus (is_3d (self) ? GTK_WIDGET (self->stack_view)
                                        : GTK_WIDGET (self->canvas));
}

void
uc_editor_pane_ask_level (UcEditorPane *self)
{
  g_return_if_fail (UC_IS_EDITOR_PANE (self));

  uc_level_strip_ask_level (self->strip);
}

static void
uc_editor_pane_finalize (GObject *object)
{
  UcEditorPane *self = UC_EDITOR_PANE (object);

  g_clear_object (&self->editor_actions);
  g_clear_object (&self->view_actions);
  g_clear_object (&self->replay_actions);
  g_clear_object (&self->play_actions);
  g_clear_object (&self->context.view_state);

  G_OBJECT_CLASS (uc_editor_pane_parent_class)->finalize (object);
}

static void
uc_editor_pane_class_init (UcEditorPaneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = uc_editor_pane_finalize;

  g_type_ensure (UC_TYPE_CANVAS);
  g_type_ensure (UC_TYPE_FINISH_BAR);
  g_type_ensure (UC_TYPE_LEVEL_STRIP);
  g_type_ensure (UC_TYPE_LISTING_PANEL);
  g_type_ensure (UC_TYPE_QUEUE_VIEW);
  g_type_ensure (UC_TYPE_REPLAY_BAR);
  g_type_ensure (UC_TYPE_SEARCH_PANE);
  g_type_ensure (UC_TYPE_STACK_VIEW);
  g_type_ensure (UC_TYPE_STATUS_BAR);
  gtk_widget_class_set_template_from_resource (widget_class, UC_RESOURCE ("ui/editor-pane.ui"));
  gtk_widget_class_bind_template_child (widget_class, UcEditorPane, paint_tools);
  gtk_widget_class_bind_template_child (widget_class, UcEditorPane, rock_button);
  gtk_widget_class_bind_template_child (widget_class, UcEditorPane, floor_button);
  gtk_widget_class_bind_template_child (widget_class, UcEditorPane, play_tools);
  gtk_widget_class_bind_template_child (widget_class, UcEditorPane, finish_bar);
  gtk_widget_class_bind_template_child (widget_class, UcEditorPane, edit_button);
  gtk_widget_class_bind_template_child (widget_class, UcEditorPane, strip);
  gtk_widget_class_bind_template_child (widget_class, UcEditorPane, views);
  gtk_widget_class_bind_template_child (widget_class, UcEditorPane, canvas);
  gtk_widget_class_bind_template_child (widget_class, UcEditorPane, stack_view);
  gtk_widget_class_bind_template_child (widget_class, UcEditorPane, first_pane);
  gtk_widget_class_bind_template_child (widget_class, UcEditorPane, second_pane);
  gtk_widget_class_bind_template_child (widget_class, UcEditorPane, listing);
  gtk_widget_class_bind_template_child (widget_class, UcEditorPane, queue_view);
  gtk_widget_class_bind_template_child (widget_class, UcEditorPane, replay_bar);
  gtk_widget_class_bind_template_child (widget_class, UcEditorPane, status_bar);
  gtk_widget_class_bind_template_callback (widget_class, uc_editor_pane_focus_grid);
  gtk_widget_class_install_action (widget_class, "pane.show-menu", NULL, show_menu);
}

static void
uc_editor_pane_init (UcEditorPane *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
uc_editor_pane_start (UcEditorPane *self, UcWorkspace *workspace)
{
  g_return_if_fail (UC_IS_EDITOR_PANE (self));

  UcViewState *view_state = uc_view_state_new (workspace);
  UcEditor *editor = uc_workspace_get_editor (workspace);

  uc_replay_choices_keep (uc_view_state_get_replay_controller (view_state));
  uc_canvas_set_view_state (self->canvas, view_state);
  uc_stack_view_set_view_state (self->stack_view, view_state);
  uc_status_bar_start (self->status_bar, workspace, view_state);
  uc_replay_bar_set_replay_controller (self->replay_bar,
                                       uc_view_state_get_replay_controller (view_state));
  uc_search_panes_start (self->first_pane, self->second_pane, view_state, 1);
  uc_level_strip_set_view_state (self->strip, view_state);
  self->context = (UcEditorContext){ view_state, editor, self->canvas,
                                     uc_canvas_input_attach (self->canvas), self->stack_view };
  make_actions (self);
  uc_finish_bar_start (self->finish_bar, workspace, G_ACTION_MAP (self->play_actions));

  uc_menu_button_after_closing (self->edit_button, (UcWidgetFunc) uc_editor_pane_focus_grid, self);
  g_signal_connect_object (get_replay_controller (self), "changed", G_CALLBACK (on_replay_changed),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (get_replay_controller (self), "notify::open",
                           G_CALLBACK (on_replay_toggled), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (uc_view_state_get_play_controller (view_state), "notify::playing",
                           G_CALLBACK (on_game_toggled), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (view_state, "notify::view", G_CALLBACK (on_view_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (editor, "notify::document", G_CALLBACK (on_cursor_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (editor, "cursor-changed", G_CALLBACK (on_cursor_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (editor, "notice", G_CALLBACK (on_notice), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->context.input, "hovered", G_CALLBACK (on_hovered), self,
                           G_CONNECT_SWAPPED);
}
