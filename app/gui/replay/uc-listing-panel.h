/* Its child, a grid, with the listing of a search beside or below it. The listing shrinks to fit,
 * since a class has to see all its lines at once. */

#pragma once

#include "uc-listing.h"

#include <adwaita.h>

#define UC_TYPE_LISTING_PANEL (uc_listing_panel_get_type ())
G_DECLARE_FINAL_TYPE (UcListingPanel, uc_listing_panel, UC, LISTING_PANEL, AdwBin)

/* There is no listing unless @replay, which may be NULL, goes by cell. One that @may_yield also
 * hides where it or the grid would be too small to read. */
void uc_listing_panel_show (UcListingPanel *self, const UcReplay *replay, int step,
                            UcNotation notation, gboolean may_yield);

/* Makes two panels of one size divide it alike. */
void uc_listing_panels_match (UcListingPanel *first, UcListingPanel *second);
