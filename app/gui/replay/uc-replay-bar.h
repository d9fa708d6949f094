/* The controls of the replay, and a line that says what the search is doing. The bar is visible
 * while the replay is open. */

#pragma once

#include "uc-replay-controller.h"

#include <adwaita.h>

#define UC_TYPE_REPLAY_BAR (uc_replay_bar_get_type ())
G_DECLARE_FINAL_TYPE (UcReplayBar, uc_replay_bar, UC, REPLAY_BAR, AdwBin)

void uc_replay_bar_set_replay_controller (UcReplayBar *self, UcReplayController *replay_controller);

/* Opens the list of directions, if the bar is on show. */
void uc_replay_bar_choose_order (UcReplayBar *self);
