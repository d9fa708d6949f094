/* The "editor" actions. They are a group, not class actions, because the header bar and the
 * window's shortcuts reach them from outside the pane. */

#pragma once

#include "uc-canvas-input.h"

/* Actions on @canvas and its editor, which keep themselves enabled as they apply. */
GSimpleActionGroup *uc_editor_actions_new (UcCanvas *canvas, UcCanvasInput *input);
