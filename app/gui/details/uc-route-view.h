/* The route as a list of runs, such as "East 4". Choosing one moves the cursor to its end. If there
 * is no route, the view says why. */

#pragma once

#include "uc-view-state.h"

#include <adwaita.h>

#define UC_TYPE_ROUTE_VIEW (uc_route_view_get_type ())
G_DECLARE_FINAL_TYPE (UcRouteView, uc_route_view, UC, ROUTE_VIEW, AdwBin)

void uc_route_view_set_view_state (UcRouteView *self, UcViewState *view_state);
