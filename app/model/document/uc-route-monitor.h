/* Keeps a route for the latest dungeon that it was given.
 *
 * A small dungeon is solved within the call, so that a stroke and its route appear in the same
 * frame. A large one is solved on a thread, and the monitor emits "routed" when that has ended. */

#pragma once

#include "uc-route.h"

#include <gio/gio.h>

#define UC_TYPE_ROUTE_MONITOR (uc_route_monitor_get_type ())
G_DECLARE_FINAL_TYPE (UcRouteMonitor, uc_route_monitor, UC, ROUTE_MONITOR, GObject)

UcRouteMonitor *uc_route_monitor_new (void);

/* @known, if not NULL, is the dungeon's solution and saves the search. A NULL @dungeon stops any
 * search and drops the route. */
void uc_route_monitor_set_dungeon (UcRouteMonitor *self, const UcDungeon *dungeon,
                                   const UcSolution *known);

/* The latest route, or NULL. Unless the monitor is current, the route belongs to an earlier
 * dungeon. */
const UcRoute *uc_route_monitor_get_route (UcRouteMonitor *self);
gboolean uc_route_monitor_is_current (UcRouteMonitor *self);

/* Why the latest dungeon has no route, or NULL. */
const GError *uc_route_monitor_get_error (UcRouteMonitor *self);

/* The solution of @dungeon if the current route belongs to that dungeon, or else NULL. */
const UcSolution *uc_route_monitor_find_solution (UcRouteMonitor *self, const UcDungeon *dungeon);
