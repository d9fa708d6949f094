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
zoom (const UcParts *parts, int choice)
{
  const double factor = choice == 0 ? ZOOM_STEP : 1 / ZOOM_STEP;

  if (uc_stage_get_view (parts->stage) == UC_VIEW_3D)
    uc_stack_view_zoom (parts->stack_view, factor, NULL);
  else
    uc_canvas_zoom (parts->canvas, factor, uc_canvas_input_get_pointer (parts->input));
}

static void
zoom_to_fit (const UcParts *parts, int choice)
{
  const UcCamera camera = uc_stack_view_get_camera (parts->stack_view);

  if (uc_stage_get_view (parts->stage) == UC_VIEW_3D)
    uc_stack_view_set_camera (parts->stack_view, uc_camera_unzoom (camera));
  else
    uc_canvas_zoom_to_fit (parts->canvas);
}

static void
analyze (const UcParts *parts, int choice)
{
  uc_analyst_request (uc_stage_get_analyst (parts->stage));
}

static void
stop_analyzing (const UcParts *parts, int choice)
{
  uc_analyst_cancel (uc_stage_get_analyst (parts->stage));
}

static void
show_next_rock (const UcParts *parts, int choice)
{
  uc_analyst_show_next_rock (uc_stage_get_analyst (parts->stage));
}

static void
dig_out (const UcParts *parts, int choice)
{
  uc_analyst_dig (uc_stage_get_analyst (parts->stage));
}

static void
fill_unreachable (const UcParts *parts, int choice)
{
  uc_analyst_fill_unreachable (uc_stage_get_analyst (parts->stage));
}

static UcMotion
choose_motion (int choice)
{
  return choice == 0 ? UC_MOTION_BACKWARDS : UC_MOTION_FORWARDS;
}

static void
play (const UcParts *parts, int choice)
{
  UcPlayer *player = uc_stage_get_player (parts->stage);
  const UcMotion motion = choose_motion (choice);

  uc_player_set_motion (player,
                        uc_player_get_motion (player) == motion ? UC_MOTION_PAUSED : motion);
}

static void
step (const UcParts *parts, int choice)
{
  UcPlayer *player = uc_stage_get_player (parts->stage);

  uc_player_seek (player, uc_player_get_step (player) + choose_motion (choice));
}

static void
close_replay (const UcParts *parts, int choice)
{
  g_object_set (uc_stage_get_player (parts->stage), "open", FALSE, NULL);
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
update_enabled (GActionMap *map, UcStage *stage)
{
  const UcFacts *facts = uc_analyst_get_facts (uc_stage_get_analyst (stage));
  const gboolean met[N_NEEDS] = {
    [NEEDS_DOCUMENT] = uc_editor_get_document (uc_stage_get_editor (stage)) != NULL,
    [NEEDS_TRAP] = facts != NULL && uc_facts_is_trapped (facts),
    [NEEDS_UNREACHABLE] = facts != NULL && facts->n_floor - facts->n_reachable > facts->n_exit_side,
    [NEEDS_PLAYER] = uc_player_is_open (uc_stage_get_player (stage)),
    [NEEDS_REPLAY] = uc_player_get_replay (uc_stage_get_player (stage)) != NULL,
  };

  uc_commands_update (commands, map, met);
}

void
uc_view_actions_add (GActionMap *map, const UcParts *parts)
{
  uc_commands_add (commands, map, parts);
  uc_commands_add_property (map, "view", parts->stage, "view");
  uc_commands_add_property (map, "show-route", parts->stage, "show-route");
  uc_commands_add_property (map, "show-unreachable", parts->stage, "show-unreachable");
  uc_commands_add_property (map, "replay", uc_stage_get_player (parts->stage), "open");
  g_signal_connect_object (parts->stage, "changed", G_CALLBACK (update_enabled), map,
                           G_CONNECT_SWAPPED);
  update_enabled (map, parts->stage);
}
