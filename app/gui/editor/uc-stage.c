#include "uc-stage.h"

#include "uc-theme.h"

struct _UcStage {
  GObject parent_instance;

  UcEditor *editor;
  UcAnalyst *analyst;
  UcPlayer *player;
  UcView view;
  gboolean show_route;
  gboolean show_unreachable;
};

enum { PROP_VIEW = 1, PROP_SHOW_ROUTE, PROP_SHOW_UNREACHABLE };

static guint changed_signal;

G_DEFINE_FINAL_TYPE (UcStage, uc_stage, G_TYPE_OBJECT)

static void
emit_changed (UcStage *self)
{
  g_signal_emit (self, changed_signal, 0);
}

UcEditor *
uc_stage_get_editor (UcStage *self)
{
  return self->editor;
}

UcAnalyst *
uc_stage_get_analyst (UcStage *self)
{
  return self->analyst;
}

UcPlayer *
uc_stage_get_player (UcStage *self)
{
  return self->player;
}

UcView
uc_stage_get_view (UcStage *self)
{
  return self->view;
}

gboolean
uc_stage_shows_route (UcStage *self)
{
  return self->show_route && !uc_player_is_open (self->player);
}

const UcSolution *
uc_stage_get_solution (UcStage *self)
{
  UcDocument *document = uc_editor_get_document (self->editor);
  UcRouter *router = document != NULL ? uc_document_get_router (document) : NULL;

  return router != NULL && uc_router_is_current (router)
           ? uc_route_get_solution (uc_router_get_route (router))
           : NULL;
}

UcScene
uc_stage_get_scene (UcStage *self, GtkWidget *widget)
{
  UcRouter *router = uc_document_get_router (uc_editor_get_document (self->editor));
  const UcSolution *solution = uc_stage_get_solution (self);
  const UcFacts *facts = uc_analyst_get_facts (self->analyst);
  UcScene scene = {
    .dungeon = uc_editor_get_dungeon (self->editor),
    .replay = uc_player_get_replay (self->player),
    .palette = uc_theme_get_palette (),
    .pixel_scale = gtk_widget_get_scale_factor (widget),
  };

  if (scene.replay != NULL) {
    scene.moment = uc_replay_get_moment (scene.replay, uc_player_get_step (self->player));
    scene.route = scene.moment.phase == UC_PHASE_ROUTED ? uc_replay_get_route (scene.replay) : NULL;
    scene.route_is_stale = uc_player_is_recording (self->player);
    return scene;
  }

  if (uc_stage_shows_route (self)) {
    scene.route = uc_router_get_route (router);
    scene.route_is_stale = solution == NULL;
    /* The facts lag behind the solver, which has the last word. */
    if (facts != NULL && uc_facts_is_trapped (facts) &&
        (solution == NULL || uc_solution_get_minutes (solution) == UC_TRAPPED))
      scene.trap = facts;
  }
  if (facts != NULL && self->show_unreachable)
    scene.unreachable = facts->unreachable;
  return scene;
}

void
uc_stage_open_cell (UcStage *self, UcCell cell)
{
  g_object_set (self, "view", UC_VIEW_LEVEL, NULL);
  uc_editor_move_cursor (self->editor, cell, FALSE);
}

static void
uc_stage_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  UcStage *self = UC_STAGE (object);

  if (id == PROP_VIEW)
    self->view = g_value_get_enum (value);
  else if (id == PROP_SHOW_ROUTE)
    self->show_route = g_value_get_boolean (value);
  else
    self->show_unreachable = g_value_get_boolean (value);
  emit_changed (self);
}

static void
uc_stage_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  const UcStage *self = UC_STAGE (object);

  if (id == PROP_VIEW)
    g_value_set_enum (value, (int) self->view);
  else
    g_value_set_boolean (value, id == PROP_SHOW_ROUTE ? self->show_route : self->show_unreachable);
}

static void
uc_stage_finalize (GObject *object)
{
  UcStage *self = UC_STAGE (object);

  g_clear_object (&self->player);
  g_clear_object (&self->analyst);
  g_clear_object (&self->editor);

  G_OBJECT_CLASS (uc_stage_parent_class)->finalize (object);
}

static void
uc_stage_class_init (UcStageClass *klass)
{
  static const GEnumValue views[] = {
    { UC_VIEW_LEVEL, "UC_VIEW_LEVEL", "level" },
    { UC_VIEW_ALL, "UC_VIEW_ALL", "all" },
    { UC_VIEW_3D, "UC_VIEW_3D", "3d" },
    { 0 },
  };
  const GParamFlags flags = G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS;
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = uc_stage_get_property;
  object_class->set_property = uc_stage_set_property;
  object_class->finalize = uc_stage_finalize;

  g_object_class_install_property (object_class, PROP_VIEW,
                                   g_param_spec_enum ("view", NULL, NULL,
                                                      g_enum_register_static ("UcView", views),
                                                      UC_VIEW_LEVEL, flags));
  g_object_class_install_property (object_class, PROP_SHOW_ROUTE,
                                   g_param_spec_boolean ("show-route", NULL, NULL, TRUE, flags));
  g_object_class_install_property (
    object_class, PROP_SHOW_UNREACHABLE,
    g_param_spec_boolean ("show-unreachable", NULL, NULL, FALSE, flags));
  changed_signal =
    g_signal_new ("changed", UC_TYPE_STAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
uc_stage_init (UcStage *self)
{
  self->show_route = TRUE;
  self->editor = uc_editor_new ();
  self->analyst = uc_analyst_new (self->editor);
  self->player = uc_player_new (self->editor);
  g_signal_connect_object (self->editor, "changed", G_CALLBACK (emit_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->analyst, "changed", G_CALLBACK (emit_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->player, "changed", G_CALLBACK (emit_changed), self,
                           G_CONNECT_SWAPPED);
}

UcStage *
uc_stage_new (void)
{
  return g_object_new (UC_TYPE_STAGE, NULL);
}
