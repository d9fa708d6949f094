/* The filters of the archive list.
 *
 * Signals: "changed", when the user changes one. */

#pragma once

#include "uc-catalog.h"
#include "uc-query.h"

#include <gtk/gtk.h>

#define UC_TYPE_FILTER_POPOVER (uc_filter_popover_get_type ())
G_DECLARE_FINAL_TYPE (UcFilterPopover, uc_filter_popover, UC, FILTER_POPOVER, GtkPopover)

/* Sets the widgets from @query, and offers the tags of @catalog, which may be NULL. */
void uc_filter_popover_show_query (UcFilterPopover *self, const UcQuery *query,
                                   const UcCatalog *catalog);

/* Sets the filters of @query from the widgets. */
void uc_filter_popover_apply (UcFilterPopover *self, UcQuery *query);
