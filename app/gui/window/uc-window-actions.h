/* The "win" actions, but for those that arrange the window's panes. */

#pragma once

#include "uc-browser.h"
#include "uc-editor-pane.h"

/* What the actions work on. It must outlive them. */
typedef struct {
  UcWorkspace *workspace;
  UcEditorPane *editor_pane;
  UcBrowser *browser; /* NULL until the archive is open. */
} UcWindowContext;

void uc_window_actions_add (GActionMap *map, UcWindowContext *context);
void uc_window_actions_update (GActionMap *map, const UcWindowContext *context,
                               gboolean in_gallery);
