/* The search, scope, filter and sort controls above the archive list. They show and set a list's
 * query, so several bars can share one list.
 *
 * Properties: "shows-scope", which is TRUE at first.
 * Signals: "finished", when Enter is pressed in the search. */

#pragma once

#include "uc-dungeon-list.h"

#include <gtk/gtk.h>

#define UC_TYPE_QUERY_BAR (uc_query_bar_get_type ())
G_DECLARE_FINAL_TYPE (UcQueryBar, uc_query_bar, UC, QUERY_BAR, GtkBox)

/* @dungeon_list must have a query. */
void uc_query_bar_set_dungeon_list (UcQueryBar *self, UcDungeonList *dungeon_list);
void uc_query_bar_focus_search (UcQueryBar *self);
