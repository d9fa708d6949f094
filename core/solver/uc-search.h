/* What the solver asks of an engine: a way to hold the reached cells, and to grow them by layers.
 *
 * An engine keeps three bits a cell: whether the search from S has yet to reach it, the same for E,
 * and its phase, which is bit 1 of its distance. The grid is bipartite, so a neighbour is exactly
 * one step nearer or one step further, and those two distances differ in phase. That is enough to
 * walk the route back.
 */

#pragma once

#include "uc-dungeon.h"

#include <gio/gio.h>

typedef enum {
  UC_SEARCH_GOING,
  UC_SEARCH_MET,
  UC_SEARCH_NO_MEMORY,
} UcSearchState;

/* An engine's own state begins with this. Arrays are indexed by the marker that a side began at. */
typedef struct {
  const UcDungeon *dungeon;
  GCancellable *cancellable;
  UcSearchState state;
  int depths[UC_N_MARKERS];
  /* The size of each frontier, in the engine's words of bits. 0 when a side can reach no more
   * cells. */
  int widths[UC_N_MARKERS];
  UcCell meeting; /* The first cell in file order that both sides have reached. */
} UcSearch;

/* Some cells of one row, which a side reaches one after the other. */
typedef struct {
  UcCell first; /* The westmost. */
  int length;
  UcBits phases; /* One bit a cell, from the westmost on. They repeat every four cells. */
  UcCell end;    /* The cell that is reached last. */
} UcSpan;

/* Where a route's pieces are written: forwards for the half to E, backwards for the half to S. */
typedef struct {
  guint8 *first;
  guint8 *end;
} UcTrail;

typedef struct {
  /* Gives NULL if there is no memory. A search that was cancelled can only be freed. */
  UcSearch *(*begin) (const UcDungeon *dungeon, GCancellable *cancellable);
  void (*free) (UcSearch *search);

  /* Grows a side by one to @max_layers layers. It stops early when the side can reach no more
   * cells, has met the other, or is wider than @max_width. */
  void (*grow) (UcSearch *search, UcMarker side, int max_layers, int max_width);

  /* Whether a frontier of width 1 is a single cell, and which. */
  gboolean (*find_lone_cell) (const UcSearch *search, UcMarker side, UcCell *cell);

  /* Whether @cell, which may be just outside the dungeon, is floor that neither side has
   * reached. */
  gboolean (*is_unreached) (const UcSearch *search, UcCell cell);

  /* Marks @span as reached, and makes its end the side's whole frontier. */
  void (*claim) (UcSearch *search, UcMarker side, const UcSpan *span);

  /* Writes the route through the meeting cell. See uc-trace.h. */
  void (*trace) (const UcSearch *search, UcTrail *trail);
} UcEngine;

/* The engine that takes any size. */
extern const UcEngine uc_brick_engine;

/* A faster engine that takes only some sizes. Those include every size that the judge allows. */
extern const UcEngine uc_row_engine;
gboolean uc_row_engine_takes (UcSize size);

static inline gboolean
uc_get_phase (int distance)
{
  return (distance & 2) != 0;
}
