/* Keeps a route for the latest dungeon that it was given.
 *
 * A small dungeon is solved within the call, so that a stroke and its route share a frame. A large
 * one goes to a thread, and its "routed" signal tells when that has ended. */

#pragma once

#include "uc-route.h"

#include <gio/gio.h>

#define UC_TYPE_ROUTER (uc_router_get_type ())
G_DECLARE_FINAL_TYPE (UcRouter, uc_router, UC, ROUTER, GObject)

UcRouter *uc_router_new (void);

/* @known, if not NULL, is the dungeon's solution and saves the search. A NULL @dungeon stops any
 * search and drops the route. */
void uc_router_set_dungeon (UcRouter *self, const UcDungeon *dungeon, const UcSolution *known);

/* The latest route, or NULL. Unless it is current, it is that of an earlier dungeon. */
const UcRoute *uc_router_get_route (UcRouter *self);
gboolean uc_router_is_current (UcRouter *self);

/* Why the latest dungeon has no route, or NULL. */
const GError *uc_router_get_error (UcRouter *self);

/* The solution of @dungeon if that is the current one, or NULL. */
const UcSolution *uc_router_find_solution (UcRouter *self, const UcDungeon *dungeon);
