/* What the archive pane and the gallery share: the list of dungeons, its selection, and the
 * "browser" actions on them. Picking one dungeon opens it, and the open one is selected.
 *
 * Signals:
 *   "changed": the list or the selection has changed.
 *   "reveal" (UcId): a view should scroll to this dungeon once it is listed. 0 takes that back. */

#pragma once

#include "uc-export-jobs.h"
#include "uc-organize.h"
#include "uc-selection.h"
#include "uc-workspace-window.h"

#define UC_TYPE_BROWSER (uc_browser_get_type ())
G_DECLARE_FINAL_TYPE (UcBrowser, uc_browser, UC, BROWSER, GObject)

/* Lists the archive of @workspace with the query that was last used on it. The archive must be
 * open by now. */
UcBrowser *uc_browser_new (UcWorkspace *workspace);

GActionGroup *uc_browser_get_actions (UcBrowser *self);
UcWorkspace *uc_browser_get_workspace (UcBrowser *self);
UcDungeonList *uc_browser_get_dungeon_list (UcBrowser *self);
UcSelection *uc_browser_get_selection (UcBrowser *self);

/* The selected dungeons. Clear it. */
UcExportSource uc_browser_get_selected (UcBrowser *self);

/* The collection that is listed, or else that of the first selected dungeon, or else NULL. It
 * lasts until the list is refreshed. */
const UcCollection *uc_browser_find_collection (UcBrowser *self);

/* A query by difficulty rates the grids that it needs. This ends that until the query changes. */
void uc_browser_stop_rating (UcBrowser *self);

/* "12 dungeons", or "3 of 12 selected". Free it. */
char *uc_browser_describe_count (UcBrowser *self);

/* Applies @change to the selected dungeons and the shown collection. */
void uc_browser_apply (UcBrowser *self, UcChange change);

/* Moves the selected dungeons to just before the one at @position, or to the end. They join the
 * test of the one at @neighbor. */
void uc_browser_reorder (UcBrowser *self, guint position, guint neighbor);

/* Moves the selected dungeons to the trash. If the open one is among them, a neighbour opens. */
void uc_browser_trash (UcBrowser *self);
