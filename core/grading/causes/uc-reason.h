/* Why a program fails, and the input that shows it. It is immutable once it has been found, and
 * reference-counted. */

#pragma once

#include "uc-region.h"
#include "uc-route.h"
#include "uc-verdict.h"

/* docs/causes.md has the evidence that each needs. */
typedef enum {
  UC_CAUSE_NONE,
  UC_CAUSE_MISSING_MOVE,
  UC_CAUSE_NOT_SHORTEST,
  UC_CAUSE_LEFT_OVER,
  UC_CAUSE_OFF_BY_ONE,
  UC_CAUSE_WRONG_BOUNDS,
  UC_CAUSE_REVISITS,
  UC_CAUSE_OUT_OF_BOUNDS,
  UC_CAUSE_NO_RETURN,
  UC_CAUSE_WORDING,
  UC_CAUSE_EXTRA_OUTPUT,
  UC_CAUSE_NO_OUTPUT,
  UC_CAUSE_FILE_NAME,
  UC_CAUSE_COMPILE,
  UC_CAUSE_SLOW,
} UcCause;

enum { UC_N_CAUSES = UC_CAUSE_SLOW + 1 };

/* What the program's search does on the counterexample, where a model of it is known. */
typedef struct {
  UcRoute *route;      /* NULL if no model is known. It may be trapped. */
  UcRegion *unreached; /* The floor that it never gets to, or NULL. */
  UcRun missing_move;  /* The first of the right route that it cannot make. Or of length 0. */
} UcOwnSearch;

/* Its text is translated, and may hold control characters of the program's. */
typedef struct {
  UcCause cause;
  int line;          /* In the source, from 1, or 0. */
  char *explanation; /* Whole sentences. It is there even if no cause is. */
  char *remark;      /* What the checked build found besides, with its line, or NULL. */

  UcAttempt *example; /* A fresh run on the counterexample, or NULL. */
  gboolean is_intermittent;
  GPtrArray *routes; /* The right UcRoute of each of its dungeons. */
  UcOwnSearch own;
} UcReason;

/* As scripts know it, or NULL for none. */
const char *uc_cause_get_id (UcCause cause);
UcCause uc_cause_from_id (const char *id);

/* What students did whose programs have it: "did not clear between dungeons". */
const char *uc_cause_describe (UcCause cause);

UcReason *uc_reason_new (void);
UcReason *uc_reason_ref (const UcReason *self);
void uc_reason_unref (UcReason *self);

/* Adds a sentence, and sets @cause unless it has one. Gives TRUE, for the caller to return. */
G_GNUC_PRINTF (3, 4)
gboolean uc_reason_add (UcReason *self, UcCause cause, const char *format, ...);

/* "Smallest input: 1 × 1 × 2", of a reason that has an example. Free it. */
char *uc_reason_describe_example (const UcReason *self);

/* Line @number of @source without its end, or "". Free it. */
char *uc_source_text_get_line (const char *source, int number);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (UcReason, uc_reason_unref)
