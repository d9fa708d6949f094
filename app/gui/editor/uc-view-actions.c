#include "uc-editor-actions.h"

#include "uc-action-table.h"
#include <glib/gi18n.h>

#define ZOOM_STEP 1.4

typedef enum {
  NEEDS_DOCUMENT,
  NEEDS_TRAP,
  NEEDS_UNREACHABLE,
  NEEDS_SEVERAL_ROUTES,
  NEEDS_LOOPS,
  N_NEEDS,
} Need;

typedef enum {
  ZOOM_IN,
  ZOOM_OUT,
} UcZoom;

GType uc_zoom_get_type (void);

G_DEFINE_ENUM_TYPE (UcZoom, uc_zoom, G_DEFINE_ENUM_VALUE (ZOOM_IN, "in"),
                    G_DEFINE_ENUM_VALUE (ZOOM_OUT, "out"))

static void
zoom (const UcEditorContext *context, UcZoom way)
{
  const double factor = way == ZOOM_IN ? ZOOM_STEP : 1 / ZOOM_STEP;

  if (uc_view_state_get_view (context->view_state) == UC_VIEW_3D)
    uc_stack_view_zoom (context->stack_view, factor, NULL);
  else
    uc_canvas_zoom (context->canvas, factor, uc_canvas_input_get_pointer (context->input));
}

static void
zoom_to_fit (const UcEditorContext *context)
{
  const UcCamera camera = uc_stack_view_get_camera (context->stack_view);

  if (uc_view_state_get_view (context->view_state) == UC_VIEW_3D)
    uc_stack_view_set_camera (context->stack_view, uc_camera_unzoom (camera));
  else
    uc_canvas_zoom_to_fit (context->canvas);
}

static void
turn_level (const UcEditorContext *context, UcDirection direction)
{
  uc_editor_turn_level (context->editor, direction);
}

static const UcAction view_actions[] = {
  { "zoom", G_CALLBACK (zoom), NEEDS_DOCUMENT, .choices = uc_zoom_get_type },
  { "zoom-to-fit", G_CALLBACK (zoom_to_fit), NEEDS_DOCUMENT },
  { "turn-level", G_CALLBACK (turn_level), NEEDS_DOCUMENT, .choices = uc_direction_get_type },
  { NULL },
};

static const UcAction facts_actions[] = {
  { "make-unique", G_CALLBACK (uc_facts_monitor_make_unique), NEEDS_SEVERAL_ROUTES },
  { "remove-loops", G_CALLBACK (uc_facts_monitor_remove_loops), NEEDS_LOOPS },
  { "finish-maze", G_CALLBACK (uc_facts_monitor_finish_maze), NEEDS_DOCUMENT },
  { "analyze", G_CALLBACK (uc_facts_monitor_request), NEEDS_DOCUMENT },
  { "stop-analyzing", G_CALLBACK (uc_facts_monitor_cancel), NEEDS_DOCUMENT },
  { "show-next-rock", G_CALLBACK (uc_facts_monitor_show_next_rock), NEEDS_TRAP },
  { "dig-out", G_CALLBACK (uc_facts_monitor_dig), NEEDS_TRAP },
  { "fill-unreachable", G_CALLBACK (uc_facts_monitor_fill_unreachable), NEEDS_UNREACHABLE },
  { NULL },
};

/* By the latest facts, current or not, so that the buttons do not flicker during a stroke. */
static void
update_enabled (GActionMap *map, UcViewState *view_state)
{
  const UcFacts *facts = uc_facts_monitor_get_facts (uc_view_state_get_facts_monitor (view_state));
  const gboolean met[N_NEEDS] = {
    [NEEDS_DOCUMENT] = uc_editor_get_document (uc_view_state_get_editor (view_state)) != NULL,
    [NEEDS_TRAP] =
      uc_view_state_shows_answers (view_state) && facts != NULL && uc_facts_is_trapped (facts),
    [NEEDS_UNREACHABLE] = facts != NULL && facts->n_floor - facts->n_reachable > facts->n_exit_side,
    [NEEDS_SEVERAL_ROUTES] = facts != NULL && facts->routes != NULL && facts->routes->n_rocks > 0,
    [NEEDS_LOOPS] = facts != NULL && facts->loops != NULL,
  };

  uc_actions_update (facts_actions, map, met);
}

static void
explain_neighbors (UcViewState *view_state)
{
  gboolean shows;

  g_object_get (view_state, "show-neighbors", &shows, NULL);
  if (shows)
    uc_editor_notify (uc_view_state_get_editor (view_state),
                      _ ("Solid lines are the level above, and dashes the one below"));
}

static void
explain_hidden_routes (UcViewState *view_state)
{
  gboolean shows;

  g_object_get (view_state, "show-all-routes", &shows, NULL);
  if (shows && !uc_view_state_shows_answers (view_state))
    uc_editor_notify (uc_view_state_get_editor (view_state),
                      _ ("The routes show once Answers is on"));
}

void
uc_facts_actions_add (GActionMap *map, UcEditorContext *context)
{
  static const char *const toggles[] = { "show-unreachable", "show-dead-ends", "show-loops",
                                         "show-all-routes",  "show-neighbors", "hide-above" };

  uc_actions_add (facts_actions, map, uc_view_state_get_facts_monitor (context->view_state));
  uc_actions_add_property (map, "show-route", uc_view_state_get_workspace (context->view_state),
                           "show-route");
  for (gsize i = 0; i < G_N_ELEMENTS (toggles); i++)
    uc_actions_add_property (map, toggles[i], context->view_state, toggles[i]);
  g_signal_connect (context->view_state, "notify::show-all-routes",
                    G_CALLBACK (explain_hidden_routes), NULL);
  g_signal_connect (context->view_state, "notify::show-neighbors", G_CALLBACK (explain_neighbors),
                    NULL);
  g_signal_connect_object (context->view_state, "scene-changed", G_CALLBACK (update_enabled), map,
                           G_CONNECT_SWAPPED);
  update_enabled (map, context->view_state);
}

static void
update_view_enabled (GActionMap *map, GParamSpec *spec, UcEditor *editor)
{
  uc_actions_update (
    view_actions, map,
    (const gboolean[N_NEEDS]){ [NEEDS_DOCUMENT] = uc_editor_get_document (editor) != NULL });
}

void
uc_view_actions_add (GActionMap *map, UcEditorContext *context)
{
  uc_actions_add (view_actions, map, context);
  uc_actions_add_property (map, "view", context->view_state, "view");
  g_signal_connect_object (context->editor, "notify::document", G_CALLBACK (update_view_enabled),
                           map, G_CONNECT_SWAPPED);
  update_view_enabled (map, NULL, context->editor);
}
