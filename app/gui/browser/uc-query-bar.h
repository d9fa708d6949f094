/* The search, scope, filter and sort controls above the archive list. They set a listing's query.
 *
 * Signals: "finished", when Enter is pressed in the search. */

#pragma once

#include "uc-listing.h"

#include <gtk/gtk.h>

#define UC_TYPE_QUERY_BAR (uc_query_bar_get_type ())
G_DECLARE_FINAL_TYPE (UcQueryBar, uc_query_bar, UC, QUERY_BAR, GtkBox)

/* Gives @listing the query that was last used on the archive of @store. */
void uc_query_bar_set_listing (UcQueryBar *self, UcListing *listing, UcStore *store);

/* Drops the search and the filters. */
void uc_query_bar_clear (UcQueryBar *self);

/* Shows every dungeon outside the trash, in place of a collection or the trash. */
void uc_query_bar_show_all (UcQueryBar *self);
void uc_query_bar_focus_search (UcQueryBar *self);
