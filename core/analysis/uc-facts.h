/* Facts about a dungeon other than its answer, including why a trapped one is trapped. */

#pragma once

#include "uc-difficulty.h"
#include "uc-shortest-routes.h"
#include "uc-solution.h"

#include <gio/gio.h>

/* A count of routes is exact up to this number. */
#define UC_MAX_EXACT_ROUTES 0x1p53

typedef struct {
  UcDungeon *dungeon;
  int n_floor;     /* Floor cells, counting S and E. */
  int n_reachable; /* Floor cells that S reaches. */
  double n_routes; /* The number of shortest routes, capped at G_MAXDOUBLE. */
  UcRegion *unreachable;
  UcRegion *dead_ends; /* Floor that S reaches and that has one floor neighbour, S and E aside. */
  int n_dead_ends;
  int n_loops;             /* The passages that would have to be closed to leave S no way round. */
  double difficulty;       /* The wrong turns that uc_rate() gives. */
  double blind_difficulty; /* Those of uc_rate_blindly(). This and the next two are set by
                              uc_facts_add_routes(). */
  UcShortestRoutes *routes;
  UcRegion *loops; /* The cells on them, if there are any. */
  /* UcCell: the fewest rocks whose removal joins S and E. Empty unless the dungeon is trapped. */
  GArray *rocks;

  /* These two are set only if the dungeon is trapped. */
  UcRegion *exit_side; /* What E reaches. */
  int n_exit_side;
} UcFacts;

/* @solution saves solving @dungeon again, and may be NULL. Fails only when cancelled or out of
 * memory. Any thread may call it. */
UcFacts *uc_facts_new (const UcDungeon *dungeon, const UcSolution *solution,
                       GCancellable *cancellable, GError **error);
void uc_facts_free (UcFacts *self);

/* Finds the loops, and all shortest routes if there are any. It does nothing above
 * UC_MAX_CELLS_MEASURED. */
gboolean uc_facts_add_routes (UcFacts *self, GCancellable *cancellable, GError **error);

/* The dungeon with rock in every cell that neither S nor E reaches. */
UcDungeon *uc_facts_fill_unreachable (const UcFacts *self);

/* "1 (unique)" if there is no longer way either, "3,888" or "about 3.05 × 10³⁹", for people. Free
 * it. */
char *uc_facts_describe_routes (const UcFacts *self);

/* The same in about 12 characters at most, as in "≈3.05×10³⁹". */
char *uc_facts_abbreviate_routes (const UcFacts *self);

/* "Hard (41)", or "–" if it has none. Free it. */
char *uc_facts_describe_difficulty (const UcFacts *self);

static inline gboolean
uc_facts_is_trapped (const UcFacts *self)
{
  return self->n_routes == 0;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (UcFacts, uc_facts_free)
