/* The search, scope, filter and sort controls above the archive list. They set a list's query.
 *
 * Signals: "finished", when Enter is pressed in the search. */

#pragma once

#include "uc-dungeon-list.h"

#include <gtk/gtk.h>

#define UC_TYPE_QUERY_BAR (uc_query_bar_get_type ())
G_DECLARE_FINAL_TYPE (UcQueryBar, uc_query_bar, UC, QUERY_BAR, GtkBox)

/* Gives @dungeon_list the query that was last used on the archive of @queue. */
void uc_query_bar_set_dungeon_list (UcQueryBar *self, UcDungeonList *dungeon_list,
                                    UcArchiveQueue *queue);

/* Drops the search and the filters. */
void uc_query_bar_clear (UcQueryBar *self);

/* Shows every dungeon outside the trash, in place of a collection or the trash. */
void uc_query_bar_show_all (UcQueryBar *self);
void uc_query_bar_focus_search (UcQueryBar *self);
