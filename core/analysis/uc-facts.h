/* What there is to know about a dungeon beside its answer, and why it is trapped if it is. */

#pragma once

#include "uc-region.h"

#include <gio/gio.h>

/* Up to here a count of routes is exact. */
#define UC_MAX_EXACT_ROUTES 0x1p53

typedef struct {
  UcDungeon *dungeon;
  int n_floor;     /* With S and E. */
  int n_reachable; /* From S. */
  double n_routes; /* The shortest ones. It stops at G_MAXDOUBLE. */
  UcRegion *unreachable;
  GArray *rocks; /* UcCell: the fewest whose removal joins S and E. Empty unless it is trapped. */

  /* Only if it is trapped: */
  UcRegion *exit_side; /* What E reaches. */
  int n_exit_side;
} UcFacts;

/* Fails only when cancelled or out of memory. Any thread may call it. */
UcFacts *uc_facts_new (const UcDungeon *dungeon, GCancellable *cancellable, GError **error);
void uc_facts_free (UcFacts *self);

/* The dungeon with rock wherever neither S nor E can get to. */
UcDungeon *uc_facts_fill_unreachable (const UcFacts *self);

/* "1 (unique)", "3,888" or "about 3.05 × 10³⁹", for people. Free it. */
char *uc_facts_describe_routes (const UcFacts *self);

static inline gboolean
uc_facts_is_trapped (const UcFacts *self)
{
  return self->n_routes == 0;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (UcFacts, uc_facts_free)
