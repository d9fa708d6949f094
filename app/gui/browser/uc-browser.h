/* The archive pane: the list of dungeons, which opens the one that is picked. */

#pragma once

#include "uc-dungeon-list.h"
#include "uc-session.h"

#include <gtk/gtk.h>

#define UC_TYPE_BROWSER (uc_browser_get_type ())
G_DECLARE_FINAL_TYPE (UcBrowser, uc_browser, UC, BROWSER, GtkBox)

/* Starts it, once the archive is open. The other functions need this first. */
void uc_browser_set_session (UcBrowser *self, UcSession *session);

UcDungeonList *uc_browser_get_dungeon_list (UcBrowser *self);

/* The selected ids, in the list's order. Unref it. */
GArray *uc_browser_list_selected (UcBrowser *self);

void uc_browser_focus_search (UcBrowser *self);
void uc_browser_focus_list (UcBrowser *self);
