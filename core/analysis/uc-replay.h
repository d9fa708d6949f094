/* A breadth-first search, recorded layer by layer so that any moment of it can be shown.
 *
 * Step 0 holds the markers that the search starts from, and each later step adds one layer. A
 * bidirectional search grows its smaller frontier, and takes turns between equal ones. If the
 * search finds a way out, a last step adds the route. A replay is immutable, and takes 4 bytes a
 * cell and 16 a step. */

#pragma once

#include "uc-route.h"

#include <gio/gio.h>

typedef enum {
  UC_BIDIRECTIONAL,
  UC_PLAIN,
} UcMethod;

enum { UC_N_METHODS = UC_PLAIN + 1 };

typedef enum {
  UC_PHASE_SEARCHING,
  UC_PHASE_MET,     /* The sides have touched, or a plain search has come to E. */
  UC_PHASE_ROUTED,  /* The route is traced. */
  UC_PHASE_TRAPPED, /* A side has found no new cell. */
} UcPhase;

/* A range of levels. It is empty if the lowest level is above the highest. */
typedef struct {
  gint16 lowest;
  gint16 highest;
} UcLevelSpan;

/* The state of a search after some step. */
typedef struct {
  UcPhase phase;
  UcMarker side;            /* The side that grew last. */
  int depths[UC_N_MARKERS]; /* The distance of each frontier; -1 for a side that does not search. */
  UcLevelSpan spans[UC_N_MARKERS]; /* The levels that each frontier covers. */
  int n_visited;
} UcMoment;

/* How a search came to a cell. */
typedef struct {
  UcMarker side;
  int distance;
} UcVisit;

typedef struct UcReplay UcReplay;

/* @route is the solver's route. It does not steer the search, but the replay ends on it rather than
 * on another shortest route, since the user has already seen it. Fails only when cancelled or out
 * of memory. */
UcReplay *uc_replay_new (const UcDungeon *dungeon, const UcRoute *route, UcMethod method,
                         GCancellable *cancellable, GError **error);
void uc_replay_free (UcReplay *self);

int uc_replay_get_last_step (const UcReplay *self);
UcMoment uc_replay_get_moment (const UcReplay *self, int step);

/* Whether the search had come to @cell by @moment. The meeting cell belongs to the side that
 * reached it first. */
gboolean uc_replay_find_visit (const UcReplay *self, const UcMoment *moment, UcCell cell,
                               UcVisit *visit);

/* Where the sides met. It means nothing if they did not. */
UcCell uc_replay_get_meeting (const UcReplay *self);

/* The route, which goes through the meeting cell. The replay owns it. */
const UcRoute *uc_replay_get_route (const UcReplay *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (UcReplay, uc_replay_free)
