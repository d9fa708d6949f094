/* A search, recorded so that any moment of it can be shown. A replay is immutable.
 *
 * Step 0 holds the markers that the search starts from. If the search finds a way out, the last
 * step adds the route. A bidirectional search grows its smaller frontier by a whole layer, and
 * takes turns between equal ones.
 *
 * By layer, each step adds a layer, and the last layer is whole. That takes 4 bytes a cell and 16 a
 * step. By cell, each step carries out a few lines of the method's listing, and the search stops
 * where that does. That takes about 80 bytes a cell. */

#pragma once

#include "uc-method.h"
#include "uc-route.h"

#include <gio/gio.h>

typedef enum {
  UC_BY_LAYER, /* Only for a method that has layers. */
  UC_BY_CELL,
} UcPace;

typedef struct {
  UcMethod method;
  UcPace pace;
  UcOrder order; /* Layers do not depend on it. */
} UcSearchPlan;

enum {
  UC_N_PACES = UC_BY_CELL + 1,
  UC_MAX_CELLS_BY_LAYER = 256 * 256 * 256,
  UC_MAX_CELLS_BY_CELL = 64 * 64 * 64,
  UC_MAX_REPEATING_STEPS = 100000, /* A method that repeats could go on for years. */
};

typedef enum {
  UC_PHASE_SEARCHING,
  UC_PHASE_MET,     /* The sides have touched, or a search from S alone has come to E. */
  UC_PHASE_ROUTED,  /* The route is traced. */
  UC_PHASE_TRAPPED, /* A side has no cell left. */
  UC_PHASE_STOPPED, /* It has taken UC_MAX_REPEATING_STEPS, and is unfinished. */
} UcPhase;

/* What a step did. */
typedef enum {
  UC_EVENT_BEGIN,
  UC_EVENT_GROW,   /* By layer, every later step. The rest are by cell. */
  UC_EVENT_CHOOSE, /* A bidirectional search chose the side for its next layer. */
  UC_EVENT_TAKE,   /* A cell left the queue, or a depth-first search backed out of it. */
  UC_EVENT_PUT,    /* The cell's new neighbours joined the queue, or the cell joined the stack. */
  UC_EVENT_FIND,   /* Backtracking is at E, and will go on. */
  UC_EVENT_END,
} UcEvent;

/* A range of levels. It is empty if the lowest level is above the highest. */
typedef struct {
  gint16 lowest;
  gint16 highest;
} UcLevelSpan;

/* The state of a search after some step. */
typedef struct {
  int step;
  UcPhase phase;
  UcEvent event;
  UcMarker side; /* The side that acted last. */
  /* The distance of each frontier, or by cell that of the cell. -1 for a side that is not at work.
   */
  int depths[UC_N_MARKERS];
  int n_visited;
  int n_entries;                   /* The same, but each cell counts as often as it was entered. */
  UcLevelSpan spans[UC_N_MARKERS]; /* By layer: the levels that each frontier covers. */
  UcCell cell;                     /* By cell: the one at hand. */
  int n_put;                       /* By cell: how many of the last that wait are new. */
  int heads[UC_N_MARKERS];         /* By cell: how many have left each queue, */
  int tails[UC_N_MARKERS];         /* and how many have joined it. */
  int fewest; /* The moves of the best way that backtracking knew before, or 0. */
} UcMoment;

/* How a search came to a cell. */
typedef struct {
  UcMarker side;
  int distance; /* When it came last. */
  int n_entries;
  gboolean is_waiting; /* It is in the frontier, the queue or the stack. */
} UcVisit;

typedef struct UcReplay UcReplay;

/* Whether a dungeon of @size can be replayed at @pace. The error names the limit. */
gboolean uc_replay_check_size (UcSize size, UcPace pace, GError **error);

/* @shortest is the solver's route. It does not steer the search, but a replay by layer ends on it,
 * since the user has already seen it. Fails past the limit, when cancelled or out of memory. */
UcReplay *uc_replay_new (const UcDungeon *dungeon, const UcRoute *shortest, UcSearchPlan plan,
                         GCancellable *cancellable, GError **error);

/* A breadth-first search by layer that does not stop at E. Its last step has every distance. */
UcReplay *uc_replay_new_exhaustive (const UcDungeon *dungeon, GCancellable *cancellable,
                                    GError **error);
void uc_replay_free (UcReplay *self);

UcSize uc_replay_get_size (const UcReplay *self);
UcSearchPlan uc_replay_get_plan (const UcReplay *self);
UcMethod uc_replay_get_method (const UcReplay *self);
UcPace uc_replay_get_pace (const UcReplay *self);
int uc_replay_get_last_step (const UcReplay *self);

/* Past the last step it gives the last. */
UcMoment uc_replay_get_moment (const UcReplay *self, int step);

/* Whether the search had come to @cell by @moment. The meeting cell belongs to the side that
 * reached it first. */
gboolean uc_replay_find_visit (const UcReplay *self, const UcMoment *moment, UcCell cell,
                               UcVisit *visit);

/* By cell: the cells in the queue or stack of @side, from the earliest. Free the array. */
GArray *uc_replay_list_waiting (const UcReplay *self, const UcMoment *moment, UcMarker side);

/* Where the sides met, or E for a search from S alone. It means nothing without a route. */
UcCell uc_replay_get_meeting (const UcReplay *self);

/* The route that the search found, through the meeting cell, and the solver's. The replay owns
 * both. */
const UcRoute *uc_replay_get_route (const UcReplay *self);
const UcRoute *uc_replay_get_shortest (const UcReplay *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (UcReplay, uc_replay_free)
