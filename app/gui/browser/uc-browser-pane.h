/* The archive pane: a narrow list of dungeons beside the editor. */

#pragma once

#include "uc-browser.h"

#define UC_TYPE_BROWSER_PANE (uc_browser_pane_get_type ())
G_DECLARE_FINAL_TYPE (UcBrowserPane, uc_browser_pane, UC, BROWSER_PANE, GtkBox)

/* Call this before the others. */
void uc_browser_pane_start (UcBrowserPane *self, UcBrowser *browser);

void uc_browser_pane_focus_search (UcBrowserPane *self);
void uc_browser_pane_focus_list (UcBrowserPane *self);

/* Scrolls to the open dungeon. */
void uc_browser_pane_reveal_open (UcBrowserPane *self);
