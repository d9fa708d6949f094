/* The method, pace, notation and order of replays, from one run to the next. */

#pragma once

#include "uc-replay-controller.h"

/* Gives @controller those that were used last, and remembers each change. */
void uc_replay_choices_keep (UcReplayController *controller);
