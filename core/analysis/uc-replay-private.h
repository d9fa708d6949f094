/* What the two recordings of a search share. */

#pragma once

#include "uc-replay.h"

/* 1 more than a cell's distance from S, or the negative of that from E. 0 if it was not visited. */
typedef gint32 UcMark;

typedef struct UcLayerSearch UcLayerSearch;
typedef struct UcCellSearch UcCellSearch;

struct UcReplay {
  UcSize size;
  UcMethod method;
  UcMark *marks;
  int n_steps; /* Without that of the route. */
  gboolean has_met;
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

/* uc-cell-search.c */
gboolean uc_cell_search_record (UcReplay *replay, const UcDungeon *dungeon,
                                GCancellable *cancellable, GError **error);
void uc_cell_search_free (UcCellSearch *self);
void uc_cell_search_describe (const UcReplay *replay, int step, UcMoment *moment);
gboolean uc_cell_search_find_visit (const UcReplay *replay, int step, UcCell cell,
                                    gboolean *is_waiting);

static inline UcMark
uc_mark_new (UcMarker side, int distance)
{
  return side == UC_START ? distance + 1 : -distance - 1;
}

static inline int
uc_mark_get_distance (UcMark mark)
{
  return ABS (mark) - 1;
}

static inline UcMarker
uc_mark_get_side (UcMark mark)
{
  return mark > 0 ? UC_START : UC_EXIT;
}

static inline UcMark *
uc_replay_locate (const UcReplay *self, UcCell cell)
{
  return &self->marks[uc_size_index_of (self->size, cell)];
}

/* The side that grows next, from the sizes of the two frontiers. */
static inline UcMarker
uc_replay_choose_side (const UcReplay *self, guint from_start, guint from_exit, UcMarker last)
{
  if (self->method != UC_BIDIRECTIONAL)
    return UC_START;
  if (from_start == from_exit)
    return uc_marker_get_other (last);
  return from_start < from_exit ? UC_START : UC_EXIT;
}
