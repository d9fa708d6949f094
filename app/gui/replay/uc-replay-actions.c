#include "uc-replay-actions.h"

#include "uc-action-table.h"

typedef enum {
  NEEDS_OPEN,
  NEEDS_RECORDING,
  N_NEEDS,
} Need;

static void
play (UcReplayController *controller, UcMotion motion)
{
  uc_replay_controller_set_motion (
    controller, uc_replay_controller_get_motion (controller) == motion ? UC_MOTION_PAUSED : motion);
}

static void
step (UcReplayController *controller, UcMotion motion)
{
  uc_replay_controller_seek (controller, uc_replay_controller_get_step (controller) + motion);
}

static void
close_replay (UcReplayController *controller)
{
  g_object_set (controller, "open", FALSE, NULL);
}

static const UcAction actions[] = {
  { "play", G_CALLBACK (play), NEEDS_RECORDING, uc_motion_get_type },
  { "step", G_CALLBACK (step), NEEDS_RECORDING, uc_motion_get_type },
  { "close", G_CALLBACK (close_replay), NEEDS_OPEN },
  { NULL },
};

static void
update_enabled (GActionMap *map, UcReplayController *controller)
{
  const gboolean met[N_NEEDS] = {
    [NEEDS_OPEN] = uc_replay_controller_is_open (controller),
    [NEEDS_RECORDING] = uc_replay_controller_get_replay (controller) != NULL,
  };

  uc_actions_update (actions, map, met);
}

void
uc_replay_actions_add (GActionMap *map, UcReplayController *controller)
{
  uc_actions_add (actions, map, controller);
  uc_actions_add_property (map, "open", controller, "open");
  g_signal_connect_object (controller, "changed", G_CALLBACK (update_enabled), map,
                           G_CONNECT_SWAPPED);
  update_enabled (map, controller);
}
