#include "uc-replay-actions.h"

#include "uc-action-table.h"

typedef enum {
  NEEDS_OPEN,
  NEEDS_RECORDING,
  NEEDS_LAYERS,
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
next_method (UcReplayController *controller)
{
  UcMethod methods[2];

  uc_replay_controller_list_methods (controller, methods);
  g_object_set (controller, "method", (methods[0] + 1) % UC_N_METHODS, NULL);
}

/* After the other methods comes none. */
static void
next_comparison (UcReplayController *controller)
{
  UcMethod methods[2];
  const GEnumValue *next;

  uc_replay_controller_list_methods (controller, methods);
  next =
    g_enum_get_value (g_type_class_peek (UC_TYPE_METHOD), (int) (methods[1] + 1) % UC_N_METHODS);
  g_object_set (controller, "comparison",
                (UcMethod) next->value != methods[0] ? next->value_nick : "", NULL);
}

static void
toggle_pace (UcReplayController *controller)
{
  g_object_set (controller, "by-cell", uc_replay_controller_get_pace (controller) == UC_BY_LAYER,
                NULL);
}

/* Only steps by cell have a listing. */
static void
toggle_notation (UcReplayController *controller)
{
  const gboolean is_cpp = uc_replay_controller_get_notation (controller) == UC_CPP;

  if (!is_cpp)
    g_object_set (controller, "by-cell", TRUE, NULL);
  g_object_set (controller, "cpp", !is_cpp, NULL);
}

static void
close_replay (UcReplayController *controller)
{
  g_object_set (controller, "open", FALSE, NULL);
}

static const UcAction actions[] = {
  { "play", G_CALLBACK (play), NEEDS_RECORDING, .choices = uc_motion_get_type },
  { "step", G_CALLBACK (step), NEEDS_RECORDING, .choices = uc_motion_get_type },
  { "next-method", G_CALLBACK (next_method), NEEDS_OPEN },
  { "next-comparison", G_CALLBACK (next_comparison), NEEDS_OPEN },
  { "by-cell", G_CALLBACK (toggle_pace), NEEDS_LAYERS },
  { "cpp", G_CALLBACK (toggle_notation), NEEDS_OPEN },
  { "close", G_CALLBACK (close_replay), NEEDS_OPEN },
  { NULL },
};

static void
update_enabled (GActionMap *map, UcReplayController *controller)
{
  UcMethod methods[2];
  const int n_methods = uc_replay_controller_list_methods (controller, methods);
  const gboolean met[N_NEEDS] = {
    [NEEDS_OPEN] = uc_replay_controller_is_open (controller),
    [NEEDS_RECORDING] = uc_replay_controller_get_replay (controller) != NULL,
    [NEEDS_LAYERS] = uc_replay_controller_is_open (controller) &&
                     uc_method_has_layers (methods[0]) &&
                     uc_method_has_layers (methods[n_methods - 1]),
  };

  uc_actions_update (actions, map, met);
}

void
uc_replay_actions_add (GActionMap *map, UcReplayController *controller, UcReplayBar *bar)
{
  static const UcAction of_the_bar[] = {
    { "choose-order", G_CALLBACK (uc_replay_bar_choose_order) }, { NULL }
  };
  static const char *const properties[] = { "open", "method", "comparison" };

  uc_actions_add (actions, map, controller);
  uc_actions_add (of_the_bar, map, bar);
  for (gsize i = 0; i < G_N_ELEMENTS (properties); i++)
    uc_actions_add_property (map, properties[i], controller, properties[i]);
  g_signal_connect_object (controller, "changed", G_CALLBACK (update_enabled), map,
                           G_CONNECT_SWAPPED);
  update_enabled (map, controller);
}
