#include "uc-editor-actions.h"

#include "uc-action-table.h"

#define ZOOM_STEP 1.4

typedef enum {
  NEEDS_DOCUMENT,
  NEEDS_TRAP,
  NEEDS_UNREACHABLE,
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
analyze (const UcEditorContext *context)
{
  uc_facts_monitor_request (uc_view_state_get_facts_monitor (context->view_state));
}

static void
stop_analyzing (const UcEditorContext *context)
{
  uc_facts_monitor_cancel (uc_view_state_get_facts_monitor (context->view_state));
}

static void
show_next_rock (const UcEditorContext *context)
{
  uc_facts_monitor_show_next_rock (uc_view_state_get_facts_monitor (context->view_state));
}

static void
dig_out (const UcEditorContext *context)
{
  uc_facts_monitor_dig (uc_view_state_get_facts_monitor (context->view_state));
}

static void
fill_unreachable (const UcEditorContext *context)
{
  uc_facts_monitor_fill_unreachable (uc_view_state_get_facts_monitor (context->view_state));
}

static const UcAction actions[] = {
  { "zoom", G_CALLBACK (zoom), NEEDS_DOCUMENT, uc_zoom_get_type },
  { "zoom-to-fit", G_CALLBACK (zoom_to_fit), NEEDS_DOCUMENT },
  { "analyze", G_CALLBACK (analyze), NEEDS_DOCUMENT },
  { "stop-analyzing", G_CALLBACK (stop_analyzing), NEEDS_DOCUMENT },
  { "show-next-rock", G_CALLBACK (show_next_rock), NEEDS_TRAP },
  { "dig-out", G_CALLBACK (dig_out), NEEDS_TRAP },
  { "fill-unreachable", G_CALLBACK (fill_unreachable), NEEDS_UNREACHABLE },
  { NULL },
};

/* By the latest facts, current or not, so that the buttons do not flicker during a stroke. */
static void
update_enabled (GActionMap *map, UcViewState *view_state)
{
  const UcFacts *facts = uc_facts_monitor_get_facts (uc_view_state_get_facts_monitor (view_state));
  const gboolean met[N_NEEDS] = {
    [NEEDS_DOCUMENT] = uc_editor_get_document (uc_view_state_get_editor (view_state)) != NULL,
    [NEEDS_TRAP] = facts != NULL && uc_facts_is_trapped (facts),
    [NEEDS_UNREACHABLE] = facts != NULL && facts->n_floor - facts->n_reachable > facts->n_exit_side,
  };

  uc_actions_update (actions, map, met);
}

void
uc_view_actions_add (GActionMap *map, UcEditorContext *context)
{
  uc_actions_add (actions, map, context);
  uc_actions_add_property (map, "view", context->view_state, "view");
  uc_actions_add_property (map, "show-route", context->view_state, "show-route");
  uc_actions_add_property (map, "show-unreachable", context->view_state, "show-unreachable");
  g_signal_connect_object (context->view_state, "scene-changed", G_CALLBACK (update_enabled), map,
                           G_CONNECT_SWAPPED);
  update_enabled (map, context->view_state);
}
