/* A solution laid out for showing: its straight runs, in order and level by level.
 * Immutable and reference-counted. A large maze has millions of runs, so build it on a worker. */

#pragma once

#include "uc-solution.h"

#include <gio/gio.h>

typedef struct UcRoute UcRoute;

/* A straight stretch of the route, from one turn to the next. */
typedef struct {
  UcCell from;
  UcDirection direction;
  int length;
} UcRun;

UcRoute *uc_route_new (const UcDungeon *dungeon, const UcSolution *solution);

/* Solves @dungeon and lays out its route. Fails as uc_solve() does. */
UcRoute *uc_route_find (const UcDungeon *dungeon, GCancellable *cancellable, GError **error);
UcRoute *uc_route_ref (const UcRoute *self);
void uc_route_unref (UcRoute *self);

/* The route keeps the solution. */
const UcSolution *uc_route_get_solution (const UcRoute *self);

/* A trapped dungeon has no runs. */
guint uc_route_count_runs (const UcRoute *self);
UcRun uc_route_get_run (const UcRoute *self, guint index);

/* The indices, in order, of the runs that touch @level, which may be any number. The route keeps
 * them. */
const guint *uc_route_list_runs_on (const UcRoute *self, int level, guint *n_runs);

gboolean uc_route_visits (const UcRoute *self, UcCell cell);

/* If the route changes level at @cell, sets @destination to the cell where that climb or descent
 * ends. If it ends at @cell, @destination is where it began. FALSE if the route does not change
 * level at @cell. */
gboolean uc_route_follow (const UcRoute *self, UcCell cell, UcCell *destination);

static inline UcCell
uc_run_get_end (UcRun run)
{
  return uc_cell_move (run.from, run.direction, run.length);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (UcRoute, uc_route_unref)
