/* Making the input that a program fails on as small as it gets, while the failure stays. */

#pragma once

#include "uc-verdict.h"

typedef struct {
  /* Runs the program afresh. NULL ends the shrinking, as when it is cancelled. */
  UcAttempt *(*run) (GPtrArray *dungeons, gpointer data);
  /* Whether a run with the verdict of the first failure also shows the same mistake. */
  gboolean (*is_alike) (const UcAttempt *attempt, gpointer data);
  gpointer data;
  gint64 budget; /* No new trial begins after this many microseconds. */
} UcShrinking;

/* A run on the smallest input that has failed twice, or NULL if none has. */
UcAttempt *uc_shrink (const UcAttempt *failure, const UcShrinking *shrinking,
                      gboolean *is_intermittent);
