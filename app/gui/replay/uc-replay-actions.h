/* The "replay" actions. */

#pragma once

#include "uc-replay-controller.h"

/* @controller must outlive the actions. */
void uc_replay_actions_add (GActionMap *map, UcReplayController *controller);
