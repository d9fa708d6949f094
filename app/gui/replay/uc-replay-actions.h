/* The "replay" actions. */

#pragma once

#include "uc-replay-bar.h"

/* @controller and @bar must outlive the actions. */
void uc_replay_actions_add (GActionMap *map, UcReplayController *controller, UcReplayBar *bar);
