/* Finding out why a program fails. It first makes the failure small, and then tries each cause on
 * that very input, so that the counterexample shows the cause. A false cause is worse than none. */

#pragma once

#include "uc-reason.h"
#include "uc-small-dungeons.h"

typedef struct {
  const GPtrArray *attempts; /* On the tests. */
  const UcAttempt *failure;  /* The first of those that fails, unabridged, or NULL. */
  UcSmallCheck small;
  gboolean needs_example; /* Otherwise there may be none where a limit makes it slow to find. */
} UcEvidence;

/* NULL if the program passes, and nothing has been found against it. */
UcReason *uc_investigate (const UcExaminer *examiner, const UcEvidence *evidence);
