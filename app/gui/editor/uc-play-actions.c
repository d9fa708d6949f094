#include "uc-editor-actions.h"

#include "uc-action-table.h"

typedef enum {
  NEEDS_GAME,
  NEEDS_WALKING,
  NEEDS_MOVES,
  NEEDS_STAIRS_UP,
  NEEDS_STAIRS_DOWN,
  N_NEEDS,
} Need;

static UcPlayController *
get_controller (const UcEditorContext *context)
{
  return uc_view_state_get_play_controller (context->view_state);
}

static void
move (const UcEditorContext *context, UcDirection direction)
{
  if (uc_view_state_get_view (context->view_state) == UC_VIEW_3D)
    direction =
      uc_camera_find_direction (uc_stack_view_get_camera (context->stack_view), direction);
  uc_play_controller_move (get_controller (context), direction);
}

static void
leave (const UcEditorContext *context)
{
  g_object_set (get_controller (context), "playing", FALSE, NULL);
}

/* The keys use "move" throughout a game, or a disabled one would scroll the grid or turn the level.
 */
static const UcAction controller_actions[] = {
  { "take-back", G_CALLBACK (uc_play_controller_take_back), NEEDS_MOVES },
  { "restart", G_CALLBACK (uc_play_controller_restart), NEEDS_GAME },
  { "hint", G_CALLBACK (uc_play_controller_ask_hint), NEEDS_WALKING },
  { NULL },
};

static const UcAction actions[] = {
  { "move", G_CALLBACK (move), NEEDS_GAME, .choices = uc_direction_get_type },
  { "climb-up", G_CALLBACK (move), NEEDS_STAIRS_UP, UC_UP },
  { "climb-down", G_CALLBACK (move), NEEDS_STAIRS_DOWN, UC_DOWN },
  { "leave", G_CALLBACK (leave), NEEDS_GAME },
  { NULL },
};

static void
update_enabled (GActionMap *map, UcPlayController *controller)
{
  const UcGame *game = uc_play_controller_get_game (controller);
  const gboolean walks = game != NULL && !uc_game_is_out (game);
  const UcStairs stairs = walks ? uc_game_get_stairs (game) : UC_STAIRS_NONE;
  const gboolean met[N_NEEDS] = {
    [NEEDS_GAME] = game != NULL,
    [NEEDS_WALKING] = walks,
    [NEEDS_MOVES] = walks && uc_game_get_minutes (game) > 0,
    [NEEDS_STAIRS_UP] = (stairs & UC_STAIRS_UP) != 0,
    [NEEDS_STAIRS_DOWN] = (stairs & UC_STAIRS_DOWN) != 0,
  };

  uc_actions_update (actions, map, met);
  uc_actions_update (controller_actions, map, met);
}

void
uc_play_actions_add (GActionMap *map, UcEditorContext *context)
{
  uc_actions_add (actions, map, context);
  uc_actions_add (controller_actions, map, get_controller (context));
  uc_actions_add_property (map, "open", get_controller (context), "playing");
  uc_actions_add_property (map, "torch", get_controller (context), "torch");
  g_signal_connect_object (get_controller (context), "changed", G_CALLBACK (update_enabled), map,
                           G_CONNECT_SWAPPED);
  update_enabled (map, get_controller (context));
}
