/* The archive pane: the list of dungeons, which opens the one that is picked. */

#pragma once

#include "uc-dungeon-list.h"
#include "uc-format.h"
#include "uc-job-overlay.h"

#include <gtk/gtk.h>

#define UC_TYPE_BROWSER (uc_browser_get_type ())
G_DECLARE_FINAL_TYPE (UcBrowser, uc_browser, UC, BROWSER, GtkBox)

/* Lists the archive of @job_overlay, which must be open by now. Call this before the others. */
void uc_browser_start (UcBrowser *self, UcJobOverlay *job_overlay);

UcDungeonList *uc_browser_get_dungeon_list (UcBrowser *self);

/* The selected ids, in the list's order. Unref it. */
GArray *uc_browser_list_selected (UcBrowser *self);

/* Asks where to, and exports the selected dungeons as they were saved. */
void uc_browser_export_selected (UcBrowser *self, UcFormat format);

void uc_browser_focus_search (UcBrowser *self);
void uc_browser_focus_list (UcBrowser *self);
