/* The "play" actions. */

#pragma once

#include "uc-editor-actions.h"

void uc_play_actions_add (GActionMap *map, UcEditorContext *context);
