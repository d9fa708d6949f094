#include "uc-command-table.h"

#define ZOOM_STEP 1.4

typedef enum {
  NEEDS_DOCUMENT,
  NEEDS_TRAP,
  NEEDS_UNREACHABLE,
  NEEDS_PLAYER,
  NEEDS_REPLAY,
  N_NEEDS,
} Need;

static const char *const motions[] = { "backwards", "forwards", NULL };
static const char *const zooms[] = { "in", "out", NULL };

static void
zoom (const UcEditorContext *context, int choice)
{
  const double factor = choice == 0 ? ZOOM_STEP : 1 / ZOOM_STEP;

  if (uc_view_state_get_view (context->view_state) == UC_VIEW_3D)
    uc_stack_view_zoom (context->stack_view, factor, NULL);
  else
    uc_canvas_zoom (context->canvas, factor, uc_canvas_input_get_pointer (context->input));
}

static void
zoom_to_fit (const UcEditorContext *context, int choice)
{
  const UcCamera camera = uc_stack_view_get_camera (context->stack_view);

  if (uc_view_state_get_view (context->view_state) == UC_VIEW_3D)
    uc_stack_view_set_camera (context->stack_view, uc_camera_unzoom (camera));
  else
    uc_canvas_zoom_to_fit (context->canvas);
}

static void
analyze (const UcEditorContext *context, int choice)
{
  uc_facts_monitor_request (uc_view_state_get_facts_monitor (context->view_state));
}

static void
stop_analyzing (const UcEditorContext *context, int choice)
{
  uc_facts_monitor_cancel (uc_view_state_get_facts_monitor (context->view_state));
}

static void
show_next_rock (const UcEditorContext *context, int choice)
{
  uc_facts_monitor_show_next_rock (uc_view_state_get_facts_monitor (context->view_state));
}

static void
dig_out (const UcEditorContext *context, int choice)
{
  uc_facts_monitor_dig (uc_view_state_get_facts_monitor (context->view_state));
}

static void
fill_unreachable (const UcEditorContext *context, int choice)
{
  uc_facts_monitor_fill_unreachable (uc_view_state_get_facts_monitor (context->view_state));
}

static UcMotion
choose_motion (int choice)
{
  return choice == 0 ? UC_MOTION_BACKWARDS : UC_MOTION_FORWARDS;
}

static void
play (const UcEditorContext *context, int choice)
{
  UcReplayController *replay_controller = uc_view_state_get_replay_controller (context->view_state);
  const UcMotion motion = choose_motion (choice);

  uc_replay_controller_set_motion (
    replay_controller,
    uc_replay_controller_get_motion (replay_controller) == motion ? UC_MOTION_PAUSED : motion);
}

static void
step (const UcEditorContext *context, int choice)
{
  UcReplayController *replay_controller = uc_view_state_get_replay_controller (context->view_state);

  uc_replay_controller_seek (replay_controller, uc_replay_controller_get_step (replay_controller) +
                                                  choose_motion (choice));
}

static void
close_replay (const UcEditorContext *context, int choice)
{
  g_object_set (uc_view_state_get_replay_controller (context->view_state), "open", FALSE, NULL);
}

static const UcEditorCommand commands[] = {
  { "zoom", zoom, zooms },
  { "zoom-to-fit", zoom_to_fit },
  { "analyze", analyze },
  { "stop-analyzing", stop_analyzing },
  { "show-next-rock", show_next_rock, NULL, NEEDS_TRAP },
  { "dig-out", dig_out, NULL, NEEDS_TRAP },
  { "fill-unreachable", fill_unreachable, NULL, NEEDS_UNREACHABLE },
  { "play", play, motions, NEEDS_REPLAY },
  { "step", step, motions, NEEDS_REPLAY },
  { "close-replay", close_replay, NULL, NEEDS_PLAYER },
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
    [NEEDS_PLAYER] =
      uc_replay_controller_is_open (uc_view_state_get_replay_controller (view_state)),
    [NEEDS_REPLAY] =
      uc_replay_controller_get_replay (uc_view_state_get_replay_controller (view_state)) != NULL,
  };

  uc_commands_update (commands, map, met);
}

void
uc_view_actions_add (GActionMap *map, const UcEditorContext *context)
{
  uc_commands_add (commands, map, context);
  uc_commands_add_property (map, "view", context->view_state, "view");
  uc_commands_add_property (map, "show-route", context->view_state, "show-route");
  uc_commands_add_property (map, "show-unreachable", context->view_state, "show-unreachable");
  uc_commands_add_property (map, "replay",
                            uc_view_state_get_replay_controller (context->view_state), "open");
  g_signal_connect_object (context->view_state, "changed", G_CALLBACK (update_enabled), map,
                           G_CONNECT_SWAPPED);
  update_enabled (map, context->view_state);
}
