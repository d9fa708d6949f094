#include "uc-view-state.h"

#include "uc-theme.h"

G_DEFINE_ENUM_TYPE (UcView, uc_view, G_DEFINE_ENUM_VALUE (UC_VIEW_LEVEL, "level"),
                    G_DEFINE_ENUM_VALUE (UC_VIEW_ALL, "all"),
                    G_DEFINE_ENUM_VALUE (UC_VIEW_3D, "3d"))

enum {
  PROP_VIEW = 1,
  PROP_SHOW_UNREACHABLE,
  PROP_SHOW_DEAD_ENDS,
  PROP_SHOW_LOOPS,
  PROP_SHOW_ALL_ROUTES,
  PROP_SHOW_NEIGHBORS,
  PROP_HIDE_ABOVE,
  N_PROPERTIES
};

/* Letters are given out again for every frame of a stroke. */
enum { MAX_LETTERED_CELLS = 40000 };

struct _UcViewState {
  GObject parent_instance;

  UcWorkspace *workspace;
  UcEditor *editor; /* The workspace's, as the play controller is. */
  UcFactsMonitor *facts_monitor;
  UcReplayController *replay_controller;
  UcPlayController *play_controller;
  UcView view;
  gboolean shows[N_PROPERTIES];

  UcDungeon *lettered; /* What the letters are for. */
  UcStairLetters *letters;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (UcViewState, uc_view_state, G_TYPE_OBJECT)

static void
emit_changed (UcViewState *self)
{
  g_signal_emit (self, changed_signal, 0);
}

UcWorkspace *
uc_view_state_get_workspace (UcViewState *self)
{
  g_return_val_if_fail (UC_IS_VIEW_STATE (self), NULL);

  return self->workspace;
}

UcEditor *
uc_view_state_get_editor (UcViewState *self)
{
  g_return_val_if_fail (UC_IS_VIEW_STATE (self), NULL);

  return self->editor;
}

UcFactsMonitor *
uc_view_state_get_facts_monitor (UcViewState *self)
{
  g_return_val_if_fail (UC_IS_VIEW_STATE (self), NULL);

  return self->facts_monitor;
}

UcReplayController *
uc_view_state_get_replay_controller (UcViewState *self)
{
  g_return_val_if_fail (UC_IS_VIEW_STATE (self), NULL);

  return self->replay_controller;
}

UcView
uc_view_state_get_view (UcViewState *self)
{
  g_return_val_if_fail (UC_IS_VIEW_STATE (self), 0);

  return self->view;
}

UcPlayController *
uc_view_state_get_play_controller (UcViewState *self)
{
  g_return_val_if_fail (UC_IS_VIEW_STATE (self), NULL);

  return self->play_controller;
}

UcMode
uc_view_state_get_mode (UcViewState *self)
{
  g_return_val_if_fail (UC_IS_VIEW_STATE (self), UC_MODE_EDITING);

  if (uc_play_controller_get_game (self->play_controller) != NULL)
    return UC_MODE_PLAYING;
  return uc_replay_controller_is_open (self->replay_controller) ? UC_MODE_REPLAYING
                                                                : UC_MODE_EDITING;
}

gboolean
uc_view_state_shows_answers (UcViewState *self)
{
  g_return_val_if_fail (UC_IS_VIEW_STATE (self), FALSE);

  return uc_workspace_shows_answers (self->workspace);
}

gboolean
uc_view_state_shows_route (UcViewState *self)
{
  g_return_val_if_fail (UC_IS_VIEW_STATE (self), FALSE);

  return uc_workspace_shows_answers (self->workspace) &&
         uc_view_state_get_mode (self) == UC_MODE_EDITING;
}

gboolean
uc_view_state_hides_above (UcViewState *self)
{
  g_return_val_if_fail (UC_IS_VIEW_STATE (self), FALSE);

  return self->shows[PROP_HIDE_ABOVE];
}

const UcSolution *
uc_view_state_get_solution (UcViewState *self)
{
  g_return_val_if_fail (UC_IS_VIEW_STATE (self), NULL);

  UcDocument *document = uc_editor_get_document (self->editor);
  UcRouteMonitor *route_monitor =
    document != NULL ? uc_document_get_route_monitor (document) : NULL;

  return route_monitor != NULL && uc_route_monitor_is_current (route_monitor)
           ? uc_route_get_solution (uc_route_monitor_get_route (route_monitor))
           : NULL;
}

static void
add_game (UcViewState *self, UcScene *scene, const UcRoute *route)
{
  scene->game = uc_play_controller_get_game (self->play_controller);
  scene->seen = uc_play_controller_get_seen (self->play_controller);
  scene->route =
    uc_game_is_out (scene->game) && uc_view_state_get_solution (self) != NULL ? route : NULL;
}

static void
add_replay (UcViewState *self, UcScene *scene)
{
  uc_scene_set_replay (scene, uc_replay_controller_get_replay (self->replay_controller),
                       uc_replay_controller_get_step (self->replay_controller));
  scene->route_is_stale = uc_replay_controller_is_recording (self->replay_controller);
}

static void
add_findings (UcViewState *self, UcScene *scene, const UcRoute *route)
{
  const UcSolution *solution = uc_view_state_get_solution (self);
  const UcFacts *facts = uc_facts_monitor_get_facts (self->facts_monitor);

  if (uc_view_state_shows_route (self)) {
    scene->route = route;
    scene->route_is_stale = solution == NULL;
  }
  if (facts == NULL)
    return;
  scene->unreachable = self->shows[PROP_SHOW_UNREACHABLE] ? facts->unreachable : NULL;
  scene->dead_ends = self->shows[PROP_SHOW_DEAD_ENDS] ? facts->dead_ends : NULL;
  scene->loops = self->shows[PROP_SHOW_LOOPS] ? facts->loops : NULL;
  if (!uc_view_state_shows_route (self))
    return;
  /* The facts lag behind the solver, which has the last word. */
  if (uc_facts_is_trapped (facts) &&
      (solution == NULL || uc_solution_get_minutes (solution) == UC_TRAPPED))
    scene->trap = facts;
  if (facts->routes != NULL && self->shows[PROP_SHOW_ALL_ROUTES])
    scene->shortest_routes = facts->routes->cells;
}

static const UcStairLetters *
get_letters (UcViewState *self)
{
  const UcDungeon *dungeon = uc_editor_get_dungeon (self->editor);

  if (dungeon != self->lettered) {
    uc_dungeon_assign (&self->lettered, dungeon);
    g_clear_pointer (&self->letters, uc_stair_letters_free);
    if (uc_size_count_cells (uc_dungeon_get_size (dungeon)) <= MAX_LETTERED_CELLS)
      self->letters = uc_stair_letters_new (dungeon);
  }
  return self->letters;
}

UcScene
uc_view_state_get_scene (UcViewState *self, GtkWidget *widget)
{
  g_return_val_if_fail (UC_IS_VIEW_STATE (self), (UcScene){ 0 });

  UcDocument *document = uc_editor_get_document (self->editor);
  const UcRoute *route = uc_route_monitor_get_route (uc_document_get_route_monitor (document));
  UcScene scene = {
    .dungeon = uc_editor_get_dungeon (self->editor),
    .lattice = uc_editor_get_lattice (self->editor),
    .letters = get_letters (self),
    .palette = uc_theme_get_palette (),
    .pixel_scale = gtk_widget_get_scale_factor (widget),
  };

  if (uc_view_state_get_mode (self) == UC_MODE_PLAYING) {
    add_game (self, &scene, route);
    return scene;
  }
  if (uc_replay_controller_get_replay (self->replay_controller) != NULL)
    add_replay (self, &scene);
  else
    add_findings (self, &scene, route);
  scene.shows_neighbors = self->shows[PROP_SHOW_NEIGHBORS];
  if (uc_document_is_previewing (document))
    scene.before_gesture = uc_document_get_content (document)->dungeon;
  return scene;
}

void
uc_view_state_open_cell (UcViewState *self, UcCell cell)
{
  g_return_if_fail (UC_IS_VIEW_STATE (self));

  g_object_set (self, "view", UC_VIEW_LEVEL, NULL);
  uc_editor_move_cursor (self->editor, cell, FALSE);
}

/* The 3D view and a replay have no thin walls. */
static void
choose_cells (UcViewState *self)
{
  uc_editor_show_every_cell (self->editor,
                             self->view == UC_VIEW_3D ||
                               uc_replay_controller_is_open (self->replay_controller));
}

static void
uc_view_state_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  UcViewState *self = UC_VIEW_STATE (object);

  if (id == PROP_VIEW)
    self->view = g_value_get_enum (value);
  else
    self->shows[id] = g_value_get_boolean (value);
  choose_cells (self);
  emit_changed (self);
}

static void
uc_view_state_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  const UcViewState *self = UC_VIEW_STATE (object);

  if (id == PROP_VIEW)
    g_value_set_enum (value, (int) self->view);
  else
    g_value_set_boolean (value, self->shows[id]);
}

static void
uc_view_state_finalize (GObject *object)
{
  UcViewState *self = UC_VIEW_STATE (object);

  g_clear_object (&self->replay_controller);
  g_clear_object (&self->facts_monitor);
  g_clear_object (&self->workspace);
  g_clear_pointer (&self->lettered, uc_dungeon_unref);
  g_clear_pointer (&self->letters, uc_stair_letters_free);

  G_OBJECT_CLASS (uc_view_state_parent_class)->finalize (object);
}

static void
uc_view_state_class_init (UcViewStateClass *klass)
{
  static const char *const names[N_PROPERTIES] = {
    [PROP_SHOW_UNREACHABLE] = "show-unreachable",
    [PROP_SHOW_DEAD_ENDS] = "show-dead-ends",
    [PROP_SHOW_LOOPS] = "show-loops",
    [PROP_SHOW_ALL_ROUTES] = "show-all-routes",
    [PROP_SHOW_NEIGHBORS] = "show-neighbors",
    [PROP_HIDE_ABOVE] = "hide-above",
  };
  const GParamFlags flags = G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS;
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = uc_view_state_get_property;
  object_class->set_property = uc_view_state_set_property;
  object_class->finalize = uc_view_state_finalize;

  g_object_class_install_property (
    object_class, PROP_VIEW,
    g_param_spec_enum ("view", NULL, NULL, UC_TYPE_VIEW, UC_VIEW_LEVEL, flags));
  for (guint id = PROP_SHOW_UNREACHABLE; id < N_PROPERTIES; id++)
    g_object_class_install_property (object_class, id,
                                     g_param_spec_boolean (names[id], NULL, NULL, FALSE, flags));
  changed_signal = g_signal_new ("scene-changed", UC_TYPE_VIEW_STATE, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
on_game_toggled (UcViewState *self)
{
  if (uc_view_state_get_mode (self) == UC_MODE_PLAYING) {
    g_object_set (self->replay_controller, "open", FALSE, NULL);
    uc_facts_monitor_drop_edits (self->facts_monitor);
  }
}

static void
uc_view_state_init (UcViewState *self)
{
}

UcViewState *
uc_view_state_new (UcWorkspace *workspace)
{
  UcViewState *self = g_object_new (UC_TYPE_VIEW_STATE, NULL);

  self->workspace = g_object_ref (workspace);
  self->editor = uc_workspace_get_editor (workspace);
  self->play_controller = uc_workspace_get_play_controller (workspace);
  self->facts_monitor = uc_facts_monitor_new (self->editor);
  self->replay_controller = uc_replay_controller_new (self->editor);
  g_signal_connect_object (self->editor, "notify::document", G_CALLBACK (emit_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->editor, "cursor-changed", G_CALLBACK (emit_changed), self,
                           G_CONNECT_SWAPPED);
  uc_editor_connect_document (self->editor, "content-changed", G_CALLBACK (emit_changed), self);
  g_signal_connect_object (self->play_controller, "notify::playing", G_CALLBACK (on_game_toggled),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->play_controller, "changed", G_CALLBACK (emit_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->facts_monitor, "changed", G_CALLBACK (emit_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->replay_controller, "changed", G_CALLBACK (choose_cells), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->replay_controller, "changed", G_CALLBACK (emit_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "notify::show-route", G_CALLBACK (emit_changed), self,
                           G_CONNECT_SWAPPED);
  return self;
}
