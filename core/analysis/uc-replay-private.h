/* What the two recordings of a search share. */

#pragma once

#include "uc-replay.h"

typedef struct UcLayerSearch UcLayerSearch;
typedef struct UcCellSearch UcCellSearch;

struct UcReplay {
  UcSize size;
  UcSearchPlan plan;
  int n_steps;    /* Without that of the route. */
  UcPhase ending; /* Of the last step before the route. */
  UcCell meeting;
  UcRoute *route;
  UcRoute *shortest; /* NULL if the search is exhaustive. */

  /* One of the two is NULL. */
  UcLayerSearch *by_layer;
  UcCellSearch *by_cell;
};

/* uc-layer-search.c. Each recording fills in the replay, which frees it even after a failure. */
gboolean uc_layer_search_record (UcReplay *replay, const UcDungeon *dungeon,
                                 GCancellable *cancellable, GError **error);
void uc_layer_search_free (UcLayerSearch *self);
void uc_layer_search_describe (const UcReplay *replay, int step, UcMoment *moment);
gboolean uc_layer_search_find_visit (const UcReplay *replay, const UcMoment *moment, UcCell cell,
                                     UcVisit *visit);

/* uc-cell-search.c */
gboolean uc_cell_search_record (UcReplay *replay, const UcDungeon *dungeon,
                                GCancellable *cancellable, GError **error);
void uc_cell_search_free (UcCellSearch *self);
void uc_cell_search_describe (const UcReplay *replay, int step, UcMoment *moment);
gboolean uc_cell_search_find_visit (const UcReplay *replay, const UcMoment *moment, UcCell cell,
                                    UcVisit *visit);

/* The side that grows next, from the sizes of the two frontiers. */
static inline UcMarker
uc_replay_choose_side (const UcReplay *self, guint from_start, guint from_exit, UcMarker last)
{
  if (self->plan.method != UC_BIDIRECTIONAL)
    return UC_START;
  if (from_start == from_exit)
    return uc_marker_get_other (last);
  return from_start < from_exit ? UC_START : UC_EXIT;
}
